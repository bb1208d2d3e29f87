"""Printed settings, pasted where their comment says, take effect and lose nothing."""

import pytest
import yaml

from headingcase.reports.slots import slot_of
from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from tests.project import conf

OURS = {"style": "sentence", "names": ["Copper Quay"]}
GROUP = "plugins:\n  - group:\n      enabled: true\n      plugins:\n"

# The file, where to paste, and the file with @ for the pasted lines.
YAML = [
    ("", "", "@"),
    ("plugins:\n", "in place of plugins", "@"),
    ("plugins: []\n", "in place of plugins", "@"),
    ("plugins:\n  - search\n", "in plugins", "plugins:\n  - search\n@"),
    ("plugins:\n- search\n", "in plugins", "plugins:\n- search\n@"),
    ("plugins:\n    - search:\n        lang: en\n", "in plugins", "plugins:\n@    - search:\n        lang: en\n"),
    ("plugins:\n  search: {}\n", "in plugins", "plugins:\n  search: {}\n@"),
    ("plugins:\n    search:\n        lang: en\n", "in plugins", "plugins:\n    search:\n        lang: en\n@"),
    ("plugins: [search: {lang: en}]\n", "in place of plugins", "@"),
    ("plugins: [search, headingcase]\n", "in place of plugins", "@"),
    ("plugins: {search: {}, headingcase: {severity: error, title: any}}\n", "in place of plugins", "@"),
    ("plugins:\n- headingcase\n- search\n", 'in place of the "headingcase" entry', "plugins:\n@- search\n"),
    ("plugins:\n  headingcase:\n", 'in place of the "headingcase" entry', "plugins:\n@"),
    ("plugins:\n  - headingcase: {style: auto, severity: error, words: [a, b]}\n", 'in place of the "headingcase" entry', "plugins:\n@"),
    ("plugins:\n  headingcase:\n     severity: error\n", 'under "headingcase:"', "plugins:\n  headingcase:\n@     severity: error\n"),
    ("plugins:\n- headingcase:\n    title: apa-title\n    style: auto\n", 'under "headingcase:", in place of title and style', "plugins:\n- headingcase:\n@"),
    (GROUP + "        - headingcase\n", 'in place of the "headingcase" entry', GROUP + "@"),
]  # fmt: skip
OTHERS = [
    ("docs/conf.py", conf(), "in place of headingcase_style", conf(style=None) + "@"),
    ("headingcase.toml", '[overrides."a/"]\nstyle = "any"\n', "at the top", '@[overrides."a/"]\nstyle = "any"\n'),
    ("pyproject.toml", '[tool.headingcase]\nstyle = "auto"\n', "under [tool.headingcase], in place of style", "[tool.headingcase]\n@"),
    ("zensical.toml", '[project]\nsite_name = "A"\n', "at the end", '[project]\nsite_name = "A"\n@'),
    ("zensical.toml", 'site_name = "A"\n', "at the end", 'site_name = "A"\n@'),
    ("zensical.toml", "[project.plugins.headingcase]\n", "under [project.plugins.headingcase]", "[project.plugins.headingcase]\n@"),
]  # fmt: skip


def site_of(project):
    (site,) = find_sites(Selection.of([project.root]), {})
    return site


def paste(project, name, where, after):
    slot = slot_of(site_of(project.write({"docs/index.md": "# Bad Heading\n"})))
    block = slot.block(OURS, slot.file.relative_to(project.root).as_posix())
    assert block[0] == ", ".join(filter(None, [f"# {name}", where]))
    site = site_of(project.write({name: after.replace("@", "\n".join(block) + "\n")}))
    assert (site.settings.style, site.settings.title) == ("sentence", None)
    assert (site.settings.names, site.notes) == (("Copper Quay",), ())
    return site


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("before", "where", "after"), YAML)
def test_mkdocs_yml(project, before, where, after, newline):
    project.write({"mkdocs.yml": f"site_name: A\n{before}".replace("\n", newline)})
    site = paste(project, "mkdocs.yml", where, f"site_name: A\n{after}")
    assert (site.settings.severity == "error") == ("severity" in before)
    assert bool(site.settings.words) == ("words" in before)
    plugins = str(yaml.safe_load(project.read("mkdocs.yml"))["plugins"])
    assert ("search" in plugins) == ("search" in before or before in ("", "plugins:\n"))
    assert ("'lang': 'en'" in plugins) == ("lang" in before)


@pytest.mark.mkdocs
def test_mkdocs_itself_reads_settings_that_were_pasted_into_a_mapping(project):
    before = "site_name: A\nplugins:\n  search: {}\n"
    paste(project.write({"mkdocs.yml": before}), "mkdocs.yml", "in plugins", before + "@")
    assert project.mkdocs().places == ["docs/index.md:1"]


def test_a_second_list_would_replace_the_inherited_one(project):
    project.write({"mkdocs.yml": "INHERIT: base.yml\n", "base.yml": "plugins:\n  - tags\n"})
    paste(project, "base.yml", "in plugins", "plugins:\n  - tags\n@")


@pytest.mark.parametrize(("name", "before", "where", "after"), OTHERS)
def test_other_files(project, name, before, where, after):
    paste(project.write({name: before}), name, where, after)


def test_no_table_can_be_added_to_zensicals_inline_plugins(project):
    project.write({"zensical.toml": '[project]\nplugins = ["search"]\n'})
    paste(project, "headingcase.toml", "", "@")
