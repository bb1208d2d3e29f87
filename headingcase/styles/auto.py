"""The `auto` style: holds each scope to the case that the site already follows."""

import re
from collections import Counter
from collections.abc import Iterable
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


def choose(setting: str, headings: Iterable[tuple[Line, Vocabulary]]) -> Choice:
    """Headings that differ only in digits vote once, or a changelog would decide for the site."""
    distinct = {re.sub(r"\d+", "0", line.text): (line, words) for line, words in headings}
    counts = Counter(case_on_site(*heading) for heading in distinct.values())
    votes = Votes(counts["sentence"], counts["title"])
    return Choice(votes.winner or WITHOUT_MAJORITY[setting], votes)
