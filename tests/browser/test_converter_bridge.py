"""The converter's Python, without a browser."""

import json
import runpy

import pytest

from headingcase import convert
from tests.project import REPOSITORY
from tests.readers.test_pasted_text import SAMPLES, before

BRIDGE = runpy.run_path(str(REPOSITORY / "docs/_converter/static/bridge.py"))


def answers(text, names="", line=1):
    request = {"text": text, "line": line, "style": "headline", "names": names, "allCaps": "allow"}
    first, *chunks = map(json.loads, BRIDGE["answers"](json.dumps(request)))
    return first["overview"], [line for chunk in chunks for line in chunk["lines"]]


def joined(parts):
    return "".join(part["text"] for part in parts)


@pytest.mark.parametrize(("kind", "sample"), SAMPLES.values(), ids=SAMPLES)
def test_the_lines_are_those_of_convert_wherever_a_chunk_ends(kind, sample):
    for blank_lines in (0, 47, 48, 49):
        text = "\n" * blank_lines + before(sample)
        overview, lines = answers(text, "Care OF Small")
        expected = convert(text, "headline", ["Care OF Small"])
        assert [joined(line["parts"]) for line in lines] == expected.split("\n")
        assert overview["takenFor"].startswith(f"Read as {kind}")


def test_the_comparison_has_the_title_at_the_cursor():
    text = "title = {small boats},\ntitle = {large\n  boats},\nauthor = {jo lind}"
    compared = [joined(answers(text, line=line)[0]["compared"]["sentence"]) for line in (1, 3)]
    assert compared == ["Small boats", "Large\n  boats"]


def test_a_field_that_is_never_closed_is_pointed_out():
    _, lines = answers("author = {jo},\ntitle = {small boats")
    assert ["never closed" in line["problem"] for line in lines] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "Copper Quay, nginx",
        'Copper  Quay; "nginx", ',
        "Copper Quay\tnginx",
        "- Copper Quay\r\n- nginx\r\n",
        "  * `Copper Quay`\n  + 'nginx'",
        "•Copper Quay\n• nginx",
        "1. Copper Quay\n2) nginx",
        "“Copper Quay”, ‘nginx’",
        "[Copper Quay, nginx]",
        "['Copper Quay', 'nginx']",
        "('Copper Quay', 'nginx')",
        "(Copper Quay, nginx)",
        '[\n  "Copper Quay",  # the harbour, not the shop\n  "nginx",\n]',
        "# Learned from the prose\nCopper Quay  # 5 uses\nnginx\n",
        'headingcase_style = "sentence"\nheadingcase_names = ["Copper Quay", "nginx"]',
        'headingcase_names = ("Copper Quay", "nginx")',
        'names = ["Copper Quay", "nginx"]\n\n[overrides."docs/legal/"]\nstyle = "headline"',
        "plugins:\n  - headingcase:\n      names: [Copper Quay, nginx]\n      style: sentence",
        "names:\n  - Copper Quay\n  - nginx\nstyle: sentence",
        "headingcase: {style: headline, names: [Copper Quay, nginx]}",
        "   :names: Copper Quay, nginx\n   :style: headline",
    ],
)
def test_each_form_of_a_list_of_names(text):
    assert BRIDGE["names_in"](text) == ("Copper Quay", "nginx")


@pytest.mark.parametrize(
    "name", ["O'Reilly", "C#", "C++", ".NET", "*nix", "3.js", "Lloyds'", "Pump (Mark II)", "A - B"]
)
def test_a_name_keeps_its_own_punctuation(name):
    for text in (name, f"- {name}", f"[{name}]", f"['{name}']", f'"{name}"'):
        assert BRIDGE["names_in"](text) == (name,), text


def test_the_shown_settings_can_be_pasted_back():
    overview, _ = answers("", '"Lind, Dam & Co", Issue \\#5, "The \\"Ark\\""')
    for settings in overview["settings"].values():
        assert BRIDGE["names_in"](settings) == ("Lind, Dam & Co", "Issue #5", 'The "Ark"')
