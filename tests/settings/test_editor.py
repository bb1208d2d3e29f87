"""An edit changes what was asked for and nothing else, or is refused."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.version import Version

from headingcase.settings.editor.editing import UnsafeEditError, with_item, with_name, with_options
from headingcase.settings.editor.syntax import new_settings
from headingcase.settings.values import names_in_text
from tests.project import conf

PY, YML, OWN = "conf.py", "mkdocs.yml", "headingcase.toml"
PYPROJECT, ZENSICAL = "pyproject.toml", "zensical.toml"
GROUP = "plugins:\n- group:\n    plugins:\n    - headingcase"

# The file, and its text with «what is added».
NAME_ADDED = [
    (PY, 'project = "A"\n«headingcase_names = ["New"]\n»'),
    (PY, 'headingcase_style = "é"  # why\n«headingcase_names = ["New"]\n»a = 1\n'),
    (PY, "headingcase_names: list[str] = ['é'«, \"New\"»]  # why\n"),
    (PY, 'headingcase_names = [\n\t"A",  # why\n«\t"New",\n»]\n'),
    (PY, 'headingcase_names = [«"New"»\n    # None yet.\n]\n'),
    (PY, 'headingcase_names = ("A"«, "New"»,)\n'),
    (PY, '"""\nheadingcase_names = []\n"""\n«headingcase_names = ["New"]\n»'),
    (PY, 'from base import *\nheadingcase_names = ["A"«, "New"»]\n'),
    (PY, 'headingcase_names = ["New"]\n'),
    (OWN, '  names = ["A"«, "New"»]  # why\n'),
    (OWN, '"names" = ["A"«, "New"»]\n'),
    (OWN, 'names = [\n\t"A",  # why\n«\t"New",\n»]\n'),
    (OWN, 'style = "auto"\n«names = ["New"]\n»\n[overrides.a]\nnames = ["A"]\n'),
    (PYPROJECT, "[tool.headingcase]\n\t'names' = ['A'«, \"New\"»]\n[tool.b]\nnames = []\n"),
    (PYPROJECT, '[tool]\nheadingcase.names = ["A"«, "New"»]\n'),
    (PYPROJECT, '[tool.a]\n[b]\n[tool.headingcase]\n«names = ["New"]\n»'),
    (PYPROJECT, '[project]\nname = "a"\n«\n[tool.headingcase]\nnames = ["New"]\n»'),
    (ZENSICAL, '[project.plugins.headingcase]\nnames = [«"New"»]\n'),
    (ZENSICAL, 'site_name = "A"\n«\n[plugins.headingcase]\nnames = ["New"]\n»'),
    (YML, 'site_name: é🚀\n«plugins:\n  - search\n  - headingcase:\n      names: ["New"]\n»'),
    (YML, 'plugins:  # why\n«  - search\n  - headingcase:\n      names: ["New"]\n»a: 1\n'),
    (YML, 'plugins: [«{headingcase: {names: ["New"]}}»]\n'),
    (YML, 'plugins: [a, «{»headingcase«: {names: ["New"]}}», b]\n'),
    (YML, 'plugins: {a: {}«, headingcase: {names: ["New"]}»}\n'),
    (YML, 'plugins:\n- a:\n    b: !ENV [C, d]\n«- headingcase:\n    names: ["New"]\n»\n# Next\ne: !!python/name:f.g\n'),
    (YML, 'a: é🚀\nplugins:\n  - headingcase«:»  # why\n«      names: ["New"]\n»  - a\n'),
    (YML, 'plugins:\n    headingcase:\n        style: auto  # why\n«        names: ["New"]\n»    a: {}\n'),
    (YML, 'plugins:\n- headingcase:\n    names:\n    - A  # why\n«    - "New"\n»    style: auto\n'),
    (YML, 'plugins:\n- headingcase:\n    names: [\n      A,\n«      "New",\n»    ]\n'),
    (YML, 'a: &a 1\nplugins:\n- b: *a\n«- headingcase:\n    names: ["New"]\n»'),
    (YML, GROUP + '«:\n        names: ["New"]»\n'),
]  # fmt: skip
LAYOUTS = {
    "plain": lambda text: text,
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no final newline": lambda text: text.removesuffix("\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(("name", "marked"), NAME_ADDED)
def test_adding_a_name(name, marked, layout):
    parts = marked.replace("»", "«").split("«")
    before, after = layout("".join(parts[::2])), layout("".join(parts))
    assert with_item(Path(name), before, "names", "New") == after


def test_toml_1_1_is_edited_or_with_an_older_tomlkit_refused():
    text = "levels = {\n  3 = 'any',\n}\n"
    if Version(version("tomlkit")) < Version("0.15"):
        with pytest.raises(UnsafeEditError):
            with_item(Path(OWN), text, "names", "New")
    else:
        assert with_item(Path(OWN), text, "names", "New") == text + 'names = ["New"]\n'


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (PY, "headingcase_names = [name for name in load()]\n"),
        (PY, "with open('a') as file:\n    headingcase_names = list(file)\n"),
        (PY, "if True:\n    headingcase_names = ['A']\n"),
        (PY, "headingcase_names = ['A'] + MORE\n"),
        (PY, "headingcase_names = ['A']\nheadingcase_names += MORE\n"),
        (PY, "headingcase_names = headingcase_words = ['A']\n"),
        (PY, "headingcase_names = 'A'\n"),
        (PY, "from base import headingcase_names\n"),
        (PY, "from base import *\n"),
        (PY, "exec(open('base.py').read())\n"),
        (PY, "headingcase_names = [\n"),
        (OWN, "names = [\n"),
        (OWN, "names = 1\n"),
        (OWN, "style = 'auto'\r\nnames = []\n"),
        (PYPROJECT, "tool = 1\n"),
        (PYPROJECT, "[[a]]\n[tool.headingcase]\n[[a]]\n"),
        (YML, "plugins: [\n"),
        (YML, "- a\n"),
        (YML, "plugins: search\n"),
        (YML, "plugins: !ENV PLUGINS\n"),
        (YML, "plugins:\n- headingcase:\n    names: !ENV [NAMES, []]\n"),
        (YML, "a: &a [A]\nplugins:\n- headingcase:\n    names: *a\n"),
        (YML, "plugins:\n- headingcase:\n    names: &a [A]\n    words: *a\n"),
        (YML, "a: &a {names: [A]}\nplugins:\n- headingcase:\n    <<: *a\n"),
    ],
)
def test_what_cannot_be_edited_safely_is_refused(name, text):
    with pytest.raises(UnsafeEditError):
        with_item(Path(name), text, "names", "New")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (PY, "headingcase_title = 'any'\nheadingcase_style = 'auto'  # why\n", 'headingcase_style = "sentence"  # why\n'),
        (PY, "from base import *\na = 1\n", 'from base import *\nheadingcase_style = "sentence"\na = 1\n'),
        (PY, "headingcase_style = 'sentence'\n", "headingcase_style = 'sentence'\n"),
        (OWN, 'title = "any"\nstyle = "auto"  # why\n[levels]\n3 = "any"\n', 'style = "sentence"  # why\n'),
        (YML, "plugins:\n- headingcase:\n    levels:\n      3: any\n    style: auto  # why\n", "plugins:\n- headingcase:\n    style: sentence  # why\n"),
        (YML, "plugins: [headingcase: {title: any, words: [a]}]\n", "plugins: [headingcase: {words: [a], style: sentence}]\n"),
    ],
)  # fmt: skip
def test_a_style_replaces_the_options_that_would_override_it(name, before, after):
    assert with_options(Path(name), before, {"style": "sentence"}) == after


def test_a_word_that_yaml_would_read_as_true_is_quoted():
    text = "plugins: [headingcase: {words: [a]}]\n"
    assert with_item(Path(YML), text, "words", "on") == text.replace("[a]", '[a, "on"]')


@pytest.mark.parametrize(("name", "host"), [(PY, "sphinx"), (YML, "mkdocs"), (OWN, "none")])
def test_the_converter_shows_what_the_editor_writes_in_an_empty_file(name, host):
    values = {"style": "sentence", "names": ['A "B"']}
    assert with_options(Path(name), "", values).splitlines() == new_settings(values, host)


def test_a_names_file():
    assert with_name("\ufeff# Ours\r\nA", "C#") == "\ufeff# Ours\r\nA\r\nC#"
    assert with_name("A\n", "Pier #3") == "A\nPier \\#3\n"


def test_a_names_file_s_comments():
    text = "# All\n#ours\nC# # a language\nPier #3\nQuay\t#old\n  # indented\n"
    assert names_in_text(text) == ("C#", "Pier", "Quay")


def test_the_output_of_names_is_read_back_whole(project):
    names = ["#MeToo", "A \\#b", "C#", "F# Tools", "Issue #5", "Pier # 3"]
    settings = f"style = 'sentence'\nnames = {json.dumps(names)}"
    project.write({OWN: settings, "a.md": "# About Issue #5\n"})
    listed = project.run("names").out
    assert list(names_in_text(listed)) == names
    project.write({OWN: "style = 'sentence'\nnames_file = 'names.txt'", "names.txt": listed})
    project.write({"b.md": "# About issue #5\n"})
    assert project.expected() == ["About Issue #5"]


def test_a_check_does_not_load_the_editors_parsers(project):
    project.write({"conf.py": conf(), "index.rst": "Bad Heading\n===========\n"})
    command = [sys.executable, "-X", "importtime", "-m", "headingcase", "check"]
    result = subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=False)
    assert "should be" in result.stdout
    assert "tomlkit" not in result.stderr
    assert "yaml_format" not in result.stderr
