"""sphinx-multiversion, and other wrappers that build a temporary checkout."""

import shutil

import pytest

from tests.project import conf, needs_git, title

pytestmark = [pytest.mark.sphinx, needs_git]

INDEX = title("Kettle manual") + title("Cleaning The Filter", "-")
SLIP = INDEX + title("Boiling The Water", "-")
ORPHAN = ":orphan:\n\n"
SETTINGS = (
    'headingcase_baseline = "accepted.json"',
    'headingcase_names_file = "../names.txt"',
    'headingcase_exclude = ["./old.rst"]',
    'headingcase_overrides = {"news/": {"style": "any"}}',
)
DIRECTIVE = """
from sphinx.util.docutils import SphinxDirective
class Box(SphinxDirective):
    has_content = True
    def run(self):
        return self.parse_content_to_nodes(allow_section_headings=True)
def setup(app):
    app.add_directive("box", Box)
"""


def with_history(project, *lines, extensions=()):
    """An old version with no plugin and no baseline, and then today's."""
    old = title("Kettle Manual Of Old") + ".. headingcase::\n   :style: no-such-style\n"
    project.commit({"docs/conf.py": 'project = "Old"\n', "docs/index.rst": old})
    project.git("tag", "v1")
    project.git("branch", "1.x")
    project.write(
        {
            "docs/conf.py": conf(*SETTINGS, *lines, extensions=extensions),
            "docs/index.rst": INDEX,
            "names.txt": "Copper Quay\n",
        }
    )
    assert project.run("baseline").status == 0
    return project.commit(
        {
            "docs/quay.rst": ORPHAN + title("Visiting Copper Quay"),
            "docs/old.rst": ORPHAN + title("Left As It Was"),
            "docs/news/a.rst": ORPHAN + title("Any Case Will Do"),
        }
    )


@pytest.fixture
def versioned(project):
    pytest.importorskip("sphinx_multiversion")
    return with_history(
        project, 'smv_remote_whitelist = "origin"', extensions=["sphinx_multiversion"]
    )


def multiversion(project, *flags):
    output = project.root.parent / "built"
    return project.script("sphinx-multiversion", "docs", output, "-b", "dummy", *flags)


def not_checked(result):
    return result.text.count("this version is not checked")


@pytest.mark.slow
def test_old_tags_and_branches_pass_and_the_baseline_holds(versioned):
    versioned.git("update-ref", "refs/remotes/origin/0.x", "v1")
    result = multiversion(versioned, "-W")
    assert (result.status, result.places, not_checked(result)) == (0, [], 3), result.text
    assert "1 excluded page" in result.text


@pytest.mark.slow
def test_a_new_slip_is_reported_in_the_working_copy_and_never_in_a_tag(versioned):
    versioned.commit({"docs/index.rst": SLIP}).git("tag", "v2")
    assert versioned.sphinx("-W").status == 1
    result = multiversion(versioned)
    assert (result.places, not_checked(result)) == (["docs/index.rst:7"], 3), result.text
    assert "headingcase check --fix docs\n" in result.text
    versioned.run("check", "--fix", "docs")
    assert multiversion(versioned.commit(), "-W").status == 0


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["../checkout", "build/checkout"])
def test_any_checkout_that_is_built_with_todays_conf_py(project, folder):
    def build(version):
        shutil.rmtree(project.root / folder, ignore_errors=True)
        archive = project.root.parent / "version.zip"
        project.git("archive", "--output", archive, version)
        shutil.unpack_archive(archive, project.root / folder)
        return project.sphinx("-E", "-W", "-c", "docs", source=f"{folder}/docs")

    with_history(project).commit({".gitignore": "build\n"})
    assert [(r.status, not_checked(r)) for r in map(build, ["v1", "main"])] == [(0, 1), (0, 0)]
    project.commit({"docs/index.rst": SLIP})
    assert build("main").places == ["docs/index.rst:7"]
    project.commit({"docs/conf.py": project.read("docs/conf.py") + DIRECTIVE})
    project.commit({"docs/index.rst": INDEX + ".. box::\n\n   Boiling The Water\n   " + "~" * 17})
    assert build("main").places == ["docs/index.rst:9"]
    # The new page may hold the prose that makes a heading right, so the rest is another version.
    project.commit({"docs/new.rst": ORPHAN + title("New page")})
    assert not_checked(build("main~")) == 1


@pytest.mark.slow
def test_a_checkout_with_its_own_conf_py_has_its_own_baseline(project, tmp_path):
    with_history(project).git("worktree", "add", "--detach", tmp_path / "old")
    project.commit({"docs/accepted.json": "damaged"})
    result = project.sphinx("-W", source=tmp_path / "old/docs")
    assert (result.status, not_checked(result)) == (0, 0), result.text


@pytest.mark.parametrize(
    ("source", "has_conf", "is_tracked"),
    [("../pages", False, False), ("build/source", True, False), ("plugin/docs", True, True)],
)
def test_other_pages_that_share_a_conf_py_are_checked(project, source, has_conf, is_tracked):
    project.commit({"docs/conf.py": conf(extensions=()), "docs/index.rst": title("Kettle manual")})
    project.write({f"{source}/index.rst": INDEX} | ({f"{source}/conf.py": ""} if has_conf else {}))
    if is_tracked:
        project.commit()
    assert len(project.sphinx("-c", "docs", source=source).places) == 1
