"""`--build` on a `mkdocs.yml` that only Zensical can build."""

from importlib.util import find_spec

import pytest

from headingcase.engine import host_process

PAGE = {"docs/index.md": "# Kettle manual\n\n## Cleaning The Filter\n"}
FLAGS = ("--style", "sentence", "--build")
NOTE = "--build has no effect"


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["{variant: classic}", "{language: en}", "zensical"])
def test_a_theme_that_only_zensical_has(project, theme):
    project.write({"mkdocs.yml": f"site_name: Kettle\ntheme: {theme}\n", **PAGE})
    result = project.run("check", *FLAGS)
    assert (result.status, NOTE in result.err, "docs/index.md:3" in result.out) == (1, True, True)
    assert project.module("zensical", "build", "--strict").status == 0


@pytest.mark.parametrize("missing", [["mkdocs", "properdocs"], ["material"], []])
def test_materials_theme_is_zensicals_only_if_mkdocs_cannot_build_it(project, monkeypatch, missing):
    monkeypatch.setattr(host_process, "find_spec", lambda n: n not in missing and find_spec(n))
    project.write({"mkdocs.yml": "site_name: Kettle\ntheme: material\n", **PAGE})
    result = project.run("check", *FLAGS)
    assert (result.status, NOTE in result.err) == (1, bool(missing))


def test_a_broken_mkdocs_site_is_still_an_error(project):
    project.write({"mkdocs.yml": "site_name: Kettle\ntheme: no-such-theme\n", **PAGE})
    result = project.run("check", *FLAGS)
    assert (result.status, "could not build the site" in result.err) == (2, True)
