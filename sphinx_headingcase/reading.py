"""Handlers for Sphinx's reading phase: remove keep comments, and record each page's headings.

A keep comment (`headingcase: keep`) must be removed before parsing. Otherwise it could break a
label, or become part of an anchor.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from os.path import abspath, realpath
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform

from headingcase.model.published import PublishedHeading, PublishedPage
from headingcase.readers.built_html import built_headings
from headingcase.readers.keep_comments import without_keep_comments

_HOLDS_NO_SECTION = (nodes.TextElement, nodes.system_message)


def pages_of(env: BuildEnvironment) -> dict[str, PublishedPage]:
    """The published pages. They live on the environment, to survive incremental builds."""
    pages: dict[str, PublishedPage] = vars(env).setdefault("headingcase_pages", {})
    return pages


def note_source(app: Sphinx, docname: str, source: list[str]) -> None:
    """Save the source before any other `source-read` handler changes it."""
    app.env.temp_data["headingcase_source"] = source[0]


def clean_source(app: Sphinx, docname: str, source: list[str]) -> None:
    """Remove the keep comments, after the other `source-read` handlers have run.

    If one of those changed the source, save the new text. The check uses it to tell which captions
    are still on the page.
    """
    if source[0] != app.env.temp_data.get("headingcase_source"):
        app.env.temp_data["headingcase_changed"] = source[0]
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


class CollectTitles(SphinxTransform):
    default_priority = 15  # Before translation, substitutions and smart quotes.

    def apply(self, **kwargs: Any) -> None:
        # Sphinx also parses fragments, such as a translated message, into documents of their own.
        source, docname = self.document.get("source", ""), self.env.docname
        path = docname and str(self.env.doc2path(docname))
        if path and (source == path or realpath(source) == realpath(path)):
            changed = self.env.temp_data.get("headingcase_changed")
            page = PublishedPage.collected(lambda: _headings(self.document, path), changed)
            pages_of(self.env)[docname] = page


def _headings(parent: nodes.Element, file: str, depth: int = 0) -> Iterator[PublishedHeading]:
    for node in parent.children:
        if not isinstance(node, _HOLDS_NO_SECTION):
            if isinstance(node, nodes.Element):
                yield from _headings(node, file, depth + isinstance(node, nodes.section))
        elif isinstance(node, nodes.title) and isinstance(parent, nodes.section):
            origin = abspath(node.source or parent.source or file)
            line = node.line or parent.line or 0
            yield PublishedHeading(_text(node), depth, node.rawsource, origin, line)
        elif isinstance(node, nodes.raw) and "html" in node.get("format", ""):
            yield from built_headings(_html(node))


def _html(raw: nodes.raw) -> str:
    """The HTML of a raw node, extended to the closing tag if it only opens a heading.

    nbsphinx splits an HTML heading into three nodes: the opening tag, the text and the closing tag.
    """
    html: str = raw.astext()
    if opened := re.fullmatch(r"<(h[1-6])[^<>]*>", html):
        end = f"</{opened[1]}>"
        later = raw.findall(include_self=False, descend=False, siblings=True)
        html += " ".join(takewhile(end.__ne__, (node.astext() for node in later))) + end
    return html


def _text(title: nodes.title) -> str:
    plain = nodes.Text | nodes.emphasis | nodes.strong | nodes.reference
    return "".join(
        each.astext() if isinstance(each, plain) else f"`{each.astext()}`"
        for each in title.children
    )


def forget_page(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    pages_of(env).pop(docname, None)


def merge_pages(app: Sphinx, env: BuildEnvironment, _: object, other: BuildEnvironment) -> None:
    """Merge the pages from a parallel reader.

    Sphinx purges all outdated pages before it forks, so `other` cannot bring a stale one back.
    """
    pages_of(env).update(pages_of(other))
