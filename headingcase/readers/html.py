"""Headings and captions that a page writes in HTML."""

import re
from collections.abc import Iterator

from headingcase.base import limits
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Scope
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import read_markdown_pieces

_ELEMENT = lazy_pattern(
    r"""< (?! / | span ) (?:   # For speed, reject the commonest tags first.
        !-- (?P<comment> .*? ) (?: --> | \Z )
      | (?P<verbatim> script | style | textarea ) \b .*? (?: </ (?P=verbatim) | \Z )
      | (?P<tag> h[1-6] | figcaption | caption | summary ) (?: \s [^<>]*+ )? >
        (?P<content> (?: [^<]++ | < (?! /? (?P=tag) \b ) )*+ ) </ (?P=tag) \s* >   # <h2>Text</h2>
    )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def titled_elements(html: str) -> Iterator[re.Match[str]]:
    """The headings and captions, and the keep comments between them."""
    for match in _ELEMENT.finditer(html):
        if match["tag"] or KEEP.match(match["comment"] or ""):
            yield match


def read_html_headings(html: Excerpt, page: PageBuilder) -> None:
    for match in titled_elements(html.text):
        if not match["tag"]:
            page.keep_next = True
        # Anything longer is skipped: it is likely to be inline SVG or a figure's long description.
        elif len(match["content"]) <= limits.HEADING_CHARACTERS:
            depth = int(match["tag"][1]) if match["tag"][1].isdigit() else 0
            scope: Scope = "section" if depth else "caption"
            lines, keep = html.between(*match.span("content")), bool(KEEP.search(match["content"]))
            fields = {"depth": depth, "has_own_anchor": True, "is_raw": True}
            page.add_wrapped_heading(scope, lines, read_markdown_pieces, keep=keep, **fields)
