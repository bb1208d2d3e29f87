"""A title in a pasted text."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_WORD_OR_GAP = re.compile(r"(?P<gap>\s+)|\S+")


class Title(NamedTuple):
    text: str
    """The title on one line, with its inline markup."""
    offsets: Sequence[int]
    """Where each character of `text` stands in the pasted text."""
    is_markdown: bool = False
    problem: str = ""
    """Why the title cannot be read. It is then left as it is."""
    line: int = 0
    """The number of its first line."""


def unwrapped(text: str, spans: Iterable[tuple[int, int]], *, is_markdown: bool = False) -> Title:
    """The title that these spans of `text` make up, with one space for each run of white space."""
    letters: list[str] = []
    offsets: list[int] = []
    for start, end in spans:
        for run in _WORD_OR_GAP.finditer(text, start, end):
            if not run["gap"] or letters[-1:] != [" "]:
                letters.append(" " if run["gap"] else run[0])
                offsets += range(run.start(), run.start() + len(letters[-1]))
    return Title("".join(letters), offsets, is_markdown)
