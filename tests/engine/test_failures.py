"""A bug that one page sets off is reported for that page, and the other pages are still checked."""

import json
import os
import re
import runpy
from functools import partial

import pytest

from headingcase import HeadingcaseError
from headingcase.base.errors import TRACEBACK_VARIABLE
from headingcase.engine import workers
from headingcase.engine.cache.store import Store
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workspace import open_workspace
from headingcase.server.open_sites import OpenSites
from tests.project import REPOSITORY, conf, mkdocs_yml

# Each of these functions is made to fail on the word "Gremlin".
STEPS = {
    "reading": "headingcase.readers.builder:check_length",
    "counting": "headingcase.words.counts.page_counts:count_prose",
    "casting": "headingcase.styles.auto:line_of",
    "judging": "headingcase.words.classifying:split_words",
}
BUILD_STEPS = {
    "reading": STEPS["reading"],
    "judging": STEPS["judging"],
    "collecting": "headingcase.readers.built_html:titled_elements",
    "matching": "headingcase.engine.loading.published:_sources_of",
}
BUG = """
from importlib import import_module

def plant(target, setattr=setattr):
    module, name = target.split(":")
    works = getattr(import_module(module), name)

    def fails(*arguments, **options):
        if "Gremlin" in repr(arguments):
            raise RuntimeError("no gremlins")
        return works(*arguments, **options)

    setattr(import_module(module), name, fails)
"""
BAD = "# A Gremlin here\n\nWe saw a Gremlin. <!-- headingcase: keep -->\n\n<h2>Gremlin</h2>\n"
GOOD = "".join(
    f"## Oiling the {each}\n" for each in "gate hinge lock door saw bolt axe pump".split()
)
PAGES = {"docs/a.md": GOOD + "## Painting The Fence\n", "docs/b [1].md": BAD, "docs/c.md": "# C\n"}
MESSAGE = "docs/b [1].md: internal error (RuntimeError: no gremlins)"
each_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


@pytest.fixture
def plant(project, monkeypatch):
    monkeypatch.delenv(TRACEBACK_VARIABLE)
    project.write({**PAGES, "bug.py": BUG})
    return partial(runpy.run_path(project.root / "bug.py")["plant"], setattr=monkeypatch.setattr)


def follow_advice(project, output, indent=""):
    line, file = re.search(
        r"To skip the page, add (.*\]) to .*?(\S+\.(?:toml|yml|py))", output
    ).groups()
    old = project.read(file) if (project.root / file).exists() else ""
    project.write({file: f"{old}\n{indent}{line}\n"})
    project.write({"docs/a.md": GOOD})


@each_step
@pytest.mark.parametrize("flags", [[], ["--no-cache"], ["--diff"]], ids=str)
def test_check_names_the_page_and_its_advice_leads_to_green(project, plant, step, flags):
    plant(step)
    for _ in range(2):  # The second run has the cache.
        result = project.run("check", *flags)
        assert (result.status, result.err.count(MESSAGE)) == (2, 1)
        assert "Painting the fence" in result.out
        assert "1 unreadable page" in result.err
        assert "2 pages read" in result.err
    follow_advice(project, result.err)
    assert project.run("check", *flags).status == 0


@each_step
@pytest.mark.parametrize(
    ("command", "says"),
    [("survey", "2 pages"), ("review --list", "docs/a.md:9"), ("names --explain fence", "a.md:9")],
)
def test_the_other_commands_go_on(project, plant, step, command, says):
    plant(step)
    result = project.run(*command.split())
    assert (result.status, result.err.count(MESSAGE)) == (2, 1)
    assert says in result.out


def test_a_page_whose_links_cannot_be_read_does_not_stop_a_fix(project, plant):
    plant("headingcase.readers.inline.links:read_markdown_pieces")
    project.write({"docs/b [1].md": "See [Painting a Gremlin](a.md).\n"})
    result = project.run("check", "--fix")
    assert (result.status, result.err.count(MESSAGE)) == (2, 1)
    assert "Painting the fence" in project.read("docs/a.md")
    follow_advice(project, result.err)
    assert project.write({"docs/a.md": PAGES["docs/a.md"]}).run("check", "--fix").status == 0


def test_names_goes_on(project, plant):
    plant(STEPS["judging"])
    result = project.run("names")
    assert (result.status, result.err.count(MESSAGE)) == (2, 1)
    assert "learned from 2 pages" in result.out


@each_step
@pytest.mark.parametrize("command", ["baseline .", "init --yes"])
def test_no_baseline_is_written_for_part_of_a_site(project, plant, step, command):
    plant(step)
    result = project.run(*command.split())
    assert (result.status, MESSAGE in result.err) == (2, True)
    assert "headingcase-baseline.json" not in project.snapshot()


@each_step
def test_the_api_raises_its_own_error(project, plant, step):
    plant(step)
    with pytest.raises(HeadingcaseError, match=re.escape(MESSAGE)):
        project.check()


@each_step
def test_the_variable_lets_the_exception_through(project, plant, step):
    plant(step)
    with pytest.raises(RuntimeError, match="no gremlins"):
        project.run("check", env={TRACEBACK_VARIABLE: "1"})


def test_the_tests_see_every_crash():
    assert os.environ[TRACEBACK_VARIABLE]


def test_a_label_in_the_configuration_is_skipped_with_a_keep_comment(project, plant):
    plant("headingcase.styles.rules:classify")
    nav = "nav:\n  - Gremlin Notes: c.md{}\n  - Bad Label: a.md"
    project.write({"docs/b [1].md": "", "mkdocs.yml": mkdocs_yml(nav.format(""))})
    result = project.run("check")
    assert re.search(r"mkdocs.yml:5: internal error.*# headingcase: keep", result.err)
    assert "Bad label" in result.out
    project.write({"mkdocs.yml": mkdocs_yml(nav.format("  # headingcase: keep"))})
    assert project.run("check").status == 1


def test_a_bug_that_no_page_is_to_blame_for_is_one_line(project, plant):
    plant("headingcase.engine.loading.learned_names:is_site_name")
    project.write({"docs/c.md": "We saw a Gremlin there.\n"})
    result = project.run("names")
    assert (result.status, "internal error (RuntimeError" in result.err) == (2, True)


@each_step
@pytest.mark.skipif(not workers.CAN_FORK, reason="the workers must inherit the bug")
def test_in_worker_processes(project, plant, step, monkeypatch):
    plant(step)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(workers, "_SECONDS_WORTH_SHARING", 0)
    in_parallel = partial(workers.in_parallel, warn=pytest.fail)
    both = workers.Workers(in_parallel, in_parallel)
    workspace = open_workspace([project.root], {}, lambda site: OpenSite(site, Store(site), both))
    assert [each.finding.expected for each in workspace.judge()[0].wrong] == ["Painting the fence"]
    assert [MESSAGE in each for each in workspace.problems] == [True]


@each_step
def test_the_server_reports_the_page_until_it_is_edited(project, plant, step):
    plant(step)
    project.write({"headingcase.toml": ""})
    sites, good, bad = OpenSites(), project.root / "docs/a.md", project.root / "docs/b [1].md"
    for text in ("# Fine\n", BAD, BAD + "\nMore.\n", "# Fine\n"):
        sites.update({good: PAGES["docs/a.md"], bad: text})
        found = sites.site_of(good).judge().wrong
        assert [each.finding.expected for each in found] == ["Painting the fence"]
        assert [MESSAGE in each for each in sites.errors] == [True] * ("Gremlin" in text)


def with_bug(project, step):
    """The environment for a host's process."""
    project.write({"sitecustomize.py": f"{BUG}\nplant({json.dumps(step)})\n"})
    return os.pathsep.join([str(project.root), str(REPOSITORY)])


@pytest.mark.mkdocs
@pytest.mark.parametrize("step", BUILD_STEPS.values(), ids=BUILD_STEPS)
def test_in_a_mkdocs_build(project, plant, step, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", with_bug(project, step))
    project.write({"mkdocs.yml": "site_name: x\nplugins:\n  - headingcase:\n      style: sentence"})
    result = project.mkdocs("--strict")
    assert (result.status, result.places, result.text.count(MESSAGE)) == (1, ["docs/a.md:9"], 1)
    follow_advice(project, result.text, " " * 6)
    assert project.mkdocs("--strict").status == 0


@pytest.mark.sphinx
@pytest.mark.parametrize("step", BUILD_STEPS.values(), ids=BUILD_STEPS)
def test_in_a_sphinx_build(project, plant, step, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", with_bug(project, step))
    index = "# Home\n\n```{toctree}\n:glob:\n\n*\n```\n"
    project.write({"docs/conf.py": conf("suppress_warnings = ['myst']"), "docs/index.md": index})
    result = project.sphinx("-W")
    assert (result.status, len(result.places), result.text.count(MESSAGE)) == (1, 1, 1)
    follow_advice(project, result.text)
    result = project.sphinx("-W")
    assert result.status == 0, result.text
