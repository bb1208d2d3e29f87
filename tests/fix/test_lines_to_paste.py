"""Printed settings, pasted where their comment says, take effect and lose nothing."""

import re

import pytest

from headingcase.fix.configuring import file_for, lines_to_paste
from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from tests.project import conf, mkdocs_yml

OURS = {"style": "sentence", "names": ["Copper Quay"]}
PAGE = {"docs/index.md": "# Bad Heading\n"}
CHILD = "INHERIT: base.yml\n"


def site_of(project):
    (site,) = find_sites(Selection.of([project.root]), {})
    return site


def printed(project, files):
    site = site_of(project.write(files | PAGE))
    return lines_to_paste(site, OURS, file_for(site).name)


def paste(project, name, block):
    file = project.root / name
    lines = file.read_text().splitlines() if file.exists() else []
    numbers = [int(each) for each in re.findall(r"\d+", block[0])] or [0]
    lines[numbers[0] - ("in place of" in block[0]) : numbers[-1]] = block
    file.write_text("\n".join(lines))
    return site_of(project).settings


@pytest.mark.parametrize(
    ("files", "comment"),
    [
        ({"mkdocs.yml": "site_name: A\r\n"}, "mkdocs.yml, after line 1"),
        ({"mkdocs.yml": "plugins: [search]\n"}, "mkdocs.yml, in place of line 1"),
        ({"mkdocs.yml": "plugins:\n- headingcase:\n    title: any\n    style: auto\n"}, "mkdocs.yml, in place of lines 3 to 4"),
        ({"base.yml": "plugins:\n  - tags\n", "mkdocs.yml": CHILD}, "base.yml, after line 2"),
        ({"base.yml": "plugins:\n  headingcase:\n", "mkdocs.yml": CHILD + "plugins: {tags: {}}"}, "base.yml, after line 2"),
        ({"mkdocs.yml": CHILD + "plugins:\n- tags\n", "base.yml": mkdocs_yml()}, "mkdocs.yml, after line 3"),
        ({"docs/conf.py": conf(style="auto"), "headingcase.toml": ""}, "conf.py, in place of line 2"),
        ({"headingcase.toml": '[overrides."a/"]\nstyle = "any"\n'}, "headingcase.toml, at the top"),
        ({"pyproject.toml": '[tool.headingcase]\nstyle = "auto"\n'}, "pyproject.toml, in place of line 2"),
        ({"zensical.toml": '[project]\nsite_name = "A"\n'}, "zensical.toml, after line 2"),
        ({"zensical.toml": '[project]\nplugins = ["search"]\n'}, "zensical.toml, in place of line 2"),
        ({}, "headingcase.toml"),
    ],
)  # fmt: skip
def test_pasted_lines_take_effect(project, files, comment):
    block = printed(project, files)
    assert block[0] == f"# {comment}"
    settings = paste(project, next(iter(files), "headingcase.toml"), block)
    assert (settings.style, settings.title, settings.names) == ("sentence", None, ("Copper Quay",))


@pytest.mark.mkdocs
def test_mkdocs_itself_reads_settings_that_were_pasted_into_a_mapping(project):
    files = {"mkdocs.yml": "site_name: A\nplugins:\n  search: {}\n"}
    paste(project, "mkdocs.yml", printed(project, files))
    assert project.mkdocs().places == ["docs/index.md:1"]


@pytest.mark.parametrize(
    ("names", "comment"),
    [
        ("load()", "# conf.py, to merge with headingcase's settings"),
        ("['Copper Quay']", "# conf.py"),
    ],
)
def test_with_no_edit_to_show_it_prints_the_settings(project, names, comment):
    assert printed(project, {"docs/conf.py": conf(f"headingcase_names = {names}")}) == [
        comment,
        'headingcase_style = "sentence"',
        'headingcase_names = ["Copper Quay"]',
    ]


def test_code_between_distant_options_is_not_printed(project):
    text = conf(*["a = 1"] * 30, "headingcase_names = []", style="auto")
    assert len(printed(project, {"docs/conf.py": text})) == 3
