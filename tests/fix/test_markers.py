"""An include that cuts at a heading must cut at the same place after a fix."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.project import Project, conf, fix_in_process, mkdocs_yml, title

GUIDE = title("Guide") + "Start.\n\n" + title("Known Problems Here", "-") + "End.\n"


def site(project, index, **more):
    files = {"conf.py": conf(), "guide.rst": GUIDE, "index.rst": title("Top") + index}
    return project.write(files | {f"{name}.rst": text for name, text in more.items()})


@pytest.mark.parametrize(
    "include",
    [
        ".. include:: guide.rst\n   :end-before: Known {}\n",
        ".. include:: guide.rst\n   :literal:\n   :start-after: {}\n",
        ".. literalinclude:: /guide.rst\n   :start-at: Start\n   :end-at: wn {}\n",
    ],
)
def test_the_marker_follows(project, include):
    site(project, include.format("Problems H"))
    fix_in_process(project, "sentence")
    assert project.read("index.rst") == title("Top") + include.format("problems h")
    assert "Known problems here" in project.read("guide.rst")


@pytest.mark.parametrize(
    ("include", "more"),
    [
        ("other.rst\n   :end-before: Known Problems", {"other": "::\n\n   Known Problems\n"}),
        (
            "guide.rst\n   :end-before: Known Problems",
            {"guide": "::\n\n   Known Problems\n\n" + GUIDE},
        ),
    ],
)
def test_a_marker_that_marks_something_else_stays(project, include, more):
    site(project, f".. literalinclude:: {include}\n", **more)
    fix_in_process(project, "sentence")
    assert include in project.read("index.rst")
    assert "Known problems here" in project.read("guide.rst")


def test_an_excluded_page_has_its_marker_mended(project):
    site(project, ".. include:: guide.rst\n   :end-before: Known Problems\n")
    project.write({"headingcase.toml": 'exclude = ["index.rst"]'}).run(
        "check", "--fix", "guide.rst"
    )
    assert ":end-before: Known problems" in project.read("index.rst")


@pytest.mark.parametrize(
    "files",
    [
        {"guide.rst": "Known problems come later.\n\n" + GUIDE},
        {"index.rst": ".. Generated.\n\n.. include:: guide.rst\n   :end-before: Known Problems\n"},
    ],
    ids=["it would match earlier", "it is in generated output"],
)
def test_otherwise_the_heading_is_left(project, files):
    site(project, ".. include:: guide.rst\n   :end-before: Known Problems\n").write(files)
    before = project.snapshot()
    result = project.run("check", "--fix")
    assert re.search(
        r"guide.rst:\d+: not fixed without --unsafe-fixes: the include at index.rst:\d", result.err
    )
    assert (result.status, project.snapshot()) == (1, before)
    assert [(each.fixable, bool(each.unsafe)) for each in project.check()] == [(False, True)]
    assert project.run("check", "--fix", "--unsafe-fixes").status == 0
    assert ":end-before: Known Problems" in project.read("index.rst")


@pytest.mark.parametrize(
    ("config", "include"),
    [
        ("conf.py", ":::{include} ../a.md\r\n:start-after: '## Bad Heading'\r\n:::\r\n"),
        ("conf.py", '```{include} ../a.md\n---\nend-before: "\\n## Bad Heading"\n---\n```\n'),
        (
            "conf.py",
            "```{eval-rst}\n.. include:: ../a.md\n   :parser: myst_parser.sphinx_\n   :start-after: Bad Heading\n```\n",
        ),
        ("conf.py", '```{include} ../a.md\n:start-after: "## Bad\n  Heading\\n"\n```\n'),
        (
            "conf.py",
            "```{include} ../a.md\n---\nend-before: |-\n  Top\n  \n  ## Bad Heading\n---\n```\n",
        ),
        ("mkdocs.yml", "{%\n  include '../a.md'\n  start='\\n## Bad Heading\\n'\n%}\n"),
        ("mkdocs.yml", '```md\n{% include-markdown "../a.md" end="d Heading" %}\n```\n'),
    ],
)
def test_other_spellings_of_a_marker(project, config, include):
    files = (
        {"docs/conf.py": conf()}
        if config == "conf.py"
        else {config: mkdocs_yml("  - include-markdown")}
    )
    project.write({**files, "docs/sub/b.md": include, "docs/index.md": "# Top\n"})
    fix_in_process(project.write({"docs/a.md": "# Top\n\n## Bad Heading\n\nText.\n"}), "sentence")
    assert project.read("docs/sub/b.md") == include.replace("Heading", "heading")
    assert "Bad heading" in project.read("docs/a.md")


def test_one_marker_for_several_files(project):
    files = {
        "mkdocs.yml": mkdocs_yml("  - include-markdown"),
        "docs/index.md": '{% include-markdown "./parts/*.md" start="Bad Heading" %}\n',
        "docs/parts/a.md": "# Bad Heading\n",
        "docs/parts/b.md": "```\nBad Heading\n```\n",
    }
    before = project.write(files).snapshot()
    fix_in_process(project, "sentence")
    assert project.snapshot() == before
    fix_in_process(project.write({"docs/parts/b.md": "# Bad Heading\n"}), "sentence")
    assert not any(b"Heading" in content for content in project.snapshot().values())


def test_the_diff_and_sarif_show_it(project):
    site(project, ".. include:: guide.rst\n   :end-before: Known Problems\n")
    assert "+   :end-before: Known problems\n" in project.run("check", "--diff").out
    (result,) = json.loads(project.run("check", "--format=sarif").out)["runs"][0]["results"]
    changed = [each["artifactLocation"]["uri"] for each in result["fixes"][0]["artifactChanges"]]
    assert changed == ["guide.rst", "index.rst"]


def test_tied_files_change_together_or_not_at_all(project):
    site(project, ".. include:: guide.rst\n   :end-before: Known Problems\n")
    (project.root / "guide.rst").chmod(0o444)
    before = project.snapshot()
    assert (project.run("check", "--fix").status, project.snapshot()) == (2, before)
    (project.root / "guide.rst").chmod(0o644)
    (project.root / "index.rst").chmod(0o444)
    assert (project.run("check", "--fix").status, project.snapshot()) == (1, before)


WORDS = st.sampled_from(["Sanding", "The", "Edges", "edges", "Oiling", "a", "Hinge", "Doors"])
HEADINGS = st.lists(
    st.lists(WORDS, min_size=2, max_size=3).map(" ".join),
    min_size=2,
    max_size=4,
    unique_by=str.lower,
)


@st.composite
def guides(draw):
    """Headings, and for each a part of it at which an include cuts."""
    headings = draw(HEADINGS)
    options = st.sampled_from(["start-after", "end-before"])
    return [(each, each[draw(st.integers(0, 3)) :].strip(), draw(options)) for each in headings]


def pages_of(name, guide):
    """The same guide in both markups, each with a page that includes it and refers to it."""
    rst, md = [title("Guide")], ["# Guide\n\n"]
    rst_user, md_user = [title("User")], ["# User\n\n"]
    for number, (heading, marker, option) in enumerate(guide):
        prose = f"Step {number} comes before {guide[-1][0].lower()}.\n\n"
        rst.append(f".. _{name}r{number}:\n\n{title(heading, '-')}{prose}")
        md.append(f"({name}m{number})=\n## {heading}\n\n{prose}")
        rst_user.append(f":ref:`{name}r{number}` and :ref:`{name}_rst:{heading}`\n\n")
        rst_user.append(f".. include:: {name}_rst.rst\n   :literal:\n   :{option}: {marker}\n\n")
        md_user.append(f"[]({name}_md.md#{heading.lower().replace(' ', '-')})\n\n")
        md_user.append(f"```{{literalinclude}} {name}_md.md\n:{option}: {marker}\n```\n\n")
    parts = {"rst.rst": rst, "md.md": md, "uses_rst.rst": rst_user, "uses_md.md": md_user}
    return {f"docs/{name}_{suffix}": "".join(text) for suffix, text in parts.items()}


@pytest.mark.sphinx
@pytest.mark.slow
@settings(max_examples=2)
@given(st.lists(guides(), min_size=8, max_size=8))
def test_a_fixed_site_builds_to_the_same_html_but_for_case(tmp_path_factory, all_guides):
    project = Project(tmp_path_factory.mktemp("site") / "project")
    lines = ["myst_heading_anchors = 2", "autosectionlabel_prefix_document = True"]
    lines += ["html_sidebars = {'**': []}", "headingcase_severity = 'info'"]
    config = conf(*lines, extensions=("myst_parser", "sphinx.ext.autosectionlabel"))
    index = title("Top") + ".. toctree::\n   :glob:\n\n   *\n"
    project.write({"docs/conf.py": config, "docs/index.rst": index})
    for number, guide in enumerate(all_guides):
        project.write(pages_of(f"g{number}", guide))

    def built(name):
        output = project.root.parent / name
        result = project.module("sphinx", "-W", "--keep-going", "docs", output)
        assert result.status == 0, result.err
        return {page.name: page.read_text(encoding="utf-8") for page in output.glob("*.html")}

    before = built("before")
    fix_in_process(project, "sentence")
    after = built("after")
    assert after != before
    for name, html in before.items():
        assert after[name].lower() == html.lower()
        assert re.findall(r'(?:id|href)="[^"]*', after[name]) == re.findall(
            r'(?:id|href)="[^"]*', html
        )
