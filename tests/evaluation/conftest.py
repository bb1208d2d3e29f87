import pytest

from tests.evaluation.repositories import Corpus


@pytest.fixture
def corpus(tmp_path, capsys):
    return Corpus(tmp_path, capsys)
