"""Finds headings with simple rules of its own, so that a sample owes nothing to headingcase."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from evaluation.corpus.labels import Place
from evaluation.corpus.pages import Pages

_MINOR_WORDS = set("a an the and but or nor for of in on at to by".split())
_EITHER_CASE = set(
    "as if so yet up off out via per vs with from into onto over than upon like near down".split()
)

_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_UNDERLINE = re.compile(r"""([=\-~^"'`#*+.:_])\1{2,}\s*$""")
_MARKUP = re.compile(r"``.*?``|(:\w+)*:?`.*?`_*|\]\(.*?\)|\{.*?\}|<.*?>")
_WORD = re.compile(r"[^\W\d_][\w'’.]*")
_CAPITALIZED = re.compile(r"[A-Z][a-z'’]+\.?")


class Heading(NamedTuple):
    place: Place
    text: str
    """The whole line, with its markup."""
    context: str
    """The start of its section."""


def headings_in(pages: Pages) -> Iterator[Heading]:
    for path in sorted(pages, key=PurePosixPath):
        # A batch is UTF-8, though a page may not be.
        text = pages[path].encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        lines = text.replace("\r\n", "\n").split("\n")
        is_markdown = path.endswith(".md")
        for index in _markdown_headings(lines) if is_markdown else _underlined_headings(lines):
            section = lines[index + (1 if is_markdown else 2) : index + 9]
            context = " ".join(" ".join(section).split())[:150]
            yield Heading(Place(path, index + 1), lines[index], context)


def is_hard(line: str, style: str) -> bool:
    """Whether a checker that knows no names would report it."""
    words = _WORD.findall(_MARKUP.sub(" 0 ", line))
    if words and words[0].islower() and re.match(r"[#\s]*[a-z]", line):
        return True
    if style == "sentence":
        return any(_CAPITALIZED.fullmatch(word) for word in words[1:])
    return any(_breaks_title_case(word) for word in words[1:])


def _breaks_title_case(word: str) -> bool:
    if word.islower():
        return word not in _MINOR_WORDS and word not in _EITHER_CASE
    return word.istitle() and word.lower() in _MINOR_WORDS


def _markdown_headings(lines: list[str]) -> Iterator[int]:
    open_fence = None
    for index, line in enumerate(lines):
        if fence := _FENCE.match(line):
            if not open_fence:
                open_fence = fence[1]
            elif fence[1].startswith(open_fence):
                open_fence = None
        elif not open_fence and re.match(r"#{1,6} ", line):
            yield index


def _underlined_headings(lines: list[str]) -> Iterator[int]:
    for index, line in enumerate(lines[:-1]):
        if line.strip() and not _UNDERLINE.match(line) and _UNDERLINE.match(lines[index + 1]):
            yield index
