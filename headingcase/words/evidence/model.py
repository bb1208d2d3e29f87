"""Turns evidence into a judgement, with the weights and thresholds that `make fit` wrote."""

import json
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache
from math import inf, log2
from pathlib import Path
from typing import Any, NamedTuple

from headingcase.words.evidence.features import (
    CIRCUMSTANTIAL,
    FOR,
    PROSE,
    RULE,
    Evidence,
    Feature,
)

MODEL_FILE = Path(__file__).with_name("model.json")


class Judgement(IntEnum):
    """Whether a word's case is right as written. LIKELY_WRONG and LIKELY_RIGHT are the doubts."""

    WRONG = 0
    LIKELY_WRONG = 1
    LIKELY_RIGHT = 2
    RIGHT = 3


class Reading(NamedTuple):
    """One way in which a word could be right as written: by itself, or as part of a phrase."""

    evidence: Evidence
    phrase: str = ""
    needs_support: bool = False
    """The reading holds only while some fact speaks for it that is more than circumstantial."""


class Score(NamedTuple):
    judgement: Judgement
    total: float
    """The log-odds that the word is right as written. It is infinite if a rule decided."""
    evidence: Evidence
    phrase: str = ""
    is_fragile: bool = False
    """The word is in doubt only because editing one sentence could make it wrong."""

    @property
    def is_likely_right(self) -> bool:
        return self.judgement >= Judgement.LIKELY_RIGHT

    def facts(self, side: int) -> list[str]:
        """The facts on one side, FOR or AGAINST, in words. The strongest comes first."""
        model = fitted_model()
        facts = [(each, count) for each, count in self.evidence.items() if each.side == side]
        facts.sort(key=lambda fact: -abs(model.total(dict([fact]))))
        return [each.fact + f" ({count:,} times)" * (count > 1) for each, count in facts]


class Model(NamedTuple):
    """A logistic regression. A rule is a feature with an infinite weight."""

    weights: Mapping[Feature, float]
    wrong_below: float
    likely_right_from: float
    right_from: float

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Model":
        rules = {each: each.side * inf for each in Feature if each.origin is RULE}
        fitted = {Feature[name]: weight for name, weight in stored["weights"].items()}
        return cls(rules | fitted, **stored["thresholds"])

    def total(self, evidence: Evidence) -> float:
        weights = self.weights
        return sum([weights[each] * scaled(count) for each, count in evidence.items() if count])

    def score(self, readings: Iterable[Reading]) -> Score:
        """The score of the reading that is most in the word's favour."""
        return max(map(self._score, readings), key=lambda score: (score.judgement, score.total))

    def _score(self, reading: Reading) -> Score:
        evidence = _present(reading.evidence, reading.needs_support)
        total, is_fragile = self.total(evidence), False
        if total < self.wrong_below:
            judgement = Judgement.WRONG
        elif total < self.likely_right_from:
            judgement = Judgement.LIKELY_WRONG
        elif total < self.right_from:
            judgement = Judgement.LIKELY_RIGHT
        else:
            # A word passes only if no edit to one sentence could turn it into a failure.
            worst = _present(_after_worst_edit(reading.evidence), reading.needs_support)
            is_fragile = self.total(worst) < self.wrong_below
            judgement = Judgement.LIKELY_RIGHT if is_fragile else Judgement.RIGHT
        return Score(judgement, round(total, 2), evidence, reading.phrase, is_fragile)


@cache
def fitted_model() -> Model:
    return Model.of(json.loads(MODEL_FILE.read_bytes()))


@cache
def scaled(count: int) -> float:
    """Each further use of a word says less than the one before. One use gives 1."""
    return log2(1 + count)


def has_support(evidence: Evidence) -> bool:
    return any(
        n and each.side == FOR and each not in CIRCUMSTANTIAL for each, n in evidence.items()
    )


def _present(evidence: Evidence, needs_support: bool) -> Evidence:
    """The facts that hold. Among them is PLAIN_SLIP if support is needed, and there is none."""
    facts = {each: int(count) for each, count in evidence.items() if count}
    if needs_support and not has_support(facts):
        facts[Feature.PLAIN_SLIP] = 1
    return facts


def _after_worst_edit(evidence: Evidence) -> Evidence:
    """The evidence if one sentence stopped speaking for the word, and spoke against it instead."""
    return {
        each: max(count - each.side, 0) if each.origin is PROSE else count
        for each, count in evidence.items()
    }
