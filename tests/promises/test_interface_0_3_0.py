"""What release 0.3.0 (commit 2f307a8) promises beyond the earlier releases' files.

A later release may add to each list here, and remove from none. Changing a test breaks a promise.
The keys that answer `review`'s questions are for people, and are not promised.
"""

import dataclasses
import json
import re
import tomllib

import pytest

import headingcase
from tests.project import REPOSITORY, conf, mkdocs_yml, title

FLAGS = {
    "check": "--doubts",
    "baseline": "--doubts",
    "init": "--style --yes --build",
    "review": "--list --style --build --no-cache",
    "survey": "--style",
}
PAGE = "# Garden Notes\n\n## Related Work\n"
DOUBT = "# Top\n\nWe like the Seed Library a lot.\n\n## Joining the Seed Library\n"


@pytest.fixture
def in_doubt(project):
    return project.write({"headingcase.toml": 'style = "sentence"\n', "a.md": DOUBT})


@pytest.mark.parametrize("command", FLAGS)
def test_each_command_has_its_flags(project, command):
    offered = re.findall(r"^  (--[\w-]+)", project.run(command, "--help").out, re.MULTILINE)
    assert set(FLAGS[command].split()) - set(offered) == set()


@pytest.mark.parametrize(
    ("line", "status", "printed"),
    [
        ("check", 0, "In doubt: 1 heading"),
        ("check --doubts count", 0, "In doubt: 1 heading"),
        ("check --doubts list", 0, "a.md:5"),
        ("check --doubts list --format github", 0, "::notice file=a.md"),
        ("check --doubts nope", 2, "nope"),
        ("baseline --doubts count", 0, "1 added"),
        ("review --list", 0, "Joining the Seed Library"),
        ("review a.md --style sentence --build --no-cache", 0, "Joining the Seed Library"),
        ("survey --style headline --html out.html", 0, "Wrote out.html"),
    ],
)
def test_each_new_command_and_flag(in_doubt, line, status, printed):
    result = in_doubt.run(*line.split())
    assert (result.status, printed in result.text) == (status, True), result.text
    assert in_doubt.read("a.md") == DOUBT


def test_each_value_of_doubts(in_doubt):
    assert in_doubt.check() == in_doubt.check(doubts="count") == []
    assert [finding.doubt for finding in in_doubt.check(doubts="list")] == [True]
    assert not any(finding.doubt for finding in in_doubt.check(doubts="guess"))
    assert "In doubt" not in in_doubt.run("check", "--doubts=guess").text


@pytest.mark.parametrize(
    "files",
    [
        {"headingcase.toml": 'style = "sentence"\ndoubts = "list"'},
        {"headingcase.toml": 'style = "sentence"\n[overrides."docs/"]\ndoubts = "list"'},
        {"conf.py": conf("headingcase_doubts = 'list'"), "index.rst": ""},
        {"mkdocs.yml": mkdocs_yml(options="style: sentence, doubts: list")},
        {"properdocs.yml": mkdocs_yml(options="style: sentence, doubts: list")},
        {"zensical.toml": '[project]\nsite_name = "Demo"\n[project.plugins.headingcase]\nstyle = "sentence"\ndoubts = "list"'},
        {"docs/a.md": "---\nheadingcase: {style: sentence, doubts: list}\n---\n" + DOUBT},
    ],
    ids=["site", "folder", "sphinx", "mkdocs", "properdocs", "zensical", "page"],
)  # fmt: skip
def test_each_place_for_doubts(project, files):
    (row,) = project.write({"docs/a.md": DOUBT} | files).findings()
    assert row["doubt"] is True


def test_a_doubt_in_json_and_in_python(in_doubt):
    promised = {
        "line": 5,
        "scope": "section",
        "style": "sentence",
        "text": "Joining the Seed Library",
        "expected": "Joining the seed library",
        "fixable": False,
        "doubt": True,
    }
    (row,) = in_doubt.findings("--doubts=list")
    assert row.items() >= (promised | {"path": "a.md"}).items()
    assert [(each["word"], each["expected"], bool(each["reason"])) for each in row["words"]] == [
        ("Seed", "seed", True),
        ("Library", "library", True),
    ]
    (finding,) = in_doubt.check(doubts="list")
    assert {name: getattr(finding, name) for name in promised} == promised
    assert [field.name for field in dataclasses.fields(finding)][9:11] == ["cell", "doubt"]


def test_a_doubt_in_sarif_is_a_note_with_no_fix(in_doubt):
    (run,) = json.loads(in_doubt.run("check", "--doubts=list", "--format=sarif").out)["runs"]
    assert [(each["level"], each.get("fixes")) for each in run["results"]] == [("note", None)]


@pytest.mark.parametrize(
    ("files", "plugin"),
    [
        ({"docs/conf.py": "", "docs/index.rst": title("Garden Notes")}, "sphinx_headingcase"),
        ({"mkdocs.yml": "site_name: Demo\n", "docs/index.md": PAGE}, "- headingcase"),
    ],
    ids=["sphinx", "mkdocs"],
)
def test_init_asks_nothing_with_yes_and_changes_nothing_without(project, files, plugin):
    (config, _), (page, text) = files.items()
    before = project.write(files).snapshot()
    project.run("init", "--style", "sentence")
    assert project.snapshot() == before
    assert project.run("init", ".", "--style", "sentence", "--yes").status == 0
    assert (plugin in project.read(config), project.read(page)) == (True, text)
    assert project.findings() == []
    assert {row["style"] for row in project.findings("--no-baseline")} == {"sentence"}


def test_a_fix_takes_a_link_and_a_label_along(project):
    files = {
        "mkdocs.yml": mkdocs_yml("nav: [Garden Notes: a.md]"),
        "docs/a.md": PAGE,
        "docs/b.md": "See [Related Work](a.md#related-work).\n",
    }
    assert project.write(files).run("check", "--fix").status == 0
    assert project.read("docs/b.md") == "See [Related work](a.md#related-work).\n"
    assert "Garden notes: a.md" in project.read("mkdocs.yml")


def test_each_form_of_a_keep_comment_and_of_a_pages_settings(project):
    files = {
        "mkdocs.yml": mkdocs_yml("nav:", "  - Garden Notes: a.md  # headingcase: keep"),
        "docs/a.md": "# Bad One <!-- headingcase: keep -->\n<!-- headingcase: keep -->\n## Bad Two\n",
        "b/conf.py": conf(),
        "b/index.rst": ".. headingcase: keep -- a reason\n\n" + title("Bad Heading"),
        "b/own.rst": ".. headingcase::\n   :style: headline\n   :levels: 3=sentence\n"
        "   :names: Copper Quay, nginx\n\n" + title("Using nginx at copper quay"),
    }
    assert project.write(files).expected() == ["Using nginx at Copper Quay"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("signing in with github\nSecond Line", "Signing in with GitHub\nSecond line"),
        ("## Using **Fast** Builds With `Make All`", "## Using **fast** builds with `Make All`"),
        ("## Known Issues <!-- headingcase: keep -->", None),
        ("Known Issues <!-- headingcase: keep -->", None),
        ("Life In {The Wild West} With $X + Y$", "Life in {The Wild West} with $X + Y$"),
        ("{The Wild West}", None),
    ],
)
def test_what_convert_reads_and_leaves(project, text, expected):
    assert headingcase.convert(text, "sentence") == (expected or text)
    assert project.run("convert", "--style", "sentence", input=text).out == (expected or text)


def test_the_extras_and_the_pre_commit_hooks():
    package = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"sphinx", "mkdocs", "lsp"} <= set(package["optional-dependencies"])
    hooks = (REPOSITORY / ".pre-commit-hooks.yaml").read_text("utf-8")
    assert {"headingcase", "headingcase-fix"} <= set(re.findall(r"- id: (\S+)", hooks))
