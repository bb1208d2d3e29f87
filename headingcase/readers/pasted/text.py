"""Tells whether a pasted text is BibTeX, Markdown or plain lines, and finds its titles."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from headingcase.base.patterns import lazy_pattern
from headingcase.base.sources import BOM, NEWLINE
from headingcase.readers.pasted import bibtex
from headingcase.readers.pasted.markdown import KEEP_LINE, markdown_titles
from headingcase.readers.pasted.title import Title

_LINE = lazy_pattern(r"(?m)^.*\S")
_ASSIGNMENT = lazy_pattern(r'\s*\w+\s*=\s*[{"]')  # Colour = "Deep red"


class PastedText(NamedTuple):
    kind: Literal["BibTeX", "Markdown", "plain lines"]
    titles: list[Title]
    """In the order of the text, without those that have a keep comment above them."""


def read_pasted_text(text: str) -> PastedText:
    kind, titles = _read(text)
    breaks = [newline.end() for newline in NEWLINE.finditer(text)]
    numbered = [
        title._replace(line=bisect_right(breaks, title.offsets[0]) + 1)
        for title in titles
        if title.text.strip()
    ]
    return PastedText(kind, numbered)


def _read(text: str) -> PastedText:
    # Each replacement keeps the length, so the titles' offsets hold for the original text.
    if text.startswith(BOM):
        text = "\n" + text[1:]
    text = text.replace("\r\n", " \n").replace("\r", "\n")
    text = text.replace("\xa0", " ")  # Text that is copied from a web page has no-break spaces.
    # A page may cite a paper, and an abstract may have a line that starts with `#`. So if there are
    # signs of both, the first one decides.
    sign = bibtex.SIGN.search(text)
    if sign and markdown_titles(text, before=sign.start()) is None:
        return PastedText("BibTeX", list(bibtex.titles(text)))
    if (titles := markdown_titles(text)) is not None:
        return PastedText("Markdown", titles)
    return PastedText("plain lines", list(_plain_lines(text)))


def _plain_lines(text: str) -> Iterator[Title]:
    is_kept = False
    for line in _LINE.finditer(text):
        is_comment = bool(KEEP_LINE.fullmatch(line[0].strip()))
        if not (is_kept or is_comment or _ASSIGNMENT.match(line[0])):
            yield Title(line[0], range(*line.span()))
        is_kept = is_comment
