"""A keep comment or a declared name clears its finding, and keeps the file's layout."""

import pytest

from headingcase.base.sources import read_text
from headingcase.engine.workspace import open_workspace
from headingcase.fix.declaring import declaration
from headingcase.fix.keeping import keep_comment
from tests.project import conf, mkdocs_yml, title

PAGE = {"docs/index.md": "# Bad Heading\n"}


def opened(project):
    (engine,) = open_workspace([project.root], {"style": "sentence"}).engines
    return engine


def applied(project, splice):
    file, line, column = splice.at
    lines = file.read_text().split("\n")
    old = lines[line - 1]
    lines[line - 1] = old[: column - 1] + splice.text + old[column - 1 + splice.replaces :]
    file.write_text("\n".join(lines))
    assert project.check(style="sentence") == []
    return file.read_text()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("headingcase.toml", "", 'names = ["Heading"]\n'),
        (
            "headingcase.toml",
            'names = [\n  "A",  # why\n]',
            'names = [\n  "Heading",\n  "A",  # why\n]',
        ),
        (
            "headingcase.toml",
            '[overrides.a]\nnames = ["A"]',
            'names = ["Heading"]\n[overrides.a]\nnames = ["A"]',
        ),
        (
            "pyproject.toml",
            "[tool.headingcase]\nnames = []\n",
            '[tool.headingcase]\nnames = ["Heading"]\n',
        ),
        ("docs/conf.py", conf(), conf('headingcase_names = ["Heading"]')),
        (
            "docs/conf.py",
            conf("headingcase_names = ['A']"),
            conf("headingcase_names = [\"Heading\", 'A']"),
        ),
        (
            "mkdocs.yml",
            "plugins: [a, headingcase]",
            'plugins: [a, headingcase: {names: ["Heading"]}]',
        ),
        (
            "mkdocs.yml",
            "plugins:\n- headingcase\n- a",
            'plugins:\n- headingcase:\n      names: ["Heading"]\n- a',
        ),
        (
            "mkdocs.yml",
            "plugins:\n  headingcase:\n",
            'plugins:\n  headingcase: {names: ["Heading"]}\n',
        ),
        ("mkdocs.yml", mkdocs_yml(), mkdocs_yml(options='names: ["Heading"], style: sentence')),
        (
            "mkdocs.yml",
            "plugins:\n- headingcase:\n    names:\n    - A\n",
            'plugins:\n- headingcase:\n    names:\n    - "Heading"\n    - A\n',
        ),
    ],
)
def test_declaring_a_name(project, name, before, after):
    site = opened(project.write({name: before, **PAGE})).site
    assert applied(project, declaration("Heading", site, read_text)) == after


def test_a_names_file_comes_first(project):
    project.write({"headingcase.toml": 'names_file = "names"', "names": "A", **PAGE})
    assert (
        applied(project, declaration("Heading", opened(project).site, read_text)) == "A\nHeading\n"
    )


def test_computed_names_are_left_alone(project):
    project.write({"docs/conf.py": conf("headingcase_names = load()"), **PAGE})
    assert declaration("Heading", opened(project).site, read_text) is None


KEEP = "<!-- headingcase: keep -->"
SPHINX, MKDOCS = {"docs/conf.py": conf()}, {"mkdocs.yml": mkdocs_yml()}
LABELLED = ".. _a:\n\n===========\n" + title("Bad Heading")


@pytest.mark.parametrize(
    ("site", "name", "before", "after"),
    [
        (SPHINX, "docs/index.rst", LABELLED, ".. headingcase: keep\n\n" + LABELLED),
        (SPHINX, "docs/index.md", "(a)=\n# Bad Heading", f"{KEEP}\n\n(a)=\n# Bad Heading"),
        (MKDOCS, "docs/a.md", "# Bad Heading { #a }", f"# Bad Heading {KEEP} {{ #a }}"),
        (MKDOCS, "docs/a.md", "# A\n\n## Bad Heading", f"# A\n\n{KEEP}\n\n## Bad Heading"),
        (
            MKDOCS,
            "docs/a.md",
            "---\ntitle: Bad Heading\n---\n",
            "---\ntitle: Bad Heading  # headingcase: keep\n---\n",
        ),
        (
            {"docs/a.md": ""},
            "mkdocs.yml",
            "nav:\n- Bad Heading: a.md",
            "nav:\n- Bad Heading: a.md  # headingcase: keep",
        ),
    ],
)
def test_keeping_a_heading(project, site, name, before, after):
    engine = opened(project.write({name: before, **site}))
    (found,) = engine.check().reported
    assert applied(project, keep_comment(found.heading, before.split("\n"), engine.site)) == after
