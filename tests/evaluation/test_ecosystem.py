import json
import re
import subprocess

import pytest

from evaluation.comparing import differences
from evaluation.ecosystem import PROJECT, main
from evaluation.git import git
from evaluation.repositories import read_repositories
from evaluation.runs import Run
from tests.evaluation.repositories import commit
from tests.project import posix_only

# It stands in for the real command, which has no way to crash on request.
STAND_IN = """\
import sys
with open({log!r}, "a") as log:
    print(*sys.argv[1:], file=log)
if "json" in sys.argv:
    print({entries!r})
{code}
"""


def entry(text, **fields):
    place = {"path": "docs/index.md", "line": 1}
    return {**place, "text": text, "expected": text.capitalize(), "fixable": True, **fields}


class Ecosystem:
    """One repository on a local server, and a project whose command a test writes."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.project, self.log = folder / "project", folder / "log"
        self.origin, self.clone = folder / "server/boats/hull", folder / "clones/boats+hull"
        self.pinned = commit(
            self.origin,
            {
                "mkdocs.yml": "site_name: Hull\nhooks: [click.py]\n",
                "click.py": "raise RuntimeError('the code of the site ran')\n",
                "docs/index.md": "# Sanding The Edges\n\nSand the edges.\n",
            },
        )
        self.later = commit(self.origin, {"docs/later.md": "# Later\n"})
        self.pin(self.pinned)

    def pin(self, commit):
        line = f'"boats/hull" = {{ commit = "{commit}", host = "mkdocs" }}\n'
        (self.folder / "list.toml").write_text(line)

    def command(self, code="", entries=()):
        source = STAND_IN.format(log=str(self.log), entries=json.dumps(entries), code=code)
        files = {"headingcase/__init__.py": "", "headingcase/__main__.py": source}
        return commit(self.project, files)

    def run(self, *arguments):
        status = main(
            [
                f"--project={self.project}",
                f"--server={(self.folder / 'server').as_uri()}",
                f"--clones={self.folder / 'clones'}",
                f"--store={self.folder / 'store'}",
                f"--list={self.folder / 'list.toml'}",
                *arguments,
            ]
        )
        return status, "".join(self.capsys.readouterr())

    def calls(self):
        return self.log.read_text().splitlines()


@pytest.fixture
def ecosystem(tmp_path, capsys):
    return Ecosystem(tmp_path, capsys)


def test_the_real_command_runs_on_the_pinned_commit_and_leaves_the_clone_alone(ecosystem):
    status, said = ecosystem.run(f"--project={PROJECT}")
    assert status == 0, said
    assert "Exits with 2: 0\nFindings, over both styles: 2; fixable: 2 (100.00%)" in said
    assert git(ecosystem.clone, "rev-parse", "HEAD") == ecosystem.pinned
    assert git(ecosystem.clone, "status", "--porcelain", "--ignored") == ""


def test_a_crash_fails_the_run(ecosystem):
    ecosystem.command("if 'survey' in sys.argv: raise KeyError('keel')")
    status, said = ecosystem.run()
    assert status == 1
    assert "boats/hull: traceback in survey (sentence), survey (headline)\n" in said
    assert said.count("KeyError: 'keel'") == 1


def test_an_exit_with_2_is_reported_and_fails_nothing(ecosystem):
    ecosystem.command("print('note: hm\\nerror: no pages', file=sys.stderr); sys.exit(2)")
    status, said = ecosystem.run()
    assert status == 0
    assert "review --list (headline)\n    error: no pages\n" in said
    assert "Exits with 2: 8, in 1 of the repositories" in said


@posix_only("process groups")
def test_a_timeout_ends_the_workers_too_and_is_not_stored(ecosystem):
    ecosystem.command(
        "import os, time\nif sys.argv[1:4:2] == ['survey', 'sentence']: os.fork(); time.sleep(600)"
    )
    status, said = ecosystem.run("--timeout=1")
    assert status == 1
    assert "timeout in" in said
    assert not (ecosystem.folder / "store").exists()


@pytest.mark.parametrize(
    ("status", "stdout", "stderr", "crash"),
    [
        (-11, "", "", "signal 11"),
        (3, "[]", "", "exit with 3"),
        (2, "[]", "error: a.md: internal error: KeyError", "internal error"),
        (0, "[", "", "invalid JSON"),
        (1, json.dumps([entry("An internal error")]), "", None),
        (2, "", "error: no pages", None),
    ],
)
def test_what_counts_as_a_crash(status, stdout, stderr, crash):
    assert Run("check", "sentence", status, stdout, stderr).crash == crash


def test_the_comparison_shows_what_came_and_went_and_runs_each_source_once(ecosystem):
    base = ecosystem.command(entries=[entry("Old Oars"), entry("Same Sails")])
    unsafe = entry("New Nets", fixable=False, unsafe="split by markup")
    doubt = entry("Odd Oak", fixable=False, doubt=True)
    head = ecosystem.command(entries=[entry("Same Sails"), unsafe, doubt])
    status, said = ecosystem.run(f"--base={base}")
    assert status == 0
    assert (
        "boats/hull, sentence\n"
        '  + doubt docs/index.md:1: "Odd Oak" -> "Odd oak"\n'
        '  - finding docs/index.md:1: "Old Oars" -> "Old oars"\n'
        '  + finding docs/index.md:1: "New Nets" -> "New nets" (not fixable)\n\n'
    ) in said
    assert "Findings, over both styles: 4; fixable: 2 (50.00%)" in said
    assert "2  boats/hull\n" in said
    assert "2  split by markup\n" in said

    assert "Findings since" in ecosystem.run(f"--commit={base}", f"--base={head}")[1]
    assert len(ecosystem.calls()) == 16


def test_diffs_are_compared_line_by_line():
    def diff(last):
        hunk = f"@@ -4,3 +4,3 @@\n-++ A B\n+++ A b\n text\n-# C D\n+{last}\n"
        return [Run("check --diff", "sentence", 1, f"--- a/x.md\n+++ b/x.md\n{hunk}", "")]

    assert [(*each.item, each.came) for each in differences(diff("# C d"), diff("# c d"))] == [
        ("x.md", 6, "diff", "# C d", False),
        ("x.md", 6, "diff", "# c d", True),
    ]


def test_the_findings_of_a_crashed_run_do_not_count_as_gone():
    base = Run("check", "sentence", 1, json.dumps([entry("Old Oars")]), "")
    (only,) = differences([base], [Run("check", "sentence", None, "", "")])
    assert (only.item.text, only.came) == ("check: timeout", True)


def test_a_clone_that_differs_is_named_and_stays_as_it_is(ecosystem):
    ecosystem.command()
    subprocess.run(["git", "clone", "--quiet", ecosystem.origin, ecosystem.clone], check=True)
    assert f"is at {ecosystem.later}, not at {ecosystem.pinned}" in ecosystem.run()[1]
    (ecosystem.clone / "docs/index.md").write_text("# Edited\n")
    assert "has uncommitted changes" in ecosystem.run()[1]
    assert len(ecosystem.calls()) == 16
    assert git(ecosystem.clone, "rev-parse", "HEAD") == ecosystem.later


def test_a_failed_clone_is_reported_and_leaves_nothing_behind(ecosystem):
    ecosystem.command()
    ecosystem.pin("1" * 40)
    status, said = ecosystem.run()
    assert status == 2
    assert "== Not run ==\nboats/hull: git fetch: " in said
    assert list(ecosystem.clone.parent.iterdir()) == []


@pytest.mark.parametrize("argument", ["--base=nothing", "nothing"])
def test_an_unknown_commit_or_repository_is_refused(ecosystem, argument):
    ecosystem.command()
    status, said = ecosystem.run(argument)
    assert (status, said[:7]) == (2, "error: ")
    assert "nothing" in said


def test_the_list_pins_enough_repositories_of_both_hosts():
    listed = read_repositories()
    assert len(listed) >= 200
    assert all(re.fullmatch(r"[0-9a-f]{40}", each.commit) for each in listed)
    assert {each.host for each in listed} == {"sphinx", "mkdocs"}
    picked = read_repositories(only=["Flask", "pallets/cl*"])
    assert [each.name for each in picked] == ["pallets/click", "pallets/flask"]
