"""Reads one page with the reader of its markup."""

from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.model.page import Page
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Container, Dialect, Markup
from headingcase.readers.front_matter import read_front_matter, read_meta_lines


def read_page(
    path: Path, markup: Markup, dialect: Dialect, sources: Sources, container: Container = "text"
) -> Page:
    page = PageBuilder(path, dialect, sources)
    if container == "text":
        whole = page.load(page.file)
        body = whole if markup == "rst" else read_front_matter(whole, page, markup)
        if markup == "python-markdown" and body is whole:
            body = read_meta_lines(whole, page)
        page.read(markup, body)
    else:
        from headingcase.readers.notebooks import ipynb, scripts  # Most sites have no notebook.

        readers = {
            "notebook": ipynb.read_notebook,
            "script": scripts.read_script,
            "gallery": scripts.read_gallery_example,
        }
        readers[container](page, markup)
    return page.finish()
