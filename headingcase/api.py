"""The functions of the public API."""

import os
from collections.abc import Sequence
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.model.finding import Finding
from headingcase.settings import values
from headingcase.settings.options import check_layer


def check(path: str | os.PathLike[str] = ".", **options: object) -> list[Finding]:
    """The findings at `path`, as `headingcase check` reports them.

    `options` are settings, as strong as command-line flags. Raises `HeadingcaseError` for bad
    settings, for a folder with no pages and for a page that cannot be read.
    """
    # Imported here, so that `convert` loads neither the engine nor the parsers.
    from headingcase.engine.result import all_wrong, with_listed_doubts
    from headingcase.engine.workspace import open_workspace
    from headingcase.fix.safety import Fix, assess

    try:
        workspace = open_workspace([path], check_layer(options, values.Where("", Path.cwd())))
    except OSError as error:
        raise HeadingcaseError(str(error)) from error
    results = workspace.judge()
    fixes = assess(workspace.sites, list(map(Fix.of, all_wrong(results))), links=False).fixes
    if workspace.problems:
        raise HeadingcaseError("\n".join(workspace.problems))
    return with_listed_doubts([each.finding for each in fixes], results)


def convert(text: str, style: str, names: Sequence[str] = (), *, all_caps: str = "allow") -> str:
    """`text` with its titles in `style`. Only letter case changes.

    The titles are the title fields of BibTeX, the headings of Markdown, or else all the lines.
    """
    # Only `convert` needs these readers.
    from headingcase.engine.converting import Converter
    from headingcase.readers.pasted.text import read_pasted_text

    return Converter(style, names, all_caps).convert(text, read_pasted_text(text))
