"""A logistic regression in which a word is right if any one of its readings is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from evaluation.fitting.examples import Example
from headingcase.words.evidence.features import AGAINST, EITHER, FOR, RULE, Feature
from headingcase.words.evidence.model import scaled

Vector = NDArray[Any]

FITTED = [each for each in Feature if each.origin is not RULE]

_PENALTY = 1.0
"""The strength of the L2 penalty on the weights of facts that have a side."""
_PENALTY_OF_A_BASE = 0.05
_BOUNDS = {FOR: (0, None), AGAINST: (None, 0), EITHER: (None, None)}


@dataclass(frozen=True)
class Table:
    """The examples as numbers: a row for each reading, and a column for each fitted feature."""

    rows: csr_matrix
    owner: Vector
    """For each row, the number of its example."""
    first_row: Vector
    is_right: Vector

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Table":
        readings = [evidence for each in examples for evidence in each.readings]
        rows = [[scaled(evidence.get(feature, 0)) for feature in FITTED] for evidence in readings]
        owner = np.repeat(range(len(examples)), [len(each.readings) for each in examples])
        first_row = np.searchsorted(owner, range(len(examples)))
        return cls(csr_matrix(rows), owner, first_row, np.array([e.is_right for e in examples]))

    def scores(self, weights: Vector) -> Vector:
        """As in judging, a word has the score of its best reading."""
        return np.maximum.reduceat(self.rows @ weights, self.first_row)


def fit_weights(table: Table, importance: Vector, without: Collection[Feature] = ()) -> Vector:
    """`importance` weights the examples. Those at 0 are left out."""
    penalty = np.array([_PENALTY if each.side else _PENALTY_OF_A_BASE for each in FITTED])
    columns = table.rows.T.tocsr()

    def loss_and_gradient(weights: Vector) -> tuple[float, Vector]:
        # Adding up the readings' odds is a smooth stand-in for taking the best of them.
        totals = table.rows @ weights
        scores = np.logaddexp.reduceat(totals, table.first_row)
        shares = np.exp(totals - scores[table.owner])
        errors = importance * (expit(scores) - table.is_right)
        loss = importance @ log_loss(scores, table.is_right) + penalty @ weights**2 / 2
        return loss, columns @ (errors[table.owner] * shares) + penalty * weights

    bounds = [(0, 0) if each in without else _BOUNDS[each.side] for each in FITTED]
    start = np.zeros(len(FITTED))
    # A tight tolerance lets other machines arrive at the same weights, once they are rounded.
    found = minimize(loss_and_gradient, start, jac=True, bounds=bounds, tol=1e-12)
    weights: Vector = np.round(found.x, 2) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    return weights


def log_loss(scores: Vector, is_right: Vector) -> Vector:
    losses: Vector = np.logaddexp(0, scores) - is_right * scores
    return losses
