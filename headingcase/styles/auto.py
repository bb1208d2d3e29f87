"""The `auto` style: holds each scope to the case that the site already follows."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from headingcase.model.heading import Heading, Scope
from headingcase.styles.case_detection import STYLE_OF, HeadingCase, case_of
from headingcase.styles.consistent import CONSISTENT, consistent_towards
from headingcase.styles.style import Style
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext
from headingcase.words.line import Line, line_of
from headingcase.words.word import Span

FEWEST_VOTES = 8
MAJORITY = 0.75
LEAN = 0.6

AUTO = Style("auto", is_vote=True)
ANY = Style("any", scopes=frozenset(), can_fix=False)

WITHOUT_MAJORITY = {"title": ANY, "headings": consistent_towards(None)}
"""The two settings that `auto` decides, and what each gets when the vote is unclear."""

CaseCounts = Counter[HeadingCase | None]
"""How many headings are in "sentence" case, in "title" case, or could be in either (None)."""

_DIGITS = re.compile(r"\d+")


class Ballot(NamedTuple):
    """A heading apart from its page, so that a repeated heading votes the same everywhere."""

    text: str
    links: tuple[Span, ...]
    italics: tuple[Span, ...]
    site: SiteContext
    scope: Scope

    @property
    def pattern(self) -> str:
        """Headings that differ only in digits vote once, or a changelog would decide."""
        return _DIGITS.sub("0", self.text)

    def case(self) -> HeadingCase | None:
        return case_of(classify(Line(self.text, self.links, self.italics), self.site))


class Votes(NamedTuple):
    sentence: int
    title: int

    @classmethod
    def of(cls, *groups: CaseCounts) -> "Votes":
        return cls(sum(each["sentence"] for each in groups), sum(each["title"] for each in groups))

    @property
    def leader(self) -> Style:
        return STYLE_OF["title" if self.title > self.sentence else "sentence"]

    @property
    def winner(self) -> Style | None:
        total = self.sentence + self.title
        return self.leader if total >= FEWEST_VOTES and max(self) >= MAJORITY * total else None

    @property
    def lean(self) -> HeadingCase | None:
        if not any(self) or max(self) / sum(self) < LEAN:
            return None
        return "title" if self.title > self.sentence else "sentence"


class Choice(NamedTuple):
    """What `auto` means for one of its settings."""

    style: Style
    votes: Votes | None
    """None when a baseline made the choice."""
    lean: HeadingCase | None = None
    """With no majority, the only case that a heading can be asked to take."""


def setting_of(scope: Scope) -> str:
    """Navigation follows titles, and captions follow headings."""
    return "headings" if scope in ("section", "caption") else "title"


def ballot_of(heading: Heading, site: SiteContext) -> Ballot:
    line = line_of(heading.pieces)
    return Ballot(line.text, line.links, line.italics, site, heading.scope)


def choose(
    setting: str, count: Callable[[], Mapping[str, CaseCounts]], recorded: Style | None
) -> Choice:
    """A baseline records that there was no majority, but not which way the site leans."""
    if recorded and recorded is not CONSISTENT:
        return Choice(recorded, None)
    votes = Votes.of(count().get(setting, Counter()))
    style = recorded or votes.winner or WITHOUT_MAJORITY[setting]
    if style.name != CONSISTENT.name:
        return Choice(style, votes)
    return Choice(consistent_towards(votes.lean), None if recorded else votes, votes.lean)
