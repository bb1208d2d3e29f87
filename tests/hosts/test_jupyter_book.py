"""Jupyter Book 1. It needs Sphinx 7, so `make host-3.11-sphinx7.4` runs the tests that build."""

from importlib.util import find_spec

import pytest
import yaml

from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from tests.project import notebook, title

pytestmark = pytest.mark.sphinx
has_jupyter_book = bool(find_spec("jupyter_book"))
builds = pytest.mark.skipif(not has_jupyter_book, reason="needs jupyter-book<2")

CONFIG = "book/_config.yml"
OFF = "title: Kettle  # Ours.\nexecute: {execute_notebooks: 'off'}\n"
ON = (
    OFF
    + "sphinx:\n  extra_extensions: [sphinx_headingcase]\n  config:\n    headingcase_style: sentence\n"
)
TOC = """format: jb-book
root: intro
parts:
  - caption: Daily Kettle Chores
    chapters:
      - file: care/filter
        title: Cleaning The Filter
      - file: boiling
      - file: old
"""
BOOK = {
    CONFIG: OFF,
    "book/_toc.yml": TOC,
    "book/intro.md": "# Kettle manual\n\nSee {ref}`Cleaning The Filter <filter>`.\n\n```{include} part.txt\n```\n",
    "book/part.txt": "## Drying The Lid\n",
    "book/care/filter.md": "(filter)=\n# Cleaning The Filter\n\nRinse the filter of the kettle.\n",
    "book/boiling.ipynb": notebook("# Boiling The Water"),
    "book/old.rst": title("Using The Stove"),
    "book/_build/jupyter_execute/copy.md": "# Cleaning The Filter\n",
    "book/_build/html/_sources/a.md": "```{include} part.txt\n:start-after: Drying The Lid\n```\n",
    "book/_static/notes.md": "# Not A Page\n",
    "README.md": "# Not A Page\n",
}
FIXES = {
    "book/_toc.yml:4": ("Kettle Chores", "kettle chores"),
    "book/_toc.yml:7": ("The Filter", "the filter"),
    "book/boiling.ipynb:8": ("The Water", "the water"),
    "book/care/filter.md:2": ("The Filter", "the filter"),
    "book/old.rst:1": ("The Stove", "the stove"),
    "book/part.txt:1": ("The Lid", "the lid"),
}


def jupyter_book(project, *arguments):
    """It ends a failed build with a traceback of its own, which this launcher leaves out."""
    main = "import sys; from jupyter_book.cli.main import main; sys.tracebacklimit = 0; main()"
    (project.root.parent / "run_book.py").write_text(main)
    return project.module("run_book", *arguments, cwd="..")


def build(project, *flags, source="book"):
    output = project.root.parent / "built"
    return jupyter_book(project, "build", project.root / source, "--path-output", output, *flags)


def warned(result):
    return sorted(each.rpartition("project/")[2] for each in result.places)


def configs(project):
    sites = find_sites(Selection.of([project.root]), {})
    return [each.config and each.config.relative_to(project.root).as_posix() for each in sites]


def test_a_fix_changes_the_contents_includes_and_roles_and_no_output(project):
    wanted = project.write(BOOK).snapshot()
    assert project.places("--style", "sentence") == sorted(FIXES)
    for place, (before, after) in (FIXES | {"book/intro.md:3": FIXES["book/_toc.yml:7"]}).items():
        name = place.partition(":")[0]
        wanted[name] = wanted[name].replace(before.encode(), after.encode())
    assert project.run("check", "--style", "sentence", "--fix").status == 0
    assert project.snapshot() == wanted


@builds
@pytest.mark.parametrize(
    "setting", ["only_build_toc_files: true\n", "exclude_patterns: [drafts]\n"]
)
def test_the_build_and_the_command_give_one_verdict(project, setting):
    project.write(BOOK | {CONFIG: setting + ON, "book/drafts/a.md": "# Not A Page\n"})
    before, result = project.snapshot(), build(project)
    assert warned(result) == project.places() == project.places("--build") == sorted(FIXES)
    assert "--fix project/book\n" in result.text
    assert (
        '"config" under "sphinx" in project/book/_config.yml: headingcase_names: [' in result.text
    )
    assert "-D" not in result.text
    assert project.snapshot() == before
    project.run("check", "--fix")
    assert build(project, "-W").status == 0


@builds
def test_the_build_flag_needs_no_extension_and_runs_no_notebook(project):
    page = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n# Boiling The Water\n"
    page += "```{code-cell}\nopen('ran', 'w')\n```\n"
    project.write({CONFIG: "title: Kettle", "book/_toc.yml": "root: a\n", "book/a.md": page})
    before = project.snapshot()
    assert project.places("--build", "--style", "sentence") == ["book/a.md:5"]
    assert project.snapshot() == before


@pytest.mark.skipif(has_jupyter_book, reason="needs an environment without jupyter-book")
def test_the_build_flag_says_what_it_needs(project):
    result = project.write(BOOK).run("check", "--build")
    assert (result.status, "needs Jupyter Book 1" in result.err) == (2, True)


@builds
def test_after_init_every_way_to_build_passes_until_a_new_slip(project):
    assert project.write(BOOK).run("init", "--yes", "--style", "sentence").status == 0
    assert project.run("names", "--add", "Copper Quay").status == 0
    project.write({"book/part.txt": BOOK["book/part.txt"] + "## Leaving Copper Quay\n"})
    assert build(project, "-W").status == 0
    assert build(project, "-W", source="book/care/filter.md").status == 0
    assert project.places() == project.places("--build") == []
    assert "no longer match" not in project.run("check").text

    project.write({"book/part.txt": project.read("book/part.txt") + "## Filling The Pot\n"})
    assert warned(build(project)) == project.places() == ["book/part.txt:3"]
    jupyter_book(project, "config", "sphinx", project.root / "book")  # As on Read the Docs.
    assert (
        project.sphinx("-b", "html", source="book").places
        == project.places()
        == ["book/part.txt:3"]
    )


@builds
def test_a_name_breaks_no_build_that_lacks_the_extension(project):
    assert project.write(BOOK).run("names", "--add", "Copper Quay").status == 0
    assert project.read("book/headingcase.toml") == 'names = ["Copper Quay"]\n'
    assert build(project, "-W").status == 0


@builds
def test_the_build_and_the_command_refuse_the_same_setting(project):
    project.write(BOOK | {CONFIG: ON + "    headingcase_names: Copper Quay\n"})
    error = project.run("check").err.partition("_config.yml")[2]
    assert "headingcase_names" in error
    assert error.strip() in build(project).err


@pytest.mark.parametrize(
    ("sphinx", "key", "others"),
    [
        ("", "extra_extensions", []),
        (
            "sphinx:\n  extra_extensions   :   # None.\n  config   :   # None.\n",
            "extra_extensions",
            [],
        ),
        (
            "sphinx:\n  extra_extensions:\n  - a\n  config:\n    numfig: true\n",
            "extra_extensions",
            ["a"],
        ),
        ("sphinx: {extra_extensions: [a], config: {}}\n", "extra_extensions", ["a"]),
        ("sphinx:\n  config:\n    extensions: [myst_nb]\n", "extensions", ["myst_nb"]),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_init_switches_the_extension_on(project, sphinx, key, others, newline):
    project.write(BOOK | {CONFIG: "\ufeff" + (OFF + sphinx).replace("\n", newline)})
    assert project.run("init", "--yes", "--style", "sentence").status == 0
    text = project.read(CONFIG)
    settings = yaml.safe_load(text)["sphinx"]
    assert (settings | settings["config"])[key] == [*others, "sphinx_headingcase"]
    assert settings["config"]["headingcase_style"] == "sentence"
    assert text.count("#") == (OFF + sphinx).count("#")
    assert project.places() == []
    assert "Nothing was changed" in project.run("init", "--yes").out


def test_init_prints_yaml_if_it_cannot_edit(project):
    project.write(BOOK | {CONFIG: "title: Kettle\r\nauthor: Us\n"})
    lines = project.run("init", "--yes", "--style", "sentence").out
    assert "sphinx:\n  extra_extensions:\n    - sphinx_headingcase\n  config:\n" in lines
    assert "    headingcase_style: sentence\n" in lines


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "jupyter-book==0.15.1\n"},
        {
            ".readthedocs.yaml": "build: {tools: {python: '3.9'}}\nsphinx: {configuration: book/conf.py}\n"
        },
    ],
)
def test_init_leaves_the_extension_off_in_an_old_environment(project, files):
    result = project.write(BOOK | files).run("init", "--yes", "--style", "sentence")
    assert "The plugin stays off" in result.out
    assert (project.read(CONFIG), project.places()) == (OFF, [])


def test_a_review_that_empties_the_baseline_takes_its_setting_back(project):
    from tests.terminal import Terminal

    project.write(BOOK | {"book/headingcase.toml": 'style = "sentence"\n'})
    with Terminal(project.root, "init") as terminal:
        terminal.press("ra")
        assert terminal.status == 0, terminal.screen
    assert "baseline" not in project.read(CONFIG)
    assert project.places() == []


def test_review_writes_a_name(project):
    from tests.terminal import Terminal

    page = "# Top\n\nWe like the Seed Library a lot.\n\n## Joining the Seed Library\n"
    project.write({CONFIG: ON, "book/_toc.yml": "root: a\n", "book/a.md": page})
    with Terminal(project.root, "review") as terminal:
        terminal.press("1")
    assert project.read(CONFIG) == ON + '    headingcase_names: ["Seed Library"]\n'


GENERATED = "# Auto-generated by `jupyter-book config`\nextensions = ['myst_nb']\n"


@pytest.mark.parametrize(
    ("files", "config"),
    [
        ({"book/myst.yml": "version: 1\n"}, CONFIG),
        ({"book/conf.py": GENERATED}, CONFIG),
        (
            {
                "book/conf.py": GENERATED,
                ".readthedocs.yaml": "sphinx: {configuration: book/conf.py}",
            },
            CONFIG,
        ),
        ({"book/conf.py": GENERATED + "headingcase_style = 'sentence'\n"}, "book/conf.py"),
        ({"book/conf.py": "extensions = ['myst_nb']\n"}, "book/conf.py"),
        ({"book/conf.py": "extensions = ['myst_nb']\n", CONFIG: ON}, CONFIG),
        ({"book/_build/html/conf.py": "project = 'a'\n"}, CONFIG),
        ({"book/_toc.yml": "- title: Home\n  url: /\n"}, None),
    ],
)
def test_a_folder_is_one_site(project, files, config):
    assert configs(project.write(BOOK | files)) == [config]


def test_a_jekyll_site_is_a_plain_folder(project):
    jekyll = "title: Kettle\ntheme: minima\n"
    project.write({"_config.yml": jekyll, "a.md": "# Bad Heading\n", "_build/a.md": "# A Copy\n"})
    assert project.places("--style", "sentence") == ["a.md:1"]
    assert project.run("init", "--yes", "--style", "sentence").status == 0
    assert (configs(project), project.read("_config.yml")) == ([None], jekyll)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("a: [\n", 2),
        ("- a\n", 1),
        ("sphinx: 3\nexclude_patterns:\n", 1),
        ("sphinx: {config: [a]}", 1),
    ],
)
def test_an_odd_configuration_gives_no_traceback(project, text, status):
    project.write(BOOK | {CONFIG: text})
    assert project.run("check", "--style", "sentence").status == status
    project.run("init", "--yes")
    assert project.read(CONFIG) == text
