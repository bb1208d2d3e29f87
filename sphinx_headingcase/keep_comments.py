"""Removes keep comments, which would break a label or become part of an anchor."""

from pathlib import Path

from sphinx.application import Sphinx

from headingcase.readers.keep_comments import without_keep_comments


def clean_source(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = _cleaned(app, str(app.env.doc2path(docname, False)), source[0])


def clean_include(app: Sphinx, path: Path, parent: str, source: list[str]) -> None:
    is_page = path.suffix in app.config.source_suffix
    file = path if is_page else app.env.doc2path(app.env.docname, False)
    source[0] = _cleaned(app, str(file), source[0])


def _cleaned(app: Sphinx, file: str, text: str) -> str:
    """The text without keep comments. The suffix of `file` determines the markup."""
    if file.endswith(".ipynb"):
        return without_keep_comments(text, "myst", container="notebook")
    parsers = (kind for suffix, kind in app.config.source_suffix.items() if file.endswith(suffix))
    is_rst = next(parsers, None) in (None, "restructuredtext")
    return without_keep_comments(text, "rst" if is_rst else "myst")
