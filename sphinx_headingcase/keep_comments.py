"""Takes the keep comments out, since they would break a label or become part of an anchor."""

from pathlib import Path

from sphinx.application import Sphinx

from headingcase.host_api import without_keep_comments


def clean_source(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = _cleaned(app, Path(app.env.doc2path(docname)), source[0])


def clean_include(app: Sphinx, path: Path, parent: str, source: list[str]) -> None:
    is_page = path.suffix in app.config.source_suffix
    source[0] = _cleaned(
        app, path if is_page else Path(app.env.doc2path(app.env.docname)), source[0]
    )


def _cleaned(app: Sphinx, path: Path, text: str) -> str:
    """The suffix of `path` tells the markup."""
    if path.suffix == ".ipynb":
        return without_keep_comments(text, "myst", container="notebook")
    parsers = (
        kind for suffix, kind in app.config.source_suffix.items() if path.name.endswith(suffix)
    )
    is_rst = next(parsers, None) in (None, "restructuredtext")
    return without_keep_comments(text, "rst" if is_rst else "myst")
