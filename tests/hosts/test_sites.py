"""Runs each site of `sites/` through its real host and plugins."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.project import MKDOCS, needs_git


def sites():
    for file in sorted(Path(__file__).with_name("sites").glob("*.toml")):
        site = tomllib.loads(file.read_text(encoding="utf-8"))
        marks = [getattr(pytest.mark, site["host"]), pytest.mark.slow] if "host" in site else []
        yield pytest.param(site, id=file.stem, marks=marks)


def lines(project):
    return {
        f"{name}:{number}": line
        for name, content in project.snapshot().items()
        if ".git" not in name.split("/")
        for number, line in enumerate(content.decode(errors="replace").split("\n"), 1)
    }


def build(project, site, places):
    folder, output = site.get("at", "."), project.root.parent / "built"
    if site["host"] == "sphinx":
        result = project.module("sphinx", "-E", "-W", "--keep-going", ".", output, cwd=folder)
    else:
        result = project.module(MKDOCS, "build", "--strict", "-d", output, cwd=folder)
    found = (os.path.relpath(project.root / folder / each, project.root) for each in result.places)
    assert (sorted(found), bool(result.status)) == (sorted(places), bool(places)), result.text
    return result


def assert_says(result, patterns):
    assert [each for each in patterns if not re.search(each, result.text)] == [], result.text


@needs_git
@pytest.mark.parametrize("site", list(sites()))
def test_site(project, site):
    pytest.importorskip("sphinx", site.get("oldest_sphinx"))
    for module in site.get("needs", []):
        pytest.importorskip(module)
    project.write(site["files"])
    for folder in site.get("repositories", ["."]):
        subprocess.run(["git", "init", "-q"], cwd=project.root / folder, check=True)
    subprocess.run(["git", "add", "-f", *site["files"]], cwd=project.root, check=False)
    flags = site.get("flags", [])
    if "host" in site:
        assert_says(build(project, site, site["findings"]), site.get("build_says", []))
    assert project.places(*flags) == sorted(site["findings"])
    if "says" in site:
        assert_says(project.run("check", *flags), site["says"])
    before = lines(project)
    assert_says(project.run("check", "--fix", *flags), site.get("fix_says", []))
    assert dict(lines(project).items() - before.items()) == site.get("fixed", {})
    if "host" in site:
        build(project, site, site.get("left", []))
    for page, texts in site.get("published", {}).items():
        html = (project.root.parent / "built" / page).read_text(encoding="utf-8")
        assert [
            text for text in texts if (text.removeprefix("!") in html) == (text[0] == "!")
        ] == []
