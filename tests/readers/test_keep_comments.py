import pytest

from headingcase.readers.keep_comments import without_keep_comments
from tests.project import notebook

KEEP = "<!-- headingcase: keep -- why -->"


@pytest.mark.parametrize(
    ("markup", "text", "cleaned"),
    [
        ("python-markdown", f"## A {{ #a }} {KEEP}\n", "## A { #a }\n"),
        ("python-markdown", f"!!! note\n\n    {KEEP}\n    ## A\n", "!!! note\n\n   \n    ## A\n"),
        ("myst", f"(a)=\n{KEEP}\n# `A` {KEEP}\n", "(a)=\n\n# `A`\n"),
        ("myst", "<!-- headingcase: keep\nwhy -->\n% headingcase: keep\n# A", "\n\n\n# A"),
        ("rst", ".. _a:\n.. headingcase: keep\n   why\n\nA\n=\n", ".. _a:\n\n\n\nA\n=\n"),
        ("rst", "..\n   headingcase: keep\n\nA\n=\n", "\n\n\nA\n=\n"),
    ],
)
def test_it_goes_and_lines_keep_their_numbers(markup, text, cleaned):
    assert without_keep_comments(text, markup, frozenset({"admonition"})) == cleaned


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("python-markdown", f"```md\n# A {KEEP}\n```\n\nText.\n\n    {KEEP}\n"),
        ("python-markdown", f"Write `{KEEP}`, or [`{KEEP}`](a.md).\n\n% headingcase: keep\n"),
        ("myst", "```{code-block} rst\n.. headingcase: keep\n```\n\n.. headingcase: keep\n"),
        ("rst", f"Write::\n\n   .. headingcase: keep\n\nOr {KEEP} there.\n"),
    ],
)
def test_one_that_the_page_shows_stays(markup, text):
    assert without_keep_comments(text, markup) == text


def test_in_a_notebook():
    text = notebook(f"# A {KEEP}", (f"print({KEEP!r})", ""))
    cleaned = without_keep_comments(text, "myst", container="notebook")
    assert cleaned == notebook("# A", (f"print({KEEP!r})", ""))


def test_a_page_that_cannot_be_read_is_left_for_the_check_to_report():
    text = f"---\nheadingcase: [\n---\n# A {KEEP}\n"
    assert without_keep_comments(text, "myst") == text
