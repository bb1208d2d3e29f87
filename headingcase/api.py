"""The functions of the public API."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.sources import NEWLINE
from headingcase.english.spellings import Spellings
from headingcase.model.finding import Finding
from headingcase.model.place import Place
from headingcase.names.lexicon import Lexicon
from headingcase.readers.bounds import check_length
from headingcase.readers.inline.pieces import read_plain
from headingcase.settings import values
from headingcase.settings.options import Settings, check_layer
from headingcase.styles.catalog import CONVERTING_STYLES, STYLES
from headingcase.styles.line import line_of

_HASHES = re.compile(r"\ufeff?#{1,6}\s")  # A Markdown heading, pasted whole.


def check(path: str | os.PathLike[str] = ".", **options: object) -> list[Finding]:
    """The findings at `path`, as `headingcase check` reports them.

    `options` are settings, as strong as command-line flags. Raises `HeadingcaseError` for bad
    settings, for a folder with no pages and for a page that cannot be read.
    """
    # Imported here, so that `convert` loads neither the engine nor the parsers.
    from headingcase.engine.workspace import distinct, open_workspace
    from headingcase.fix.vetting import vetted

    try:
        workspace = open_workspace([path], check_layer(options, values.Where("", Path.cwd())))
    except OSError as error:
        raise HeadingcaseError(str(error)) from error
    if workspace.problems:
        raise HeadingcaseError("\n".join(workspace.problems))
    return [each.finding for each in vetted(workspace, distinct(workspace.check())).findings]


def convert(text: str, style: str, names: Sequence[str] = (), *, all_caps: str = "allow") -> str:
    """Each line of `text` in `style`. Only letter case changes."""
    where = values.Where("", Path.cwd())
    record = STYLES[values.style(style, where.at("style"))]
    if not record.convert:
        why = "needs a site" if record.can_fix else "has no fix"
        where.refuse(f'"{style}" {why}, so it cannot convert. Use: {", ".join(CONVERTING_STYLES)}.')
    settings = Settings().under(check_layer({"names": names, "all_caps": all_caps}, where))
    vocabulary = replace(
        settings.vocabulary(Lexicon(), Spellings(settings.names)), reads_identifiers=True
    )
    parts = NEWLINE.split(text)
    for index in range(0, len(parts), 2):
        letters, start = list(parts[index]), Place(Path("text"), index // 2 + 1, 0)
        check_length(parts[index], start)
        hashes = len(match[0]) if (match := _HASHES.match(parts[index])) else 0
        pieces = read_plain(parts[index][hashes:], start.right(hashes))
        columns = [piece.place.column + i for piece in pieces for i in range(len(piece.text))]
        for offset, _, expected, _ in record.convert(line_of(pieces), vocabulary):
            for column, letter in zip(
                columns[offset : offset + len(expected)], expected, strict=True
            ):
                letters[column] = letter
        parts[index] = "".join(letters)
    return "".join(parts)
