import re
import runpy
import tomllib

import pytest

from headingcase import convert
from headingcase.base import limits
from headingcase.styles.catalog import CONVERTING_STYLES
from tests.project import REPOSITORY

UPDATE_TABLES = runpy.run_path(str(REPOSITORY / "docs" / "update_tables.py"))


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def tables(name):
    """Each table of the page, as its header and its rows. A cell loses its outer backticks."""
    for table in re.findall(r"(?:^\|.*\n)+", page(name), re.MULTILINE):
        header, _, *rows = (
            [cell.strip(" `") for cell in row.split("|")[1:-1]] for row in table.splitlines()
        )
        yield header, rows


EXAMPLES = [
    pytest.param(example, id=f"{file.stem}: {example['Heading']}")
    for file in sorted((REPOSITORY / "docs").glob("*.md"))
    for header, rows in tables(file.name)
    if {"Heading", "Result"} <= set(header)
    for example in (dict(zip(header, row, strict=True)) for row in rows)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_example_of_a_rule_is_true(project, example):
    project.write({"a.md": f"# Notes\n\n## {example['Heading']}\n\n{example.get('Prose', '')}\n"})
    settings = tomllib.loads(example.get("Setting", ""))
    found = project.check(style=example.get("Style", "sentence"), doubts="list", **settings)
    results = ["In doubt" if each.doubt else each.expected for each in found]
    assert (results or ["Passes"]) == [example["Result"]]


def test_each_page_of_rules_has_examples_that_are_tested():
    pages = {each.id.partition(":")[0] for each in EXAMPLES}
    assert pages >= {"styles", "title-case", "left-alone", "names", "evidence"}


def test_the_comments_that_mark_a_page_as_generated(project):
    (rows,) = (rows for header, rows in tables("unread.md") if header[0] == "Comment")
    project.write({f"{n}.md": f"{row[0]}\n\n# Bad Heading\n" for n, row in enumerate(rows)})
    checked = {each.path.stem for each in project.check(style="sentence")}
    assert checked == {str(n) for n, row in enumerate(rows) if row[1] == "Checked"}


def test_the_comparison_of_styles_is_true():
    header, rows = next(tables("styles.md"))
    assert rows == [
        [style, *(convert(text, style) for text in header[1:])] for style in CONVERTING_STYLES
    ]


def test_the_generated_tables_are_current():
    updated = UPDATE_TABLES["updated"]
    generated = {
        "settings.md": "| `doubts` |",
        "names.md": "on the site as a whole",
    }
    for name, text in generated.items():
        assert updated(page(name)) == page(name)
        assert text in page(name)


@pytest.mark.parametrize("name", [each.name for each in UPDATE_TABLES["REPLAYED_PAGES"]])
def test_the_output_shown_is_what_the_commands_print(name):
    without_output = re.sub(r"(?ms)(^```console\n[^\n]*\n).*?^```$", r"\1```", page(name))
    assert without_output != page(name)
    assert UPDATE_TABLES["replayed"](without_output) == page(name)


@pytest.mark.parametrize("name", ["../README.md", "reviewing.md"])
def test_the_output_quoted_is_from_the_first_walk(name):
    shown = re.findall(r"(?s)```text\n(.*?)```", page(name))
    assert any("How do you write this?" in each for each in shown)
    assert [each for each in shown if each not in page("getting-started.md")] == []


def test_the_contributors_page_names_what_exists():
    text = page("contributing.md")
    makefile = (REPOSITORY / "Makefile").read_text(encoding="utf-8")
    targets = re.findall(r"^([\w-]+):", makefile, re.MULTILINE)
    assert set(re.findall(r"`make ([\w-]+)", text)) <= set(targets)

    prose = re.sub(r"(?s)```.*?```", "", text)
    spans = " ".join(re.findall(r"`([^`]+)`", prose)).split()
    paths = {each for each in spans if "/" in each or each.endswith(".py")}
    package = REPOSITORY / "headingcase"
    missing = [p for p in paths if not (REPOSITORY / p).exists() and not any(package.rglob(p))]
    assert missing == []


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)[ \w]* \|$", page("limits.md"), re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
