"""A heading that was translated before a fix is translated after it."""

import io
import json
import os
import subprocess
import sys

import pytest
import yaml
from babel.messages.pofile import read_po

from tests.project import conf, mkdocs_yml, needs_git, title

OLD, NEW = "Sanding The Edges", "Sanding the edges"
PO = "locales/de/LC_MESSAGES/index.po"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
ENTRY = f'msgid "{OLD}"\nmsgstr "Kanten schleifen"\n'


def site(project, page="", catalog=ENTRY, lines="", po=PO):
    files = {"conf.py": conf(lines, extensions=()), "index.rst": title(OLD) + page}
    return project.write(files | {po: HEADER + catalog})


def translations(project):
    """As Sphinx reads them."""
    catalog = read_po(io.BytesIO(project.snapshot()[PO]))
    return {each.id: each.string for each in catalog if each.id and not each.fuzzy}


SHARED = {
    "a table cell": (f".. list-table::\n\n   * - {OLD}\n", ENTRY),
    "a CSV table": (f'.. csv-table::\n\n   Step 1, "{OLD}"\n', ENTRY),
    "an alt text": (f".. image:: a.png\n   :alt: {OLD}\n", ENTRY),
    "a kept heading": (".. headingcase: keep\n\n" + title(OLD), ENTRY),
    "a second location": ("", "#: ../index.rst:2 boat.sand:1\n" + ENTRY),
    "perhaps a docstring": (".. automodule:: boat\n", ENTRY),
    "an empty entry for the new text": ("", ENTRY + f'\nmsgid "{NEW}"\nmsgstr ""\n'),
    "a wrapped translation": (f"- {OLD}", f'msgid "{OLD}"\nmsgstr ""\n"Kanten "\n"schleifen"'),
}


@pytest.mark.parametrize(("page", "catalog"), SHARED.values(), ids=SHARED)
def test_an_entry_that_other_text_needs_is_copied(project, page, catalog):
    result = site(project, page, catalog).run("check", "--fix")
    assert (result.status, "1 translation" in result.err) == (0, True)
    assert translations(project) == {OLD: "Kanten schleifen", NEW: "Kanten schleifen"}


def test_a_catalog_keeps_its_charset_and_its_escapes(project):
    catalog = HEADER.replace("UTF-8", "ISO-8859-1") + ENTRY.replace("Kanten", '\\"Ränder\\"')
    site(project, f"- {OLD}").write({PO: catalog.encode("latin-1")}).run("check", "--fix")
    assert translations(project) == dict.fromkeys([OLD, NEW], '"Ränder" schleifen')


def test_a_copy_stays_fuzzy(project):
    site(project, f"- {OLD}", "#, fuzzy\n" + ENTRY).run("check", "--fix")
    assert (NEW in project.read(PO), translations(project)) == (True, {})


def test_an_obsolete_entry_gives_way(project):
    obsolete = '\n#~ msgid ""\n#~ "{}"\n#~ msgstr "Alt"\n'
    site(project, catalog=ENTRY + obsolete.format(NEW)).run("check", "--fix")
    assert project.read(PO) == HEADER + ENTRY.replace(OLD, NEW) + obsolete.format(OLD)


def test_a_stray_quotation_mark_in_another_entry_does_no_harm(project):
    site(project, catalog=ENTRY + '\nmsgid "Hi"\nmsgstr "Sag "hallo" bitte"\n')
    assert project.run("check", "--fix").status == 0
    assert translations(project)[NEW] == "Kanten schleifen"


@pytest.mark.parametrize(
    "catalog", [f'msgid "{OLD}"\nmsgstr ""\n', ENTRY + ENTRY.replace(OLD, NEW), ""]
)
def test_no_translation_is_at_stake_in_a_catalog_of_another_repository(project, catalog):
    site(project, catalog=catalog).write({"locales/.git": ""})
    assert project.run("check", "--fix").status == 0
    assert project.read(PO) == HEADER + catalog


UNSAFE = {
    "another translation": (
        "has another entry",
        {PO: ENTRY + f'\nmsgid "{NEW}"\nmsgstr "Anders"\n'},
    ),
    "another encoding": ("cannot be read", {PO: (HEADER + ENTRY).encode() + b"# \xfc\n"}),
    "a nested repository": ("not part of this repository", {"locales/.git": ""}),
    "a download that git ignores": ("not part of this repository", {".gitignore": "*.po"}),
    "only a compiled catalog": ("no .po file", {"locales/fr/LC_MESSAGES/index.mo": ""}),
    "an empty submodule": (
        "not checked out",
        {
            "conf.py": conf("locale_dirs = ['l10n/po']"),
            ".gitmodules": '[submodule "l10n"]\n\tpath = l10n\n',
        },
    ),
    "a translation service": (
        "at a translation service",
        {"conf.py": conf("locale_dirs = ['po']"), ".tx/config": ""},
    ),
    "a clone beside this one": ("not checked out", {"conf.py": conf("locale_dirs = ['../po']")}),
}


@pytest.mark.parametrize(("why", "files"), UNSAFE.values(), ids=UNSAFE)
def test_otherwise_the_heading_is_left(project, why, files):
    before = site(project).write(files).snapshot()
    result = project.run("check", "--fix")
    assert (result.status, why in result.err, project.snapshot()) == (1, True, before)
    assert project.run("check", "--fix", "--unsafe-fixes").status == 0
    assert project.read("index.rst") == title(NEW)


def test_a_translation_service_may_be_for_something_else_than_the_docs(project):
    project.write({"conf.py": conf(), "index.rst": title(OLD), "crowdin.yml": ""})
    assert project.run("check", "--fix").status == 0


def test_two_spellings_with_two_translations_cannot_become_one(project):
    other = "Sanding the Edges"
    site(project, title(other), ENTRY + f'\nmsgid "{other}"\nmsgstr "Anders"\n')
    assert project.run("check", "--fix").status == 1
    assert translations(project) == {NEW: "Kanten schleifen", other: "Anders"}


@needs_git
@pytest.mark.parametrize("ending", ["\n", "\r\n", ""])
def test_the_diff_and_sarif_show_a_copy_as_the_fix_writes_it(project, ending):
    catalog = (HEADER + ENTRY).strip().replace("\n", ending or "\n") + ending
    before = site(project, f"- {OLD}\n").write({PO: catalog}).snapshot()
    command = [sys.executable, "-m", "headingcase", "check", "--diff"]
    diff = subprocess.run(command, cwd=project.root, capture_output=True, check=False).stdout
    assert f'msgid \\"{NEW}' in json.dumps(json.loads(project.run("check", "--format=sarif").out))
    project.run("check", "--fix")
    fixed = project.snapshot()
    assert fixed[PO].startswith(before[PO])
    assert ending != "\r\n" or fixed[PO].count(b"\n") == fixed[PO].count(b"\r\n")
    os.rmdir(project.write(before).root / ".git")
    subprocess.run(["git", "apply"], input=diff, cwd=project.root, check=True)
    assert project.snapshot() == fixed


@pytest.mark.parametrize("pairs", [f" {{{OLD}: Schleifen}}", f"\n            {OLD}: Schleifen"])
def test_a_navigation_label_that_stays_keeps_its_translation(project, pairs):
    plugin = f"  - i18n:\n      languages:\n        - locale: en\n          default: true\n        - locale: de\n          nav_translations:{pairs}"
    nav = f"nav:\n  - {OLD}: a.md\n  - {OLD}: b.md  # headingcase: keep"
    project.write({"mkdocs.yml": mkdocs_yml(plugin, nav), "docs/a.md": "# A", "docs/b.md": "# B"})
    assert project.run("check", "--fix").status == 0
    german = yaml.safe_load(project.read("mkdocs.yml"))["plugins"][1]["i18n"]["languages"][1]
    assert german["nav_translations"] == {OLD: "Schleifen", NEW: "Schleifen"}


@pytest.mark.sphinx
def test_sphinx_publishes_the_same_translated_page(project):
    page = f".. list-table::\n\n   * - {OLD}\n\n" + title("Oiling The Edges", "-")
    catalog = ENTRY + '\nmsgid "Oiling The Edges"\nmsgstr "Kanten "ölen""\n'
    lines = "import pathlib\nlocale_dirs = [str(pathlib.Path('po'))]"
    site(project, page, catalog, lines, PO.replace("locales", "po"))

    def built():
        output = project.root.parent / "built"
        project.module("sphinx", "-E", "-b", "text", "-D", "language=de", ".", output)
        return (output / "index.txt").read_text("utf-8")

    before = built()
    assert before.count("Kanten") == 3
    assert project.run("check", "--fix", "--build").status == 0
    assert built() == before
