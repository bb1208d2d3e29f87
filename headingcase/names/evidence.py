"""The one score: each piece of evidence on a word has a weight, and the weights add up.

A positive weight speaks for a name, and a negative one for an ordinary word.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import log2
from typing import NamedTuple

from headingcase.base.wording import counted

_NAME_ABOVE = 1.0
CERTAIN = 10.0
"""The weight of what leaves no doubt, such as a setting."""


class Evidence(NamedTuple):
    weight: float
    why: str


class Weighing(NamedTuple):
    score: float
    evidence: tuple[Evidence, ...]

    @classmethod
    def of(cls, evidence: Iterable[Evidence]) -> "Weighing":
        pieces = [each for each in evidence if each.weight]
        return cls(round(sum([each.weight for each in pieces]), 1), tuple(pieces))

    @property
    def is_name(self) -> bool:
        """Whether it is one of the site's names, and so passes in any heading."""
        return self.score > _NAME_ABOVE

    def plus(self, evidence: Iterable[Evidence]) -> "Weighing":
        return Weighing.of([*self.evidence, *evidence])


class Tally(NamedTuple):
    capitals: int = 0
    """Uses with a capital in mid-sentence. A word's do not include those in a longer name."""
    lowercase: int = 0


class Prose(NamedTuple):
    """One reach of prose, with the bounds of its weight."""

    name: str
    prior: float
    """How many uses each side is taken to have at the start. More makes one use count less."""
    least: float
    most: float

    @lru_cache(maxsize=4096)  # noqa: B019  The three instances last as long as the program.
    def evidence(self, tally: Tally) -> Evidence:
        """A capital counts double, since writers drop capitals more often than they add them."""
        weight = log2((2 * tally.capitals + self.prior) / (tally.lowercase + self.prior))
        why = (
            f"{self.name} has {counted(tally.capitals, 'use')} with a capital in mid-sentence, "
            f"and {tally.lowercase:,} in lowercase"
        )
        return Evidence(round(min(max(weight, self.least), self.most), 1), why)


SITE = Prose("the site's prose", 0.5, -2.5, 5)
PAGE = Prose("this page", 2, -0.5, 2.5)
SECTION = Prose("this section", 2, -1, 2.5)
