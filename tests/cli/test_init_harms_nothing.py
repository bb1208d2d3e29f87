"""`init` and `review` break no build, and write only what belongs to the site."""

import pytest
import yaml

from headingcase import HeadingcaseError
from headingcase.engine.workspace import open_workspace
from headingcase.fix.configuring import declaration
from tests.cli.test_init import SLIP, init
from tests.cli.test_review import PAGE
from tests.project import Project, conf, mkdocs_yml, needs_links
from tests.terminal import Terminal

TOP = {"docs/index.md": "# Top\n"}
TWO_SITES = {"a/docs/index.md": PAGE, "b/docs/index.md": "# Home\n\n## Sanding the Edges\n"}
CHILD = "INHERIT: ../base.yml\nsite_name: A\n"
OURS = "  - headingcase:\n      style: sentence\n"


def changed(project, before):
    return sorted(name for name, data in project.snapshot().items() if data != before.get(name))


@pytest.mark.parametrize(
    "marked",
    [
        f"plugins:\n  - search  # Ours.\n«{OURS}»  # Last.\n  - print-site\n",
        f"plugins:  # Ours.\n«{OURS}»  - print-site:\n      a: 1\n",
        f"plugins:\n  - search:\n      lang: en\n«{OURS}»",
        f"plugins:\n  - monorepo\n«{OURS}»  - search\n  - with-pdf\n  - print-site\n",
        f"plugins:\n  - group:\n      plugins: [a, b]\n«{OURS}»\n  - print-site\n",
        "plugins:\n- search\n«- headingcase:\n    style: sentence\n»- print-site\n",
        "plugins:\n  search:\n«  headingcase: {style: sentence}\n»  print-site:\n",
        "plugins: [search, «{headingcase: {style: sentence}}, »print-site]\n",
        "plugins: [«{headingcase: {style: sentence}}, »print-site]\n",
        "plugins: {«headingcase: {style: sentence}, »print-site: {}}\n",
        "plugins: [«{headingcase: {style: sentence}}»]\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_first_plugin_stays_first_and_the_last_stays_last(project, marked, newline):
    parts = marked.replace("\n", newline).replace("»", "«").split("«")
    assert init(project.write(TOP | {"mkdocs.yml": "".join(parts[::2])})).status == 0
    assert project.read("mkdocs.yml") == "".join(parts)


@pytest.mark.mkdocs
@pytest.mark.parametrize(
    "plugins", ["[search, print-site]", "{search: {}, print-site: {}}", "{search: {}}"]
)
def test_a_shared_parent_stays_and_both_sites_build(project, plugins):
    files = {"base.yml": f"plugins: {plugins}\n", "a/mkdocs.yml": CHILD, "b/mkdocs.yml": CHILD}
    before = project.write(TWO_SITES | files).snapshot()
    assert init(project, "a").status == 0
    assert changed(project, before) == ["a/headingcase-baseline.json", "a/mkdocs.yml"]
    assert project.mkdocs("--strict", cwd="b").status == 0
    assert project.mkdocs("--strict", cwd="a").status == 0
    built = project.root.parent / "built"
    assert (built / "search/search_index.json").exists()
    assert (built / "print_page").exists() == ("print-site" in plugins)
    project.write({"a/docs/index.md": PAGE + SLIP})
    assert project.mkdocs(cwd="a").places == ["docs/index.md:16"]


def test_a_copied_list_keeps_its_tags(project):
    base = "plugins:\n- search\n- a:\n    b: !ENV [C, false]\n    d: !!python/name:e.f\n"
    init(project.write(TWO_SITES | {"base.yml": base, "a/mkdocs.yml": CHILD, "b/x.yml": CHILD}))
    assert project.read("base.yml") == base
    assert "b: !ENV [C, false]\n      d: !!python/name:e.f" in project.read("a/mkdocs.yml")


@pytest.mark.parametrize(
    "other",
    [
        {},
        {"b/mkdocs.yml": CHILD + "plugins: [search]\n"},
        {"a/offline.yml": "INHERIT: mkdocs.yml\nuse_directory_urls: false\n"},
    ],
    ids=["no other site", "its list replaces the parent's", "the same pages"],
)
def test_a_parent_that_reaches_no_other_site_is_edited(project, other):
    files = {"base.yml": "plugins: [search]\n", "a/mkdocs.yml": CHILD}
    assert init(project.write(TWO_SITES | files | other), "a").status == 0
    assert project.read("a/mkdocs.yml") == CHILD
    assert "baseline: a/headingcase-baseline.json" in project.read("base.yml")


@pytest.mark.parametrize(
    "other",
    [
        {"b/mkdocs.yml": "INHERIT: ../a/mkdocs.yml\n"},
        {".config/b.yaml": "INHERIT: ../a/mkdocs.yml\ndocs_dir: ../b/docs\n"},
        {"a/short.yml": "INHERIT: mkdocs.yml\nnav:\n  - The Home Page: index.md\n"},
    ],
)
def test_a_configuration_that_another_site_inherits_stays(project, other):
    result = init(project.write(TWO_SITES | {"a/mkdocs.yml": "site_name: A\n"} | other), "a")
    assert (result.status, project.read("a/mkdocs.yml")) == (1, "site_name: A\n")
    assert f"would also change the site of {next(iter(other))}" in result.out
    assert "  - headingcase:\n      style: sentence\n      baseline: " in result.out


def test_a_parent_and_its_child_are_set_up_in_one_run(project):
    files = {"a/mkdocs.yml": "plugins: [search]\n", "b/mkdocs.yml": "INHERIT: ../a/mkdocs.yml\n"}
    assert init(project.write(TWO_SITES | files)).status == project.run("check").status == 0
    assert all("headingcase" in project.read(name) for name in files)


@pytest.mark.parametrize(
    ("code", "is_shared"),
    [
        ("import sys\nsys.path.insert(0, '../../a/docs')\nfrom conf import *", True),
        ("from a.docs.conf import extensions", True),
        ("exec(open('../../a/docs/conf.py').read())", True),
        ("exec(open('../../c/docs/conf.py').read())", False),
        ("from django.conf import settings  # As in a/docs/conf.py", False),
    ],
)
def test_a_conf_py_that_another_loads_stays(project, code, is_shared):
    project.write(
        TWO_SITES | {"a/docs/conf.py": "extensions = ['myst_parser']\n", "b/docs/conf.py": code}
    )
    assert init(project, "a").status == is_shared
    assert ("headingcase" in project.read("a/docs/conf.py")) != is_shared


@pytest.mark.parametrize("place", ["../shared", "submodule"])
def test_a_parent_in_another_repository_stays(project, place):
    files = {f"{place}/base.yml": "plugins: [tags]\n", "submodule/.git": "gitdir: x"}
    project.write(TOP | files | {"mkdocs.yml": f"INHERIT: {place}/base.yml\n"})
    assert init(project).status == 0
    assert project.read(f"{place}/base.yml") == "plugins: [tags]\n"
    ours = {"headingcase": {"style": "sentence"}}
    assert yaml.safe_load(project.read("mkdocs.yml"))["plugins"] == [ours, "tags"]


@pytest.mark.parametrize("name", ["mkdocs.yml", "headingcase-baseline.json"])
@needs_links
def test_a_link_out_of_the_repository_is_not_written_through(project, name):
    outside = Project(project.root.parent / "shared").write({"mkdocs.yml": "site_name: A\n"})
    project.write({"docs/index.md": PAGE, "mkdocs.yml": "site_name: A\n"})
    (project.root / name).unlink(missing_ok=True)
    (project.root / name).symlink_to(outside.root / name)
    result = init(project)
    assert (result.status, outside.snapshot()) == (1, {"mkdocs.yml": b"site_name: A\n"})
    assert "outside this repository" in result.out


def test_the_plugin_stays_off_if_the_baseline_is_outside(project):
    files = {"headingcase.toml": 'baseline = "../accepted.json"', "mkdocs.yml": "site_name: A\n"}
    before = project.write(files | {"docs/index.md": PAGE}).snapshot()
    assert (init(project).status, changed(project, before)) == (1, [])
    assert not (project.root.parent / "accepted.json").exists()


def test_review_keeps_nothing_in_a_baseline_outside(project):
    settings = 'style = "sentence"\nbaseline = "../accepted.json"'
    project.write({"headingcase.toml": settings, "docs/index.md": PAGE})
    with Terminal(project.root, "review") as terminal:
        assert "outside this" in terminal.press("k")
    assert not (project.root.parent / "accepted.json").exists()


@pytest.mark.parametrize(
    "shared",
    [
        {"pyproject.toml": "[tool.headingcase]\nnames = []\n"},
        {"headingcase.toml": 'names_file = "names"', "names": ""},
        {"a/headingcase.toml": 'names_file = "../../names"', "../names": ""},
    ],
)
def test_a_name_goes_to_a_file_that_is_the_sites_alone(project, shared):
    project.write(TWO_SITES | shared | {"a/docs/conf.py": conf(), "b/mkdocs.yml": mkdocs_yml()})
    (engine,) = open_workspace([project.root / "a"], {}).sites
    own = "a/headingcase.toml" if "../names" in shared else "a/docs/conf.py"
    assert declaration("Hull", engine.site).start.path == project.root / own


def test_a_name_is_not_added_to_a_list_that_another_site_inherits(project):
    base = "plugins:\n  headingcase:\n    names: [A]\n"
    project.write(TWO_SITES | {"base.yml": base, "a/mkdocs.yml": CHILD, "b/mkdocs.yml": CHILD})
    (engine,) = open_workspace([project.root / "a"], {}).sites
    with pytest.raises(HeadingcaseError, match=r'a/headingcase\.toml .* names = \["Hull"\]'):
        declaration("Hull", engine.site)


@pytest.mark.parametrize("plugins", ["[headingcase]", "{headingcase: {}}"])
def test_the_style_is_not_added_to_a_shared_entry(project, plugins):
    files = {"base.yml": f"plugins: {plugins}\n", "a/mkdocs.yml": CHILD, "b/mkdocs.yml": CHILD}
    assert init(project.write(TWO_SITES | files), "a").status == 0
    assert project.read("base.yml") == files["base.yml"]
    assert project.write({"a/docs/index.md": PAGE + SLIP}).places("a") == ["a/docs/index.md:16"]


BESIDE = {
    "mkdocs.yml": "site_name: A\nnav:\n  - On The Top: index.md\n",
    "zensical.toml": '[project]\nsite_name = "A"\nnav = [{"At The Top" = "index.md"}]\n',
    "docs/index.md": PAGE,
}


@pytest.mark.mkdocs
def test_every_configuration_in_the_folder_is_set_up(project):
    assert init(project.write(BESIDE | {"properdocs.yml": "site_name: A\n"})).status == 0
    for name in ("mkdocs.yml", "zensical.toml", "properdocs.yml"):
        assert "sentence" in project.read(name)
    assert project.mkdocs("--strict").status == project.run("check").status == 0
    assert project.write({"docs/index.md": PAGE + SLIP}).mkdocs().places == ["docs/index.md:16"]


def test_a_second_configuration_gets_the_style_of_the_first(project):
    zensical = '[project.plugins.headingcase]\nstyle = "headline"\n'
    project.write(BESIDE | {"zensical.toml": zensical}).run("init", "--yes")
    assert "style: headline" in project.read("mkdocs.yml")


def test_a_name_from_the_review_reaches_both_configurations(project):
    with Terminal(project.write(BESIDE).root, "init") as terminal:
        terminal.press("sr1\x03")
    assert "names" in project.read("headingcase.toml")


def test_own_options_for_an_inherited_last_plugin_leave_no_safe_place(project):
    own = CHILD + "plugins:\n  print-site: {add_cover_page: true}\n"
    base = "plugins: {search: {}, print-site: {}}\n"
    project.write(TWO_SITES | {"base.yml": base, "a/mkdocs.yml": own, "b/mkdocs.yml": CHILD})
    result = init(project, "a")
    assert (result.status, project.read("a/mkdocs.yml"), project.read("base.yml")) == (1, own, base)
    assert "must come before the inherited print-site" in result.out


def test_a_site_in_a_submodule_is_left(project):
    files = {"sub/.git": "gitdir: x", "sub/mkdocs.yml": "site_name: A\n", "sub/docs/index.md": PAGE}
    project.write(files | {".readthedocs.yaml": "mkdocs:\n  configuration: sub/mkdocs.yml\n"})
    before = project.snapshot()
    assert "It is outside this repository" in init(project).out
    assert project.snapshot() == before


def test_a_heading_that_only_one_configuration_publishes_stays_accepted(project):

    init(project.write(BESIDE | {"docs/a.md": "# Top\n\n!!! note\n\n    ## On The Deck\n"}))
    assert project.run("check").status == 0
