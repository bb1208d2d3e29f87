"""Paths that differ only in case. Linux tells them apart, so a disk that does not is simulated."""

import builtins
import os
import unicodedata
from pathlib import Path

import pytest

from headingcase.base.paths import RealPaths, real
from tests.project import conf, mkdocs_yml, title


@pytest.fixture
def caseless(monkeypatch, tmp_path):
    """Like macOS: any case and either form of an accent opens a file; a listing has its own."""
    listdir = os.listdir

    def folded(name):
        return unicodedata.normalize("NFD", name).lower()

    def on_disk(path):
        if isinstance(path, int) or not Path(os.path.abspath(path)).is_relative_to(tmp_path):
            return path
        found = tmp_path
        for part in Path(os.path.abspath(path)).relative_to(tmp_path).parts:
            names = listdir(found)
            found /= next((each for each in names if folded(each) == folded(part)), part)
        return str(found)

    for owner, names in ((os, "stat lstat access listdir scandir"), (builtins, "open")):
        for name in names.split():
            call = getattr(owner, name)
            monkeypatch.setattr(owner, name, lambda p, *a, _=call, **k: _(on_disk(p), *a, **k))


@pytest.mark.parametrize("resolve", [real, lambda path: RealPaths()(path)])
def test_a_path_gets_the_disk_s_spelling(project, caseless, resolve):
    project.write({"Docs/café.md": ""})
    assert resolve(project.root / "docs/CAFE\u0301.md") == project.root / "Docs/café.md"
    assert resolve(project.root / "Docs/Café.md") == project.root / "Docs/café.md"
    assert resolve(project.root / "docs/New.md") == project.root / "Docs/New.md"


def test_a_named_page_is_checked_in_any_case(project, caseless):
    project.write({"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Bad Heading\n"})
    assert project.places("Docs/A.md") == ["docs/a.md:1"]


def test_a_page_that_is_included_in_another_case_is_one_file(project, caseless):
    pages = {"index.rst": ".. include:: Part.rst\n", "part.rst": title("Bad Heading")}
    project.write({"conf.py": conf(), **pages})
    assert project.places() == ["part.rst:1"]
    assert project.run("check", "--fix").status == 0


def test_a_disk_that_tells_case_apart_keeps_both_files(project):
    project.write({"a.md": "", "A.MD": "", "b.md": ""})
    if len(os.listdir(project.root)) < 4:
        pytest.skip("this disk ignores case")
    for name in ("a.md", "A.MD", "A.md", "B.MD"):
        assert real(project.root / name) == RealPaths()(project.root / name) == project.root / name


@pytest.mark.parametrize(
    "name",
    [
        "link.md",
        "linked/a.md",
        "docs/..",
        "gone/..",
        "gone.md",
        pytest.param("x/" * 1500, id="deep"),
    ],
)
def test_the_quick_way_gives_the_same_path(project, name):
    project.write({"docs/a.md": ""})
    for link, target in {"link.md": "docs/a.md", "linked": "docs", "gone.md": "none.md"}.items():
        (project.root / link).symlink_to(target)
    path = project.root / name
    assert RealPaths()(path) == real(path) == Path(os.path.realpath(path))
