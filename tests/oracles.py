"""The outline of a page as our readers see it, and as docutils, MyST and Python-Markdown do."""

import io
import re
from html.parser import HTMLParser
from pathlib import Path

import markdown
from docutils import nodes
from docutils.core import publish_doctree
from mkdocs.utils.meta import get_data
from myst_parser.parsers.docutils_ import Parser as MystParser

from headingcase.base.sources import Sources
from headingcase.readers.dialect import Dialect
from headingcase.readers.read_page import read_page

EXTENSIONS = [
    "admonition",
    "attr_list",
    "def_list",
    "footnotes",
    "md_in_html",
    "tables",
    "pymdownx.details",
    "pymdownx.superfences",
    "pymdownx.tabbed",
]
DIALECT = Dialect(extensions=frozenset(name.rpartition(".")[2] for name in EXTENSIONS))
_QUIET = {
    "report_level": 5,
    "halt_level": 5,
    "doctitle_xform": False,
    "warning_stream": io.StringIO(),
    "myst_enable_extensions": ["colon_fence", "dollarmath"],
}


def headings_of(path: Path, markup: str):
    return [
        each
        for each in read_page(path, markup, DIALECT, Sources()).headings
        if each.depth and not each.is_raw
    ]


def our_outline(path: Path, markup: str):
    """Depths and source texts; for Python-Markdown, whose HTML has no source, the letters."""
    if markup == "python-markdown":
        return [(each.depth, letters(_rendered_text(each))) for each in headings_of(path, markup)]
    return [(each.depth, " ".join(each.source.split())) for each in headings_of(path, markup)]


def host_outline(path: Path, markup: str):
    text = path.read_text(encoding="utf-8-sig")
    if markup == "python-markdown":
        return _rendered_outline(text)
    text = text.replace("myst_parser.sphinx_", "myst_parser.docutils_")  # It needs no Sphinx.
    parser = MystParser() if markup == "myst" else None
    tree = publish_doctree(text, str(path), parser=parser, settings_overrides=_QUIET)
    return list(_sections(tree, 1))


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _rendered_text(heading):
    """A browser shows nothing for a placeholder such as `<name>`, which we keep as opaque."""
    return "".join(piece.text for piece in heading.pieces if not piece.text.startswith("<"))


def _sections(parent, depth):
    for node in parent.children:
        if isinstance(node, nodes.section) and "system-messages" not in node["classes"]:
            yield depth, " ".join(node.next_node(nodes.title).rawsource.split())
            yield from _sections(node, depth + 1)


def _rendered_outline(text):
    renderer = markdown.Markdown(extensions=EXTENSIONS)
    renderer.treeprocessors.register(_MarkHeadings(renderer), "mark", 0)
    collector = _Headings()
    collector.feed(renderer.convert(get_data(text)[0]))
    return [(depth, letters(content)) for depth, content in collector.found]


class _MarkHeadings(markdown.treeprocessors.Treeprocessor):
    """Tells Markdown's headings from raw HTML ones, which are no part of the outline."""

    def run(self, root):
        for element in root.iter():
            if re.fullmatch(r"h\d", str(element.tag)):
                element.set("data-markdown", "yes")


class _Headings(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []
        self._open = None

    def handle_starttag(self, tag, attrs):
        if ("data-markdown", "yes") in attrs:
            self.found.append([int(tag[1]), ""])
            self._open = tag

    def handle_endtag(self, tag):
        if tag == self._open:
            self._open = None

    def handle_data(self, data):
        if self._open:
            self.found[-1][1] += data
