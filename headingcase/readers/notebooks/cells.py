"""Reads a notebook's Markdown and raw cells as myst-nb, nbsphinx or mkdocs-jupyter would."""

from collections.abc import Mapping
from functools import partial
from os.path import normpath
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.html import read_html_headings
from headingcase.readers.inline.markdown import read_markdown_pieces

_TOCTREE_MARKS = ("nbsphinx-gallery", "nbsphinx-toctree", "nbsphinx-link-gallery")
_HEADING = lazy_pattern(r"(?m)^#+ +(.*\S)|^(\S.*)\n[=-]+$")
_LINK = lazy_pattern(r"(?<!!)\[([^\[\]]+)\]\(([^()\s]+)[^()]*\)")
_UNSPACED_HASHES = lazy_pattern(r"^ {0,3}#{1,6}+(?=\S)")
_UNDERLINE = lazy_pattern(r"[=-]+\s*$")
_BLOCK_TAG = lazy_pattern(r"(?i).*<(?:/?(?:div|p|hr|center|table|details)|/h\d)\b[^<>]*>\s*$")
_NO_PARAGRAPH = lazy_pattern(r"\s*(?:$|```|~~~|\|)|.*-->\s*$|\[.*\]: |#+ |[=*_-]+\s*$")


def read_cell(
    page: PageBuilder, markup: Markup, kind: str, metadata: Mapping[str, object], source: Excerpt
) -> None:
    host = page.dialect.notebook_host
    tags = stated if isinstance(stated := metadata.get("tags"), list) else []
    is_hidden = host in ("nbsphinx", None) and metadata.get("nbsphinx") == "hidden"
    if is_hidden or any(tag in page.dialect.removing_tags for tag in tags):
        return
    if kind == "markdown":
        if host in ("nbsphinx", "mkdocs-jupyter"):
            source = _from_pandoc(source) if host == "nbsphinx" else _from_nbconvert(source)
        marks = [mark for mark in _TOCTREE_MARKS if mark in metadata or mark in tags]
        if marks and host == "nbsphinx":
            _read_toctree(page, source, metadata.get(marks[0]))
        else:
            page.read(markup, source)
        return
    media_type = metadata.get("format") if host == "myst-nb" else metadata.get("raw_mimetype", "")
    match host, str(media_type).lower():
        case "nbsphinx" | None, "text/restructuredtext" | "text/x-rst":
            page.read("rst", source)
        case "nbsphinx" | "myst-nb", "text/markdown":  # Under myst-nb its headings are rubrics.
            page.read(markup, source, sections=host == "nbsphinx")
        case _, "text/html" | "":
            read_html_headings(source, page)


def _read_toctree(page: PageBuilder, cell: Excerpt, options: object) -> None:
    """Read a cell that nbsphinx turns into a toctree.

    Its links become the entries, and its first heading becomes the caption unless the cell's
    metadata gives one. The rest of the cell is not published.
    """
    add = partial(page.add_wrapped_heading, "navigation", keep=bool(KEEP.search(cell.text)))
    has_caption = isinstance(options, dict) and "caption" in options
    if not has_caption and (heading := _HEADING.search(cell.text)):
        add(cell.between(*heading.span(heading.lastindex or 0)), read_markdown_pieces)
    for link in _LINK.finditer(cell.text):
        target = None if ":" in link[2] else Path(normpath(page.path.parent / link[2]))
        add(cell.between(*link.span(1)), read_markdown_pieces, target=target)


def _from_nbconvert(cell: Excerpt) -> Excerpt:
    """Rewrite nbconvert's Markdown as CommonMark: `##Title`, with no space, is a heading."""
    result = Excerpt()
    for line, origin in zip(cell.lines, cell.origins, strict=True):
        spaced = _UNSPACED_HASHES.sub(r"\g<0> ", line)
        result.add(spaced, origin, len(line) - len(spaced))
    return result


def _from_pandoc(cell: Excerpt) -> Excerpt:
    """Rewrite pandoc's Markdown, which nbsphinx uses, as CommonMark.

    In pandoc, a heading cannot be indented or interrupt a paragraph. Lines that only CommonMark
    would take for headings are changed so that it does not.
    """
    result, paragraph_lines = Excerpt(), 0
    for line, origin in zip(cell.lines, cell.origins, strict=True):
        if line.lstrip().startswith("#") and (paragraph_lines or line[0] != "#"):
            line = line.replace("#", "\\", 1)
        result.add("" if paragraph_lines > 1 and _UNDERLINE.match(line) else line, origin)
        if is_tag := _BLOCK_TAG.match(line):
            # pandoc reads Markdown right after the tag, but CommonMark needs a blank line first.
            result.add("", origin)
        paragraph_lines = 0 if is_tag or _NO_PARAGRAPH.match(line) else paragraph_lines + 1
    return result
