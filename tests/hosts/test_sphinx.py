import os
import time

import pytest

from tests.project import cases, conf, title

pytestmark = pytest.mark.sphinx

BAD = ("Bad Heading", "Bad heading")
ORPHAN = ":orphan:\n\n"
PLACES = {
    "titles": (
        {
            "docs/index.rst": "=====\nIndex\n=====\n\n" + title("Bad Heading") * 2,
            "docs/a.md": "# Top\n\nBad Heading\n---\n",
        },
        ["docs/index.rst:5", "docs/index.rst:8", "docs/a.md:3"],
    ),
    "include from outside, twice": (
        {
            "docs/index.rst": title("Index") + ".. include:: ../CHANGES\n",
            "docs/a.rst": title("Other") + ".. include:: ../CHANGES\n",
            "CHANGES": "\n" + title("Bad Heading", "-"),
        },
        ["CHANGES:2"],
    ),
    "sliced and nested includes": (
        {
            "docs/index.rst": title("Index")
            + ".. include:: parts/a.inc\n   :start-after: BEGIN\n   :end-before: .. END\n\n"
            + ".. include:: /parts/c.inc\n   :start-line: 3\n\n"
            + ".. include:: parts/c.inc\n   :literal:\n",
            "docs/parts/a.inc": title("Bad Heading", "-")
            + ".. BEGIN\n\n"
            + title("Bad Heading", "-")
            + ".. include:: parts/b.inc\n\n.. END\n\n"
            + title("Cut Off Here", "-"),
            "docs/parts/b.inc": title("Bad Heading", "~"),
            "docs/parts/c.inc": title("Cut Off Here", "-") + title("Bad Heading", "-"),
        },
        ["docs/parts/a.inc:6", "docs/parts/b.inc:1", "docs/parts/c.inc:4"],
    ),
    "myst include": (
        {
            "docs/index.md": "# Index\n\n```{include} ../README.md\n:start-after: <!-- go -->\n```\n\n"
            "```{note}\n## Only A Rubric\n```\n",
            "README.md": "# Cut Off Here\n<!-- go -->\n\n## Bad Heading\n",
        },
        ["README.md:4"],
    ),
    "markdown included by rst": (
        {
            "docs/index.rst": ".. include:: ../README.md\n   :parser: myst_parser.sphinx_\n",
            "README.md": "# Top\n\n## Bad Heading\n",
        },
        ["README.md:3"],
    ),
    "myst details": (
        {
            "docs/index.md": "# Top\n\n## \\#1: Bad Heading\n\n```{eval-rst}\nBad Heading\n-----------\n```\n\n"
            "```{toctree}\n:caption: Kept As Is # headingcase: keep\n```\n",
        },
        ["docs/index.md:3", "docs/index.md:6"],
    ),
    "toctree": (
        {
            "docs/index.rst": title("Index")
            + ".. toctree::\n   :caption: Bad Heading\n\n   Bad Heading <a>\n",
            "docs/a.md": "# Top\n\n```{toctree}\n---\ncaption: 'Bad Heading'\n---\nBad Heading <b>\n```\n",
            "docs/b.md": "# Top\n",
        },
        ["docs/index.rst:5", "docs/index.rst:7", "docs/a.md:5", "docs/a.md:7"],
    ),
    "suffixes and exclusions": (
        {
            "docs/conf.py": conf(
                'source_suffix = {".txt": "restructuredtext"}',
                'exclude_patterns = ["_*", "**/old"]',
            ),
            "docs/index.txt": title("Index") + ".. include:: _part.txt\n",
            "docs/_part.txt": title("Bad Heading", "-"),
            "docs/_unused.txt": title("Not Published"),
            "docs/a/old/b.txt": title("Not Published"),
            "docs/a.rst": title("Not Published"),
        },
        ["docs/_part.txt:1"],
    ),
    "prolog": (
        {
            "docs/conf.py": conf('rst_prolog = "\\n.. |name| replace:: Some Thing\\n\\n"'),
            "docs/index.rst": title("On |name| today") + title("Bad Heading", "-"),
        },
        ["docs/index.rst:4"],
    ),
    "front matter": (
        {"docs/index.md": "---\ntitle: Bad Heading\n---\n# Top\n"},
        ["docs/index.md:2"],
    ),
    "page options": (
        {
            "docs/index.rst": ".. headingcase::\n   :title: any\n\n"
            + title("Any Title Here")
            + title("Bad Heading", "-"),
            "docs/a.md": "---\nheadingcase: {style: any}\n---\n# Any Title Here\n",
        },
        ["docs/index.rst:7"],
    ),
    "depth inside only": (
        {
            "docs/conf.py": conf('headingcase_levels = {3: "any"}'),
            "docs/index.rst": title("Index")
            + title("Two", "-")
            + title("Any Third Level", "~")
            + ".. only:: latex\n\n   Bad Heading\n   -----------\n\n   Any Third Level\n   ~~~~~~~~~~~~~~~\n",
        },
        ["docs/index.rst:12"],
    ),
    "what the author did not write": (
        {
            "docs/conf.py": conf(
                "import os, sys",
                "sys.path.insert(0, os.path.abspath('.'))",
                extensions=["sphinx.ext.autodoc"],
            ),
            "docs/mod.py": '"""\nDocstring Title Here\n--------------------\n\nText.\n"""\n',
            "docs/index.rst": title("Bad Heading") + ".. automodule:: mod\n",
            "docs/made.rst": ".. Do not edit.\n\n" + title("Generated Title Here"),
            "docs/api/x.rst": title("Ignored Title Here"),
            ".gitignore": "/docs/api\n",
        },
        ["docs/index.rst:1"],
    ),
    "latin-1": (
        {
            "docs/conf.py": conf('source_encoding = "latin-1"'),
            "docs/index.rst": (title("Bad Heading") + "Café\n").encode("latin-1"),
        },
        ["docs/index.rst:1"],
    ),
}
RARER = [
    "sliced and nested includes",
    "markdown included by rst",
    "myst details",
    "prolog",
    "depth inside only",
    "what the author did not write",
    "latin-1",
]


@pytest.mark.parametrize("case", cases(PLACES, slow=RARER))
def test_one_verdict(project, case):
    files, places = case
    project.write({"docs/conf.py": conf()} | files)
    project.assert_one_verdict(project.sphinx, dict.fromkeys(places, BAD))


def test_fails_strictly_every_time_and_in_parallel(project):
    project.write({"docs/conf.py": conf(), "docs/index.rst": title("Index")})
    project.write({f"docs/{n}.rst": ORPHAN + title("Bad Heading") for n in range(8)})
    for _ in range(2):
        result = project.sphinx("-W", "-j2")
        assert (result.status, len(result.places)) == (1, 8)
    assert "headingcase check --fix" in result.out


@pytest.mark.parametrize(
    ("line", "flags", "status", "shown"),
    [
        ('headingcase_severity = "info"', ["-W"], 0, True),
        ('headingcase_severity = "warning"', [], 0, True),
        ('headingcase_severity = "error"', [], 1, True),
        ('suppress_warnings = ["headingcase"]', ["-W"], 0, False),
        ('suppress_warnings = ["headingcase.case"]; headingcase_severity = "error"', [], 0, False),
        ('language = "de"', ["-W"], 0, False),
        ("", ["-W", "-Dheadingcase_style=headline"], 0, False),
        ("", ["-W", "-Dheadingcase_names=Other,Bad Heading"], 0, False),
    ],
)
def test_severity_and_silencing(project, line, flags, status, shown):
    result = project.write(
        {"docs/conf.py": conf(line), "docs/index.rst": title("Bad Heading")}
    ).sphinx(*flags)
    assert (result.status, "should be" in result.text) == (status, shown)


@pytest.mark.parametrize(
    ("line", "page", "message"),
    [
        ('headingcase_levels = {4: "sentense"}', "", "headingcase_levels.4"),
        ('headingcase_stile = "any"', "", 'Did you mean "headingcase_style"?'),
        ('headingcase_names = "GitHub"', "", "not a single string"),
        ("", ".. headingcase::\n   :stile: any\n", "docs/index.rst:5: headingcase.stile"),
    ],
)
def test_bad_settings_stop_cleanly(project, line, page, message):
    result = project.write(
        {"docs/conf.py": conf(line), "docs/index.rst": title("Bad Heading") + page}
    ).sphinx()
    assert (result.status, result.places, message in result.err) == (1, [], True)


def test_incremental_builds_equal_clean_ones(project):
    def build_after(files):
        project.write(files)
        for name in files:  # Surely newer than the last build, however coarse the clock.
            os.utime(project.root / name, (time.time() + 5,) * 2)
        return project.sphinx().places

    index = title("Using Copper Quay") + ".. include:: part.inc\n"
    files = {
        "docs/index.rst": index,
        "docs/part.inc": "Text.\n",
        "docs/a.rst": title("Bad Heading"),
    }
    assert project.write({"docs/conf.py": conf(), **files}).sphinx().places == [
        "docs/a.rst:1",
        "docs/index.rst:1",
    ]
    assert build_after({"docs/b.rst": "Buy from Copper Quay, or ask Copper Quay.\n" * 3}) == [
        "docs/a.rst:1"
    ]
    (project.root / "docs/a.rst").unlink()
    assert build_after({"docs/part.inc": title("Bad Heading", "-")}) == ["docs/part.inc:1"]
    assert build_after({"docs/conf.py": conf(style="headline")}) == []


def test_the_doctree_says_which_titles_exist(project):
    setup = """
from docutils import nodes
from sphinx.util.docutils import SphinxDirective
class Wrapper(SphinxDirective):
    has_content = True
    def run(self):
        return self.parse_content_to_nodes(allow_section_headings=True)
def hide(app, name, source):
    source[0] = source[0].replace("Hidden By Us\\n------------", "\\n")
def setup(app):
    app.add_directive("wrapper", Wrapper)
    app.connect("source-read", hide)
"""
    page = (
        title("Index")
        + title("Hidden By Us", "-")
        + ".. wrapper::\n\n   Bad Heading\n   ~~~~~~~~~~~\n"
    )
    assert project.write({"docs/conf.py": conf(setup), "docs/index.rst": page}).sphinx().places == [
        "docs/index.rst:9"
    ]


def test_auto_and_the_baseline(project):
    page = title("Index") + "".join(
        title(f"{verb} old files", "-") for verb in ("Moving", "Saving")
    )
    project.write({"docs/conf.py": conf('headingcase_baseline = "b.json"', style=None)})
    project.write({"docs/index.rst": page + title("Copying New Files", "-")})
    result = project.sphinx("-W")
    assert (result.status, "auto chose" in result.out) == (1, True)
    project.run("baseline")
    assert project.sphinx("-W").status == 0


def test_a_build_advises_no_fix_that_the_command_would_refuse(project):
    part = "See the set up guide.\n\n" + title("the Set Up guide") + "Text.\n"
    include = ".. include:: part.txt\n   :start-after: Set Up guide\n"
    files = {"index.rst": title("Home") + include, "whole.rst": ".. include:: part.txt\n"}
    project.write({f"docs/{name}": text for name, text in {**files, "part.txt": part}.items()})
    project.write({"docs/conf.py": conf()})
    assert [finding["fixable"] for finding in project.findings()] == [False]
    assert "edit it by hand" in project.sphinx().text
