"""`released_site_0.2.0` has a baseline of version 2, which that release (commit 433d828) wrote.

Never write that file again.
"""

import json
import shutil
from itertools import product
from pathlib import Path

import pytest

FILE = "headingcase-baseline.json"
BY_THE_HOOK = "Made By The Hook"


@pytest.fixture
def site(project):
    stored = Path(__file__).with_name("released_site_0.2.0")
    shutil.copytree(stored, project.root, dirs_exist_ok=True)
    return project


def content(project):
    """All that version 2 holds. A later version may hold more."""
    data = json.loads(project.read(FILE))
    fields = ("path", "text", "under", "build", "why")
    entries = [{key: entry[key] for key in fields if key in entry} for entry in data["accepted"]]
    return data["auto"], entries


def test_it_still_accepts_every_finding(site):
    assert len(site.places("--no-baseline")) == 4
    result = site.run("check")
    assert (result.status, "accepts 4 findings" in result.err) == (0, True)


@pytest.mark.mkdocs
def test_it_still_accepts_what_only_a_build_sees(site):
    assert BY_THE_HOOK in [row["text"] for row in site.findings("--build", "--no-baseline")]
    result = site.mkdocs("--strict")
    assert (result.status, result.places) == (0, []), result.text


def test_the_recorded_style_outweighs_a_new_majority(site):
    verbs, nouns = "Reading Writing Sorting Adding Saving".split(), "Notes Lists Cards Maps".split()
    ages = "Old New Long Short".split()
    page = "# New\n" + "".join(f"## {' '.join(words)}\n" for words in product(verbs, ages, nouns))
    site.write({"docs/new.md": page})
    assert {row["style"] for row in site.findings("--no-baseline")} == {"headline"}
    assert {(row["path"], row["style"]) for row in site.findings()} == {("docs/new.md", "sentence")}


def test_parents_tell_equal_headings_apart(site):
    page = site.read("docs/guide/changes.md").replace("## 2.0", "## 3.0\n\n### Bug Fixes\n\n## 2.0")
    assert site.write({"docs/guide/changes.md": page}).places() == ["docs/guide/changes.md:5"]


@pytest.mark.parametrize("flags", [[], ["--prune"], pytest.param(["--build"], marks=pytest.mark.mkdocs)], ids=str)  # fmt: skip
def test_writing_it_again_loses_nothing(site, flags):
    before = content(site)
    assert {key for entry in before[1] for key in entry} == {
        "path",
        "text",
        "under",
        "build",
        "why",
    }
    # The same data in another layout, so that a run which writes nothing cannot pass.
    flat = json.dumps(json.loads(site.read(FILE)))
    assert site.write({FILE: flat}).run("baseline", *flags).status == 0
    assert (content(site), site.read(FILE) != flat) == (before, True)
