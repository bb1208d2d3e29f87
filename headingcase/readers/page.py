"""Reads one page with the reader of its markup."""

from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.model.page import Page
from headingcase.readers.builder import PageBuilder, Reader
from headingcase.readers.dialect import Container, Dialect, Markup
from headingcase.readers.front_matter import read_front_matter, read_meta_lines
from headingcase.readers.markdown.commonmark import read_markdown, read_myst
from headingcase.readers.markdown.python_markdown import read_python_markdown
from headingcase.readers.notebooks.ipynb import read_notebook
from headingcase.readers.notebooks.scripts import read_gallery_example, read_script
from headingcase.readers.rst.blocks import read_rst

_READERS: dict[Markup, Reader] = {
    "rst": read_rst,
    "myst": read_myst,
    "commonmark": read_markdown,
    "python-markdown": read_python_markdown,
}


def read_page(
    path: Path, markup: Markup, dialect: Dialect, sources: Sources, container: Container = "text"
) -> Page:
    page = PageBuilder(path, dialect, sources, _READERS)
    _CONTAINERS[container](page, markup)
    return page.finish()


def _read_text(page: PageBuilder, markup: Markup) -> None:
    whole = page.load(page.file)
    body = whole if markup == "rst" else read_front_matter(whole, page, markup)
    if markup == "python-markdown" and body is whole:
        body = read_meta_lines(whole, page)
    _READERS[markup](body, page)


_CONTAINERS = {
    "text": _read_text,
    "notebook": read_notebook,
    "script": read_script,
    "gallery": read_gallery_example,
}
