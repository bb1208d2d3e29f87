"""`released_site_0.3.0` has a baseline that release 0.3.0 (commit 2f307a8) wrote.

Its `review` kept one heading in doubt, and its `baseline` accepted the rest. Never write that file
again.
"""

import json
import shutil
from pathlib import Path

import pytest

FILE = "headingcase-baseline.json"
REVIEWED, IN_DOUBT = "Beside the Copper Quay", "Joining the Seed Library"


@pytest.fixture
def site(project):
    stored = Path(__file__).with_name("released_site_0.3.0")
    shutil.copytree(stored, project.root, dirs_exist_ok=True)
    return project


def entries(project):
    """All that the release wrote of each. A later version may hold more."""
    accepted = json.loads(project.read(FILE))["accepted"]
    return [(entry["path"], entry["text"], entry["under"], entry["why"]) for entry in accepted]


def test_it_still_accepts_every_finding_and_doubt(site):
    rows = site.findings("--no-baseline", "--doubts=list")
    assert sorted((row["path"], row["text"]) for row in rows) == [e[:2] for e in entries(site)]
    assert {row["text"] for row in rows if row.get("doubt")} == {REVIEWED, IN_DOUBT}
    assert {row["scope"] for row in rows} == {"section", "navigation"}
    assert site.findings("--doubts=list") == []
    result = site.run("check")
    assert (result.status, "accepts 7 " in result.err) == (0, True)


@pytest.mark.mkdocs
def test_a_strict_build_still_passes(site):
    result = site.mkdocs("--strict")
    assert (result.status, result.places) == (0, []), result.text
    assert "In doubt" not in result.text


def test_what_was_reviewed_is_not_asked_about_again(site):
    assert [entry[1] for entry in entries(site) if entry[3] == "Reviewed"] == [REVIEWED]
    assert "accepts 6 headings that nobody has reviewed" in site.run("review", "--list").text


def test_parents_tell_equal_headings_apart(site):
    new = "## 3.0\n\n### Fixes To The Hull\n\n## 2.0"
    page = site.read("docs/guide/changes.md").replace("## 2.0", new)
    assert site.write({"docs/guide/changes.md": page}).places() == ["docs/guide/changes.md:5"]


@pytest.mark.parametrize("flags", [[], ["--prune"]], ids=str)
def test_writing_it_again_loses_nothing(site, flags):
    before = entries(site)
    # The same data in another layout, so that a run which writes nothing cannot pass.
    flat = json.dumps(json.loads(site.read(FILE)))
    assert site.write({FILE: flat}).run("baseline", *flags).status == 0
    assert (entries(site), site.read(FILE) != flat) == (before, True)
