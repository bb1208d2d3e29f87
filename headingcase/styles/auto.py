"""The `auto` style: the site's headings vote for sentence or title case, and the winner applies."""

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
"""The two settings that `auto` decides, each with its fallback if no case wins the vote."""

CaseCounts = Counter[HeadingCase | None]
"""How many headings are in "sentence" case, in "title" case, or could be in either (None)."""

_DIGITS = re.compile(r"\d+")


class Ballot(NamedTuple):
    """A heading without its page's context, so that the same text votes alike on every page."""

    text: str
    links: tuple[Span, ...]
    italics: tuple[Span, ...]
    site: SiteContext
    scope: Scope

    @property
    def pattern(self) -> str:
        """The text with every number replaced by 0.

        Headings with the same pattern get one vote between them. Otherwise the many release
        headings of a changelog would decide the result.
        """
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
    """The case that the site tends towards, if no case won the vote.

    A heading can then be reported only for not being in this case.
    """


def setting_of(scope: Scope) -> str:
    """The setting that governs a scope. Navigation uses "title", and captions use "headings"."""
    return "headings" if scope in ("section", "caption") else "title"


def ballot_of(heading: Heading, site: SiteContext) -> Ballot:
    line = line_of(heading.pieces)
    return Ballot(line.text, line.links, line.italics, site, heading.scope)


def choose(
    setting: str, count: Callable[[], Mapping[str, CaseCounts]], recorded: Style | None
) -> Choice:
    """Decide the style for one setting. A style `recorded` in the baseline overrides the vote.

    A recorded `consistent` only says that no case won, and not which way the site leans. In that
    case the votes are still counted, to find the lean.
    """
    if recorded and recorded is not CONSISTENT:
        return Choice(recorded, None)
    votes = Votes.of(count().get(setting, Counter()))
    style = recorded or votes.winner or WITHOUT_MAJORITY[setting]
    if style.name != CONSISTENT.name:
        return Choice(style, votes)
    return Choice(consistent_towards(votes.lean), None if recorded else votes, votes.lean)
