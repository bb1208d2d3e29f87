"""`released_site` has a baseline that release 0.1.0 wrote. Never write that file again."""

import json
import shutil
from pathlib import Path

import pytest

FILE = "headingcase-baseline.json"


@pytest.fixture
def site(project):
    shutil.copytree(Path(__file__).with_name("released_site"), project.root, dirs_exist_ok=True)
    return project


def accepted(project):
    entries = json.loads(project.read(FILE))["accepted"]
    return [(entry["path"], entry["text"], entry.get("why")) for entry in entries]


def test_it_still_accepts_every_finding(site):
    assert len(site.places("--no-baseline", "--style=sentence")) == 4
    result = site.run("check")
    assert (result.status, "accepts 4 findings" in result.err) == (0, True)
    assert "sentence for headings (recorded in the baseline)" in result.err


def test_writing_it_again_loses_nothing(site):
    before = accepted(site)
    site.write({"docs/new.md": "# New\n\n## Painting The Hull\n"}).run("baseline")
    assert accepted(site) == [*before, ("docs/new.md", "Painting The Hull", None)]
