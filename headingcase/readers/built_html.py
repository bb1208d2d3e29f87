"""The headings of a page that a host has rendered."""

import html
import re

from headingcase.base.patterns import lazy_pattern
from headingcase.model.published import PublishedHeading
from headingcase.readers.html import titled_elements

_PERMALINK = lazy_pattern(r'<a\s[^<>]*class="(?:headerlink|anchor-link)[^<>]*>.*?</a>', re.DOTALL)
_CODE_TAG = lazy_pattern(r"</?code\b[^<>]*>")
_TAG = lazy_pattern(r"<[^<>]*>")


def built_headings(content: str, *, with_theme: bool = False) -> list[PublishedHeading]:
    """The `<h1>` to `<h6>` headings in built HTML.

    `with_theme` means that `content` is a whole page, theme included. The titles of the theme's
    dialogs (`modal-title`) are then left out.
    """
    headings = []
    for match in titled_elements(content):
        if not match["tag"] or not match["tag"][1].isdigit():
            continue
        opening = match[0][: match.start("content") - match.start()]
        if with_theme and "modal-title" in opening:
            continue
        text = _TAG.sub("", _CODE_TAG.sub("`", _PERMALINK.sub("", match["content"])))
        headings.append(PublishedHeading(" ".join(html.unescape(text).split())))
    return headings
