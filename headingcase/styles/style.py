"""The record that describes a style, with what it is given and what it gives back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from headingcase.model.heading import Scope
from headingcase.model.page import Page
from headingcase.styles.correction import Correction
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.weighing import Decision

CorrectLine = Callable[[Line, Vocabulary], list[Correction]]


class PageLines(NamedTuple):
    """The headings of one page that have the same style."""

    lines: Sequence[Line]
    page: Page
    vocabulary: Vocabulary
    strictness: str
    chosen_by_auto: bool


class Verdict(NamedTuple):
    position: int
    """Which of the lines is wrong. A later verdict on a line replaces an earlier one."""
    corrections: list[Correction]
    is_sure: bool = True
    """False when the corrections are too uncertain to be applied."""


@dataclass(frozen=True, eq=False)
class Style:
    name: str
    judge_page: Callable[[PageLines], Iterable[Verdict]]
    summary: str = ""
    """What it is, in a few words."""
    checks_little: bool = False
    """It passes most headings, so its number of findings compares with no other style's."""
    scopes: frozenset[Scope] = frozenset(get_args(Scope))
    """The kinds of heading that it reads."""
    can_fix: bool = True
    convert: CorrectLine | None = None
    """Corrects a line that stands alone. None if the style has no fix, or needs a site."""
    decide_page: Callable[[PageLines], Iterable[list[Decision]]] | None = None
    """For a style that weighs names: the decisions behind its verdict on each line."""
    is_title_case: bool = False
    is_vote: bool = False
    """It judges nothing itself, but stands for the style that the site's headings vote for."""


def line_by_line(correct: CorrectLine) -> Callable[[PageLines], Iterator[Verdict]]:
    def judge_page(page: PageLines) -> Iterator[Verdict]:
        for position, line in enumerate(page.lines):
            if corrections := correct(line, page.vocabulary):
                yield Verdict(position, corrections)

    return judge_page
