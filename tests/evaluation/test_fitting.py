import json

import pytest

from evaluation.corpus.labels import Labels, Place
from evaluation.fitting import fit
from evaluation.fitting.examples import Example, examples_of_site
from evaluation.fitting.regression import FITTED, Table, fit_weights
from evaluation.fitting.training import Source, Training, fold_of
from headingcase.words.evidence.features import Feature
from headingcase.words.evidence.model import MODEL_FILE, Model

WORD = {Feature.CAPITAL: 1}


def weights_for(*examples):
    table = Table.of([Example(readings, is_right, False) for readings, is_right in examples] * 20)
    importance = table.is_right * 0 + 1.0
    return dict(zip(FITTED, fit_weights(table, importance), strict=True))


def test_a_label_says_which_words_are_right():
    pages = {"a.md": "## *Sailing* To Oslo In Summer\n\n## Oiling Planks\n"}
    labels = Labels(wrong={Place("a.md", 1): frozenset({13, 21, 24})})
    examples = examples_of_site(pages, labels, {"style": "sentence"})
    # Rules decide "To" and "In", and the second heading has no label.
    assert [(each.is_right, each.is_ruled_wrong) for each in examples] == [
        (True, False),
        (False, False),
    ]


def test_a_weight_follows_the_labels_but_keeps_to_its_side():
    weights = weights_for(
        ([WORD], False),
        ([WORD | {Feature.WELL_KNOWN: 1}], True),
        ([WORD | {Feature.GENRE: 1}], True),
    )
    assert weights[Feature.WELL_KNOWN] > 1
    assert weights[Feature.GENRE] == 0


def test_a_phrase_takes_the_credit_for_its_words():
    phrase = {Feature.PHRASE: 1, Feature.PHRASE_CAPITALS: 3}
    weights = weights_for(([WORD], False), ([WORD, phrase], True))
    assert weights[Feature.CAPITAL] < -2
    assert weights[Feature.PHRASE] + 2 * weights[Feature.PHRASE_CAPITALS] > 2


def test_a_site_is_scored_by_a_model_that_has_not_seen_it():
    names = [Example([WORD | {Feature.WELL_KNOWN: 1}], True, False)] * 30
    slips = [Example([WORD], False, False)] * 30
    assert fold_of("hull") != fold_of("mast")
    training = Training([Source("hull", "blind", names), Source("mast", "blind", slips)])
    scores = training.held_out_regression()
    assert scores[0] < 0 < scores[-1]


@pytest.mark.slow
def test_the_same_labels_give_the_same_file_and_sealed_ones_count_for_nothing(corpus, tmp_path):
    page = {"docs/a.md": "# Using Zorblax Cloud\n\nWe use a cloud.\n"}
    corpus.add("hull", page, "a.md\t1\twrong\t16\n")
    corpus.run(fit, f"--output={tmp_path / 'first.json'}")
    corpus.add("mast", page, "a.md\t1\tright\n", sealed=True)
    assert "of 1 sites" in corpus.run(fit, f"--output={tmp_path / 'second.json'}")
    assert (tmp_path / "first.json").read_bytes() == (tmp_path / "second.json").read_bytes()


def test_the_shipped_model_was_fitted_for_these_features():
    model = Model.of(json.loads(MODEL_FILE.read_bytes()))
    assert model.weights.keys() == set(Feature)
    assert all(feature.side * weight >= 0 for feature, weight in model.weights.items())
    assert model.wrong_below < model.likely_right_from < model.right_from
