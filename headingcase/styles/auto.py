"""The `auto` style: holds each scope to the case that the site already follows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from headingcase.model.heading import Scope
from headingcase.styles.case_detection import STYLE_OF, Case, case_on_site
from headingcase.styles.consistent import CONSISTENT
from headingcase.styles.line import Line
from headingcase.styles.style import Style
from headingcase.styles.vocabulary import Vocabulary

FEWEST_VOTES = 8
MAJORITY = 0.75

AUTO = Style("auto", lambda page: (), is_vote=True)
ANY = Style("any", lambda page: (), scopes=frozenset(), can_fix=False)

WITHOUT_MAJORITY = {"title": ANY, "headings": CONSISTENT}
"""The two settings that `auto` decides, and what each gets when the vote is unclear."""

Ballot = tuple[Line, Vocabulary]

_DIGITS = re.compile(r"\d+")


class Votes(NamedTuple):
    sentence: int
    title: int

    @property
    def leader(self) -> Style:
        case: Case = "title" if self.title > self.sentence else "sentence"
        return STYLE_OF[case]

    @property
    def winner(self) -> Style | None:
        total = self.sentence + self.title
        return self.leader if total >= FEWEST_VOTES and max(self) >= MAJORITY * total else None


class Choice(NamedTuple):
    """What `auto` means for one of its settings."""

    style: Style
    votes: Votes | None
    """None when a baseline made the choice."""


def setting_of(scope: Scope) -> str:
    """Navigation follows titles, and captions follow headings."""
    return "headings" if scope in ("section", "caption") else "title"


def pattern_of(line: Line) -> str:
    return _DIGITS.sub("0", line.text)


def distinct(ballots: Iterable[Ballot]) -> list[Ballot]:
    """Headings that differ only in digits vote once, or a changelog would decide for the site."""
    return list({pattern_of(ballot[0]): ballot for ballot in ballots}.values())


def cases_of(ballots: Sequence[Ballot]) -> Iterable[Case | None]:
    return (case_on_site(*ballot) for ballot in ballots)


def choose(setting: str, cases: Iterable[Case | None]) -> Choice:
    counts = Counter(cases)
    votes = Votes(counts["sentence"], counts["title"])
    return Choice(votes.winner or WITHOUT_MAJORITY[setting], votes)
