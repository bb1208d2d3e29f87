"""Reads one page with the reader of its markup."""

from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.model.page import Page
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Container, Dialect, Markup
from headingcase.readers.front_matter import read_front_matter, read_meta_lines
from headingcase.readers.inline.links import Wording


def read_page(
    path: Path, markup: Markup, dialect: Dialect, sources: Sources, container: Container = "text"
) -> Page:
    return _read(PageBuilder(path, dialect, sources), markup, container)


def read_wording(
    path: Path, markup: Markup, dialect: Dialect, sources: Sources, container: Container
) -> Wording:
    """Read the page again, to collect the links and paragraphs that a fix may have to update.

    Links in generated files are left out.
    """
    page = PageBuilder(path, dialect, sources)
    page.wording = wording = Wording(page.source_map)
    _read(page, markup, container)
    wording.links = [each for each in wording.links if each.file not in page.generated]
    return wording


def _read(page: PageBuilder, markup: Markup, container: Container) -> Page:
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
