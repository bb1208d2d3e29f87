"""Pages on which a reader could disagree with its host."""

import pytest

from tests.oracles import headings_of, host_outline, our_outline

RST = {
    "short underline": "Long title\n===\n\nLong title\n====\n\nAb\n==\n",
    "overline": "=====\n One\n=====\n\nTwo\n=====\n\n=====\nThree\n=====\n",
    "numbered": "1. One\n======\n\n1. item\n2. item\n",
    "bullet": "One\n===\n\n- item\n------\n",
    "second line of a paragraph": "One\n===\n\ntext\nmore\n----\n",
    "no blank line": "One\n===\nTwo\n---\n.. _label:\nThree\n-----\n",
    "comment": "One\n===\n\n..\n   Two\n   ---\n\n..\n\nThree\n-----\n",
    "literal": "One\n===\n\n::\n\n   Two\n   ---\n\ntext::\n\n> quoted\n> ------\n",
    "table": "One\n===\n\n===  ===\na    b\n===  ===\n\n+---+\n| a |\n+---+\n",
    "doctest": "One\n===\n\n>>> print(x)\n------------\n",
    "wide letters": "日本\n===\n\n日本\n====\n",
    "tabs": "One\n===\n\n.. note::\n\n\tText\n\nTwo\n---\n",
    "role first": ":code:`x` notes\n===============\n",
}
MARKDOWN = {
    "no space": "#One\n\n####### Seven\n",
    "indented": "  # One\n\n    # Code\n",
    "two lines": "one\ntwo\n===\n\nthree\n---\n",
    "closing hashes": "# One ##\n\n## C# #\n",
    "interrupts": "text\n# One\ntext\n",
    "fences": "```\n# no\n```\n\n~~~~\n~~~\n# no\n~~~~\n# One\n",
    "comment": "<!--\n# no\n\n# no\n-->\n\n# One\n",
    "html": "<div>\n# inside\n</div>\n\n<div>\n\n# spaced\n\n</div>\n\n# One\n",
    "quote": "> # One\n> text\n>\n> > ## Two\n",
    "list": "- # One\n\n    ## Two\n\n1. text\n\n        # code\n",
    "front matter": "---\n# no\na: b\n---\n# One\n",
    "numbered": "1. One\n======\n",
    "skipped level": "# One\n\n### Three\n\n## Two\n",
}
PYTHON_MARKDOWN = {
    "admonition": '!!! note "Title"\n\n    ## One\n\n        # code\n\n    ??? tip\n        ### Two\n',
    "tabs": '=== "A"\n\n    ## One\n\n    ```\n    # no\n    ```\n\n=== "B"\n\n\t## Two\n',
    "markdown in html": "<div markdown>\n# One\n</div>\n",
    "definition": "Term\n\n:   text\n\n    ## One\n",
    "bare attribute": "# One { data-search-exclude }\n",
    "meta lines": "Author: Someone\n\n# One\n",
    "placeholder": "# Use case: <Title>\n",
}
MYST = {
    "directive": "# One\n\n```{note}\n## Rubric\n```\n\n:::{tip}\n## Rubric\n:::\n\n## Two\n",
    "label": "(label)=\nOne\n===\n",
    "comment": "# One\n\n% remark\n---\n",
    "math": "# One\n\n$$\na\n=\nb\n$$\n",
    "colons in code": "~~~\n:::{note}\n:::\n# no\n~~~\n\n# One\n",
}
PAGES = [
    pytest.param(markup, text, id=f"{markup}: {name}")
    for markup, pages in [
        ("rst", RST),
        ("myst", MARKDOWN | MYST),
        ("python-markdown", MARKDOWN | PYTHON_MARKDOWN),
    ]
    for name, text in pages.items()
]


@pytest.mark.parametrize(("markup", "text"), PAGES)
def test_same_headings_at_the_same_depths(tmp_path, markup, text):
    (page := tmp_path / "page").write_text(text, encoding="utf-8")
    assert our_outline(page, markup) == host_outline(page, markup)


@pytest.mark.parametrize(
    ("markup", "text", "sources"),
    [
        ("python-markdown", '``` hl_lines="1""\n---\na\n---\n```\n', []),
        ("python-markdown", "```{code-block} py\na\n```\n\n# One\n\n```\nb\n```\n", ["One"]),
    ],
)
def test_disagreements_that_the_manual_lists(tmp_path, markup, text, sources):
    (page := tmp_path / "page").write_text(text, encoding="utf-8")
    assert [heading.source for heading in headings_of(page, markup)] == sources
    assert our_outline(page, markup) != host_outline(page, markup)
