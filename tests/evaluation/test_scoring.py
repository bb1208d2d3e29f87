import re
from collections import Counter

import pytest

from evaluation.corpus.labels import Labels, Place
from evaluation.corpus.sites import Site
from evaluation.git import EvaluationError, git
from evaluation.scoring import cases, replay, score
from evaluation.scoring.counting import score_of
from evaluation.scoring.figures import Figure
from evaluation.scoring.observing import Observation

SITE = Site("hull", "boats/hull", "", "docs", "sentence", "blind")
PLACE = Place("a.md", 1)
CAUGHT = Figure("caught", "caught", "wrong")


@pytest.mark.parametrize(
    ("fixed", "verdict", "wrong_findings"),
    [
        ("Sail to the Alps", "complete", 0),
        ("Sail to The Alps", "partial", 0),
        ("Sail to the alps", "harmful", 1),
    ],
)
def test_a_fix_is_judged_by_the_letters_that_it_changes(fixed, verdict, wrong_findings):
    labels = Labels(wrong={PLACE: frozenset({5, 8})})
    seen = Observation({PLACE}, {"a.md": fixed})
    counts = score_of(SITE, {"a.md": "Sail To The Alps"}, labels, seen).counts
    assert (counts[verdict], counts["caught"]) == (1, 1)
    assert counts["wrong findings"] == wrong_findings
    assert counts["covered"] == (verdict == "complete")


def test_a_doubt_covers_a_slip_without_catching_it_and_an_unlabelled_finding_is_not_counted():
    pages = {"a.md": "Blue Paint\nSailing to Oslo\nRed Paint"}
    labels = Labels(right={Place("a.md", 2)}, wrong={PLACE: frozenset({5})})
    seen = Observation({Place("a.md", 2), Place("a.md", 3)}, pages, doubts={PLACE})
    counts = score_of(SITE, pages, labels, seen).counts
    assert (counts["caught"], counts["covered"], counts["asked"]) == (0, 1, 1)
    assert (counts["wrong findings"], counts["judged"]) == (1, 1)


def test_the_interval_is_wide_when_the_misses_are_on_one_site():
    spread = [Counter(caught=90, wrong=100)] * 10
    grouped = [Counter(caught=100, wrong=100)] * 9 + [Counter(wrong=100)]
    assert CAUGHT.percent(spread) == CAUGHT.percent(grouped) == 90
    assert CAUGHT.interval(spread) == (90, 90)
    assert CAUGHT.interval(grouped) == (70, 100)
    assert CAUGHT.range(grouped) == (0, 100)


def test_a_site_with_nothing_to_count_is_in_no_range():
    sites = [Counter(caught=1, wrong=2), Counter()]
    assert (CAUGHT.range(sites), CAUGHT.interval(sites)) == ((50, 50), None)


def test_the_real_command_is_scored_on_a_blind_site(corpus):
    page = "# Sanding The Edges\n\nSand the edges.\n\n## Sailing to London\n"
    corpus.add("hull", {"docs/a.md": page}, "a.md\t1\twrong\t10\t14\na.md\t5\tright\n")
    said = corpus.run(score)
    assert "wrong findings 0.0, caught 100.0, complete 100.0, covered 100.0, asked 0.0" in said
    assert "blind: 1 sites, 1 with no wrong finding, 0 damaged pages" in said


def test_an_edited_site_is_scored_before_its_edits_and_after_them(corpus):
    corpus.commit("hull", {"docs/a.md": "# Sanding The Edges\n\n## Oiling The Edges\n"})
    edited = {"docs/a.md": "# Sanding the edges\n\n## Oiling The edges\n"}
    corpus.add("hull", edited, "a.md\t1\twrong\t10\t14\na.md\t3\twrong\t14\n", kind="edited")
    said = corpus.run(score, "--show")
    assert "caught 100.0, complete 50.0, alarms 50.0" in said
    assert "alarm a.md:3" in said


def test_a_failing_case_is_named(tmp_path, capsys):
    case = '"style": "sentence", "file": "a.md", "source": "# Sanding The Edges"'
    (tmp_path / "cases").write_text(
        f'{{"id": "fixed", {case}, "fixed": "# Sanding the edges"}}\n{{"id": "passed", {case}}}\n'
    )
    cases.main([str(tmp_path / "cases")])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "passed (sentence): reported lines [1], expected []",
        "1 of 2 cases pass",
    ]


def test_a_replay_lists_a_new_slip_once_and_needs_the_history(corpus, monkeypatch):
    for month, name in (("01", "Sanding The Edges"), ("03", "Oiling The Edges")):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"2024-{month}-01T12:00:00Z")
        corpus.commit("hull", {f"docs/{month}.md": f"# {name}\n"})
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2024-05-01T12:00:00Z")
    corpus.add("hull", {"docs/05.md": "# Painting the edges\n"})
    with pytest.raises(EvaluationError, match="has no history"):
        corpus.run(replay)

    origin = (corpus.server / "boats/hull").as_uri()
    git(corpus.clones / "boats+hull", "fetch", "--unshallow", origin)
    said = corpus.run(replay)

    assert re.findall(r"^\w+ finding\t.*", said, re.MULTILINE) == [
        "new finding\tpages/03.md\tOiling The Edges\tOiling the edges"
    ]
    assert "hull: new headings 2, new finding 1," in said
