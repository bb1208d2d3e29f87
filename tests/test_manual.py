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
    tables = re.findall(r"(?:^\|.*\n)+", opening, re.MULTILINE)
    assert len(tables) == 2
    for table in tables:
        header, _, *rows = (
            [cell.strip(" `") for cell in row.split("|")[1:-1]] for row in table.splitlines()
        )
        assert rows == [
            [style, *(convert(text, style) for text in header[1:])] for style in CONVERTING_STYLES
        ]


def test_the_generated_tables_are_current():
    updated = runpy.run_path(str(REPOSITORY / "docs" / "update_tables.py"))["updated"]
    for name, row in (("settings.md", "| `names_file` |"), ("evidence.md", "| `PROJECT` | +5 |")):
        assert updated(page(name)) == page(name)
        assert row in page(name)


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)[ \w]* \|$", page("limits.md"), re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
