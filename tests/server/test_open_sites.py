"""The server's sites follow the disk with no word from the editor, and reopen only for a reason."""

import pytest

from headingcase.server.open_sites import OpenSites
from tests.project import conf, mkdocs_yml

PROSE = "We moor at Tarnwick Quay. Later we leave Tarnwick Quay.\n" * 12
QUAY, NAMES = "# Leaving Tarnwick Quay\n", 'names = ["Tarnwick Quay"]\n'
INNER = {"site/mkdocs.yml": mkdocs_yml(), "site/docs/a.md": QUAY, "site/docs/img/x/keep.png": ""}
INCLUDING = {
    "site/docs/conf.py": conf(),
    "site/docs/a.md": QUAY + "```{include} ../../parts/p.txt\n```\n",
    "parts/other.txt": "",
}
PLAIN = {"headingcase.toml": 'style = "sentence"', "site/docs/a.md": QUAY}
VALE = {".vale.ini": "StylesPath = s\nVocab = V", "s/Vocab/V/accept.txt": "Tarnwick Quay"}
# The files at first, and a change that turns the verdict on site/docs/a.md. None deletes a file.
ON_DISK = {
    "a new page": (INNER, {"site/docs/b.md": PROSE}),
    "a page in a new folder": (INNER, {"site/docs/new/deep/b.md": PROSE}),
    "a page in a folder that had none": (INNER, {"site/docs/img/x/b.md": PROSE}),
    "a new page with no host": (PLAIN, {"elsewhere/b.md": PROSE}),
    "an edited page": (INNER | {"site/docs/b.md": ""}, {"site/docs/b.md": PROSE}),
    "a deleted page": (INNER | {"site/docs/b.md": PROSE}, {"site/docs/b.md": None}),
    "a missing include": (INCLUDING, {"parts/p.txt": PROSE}),
    "settings above": (INNER, {"headingcase.toml": NAMES}),
    "settings below": (INNER, {"site/docs/headingcase.toml": NAMES}),
    "deleted settings": (INNER | {"headingcase.toml": NAMES}, {"headingcase.toml": None}),
    "a new table above": (
        INNER | {"pyproject.toml": "", "site/pyproject.toml": ""},
        {"pyproject.toml": f"[tool.headingcase]\n{NAMES}"},
    ),
    "a new host": (PLAIN, {"site/mkdocs.yml": mkdocs_yml(options="style: headline")}),
    "a new .gitignore": (INNER | {"site/docs/b.md": PROSE}, {".gitignore": "b.md"}),
    "an edited .gitignore": (
        INNER | {"site/docs/sub/b.md": PROSE, "site/docs/sub/.gitignore": "b.md"},
        {"site/docs/sub/.gitignore": "c.md"},
    ),
    "a new changelog tool": (INNER, {".config/git-changelog.toml": 'output = "site/docs/a.md"'}),
    "an edited changelog tool": (
        INNER | {"site/.changie.yaml": "changelogPath: docs/a.md"},
        {"site/.changie.yaml": "changelogPath: CHANGELOG.md"},
    ),
    "Vale's names": (INNER, VALE),
    "Vale's settings under another name": (
        INNER | {"s/Vocab/V/accept.txt": "Tarnwick Quay"},
        {"vale.ini": VALE[".vale.ini"]},
    ),
    "a vocabulary after its settings": (
        INNER | {".vale.ini": VALE[".vale.ini"], "s/Vocab/V/reject.txt": ""},
        {"s/Vocab/V/accept.txt": "Tarnwick Quay"},
    ),
    "mended settings": (INNER | {"headingcase.toml": "names = 1"}, {"headingcase.toml": ""}),
    "a page that joins a site": (
        INNER | {"site/mkdocs.yml": mkdocs_yml("docs_dir: other"), "site/other/b.md": ""},
        {"site/mkdocs.yml": mkdocs_yml()},
    ),
    "a file that a page comes to include": (
        {"conf.py": conf("exclude_patterns = ['site']"), "index.md": "", "site/docs/a.md": QUAY},
        {"index.md": "```{include} site/docs/a.md\n```\n"},
    ),
}


def site_after_a_keystroke(sites, project, text=QUAY):
    file = project.root / "site/docs/a.md"
    sites.look_at_disk()
    sites.update({file: text})
    return sites.site_of(file)


def verdict(sites, project):
    opened = site_after_a_keystroke(sites, project, project.read("site/docs/a.md"))
    result = opened and opened.judge(lambda file: file.name == "a.md")
    if not result:
        return []
    return [h.finding.expected for h in result.wrong] + [h.doubt.expected for h in result.in_doubt]


@pytest.mark.parametrize(("before", "changes"), ON_DISK.values(), ids=ON_DISK)
def test_it_agrees_with_the_command(project, before, changes):
    sites = OpenSites()
    at_first = verdict(sites, project.write(before))
    project.write({name: text for name, text in changes.items() if text is not None})
    for name in (name for name, text in changes.items() if text is None):
        (project.root / name).unlink()
    command = [each["expected"] for each in project.findings("site/docs/a.md", "--doubts=list")]
    assert verdict(sites, project) == command != at_first


def test_an_include_that_is_typed_before_its_file_exists(project):
    sites = OpenSites()
    verdict(sites, project.write(INCLUDING | {"site/docs/a.md": QUAY}))
    assert verdict(sites, project.write(INCLUDING))
    assert verdict(sites, project.write({"parts/p.txt": PROSE})) == []


def test_a_page_that_was_broken_when_it_opened(project):
    sites, broken = OpenSites(), "---\nheadingcase: {style: x}\n---\n"
    assert site_after_a_keystroke(sites, project.write(INNER), broken) is None
    assert ['"x" is not a style' in each for each in sites.errors] == [True]
    assert site_after_a_keystroke(sites, project)
    assert sites.errors == []


def test_what_changes_no_layout_leaves_the_site_open(project):
    (project.root / ".git").rmdir()
    outside = {"site/docs/b.rst": ".. include:: ../../../missing.rst\n", "site/docs/_build/a": ""}
    sites = OpenSites()
    project.write(INCLUDING | outside | {"site/docs/.gitignore": "_build/"})
    opened = site_after_a_keystroke(sites, project)
    project.write(
        {"../other": "", "other": "", "site/docs/_build/b.html": "", "site/docs/a~": QUAY}
    )
    (project.root / "site/docs/a~").replace(project.root / "site/docs/a.md")
    assert site_after_a_keystroke(sites, project, QUAY + "x").site.pages is opened.site.pages
