"""A keep comment or a declared name clears its finding, and keeps the file's layout."""

import pytest
import yaml

from headingcase import HeadingcaseError
from headingcase.engine.workspace import open_workspace
from headingcase.fix.configuring import declaration
from headingcase.fix.keeping import keep_comment
from tests.project import conf, mkdocs_yml, title

PAGE = {"docs/index.md": "# Bad Heading\n"}


def opened(project):
    (engine,) = open_workspace([project.root], {"style": "sentence"}).sites
    return engine


def applied(project, splice):
    start, end, text = splice
    lines = start.path.read_text("utf-8").split("\n")
    before = [*lines[: start.line - 1], lines[start.line - 1][: start.column - 1]]
    after = [lines[end.line - 1][end.column - 1 :], *lines[end.line :]]
    start.path.write_text("\n".join(before) + text + "\n".join(after), "utf-8", newline="")
    assert project.check(style="sentence") == []
    return start.path.read_text("utf-8")


def declared(project, files):
    """The files that changed."""
    applied(project, declaration("Heading", opened(project.write(files | PAGE)).site))
    return {name: project.read(name) for name in files if project.read(name) != files[name]}


def test_a_names_file_comes_first(project):
    files = {"headingcase.toml": 'names_file = "names"', "names": "A\n"}
    assert declared(project, files) == {"names": "A\nHeading\n"}


def test_toml_settings_come_before_the_hosts(project):
    files = {"docs/conf.py": conf(), "headingcase.toml": ""}
    assert declared(project, files) == {"headingcase.toml": 'names = ["Heading"]\n'}


ENTRY = "plugins:\n  headingcase:\n    names: [A]\n"


@pytest.mark.parametrize(
    ("own", "changed"),
    [
        ("", "base.yml"),
        ("plugins:\n  search: {}\n", "base.yml"),
        ("plugins:\n  headingcase:\n    severity: error\n", "base.yml"),
        ("plugins:\n  headingcase:\n    names: [A]\n", "mkdocs.yml"),
        ("plugins:\n  - headingcase\n", "mkdocs.yml"),
    ],
)
def test_a_name_joins_the_inherited_names_that_are_in_effect(project, own, changed):
    files = {"mkdocs.yml": f"INHERIT: base.yml\n{own}", "base.yml": ENTRY}
    assert list(declared(project, files)) == [changed]
    assert ("A" in opened(project).site.settings.names) == ("- headingcase" not in own)


@pytest.mark.parametrize(
    ("files", "file", "line"),
    [
        ({"docs/conf.py": conf("headingcase_names = load()")}, "conf.py", "headingcase_names"),
        (
            {"docs/conf.py": f"# coding: latin-1 é\n{conf()}".encode("latin-1")},
            "conf.py",
            "headingcase_names",
        ),
        ({"mkdocs.yml": "site_name: A\n"}, "headingcase.toml", "names"),
        ({}, "headingcase.toml", "names"),
    ],
)
def test_with_no_safe_edit_it_says_what_to_add(project, files, file, line):
    with pytest.raises(HeadingcaseError) as refusal:
        declaration("Heading", opened(project.write(files | PAGE)).site)
    advice = str(refusal.value)
    assert f"{file} was not changed" in advice
    assert advice.endswith(f': {line} = ["Heading"]')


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
    (found,) = engine.judge().wrong
    assert applied(project, keep_comment(found.heading, engine.site)) == after


def keeping(project, files):
    engine = opened(project.write(files))
    return keep_comment(engine.judge().wrong[0].heading, engine.site)


TO_HEADER = {"docs/conf.py": conf("myst_title_to_header = True")}


@pytest.mark.parametrize("site", [MKDOCS, SPHINX, TO_HEADER], ids=["mkdocs", "myst", "as a header"])
@pytest.mark.parametrize(
    "matter",
    [
        "title: Bad Heading@",
        "title: >-@\n  Note: a Bad Heading",
        "title: |@\n  Bad Heading\n\nlang: en",
        "title: >  # why@\n  Note: a Bad\n  Heading",
        "title:\n  Bad Heading@",
        'title: "Note: a Bad\n  Heading"@',
        "title: Bad\n  Heading@",
    ],
)
def test_keeping_a_title_leaves_its_value_as_it_was(project, site, matter):
    page = f"---\n{matter}\n---\n"
    after = applied(project, keeping(project, {"docs/index.md": page.replace("@", ""), **site}))
    assert after == page.replace("@", "  # headingcase: keep")
    assert yaml.safe_load(after.split("---")[1]) == yaml.safe_load(f"{matter}\n".replace("@", ""))


@pytest.mark.parametrize(
    "files",
    [
        {"docs/a.md": "Title: Bad Heading\n\nText.\n"},
        {"docs/a.md": '---\ntitle: "Bad Heading\n  "\n---\n'},
        {"docs/a.md": "", "mkdocs.yml": mkdocs_yml("nav: [Bad Heading: a.md, Other: a.md]")},
        {"docs/a.md": "", "mkdocs.yml": mkdocs_yml("nav:", '- Bad Heading: "a\\', '    .md"')},
    ],
)
def test_no_comment_where_it_would_be_text_or_cover_another_label(project, files):
    assert keeping(project, MKDOCS | files) is None


def test_keeping_a_label_in_toml(project):
    config = '[project]\nnav = [\n  { "Bad Heading" = "a.md" },@\n]\n'
    splice = keeping(project, {"docs/a.md": "", "zensical.toml": config.replace("@", "")})
    assert applied(project, splice) == config.replace("@", "  # headingcase: keep")
