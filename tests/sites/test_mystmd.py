"""Projects of mystmd and Jupyter Book 2, which only the command can check."""

import pytest

from headingcase.engine.workspace import open_workspace
from headingcase.fix.keeping import keep_comment
from tests.project import notebook

SLIP = "# Bad Heading\n"
PAGES = {
    "index.md": SLIP,
    "part/a.md": SLIP,
    "part/b.ipynb": notebook(SLIP),
    "drafts/c.md": SLIP,
    "other.rst": "Bad Heading\n===========\n",
    "_build/site/public/index.md": SLIP,
    "_build/templates/theme/myst.yml": "version: 1\n",
    "_build/templates/theme/README.md": SLIP,
    "headingcase.toml": 'style = "sentence"\n',
}
TOC = "project:\n  toc:\n    - file: index\n    - title: Bad Label\n      children:\n        - pattern: ./part/*.{md,ipynb}\n"
LISTED = ["index.md:1", "part/a.md:1", "part/b.ipynb:8"]


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ({"myst.yml": "version: 1\n"}, ["drafts/c.md:1", *LISTED]),
        ({"myst.yml": "project: {exclude: [drafts, '**/*.ipynb']}\n"}, LISTED[:2]),
        ({"myst.yml": TOC}, [*LISTED, "myst.yml:4"]),
        (
            {
                "myst.yml": "extends: [toc.yml, myst.yml, 'https://a.example/b.yml']\n",
                "toc.yml": TOC,
            },
            [*LISTED, "toc.yml:4"],
        ),
        (
            {
                "myst.yml": "",
                "_toc.yml": "root: index\nchapters:\n- {file: part/a, title: Bad Label}\n",
            },
            ["_toc.yml:3", *LISTED[:2]],
        ),
        (
            {
                "myst.yml": "project: {toc: [3, {file: [a]}, {file: gone}, {file: _build/site/public/index.md}, {file: index.md}]}"
            },
            LISTED[:1],
        ),
    ],
)
def test_the_published_pages_and_labels_are_fixed_and_nothing_else(project, files, places):
    before = project.write(PAGES | files).snapshot()
    assert project.places() == sorted(places)
    assert project.run("check", "--fix").status == 0
    changed = {name for name, content in project.snapshot().items() if content != before[name]}
    assert changed == {each.partition(":")[0] for each in places}


def test_pages_are_myst_and_other_formats_are_counted(project):
    page = "---\ntitle: Kettle\nshort_title: Bad Label\nsubtitle: Bad Caption\n---\n"
    page += "See [Drying The Lid](#lid).\n\n```{include} part.txt\n```\n"
    files = {
        "a.md": page,
        "part.txt": "(lid)=\n## Drying The Lid\n",
        "paper.tex": "",
        "b.myst.json": "",
    }
    project.write({"myst.yml": "version: 1\n", **files})
    assert project.places("--style", "sentence") == ["a.md:3", "part.txt:2"]
    result = project.run("check", "--style", "sentence", "--fix")
    assert "Not read: 2 pages of an unknown parser" in result.text
    assert "[Drying the lid](#lid)" in project.read("a.md")
    project.write({"headingcase.toml": 'style = "sentence"\ncaptions = "sentence"\n'})
    assert project.places() == ["a.md:4"]


@pytest.mark.parametrize("option", ["lang: python", "language: python", "lines: 2-", "start-at: x"])
def test_an_include_of_code_or_of_an_unknown_part_is_left_alone(project, option):
    page = f"# Fine\n\n```{{include}} a.py\n:{option}\n```\n"
    project.write({"myst.yml": "version: 1\n", "a.md": page, "a.py": "# Bad Heading\nx = 1\n"})
    result = project.run("check", "--style", "sentence")
    assert (result.status, "Not read: 1 include" in result.text) == (0, "python" not in option)


def test_a_nested_include_starts_from_its_own_file(project):
    files = {"a.md": "```{include} in/b.txt\n```\n", "in/b.txt": "```{include} c.txt\n```\n"}
    project.write({"myst.yml": "version: 1\n", "in/c.txt": SLIP, **files})
    assert project.places("--style", "sentence") == ["in/c.txt:1"]


def test_a_keep_comment_is_one_that_mystmd_leaves_out_of_the_title(project):
    project.write(PAGES | {"myst.yml": "project: {toc: [{file: index.md}]}\n"})
    (opened,) = open_workspace([project.root], {}).sites
    splice = keep_comment(opened.judge().wrong[0].heading, opened.site)
    assert (splice.start[1:], splice.text) == ((1, 1), "% headingcase: keep\n\n")
    assert project.write({"index.md": splice.text + SLIP}).places() == []


def test_settings_go_into_a_file_of_their_own(project):
    project.write(
        {
            "docs/myst.yml": TOC,
            "docs/index.md": SLIP,
            "site/conf.py": "project = 'a'\n",
            "site/index.rst": "",
        }
    )
    assert "myst.yml" not in project.run("init", "docs").out
    assert project.run("names", "docs", "--add", "Copper Quay").status == 0
    assert project.run("init", "--yes", "--style", "sentence").status == 0
    assert (project.read("docs/myst.yml"), project.places()) == (TOC, [])
    assert "Copper Quay" in project.read("docs/headingcase.toml")
    assert "--build has no effect" in project.run("check", "docs", "--build").text
