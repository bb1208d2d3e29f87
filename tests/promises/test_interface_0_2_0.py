"""What release 0.2.0 (commit 433d828) promises beyond `test_interface.py`.

A later release may add to each list here, and remove from none. Changing a test breaks a promise.
"""

import dataclasses
import inspect
import json
import re

import pytest

import headingcase
from tests.project import conf, mkdocs_yml, notebook, title

CONVERTING_STYLES = """sentence headline chicago-headline chicago18-headline apa-title ap-title
    ieee-title mla-title springer-headline hctc""".split()
STYLES = [*CONVERTING_STYLES, "auto", "sentence-first-word", "consistent"]
VALUES = {
    "style": STYLES,
    **{scope: [*STYLES, "any"] for scope in ("title", "headings", "navigation", "captions")},
    "levels": [{2: "sentence"}, {"2": "any"}],
    "preset": "google microsoft conference-publishing acl neurips springer ieee".split(),
    "names": [["Copper Quay"]],
    "names_file": ["names.txt"],
    "words": [["zorblax"]],
    "minor_words": [["qua"]],
    "after_colon": ["either", "capital", "lower"],
    "all_caps": ["allow", "report"],
    "generated": ["skip", "report"],
    "derived_labels": ["skip", "report", "recase"],
    "strictness": ["strict", "normal", "relaxed"],
    "severity": ["info", "warning", "error"],
    "source": ["."],
    "exclude": [["old/", "!old/a.md"]],
    "overrides": [{"old/": {"style": "any"}}],
    "baseline": ["accepted.json"],
}
FOR_A_FOLDER = [
    name for name in VALUES if name not in ("source", "exclude", "overrides", "baseline")
]
FOR_A_PAGE = [name for name in FOR_A_FOLDER if name not in ("names_file", "derived_labels")]
FLAGS = {
    "check": "--style --name --strictness --fix --diff --format --no-baseline --unread --build --no-cache",
    "convert": "--style --name --all-caps --stats",
    "survey": "--html --build --no-cache",
    "names": "--explain --style --build --no-cache",
    "baseline": "--why --prune --style --name --strictness --build --no-cache",
    "server": "--no-cache",
}
PAGE = "# Garden Notes\n\n## Related Work\n"
# Whatever the site's settings are, this page has one finding.
OWN_STYLE = "---\nheadingcase: {style: sentence}\n---\n# Garden Notes\n"


@pytest.mark.parametrize("name", VALUES)
def test_each_value_of_each_setting_is_accepted(project, monkeypatch, name):
    monkeypatch.chdir(project.write({"a.md": OWN_STYLE, "names.txt": ""}).root)
    for value in VALUES[name]:
        assert project.expected(**{name: value}) == ["Garden notes"], value


def test_the_settings_of_a_folder_and_of_a_page(project, monkeypatch):
    def options(names):
        return {name: VALUES[name][0] for name in names}

    monkeypatch.chdir(project.write({"a/a.md": PAGE, "names.txt": ""}).root)
    project.write({"b.md": f"---\nheadingcase: {json.dumps(options(FOR_A_PAGE))}\n---\n{PAGE}"})
    expected = project.expected(style="headline", overrides={"a/": options(FOR_A_FOLDER)})
    assert expected == ["Garden notes", "Related work"] * 2


@pytest.mark.parametrize(
    ("options", "page", "scope", "expected"),
    [
        ("captions: sentence", '!!! note "Mind The Step"\n', "caption", "Mind the step"),
        ("all_caps: report", "# SEE ALSO\n", "title", "See also"),
        ("derived_labels: report, title: headline", "Text.\n", "title", "Old Notes"),
    ],
)  # fmt: skip
def test_each_new_setting_has_its_effect_and_is_off_by_default(
    project, options, page, scope, expected
):
    def configured(options):
        config = mkdocs_yml("markdown_extensions: [admonition]", options=options)
        return project.write({"mkdocs.yml": config, "docs/old-notes.md": page}).check()

    _, _, others = options.partition(", ")
    assert configured(f"style: sentence, {others}") == []
    (finding,) = configured(f"style: sentence, {options}")
    assert (finding.scope, finding.expected) == (scope, expected)


def test_the_functions_take_the_same_arguments():
    check, convert = map(inspect.signature, (headingcase.check, headingcase.convert))
    assert list(check.bind("docs").arguments) == ["path"]
    assert list(convert.bind("a", "sentence", []).arguments) == ["text", "style", "names"]
    assert headingcase.convert("SEE ALSO", "sentence") == "SEE ALSO"
    assert headingcase.convert("SEE ALSO", "sentence", all_caps="allow") == "SEE ALSO"
    assert headingcase.convert("SEE ALSO", "sentence", all_caps="report") == "See also"
    assert issubclass(headingcase.HeadingcaseError, Exception)


@pytest.mark.parametrize("style", CONVERTING_STYLES)
def test_each_style_still_converts(style):
    assert headingcase.convert("garden", style) == "Garden"


def test_the_fields_of_a_finding_and_their_order(project):
    (finding,) = project.write({"a.ipynb": notebook("# Bad Heading")}).check(style="sentence")
    promised = {
        "path": project.root / "a.ipynb",
        "line": 8,
        "scope": "title",
        "style": "sentence",
        "text": "Bad Heading",
        "expected": "Bad heading",
        "fixable": True,
        "words": finding.words,
        "severity": "warning",
        "cell": 1,
    }
    assert [field.name for field in dataclasses.fields(finding)][: len(promised)] == list(promised)
    assert {name: getattr(finding, name) for name in promised} == promised
    (word,) = finding.words
    assert (word.line, word.column, word.word, word.expected) == (8, 12, "Heading", "heading")
    assert word.reason in finding.message


def test_json_has_the_cell_of_a_notebook_and_each_scope(project):
    files = {
        "conf.py": conf("headingcase_captions = 'sentence'", extensions=["myst_nb"]),
        "a.ipynb": notebook("# Top", "## Bad Heading"),
        "index.rst": title("Bad Heading")
        + ".. toctree::\n\n   Bad Heading <a>\n\n.. rubric:: Bad Heading\n",
    }
    rows = [(row["scope"], row.get("cell")) for row in project.write(files).findings()]
    assert rows == [("section", 2), ("title", None), ("navigation", None), ("caption", None)]


def test_sarif_keeps_its_rule_and_the_fingerprints_that_alerts_hang_on(project):
    """The values are GitHub's own. That release gave others, of which GitHub warned."""
    result = project.write({"a.md": PAGE}).run("check", "--style=sentence", "--format=sarif")
    (run,) = json.loads(result.out)["runs"]
    assert [
        (each["ruleId"], each["partialFingerprints"]["primaryLocationLineHash"])
        for each in run["results"]
    ] == [("headingcase.case", "c235ea4b8050cb2c:1"), ("headingcase.case", "54e0019915119ba3:1")]


@pytest.mark.parametrize("command", FLAGS)
@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_each_command_has_its_flags(project, command, flag):
    offered = re.findall(r"^  (?:-\w, )?(--[\w-]+)", project.run(command, flag).out, re.MULTILINE)
    assert set(FLAGS[command].split()) - set(offered) == set()


@pytest.mark.parametrize(
    ("line", "status", "printed"),
    [
        ("check a.md b.md --style sentence --name Notes --name Work --no-cache", 0, "No findings"),
        ("check --style sentence --unread", 1, "b.md:1: not read"),
        ("check --style sentence --build", 1, "a.md:3"),
        ("check --style nope", 2, "nope"),
        ("convert SEE ALSO --style sentence --all-caps allow", 0, "SEE ALSO"),
        ("convert SEE ALSO --style sentence --all-caps report", 0, "See also"),
        ("survey --build --no-cache", 0, "sentence"),
        ("names --style sentence --build --no-cache --explain garden", 0, '"garden" is'),
        ("baseline --style sentence --build --no-cache", 0, "2 added"),
    ],
)
def test_each_new_flag(project, line, status, printed):
    project.write({"a.md": PAGE, "b.md": "---\nlang: de\n---\n"})
    result = project.run(*line.split())
    assert (result.status, printed in result.text) == (status, True), result.text


def test_the_variable_for_the_cache(project, tmp_path):
    project.write({"a.md": PAGE}).run("check", env={"HEADINGCASE_CACHE_DIR": str(tmp_path / "c")})
    assert list((tmp_path / "c").iterdir())
