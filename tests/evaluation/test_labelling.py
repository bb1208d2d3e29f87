import pytest

from evaluation.git import EvaluationError
from evaluation.labelling import merge, sample

PAGES = {
    "docs/a.md": "# Sanding The Edges\r\n\r\n## Easy to judge\r\n\r\n```\r\n# Only A Comment\r\n```\r\n",
    "docs/b.rst": "Sailing to Oslo\n===============\n\nThe Blue Room\n-------------\n",
    "docs/c.md": "## Sanding The Edges\n",
}


def answer(corpus, a, b):
    work = corpus.folder / "work"
    (work / "batch0-a.tsv").write_bytes(a.encode())
    (work / "batch0-b.tsv").write_bytes(b.encode())
    merge.main([f"--work={work}", f"--corpus={corpus.folder}"])


def test_hard_headings_are_drawn_once_and_labelled_where_both_judges_agree(corpus):
    corpus.add("hull", PAGES)
    assert corpus.run(sample, f"--work={corpus.folder / 'work'}") == "3 headings\n"

    answer(
        corpus,
        a="0\t# Sanding the edges\n1\t=\n2\t=\n",
        b="\ufeff0\t# Sanding the edges\r\n1\tSailing to Oslo\r\n2\tThe blue room",
    )

    labels = (corpus.folder / "labels/hull.tsv").read_text()
    assert labels == "a.md\t1\twrong\t10\t14\nb.rst\t1\tright\n"
    assert corpus.capsys.readouterr().out == "1 right, 1 wrong, 1 left out\n"


def test_an_unfinished_batch_is_not_merged(corpus):
    corpus.add("hull", PAGES)
    corpus.run(sample, f"--work={corpus.folder / 'work'}")
    with pytest.raises(EvaluationError, match="judge b lacks 2 answers, from id 1"):
        answer(corpus, a="0\t=\n1\t=\n2\t=\n", b="0\t=\n")


@pytest.mark.parametrize(
    ("said", "style"),
    [("?", "sentence"), ("A follow up", "sentence"), ("A Follow-up", "headline")],
)
def test_a_doubt_a_rewording_or_an_open_compound_is_left_out(said, style):
    assert merge.agreed_line("A follow-up", [said, said], style) is None
