"""What each host publishes of a notebook's Markdown cell or raw cell."""

from collections.abc import Mapping

from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.html import read_html_headings

_TOCTREE_MARKS = ("nbsphinx-toctree", "nbsphinx-gallery", "nbsphinx-link-gallery")


def read_cell(
    page: PageBuilder, markup: Markup, kind: str, metadata: Mapping[str, object], source: Excerpt
) -> None:
    host = page.dialect.notebook_host
    tags = stated if isinstance(stated := metadata.get("tags"), list) else []
    is_hidden = host in ("nbsphinx", None) and metadata.get("nbsphinx") == "hidden"
    if is_hidden or any(tag in page.dialect.removing_tags for tag in tags):
        return
    if kind == "markdown":
        # nbsphinx makes the heading of such a cell the caption of a toctree.
        is_toctree = any(mark in _TOCTREE_MARKS for mark in (*metadata, *tags))
        page.read(markup, source, sections=not (is_toctree and host == "nbsphinx"))
        return
    media_type = metadata.get("format") if host == "myst-nb" else metadata.get("raw_mimetype", "")
    match host, str(media_type).lower():
        case "nbsphinx" | None, "text/restructuredtext" | "text/x-rst":
            page.read("rst", source)
        case "nbsphinx" | "myst-nb", "text/markdown":  # Under myst-nb its headings are rubrics.
            page.read(markup, source, sections=host == "nbsphinx")
        case _, "text/html" | "":
            read_html_headings(source, page)
