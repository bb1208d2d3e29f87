"""Compares the model with its alternatives, by the log loss on what was left out of fitting."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from evaluation.fitting.regression import FITTED, Table, Vector, log_loss
from evaluation.fitting.training import Training

_ROW = "{:28}{:>8}{:>8}"
_TREES = 300


def with_trees(training: Training) -> Iterator[str]:
    yield _ROW.format("Log loss", "Sites", "Cases")
    yield _row("regression", _losses(training, training.held_out_regression()))
    for leaves in (4, 12):
        scores = training.held_out(partial(_scores_of_trees, training.table, leaves))
        yield _row(f"{_TREES} trees of {leaves} leaves", _losses(training, scores))


def without_each_feature(training: Training) -> Iterator[str]:
    """A feature helps if the loss grows without it."""
    yield _ROW.format("Loss added without", "Sites", "Cases")
    with_all = _losses(training, training.held_out_regression())
    for feature in (each for each in FITTED if each.side):
        losses = _losses(training, training.held_out_regression(without=[feature]))
        yield _row(feature.name, losses - with_all)


def _scores_of_trees(table: Table, leaves: int, importance: Vector) -> Vector:
    # Trees see all of a word's readings at once. Like the weights, they keep each fact to its side.
    words = np.maximum.reduceat(table.rows.toarray(), table.first_row)
    trees = HistGradientBoostingClassifier(
        learning_rate=0.06,
        max_iter=_TREES,
        max_leaf_nodes=leaves,
        min_samples_leaf=10,
        l2_regularization=2,
        monotonic_cst=[each.side for each in FITTED],
        early_stopping=False,
    )
    used = importance > 0
    trees.fit(words[used], table.is_right[used], sample_weight=importance[used])
    scores: Vector = trees.decision_function(words)
    return scores


def _losses(training: Training, scores: Vector) -> Vector:
    losses, is_case = log_loss(scores, training.table.is_right), training.kinds == "case"
    return np.array([losses[~is_case] @ training.importance[~is_case], losses[is_case].sum()])


def _row(name: str, losses: Vector) -> str:
    return _ROW.format(name, *(f"{each:.1f}" for each in losses))
