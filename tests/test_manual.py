import re
import runpy

from headingcase import convert
from headingcase.base import limits
from headingcase.styles.catalog import CONVERTING_STYLES
from tests.project import REPOSITORY


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def test_the_comparison_of_styles_is_true():
    opening = page("styles.md").partition("\n## ")[0]
    (table,) = re.findall(r"(?:^\|.*\n)+", opening, re.MULTILINE)
    header, _, *rows = (
        [cell.strip(" `") for cell in row.split("|")[1:-1]] for row in table.splitlines()
    )
    assert rows == [
        [style, *(convert(text, style) for text in header[1:])] for style in CONVERTING_STYLES
    ]


def test_the_generated_tables_are_current():
    updated = runpy.run_path(str(REPOSITORY / "docs" / "update_tables.py"))["updated"]
    generated = {
        "settings.md": "| `doubts` |",
        "names.md": "on the site as a whole",
    }
    for name, text in generated.items():
        assert updated(page(name)) == page(name)
        assert text in page(name)


def test_the_contributors_page_names_what_exists():
    text = page("contributing.md")
    makefile = (REPOSITORY / "Makefile").read_text(encoding="utf-8")
    targets = re.findall(r"^([\w-]+):", makefile, re.MULTILINE)
    assert set(re.findall(r"`make ([\w-]+)", text)) <= set(targets)

    spans = " ".join(re.findall(r"`([^`]+)`", text)).split()
    paths = {each for each in spans if "/" in each or each.endswith(".py")}
    package = REPOSITORY / "headingcase"
    missing = [p for p in paths if not (REPOSITORY / p).exists() and not any(package.rglob(p))]
    assert missing == []


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)[ \w]* \|$", page("limits.md"), re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
