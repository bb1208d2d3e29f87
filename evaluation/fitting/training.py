"""Fits the weights on some sites, and the thresholds on scores for sites that were left out."""

from collections.abc import Callable, Collection, Sequence
from math import log
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from evaluation.fitting.examples import Example
from evaluation.fitting.regression import FITTED, Table, Vector, fit_weights
from headingcase.words.evidence.features import Feature

FOLDS = 5

IMPORTANCE = {"blind": 1.0, "reviewed": 1.0, "marked": 1.0, "edited": 0.3, "case": 3.0}
"""By the kind of label. Maintainers' edits have slips. Each case covers a rare kind of heading."""

SLIPS_FOUND = 0.94
"""The share of wrong words on blind sites that must be findings."""
SLIPS_PASSED = 0.006
"""The share of them whose score may be high enough to pass."""
COST_OF_A_WRONG_GUESS = 1.7
"""How many missed slips one wrongly changed word is worth. It gives the odds for a guess."""


class Source(NamedTuple):
    """A site or a case."""

    name: str
    kind: str
    examples: list[Example]


def fold_of(name: str) -> int:
    return crc32(name.encode()) % FOLDS


class Training:
    def __init__(self, sources: Sequence[Source]) -> None:
        examples = [each for source in sources for each in source.examples]
        sizes = [len(source.examples) for source in sources]
        self.table = Table.of(examples)
        self.kinds = np.repeat([source.kind for source in sources], sizes)
        self.folds = np.repeat([fold_of(source.name) for source in sources], sizes)
        self.importance = np.array([IMPORTANCE[kind] for kind in self.kinds])
        self._is_ruled_wrong = np.array([each.is_ruled_wrong for each in examples])

    def held_out(self, scores_after_fitting: Callable[[Vector], Vector]) -> Vector:
        """Each word's score from a model that has not seen its site.

        `scores_after_fitting` takes the examples' importance, and scores all of them.
        """
        scores = np.zeros(len(self.folds))
        for fold in np.unique(self.folds):
            is_left_out = self.folds == fold
            scores[is_left_out] = scores_after_fitting(self.importance * ~is_left_out)[is_left_out]
        return scores

    def held_out_regression(self, without: Collection[Feature] = ()) -> Vector:
        table = self.table
        return self.held_out(lambda each: table.scores(fit_weights(table, each, without)))

    def model(self) -> dict[str, Any]:
        """The content of the model's file."""
        weights = fit_weights(self.table, self.importance)
        scores = np.where(self._is_ruled_wrong, -np.inf, self.held_out_regression())
        slips = scores[(self.kinds == "blind") & ~self.table.is_right]
        low, high = np.quantile(slips, [SLIPS_FOUND, 1 - SLIPS_PASSED], method="higher")
        return {
            "thresholds": {
                "wrong_below": round(float(low), 1),
                "likely_right_from": round(-log(COST_OF_A_WRONG_GUESS), 1),
                "right_from": round(float(high), 1),
            },
            "weights": {f.name: float(w) for f, w in zip(FITTED, weights, strict=True)},
        }
