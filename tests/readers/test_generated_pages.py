"""Properties over generated pages. HYPOTHESIS_PROFILE=long makes this a fuzzer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.oracles import host_outline
from tests.project import Project, fix_in_process

WORDS = [
    "The",
    "cache",
    "Files",
    "of",
    "Éclair",
    "e\u0301te\u0301",
    "日本",
    "🎉",
    "github",
    "A",
    "don't",
]
SPACING = [" "] * 12 + [
    "  ",
    "\t",
    "\xa0",
    ": ",
    "-",
    "/",
    ".",
    '"',
    "(",
    ")",
    "\\",
    "{{",
    "}}",
    "$",
]
MARKDOWN_INLINE = (
    "* ** _ ` [ ] ](u) ![ <b> </b> <br> <kbd> &amp; &#65; {#a} <!-- --> # [^1] ~~ |".split()
)
RST_INLINE = "* ** ` `` `_ _ | :ref:` <u>`_ [1]_ :: _`".split()
MARKDOWN_BLOCKS = [
    *["# {}", "## {} ##", "#{}", "{}\n===", "{}\n{}\n---", "> ### {}", "- {}", "    {}", "\t# {}"]
    * 2,
    *[
        "{}",
        "```",
        "!!! note",
        ":::{{note}}",
        ":::",
        "<div>",
        "</div>",
        "<!--",
        "-->",
        "$$",
        "% {}",
    ],
    *[
        "---\ntitle: {}\n---",
        "```{{toctree}}\n{} <a>\n```",
        "```{{only}} html\n# {}\n```",
        "|{}|\n|-|",
    ],
]
RST_BLOCKS = [
    *["{}\n====", "{}\n----", "####\n {}\n####", "{}", "{}::", "   {}\n   ----", "- {}", "\t{}"]
    * 2,
    *[
        ".. {}",
        "..",
        ".. note:: {}",
        ".. only:: html",
        ".. toctree::\n   :caption: {}\n\n   {} <a>",
    ],
    *["----", "=== ===", ">>> {}", ":field: {}", "1. {}", "| {}"],
]
SITES = {
    "rst": ({"conf.py": "project = 'x'"}, "index.rst", RST_BLOCKS, RST_INLINE),
    "myst": (
        {"conf.py": "extensions = ['myst_parser']"},
        "index.md",
        MARKDOWN_BLOCKS,
        MARKDOWN_INLINE,
    ),
    "python-markdown": (
        {"mkdocs.yml": "markdown_extensions: [admonition]"},
        "docs/index.md",
        MARKDOWN_BLOCKS,
        MARKDOWN_INLINE,
    ),
}


def pages(blocks, inline):
    token = st.tuples(st.sampled_from(WORDS * 4 + inline), st.sampled_from([*SPACING, ""]))
    text = st.lists(token.map("".join), min_size=1, max_size=6).map("".join)
    block = st.builds(str.format, st.sampled_from(blocks), text, text)
    ended = st.tuples(block, st.sampled_from(["\n\n", "\n\n", "\n", "\r\n\r\n"])).map("".join)
    return st.lists(ended, min_size=1, max_size=6).map("".join)


@pytest.mark.parametrize("markup", SITES)
@given(data=st.data(), style=st.sampled_from(["sentence", "apa-title", "hctc"]))
def test_positions_are_true_and_a_fix_keeps_the_parse(tmp_path_factory, markup, data, style):
    config, name, blocks, inline = SITES[markup]
    text = data.draw(pages(blocks, inline))
    project = Project(tmp_path_factory.mktemp("site")).write({**config, name: text})
    lines = text.replace("\r\n", "\n").split("\n")
    for finding in (each for each in project.check(style=style) if each.fixable):
        for word in finding.words:
            assert lines[word.line - 1][word.column - 1] == word.word[0]
    before = host_outline(project.root / name, markup)
    fix_in_process(project, style)
    after = host_outline(project.root / name, markup)
    assert project.read(name).lower() == text.lower()
    assert str(after).lower() == str(before).lower()
    assert not any(finding.fixable for finding in project.check(style=style))
