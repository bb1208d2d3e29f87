"""Turns the counts of several sites into percentages, and says how far to trust them."""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

RESAMPLES = 2000

Counts = Sequence[Counter[str]]
"""One counter for each site."""


@dataclass(frozen=True)
class Figure:
    """One count as a percentage of another. Each method gives None if there is too little data."""

    name: str
    part: str
    whole: str

    def percent(self, sites: Counts) -> float | None:
        whole = sum(site[self.whole] for site in sites)
        return 100 * sum(site[self.part] for site in sites) / whole if whole else None

    def interval(self, sites: Counts) -> tuple[float, float] | None:
        """The 95% bootstrap interval. Whole sites are resampled, as errors come in groups."""
        if len(self._by_site(sites)) < 2:
            return None
        chance = random.Random(0)
        resampled = (self.percent(chance.choices(sites, k=len(sites))) for _ in range(RESAMPLES))
        cuts = statistics.quantiles([each for each in resampled if each is not None], n=40)
        return cuts[0], cuts[-1]

    def range(self, sites: Counts) -> tuple[float, float] | None:
        """The lowest and the highest site."""
        percents = self._by_site(sites)
        return (min(percents), max(percents)) if percents else None

    def _by_site(self, sites: Counts) -> list[float]:
        return [percent for site in sites if (percent := self.percent([site])) is not None]


_WRONG_FINDINGS = Figure("wrong findings", "wrong findings", "judged")
_CAUGHT = Figure("caught", "caught", "wrong")
_COMPLETE = Figure("complete", "complete", "wrong")

FIGURES = {
    "blind": [
        _WRONG_FINDINGS,
        _CAUGHT,
        _COMPLETE,
        Figure("covered", "covered", "wrong"),
        Figure("asked", "asked", "labelled"),
    ],
    "reviewed": [_WRONG_FINDINGS, _CAUGHT, _COMPLETE],
    "marked": [Figure("names flagged", "false", "right"), _CAUGHT],
    "edited": [_CAUGHT, _COMPLETE, Figure("alarms", "alarms", "wrong")],
}
"""By the kind of site. README.md defines them."""
