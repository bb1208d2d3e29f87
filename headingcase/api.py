"""The functions of the public API."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.sources import NEWLINE
from headingcase.findings import line_of
from headingcase.loading import vocabulary_of
from headingcase.model.finding import Finding
from headingcase.model.place import Place
from headingcase.names.lexicon import Lexicon
from headingcase.readers.bounds import check_length
from headingcase.readers.inline import read_plain
from headingcase.settings import values
from headingcase.settings.options import Settings, check_layer
from headingcase.styles.catalog import FIXING_STYLES
from headingcase.styles.judge import judge

_HASHES = re.compile(r"\ufeff?#{1,6}\s")  # A Markdown heading, pasted whole.


def check(path: str | os.PathLike[str] = ".", **options: object) -> list[Finding]:
    """The findings at `path`, as `headingcase check` reports them.

    `options` are settings, as strong as command-line flags. Raises `HeadingcaseError` for bad
    settings, for a folder with no pages and for a page that cannot be read.
    """
    from headingcase.run import distinct, open_run  # Every build imports this module, but not that.

    try:
        run = open_run([path], check_layer(options, values.Where("", Path.cwd())))
    except OSError as error:
        raise HeadingcaseError(str(error)) from error
    if run.problems:
        raise HeadingcaseError("\n".join(run.problems))
    return [slip.finding for slip in distinct([target.check() for target in run.targets])]


def convert(text: str, style: str, names: Sequence[str] = ()) -> str:
    """Each line of `text` in `style`. Only letter case changes."""
    where = values.Where("", Path.cwd())
    if values.style(style, where.at("style")) not in FIXING_STYLES:
        why = "needs a site" if style in ("auto", "consistent") else "has no fix"
        where.refuse(f'"{style}" {why}, so it cannot convert. Use: {", ".join(FIXING_STYLES)}.')
    settings = Settings().under(check_layer({"names": names}, where))
    vocabulary = replace(vocabulary_of(settings, Lexicon()), reads_identifiers=True)
    parts = NEWLINE.split(text)
    for index in range(0, len(parts), 2):
        letters, start = list(parts[index]), Place(Path("text"), index // 2 + 1, 0)
        check_length(parts[index], start)
        hashes = len(match[0]) if (match := _HASHES.match(parts[index])) else 0
        pieces = read_plain(parts[index][hashes:], start.right(hashes))
        columns = [piece.place.column + i for piece in pieces for i in range(len(piece.text))]
        for offset, _, expected, _ in judge(style, line_of(pieces), vocabulary):
            for column, letter in zip(
                columns[offset : offset + len(expected)], expected, strict=True
            ):
                letters[column] = letter
        parts[index] = "".join(letters)
    return "".join(parts)
