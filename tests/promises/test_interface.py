"""What a program or configuration written against release 0.1.0 relies on.

Add to these tests. Changing one breaks a promise.
"""

import dataclasses
import inspect
import json
from pathlib import Path

import pytest

import headingcase
from tests.project import conf, mkdocs_yml, title

STYLES = """auto sentence headline chicago-headline chicago18-headline apa-title ap-title ieee-title
    mla-title springer-headline hctc sentence-first-word consistent""".split()
PRESETS = "google microsoft conference-publishing acl neurips springer ieee".split()
PAGE = "# Garden Notes\n\n## Related Work\n"
MIXED = "## Saving old files\n## Moving old files\n## Losing old files\n## Sending Large Files\n## Reading Large Files\n"

# Each setting with a page, and the headings as the findings would have them.
SETTINGS = {
    "style": ({}, PAGE, ["Garden notes", "Related work"]),
    "title": ({"title": "any"}, PAGE, ["Related work"]),
    "headings": ({"headings": "any"}, PAGE, ["Garden notes"]),
    "levels": ({"levels": {2: "any"}}, PAGE, ["Garden notes"]),
    "names": ({"names": ["Related Work"]}, PAGE, ["Garden notes"]),
    "names_file": ({"names_file": "names.txt"}, PAGE, ["Related work"]),
    "words": ({"words": ["zorblax"]}, "# Using Zorblax\n", ["Using zorblax"]),
    "minor_words": ({"style": "headline", "minor_words": ["qua"]}, "# Art Qua Art\n", ["Art qua Art"]),
    "after_colon": ({"after_colon": "capital"}, "# Notes: a list\n", ["Notes: A list"]),
    "strictness": ({"style": "consistent", "strictness": "relaxed"}, MIXED, []),
    "source": ({"source": "other"}, PAGE, ["Other notes"]),
    "exclude": ({"exclude": ["a.md", "!b.md"]}, PAGE, []),
    "overrides": ({"overrides": {"a.md": {"style": "headline"}}}, PAGE, []),
}  # fmt: skip


@pytest.mark.parametrize(("options", "page", "expected"), SETTINGS.values(), ids=SETTINGS)
def test_each_setting_has_its_effect(project, monkeypatch, options, page, expected):
    monkeypatch.chdir(project.root)
    project.write({"a.md": page, "b.md": "", "names.txt": "Garden Notes"})
    if "source" in options:
        project.write({"other/c.md": "# Other Notes\n"})
    assert project.expected(**{"style": "sentence", **options}) == expected


def test_navigation_and_severity(project):
    project.write({"mkdocs.yml": mkdocs_yml("nav: [Odd label: a.md]"), "docs/a.md": ""})
    (finding,) = project.check(navigation="headline", severity="error")
    assert (finding.scope, finding.expected, finding.severity) == (
        "navigation",
        "Odd Label",
        "error",
    )


@pytest.mark.parametrize("options", [*({"style": s} for s in STYLES), *({"preset": p} for p in PRESETS)], ids=str)  # fmt: skip
def test_each_style_and_preset(project, options):
    page = "# the Odd title Of it\n## saving old files\n" + MIXED
    assert project.write({"a.md": page}).check(**options)


def test_each_place_for_settings(project):
    project.write({"a/conf.py": conf(), "a/index.rst": title("Bad Heading")})
    project.write({"b/mkdocs.yml": mkdocs_yml(), "b/docs/index.md": PAGE})
    project.write({"c/headingcase.toml": 'style = "sentence"', "c/a.md": PAGE})
    project.write({"d/pyproject.toml": '[tool.headingcase]\nstyle = "sentence"', "d/a.md": PAGE})
    assert [headingcase.check(project.root / site)[0].style for site in "abcd"] == ["sentence"] * 4


def test_the_python_api(project):
    assert {"Finding", "HeadingcaseError", "check", "convert"} <= set(headingcase.__all__)
    assert inspect.signature(headingcase.check).parameters["path"].default == "."
    assert headingcase.convert(text="a b.c fern", style="headline", names=["FERN"]) == "A b.c Fern"
    assert headingcase.convert(text="a b.c zorb", style="headline", names=["ZORB"]) == "A b.c ZORB"
    project.write({"a.md": PAGE})
    finding = headingcase.check(path=str(project.root), style="sentence")[1]
    (word,) = finding.words
    assert dataclasses.astuple(word)[:5] == (3, 12, "Work", "work", "an ordinary word")
    fields = (project.root / "a.md", 3, "section", "sentence", "Related Work", "Related work", True)
    assert finding == headingcase.Finding(*fields, (word,), "warning")
    assert isinstance(finding.path, Path)
    assert finding.message.startswith('"Related Work" should be "Related work"')


def test_json_fields(project):
    (row,) = project.write({"a.md": "# Bad Heading\n"}).findings("--style=sentence")
    (word,) = row["words"]
    assert word.items() >= {"line": 1, "column": 7, "word": "Heading", "expected": "heading", "reason": "an ordinary word"}.items()  # fmt: skip
    promised = {
        "path": "a.md",
        "line": 1,
        "scope": "title",
        "style": "sentence",
        "text": "Bad Heading",
        "expected": "Bad heading",
        "fixable": True,
    }
    assert row.items() >= promised.items()


@pytest.mark.parametrize(
    ("line", "status", "printed"),
    [
        ("--version", 0, "headingcase, version"),
        ("check a.md --style sentence --name Notes --strictness strict --no-baseline", 1, "a.md:3"),
        ("check --style sentence --format text", 1, "a.md:1: warning"),
        ("check --style sentence --format github", 1, "::warning file=a.md"),
        ("check --style sentence --format sarif", 1, json.dumps("2.1.0")),
        ("check --style sentence --diff", 1, "+# Garden notes"),
        ("check --style sentence --fix", 0, "Fixed 2 headings"),
        ("baseline . --why old --style sentence --name Notes --strictness strict", 0, "1 added"),
        ("baseline --prune", 0, "no baseline"),
        ("survey . --html out.html", 0, "Wrote out.html"),
        ("names . --explain garden", 0, '"garden" is'),
        ("convert using zorb --style headline --name ZorB --stats", 0, "Using ZorB\n10 characters"),
    ],
)
def test_each_command_and_flag(project, line, status, printed):
    result = project.write({"a.md": PAGE}).run(*line.split())
    assert (result.status, printed in result.text) == (status, True), result.text
