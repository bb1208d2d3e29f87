"""A keep comment changes nothing in the built site."""

import re

import pytest

from tests.project import conf, mkdocs_yml

MARKS = {
    "①": " <!-- headingcase: keep -->",
    "②": "<!-- headingcase: keep -->",
    "③": ".. headingcase: keep",
    "④": "% headingcase: keep -- why",
}

# What the manual recommends for a build without the plugin, and then all that it allows with it.
RST = "Top\n===\n\n:ref:`a` :ref:`b`\n\n③\n\n.. _a:\n.. _b:\n\nKept As Is\n----------\n"
MORE_RST = "\n:ref:`c`\n\n.. _c:\n\n③\nAlso Kept Here\n--------------\n"
MYST = (
    "---\norphan: true\n---\n②\n\n(d)=\n(e)=\n# Kept As Is\n\n{ref}`d` {ref}`e` [](#kept-as-is)\n"
)
MORE_MYST = "\n{ref}`f` [](#also-kept-here)\n\n(f)=\n④\n## Kept Once More\n\n## Also Kept Here①\n"
MKDOCS = "# Kept As Is① { #a }\n\nText.\n\n②\n## Also Kept Here { #b }\n"
MORE_MKDOCS = "\n## Kept Once More { #c }①\n\nKept With A Line①\n---\n\n!!! note\n\n    ②\n    ## Kept In Here\n"


def with_and_without(project, files, build, pages):
    def built(marks):
        project.write({name: text.translate(marks) for name, text in files.items()})
        result = build()
        html = "".join((project.root.parent / "built" / page).read_text("utf-8") for page in pages)
        return result, html

    result, kept = built(str.maketrans(MARKS))
    assert (result.status, result.places) == (0, []), result.text
    return kept, built(str.maketrans(dict.fromkeys(MARKS, "")))[1]


def visible(html):
    return re.sub(r"<!--.*?-->|\s", "", html, flags=re.DOTALL)


@pytest.mark.sphinx
@pytest.mark.parametrize("with_plugin", [True, False])
def test_sphinx(project, with_plugin):
    config = conf("myst_heading_anchors = 2")
    files = {
        "docs/conf.py": config if with_plugin else config.replace(", 'sphinx_headingcase'", ""),
        "docs/index.rst": RST + MORE_RST * with_plugin,
        "docs/a.md": MYST + MORE_MYST * with_plugin,
    }

    def build():
        return project.module(
            "sphinx", "-EW", "--keep-going", "docs", project.root.parent / "built"
        )

    kept, plain = with_and_without(project, files, build, ["index.html", "a.html"])
    assert kept == plain if with_plugin else visible(kept) == visible(plain)


@pytest.mark.mkdocs
@pytest.mark.parametrize("with_plugin", [True, False])
def test_mkdocs(project, with_plugin):
    extensions = "markdown_extensions: [attr_list, admonition]"
    files = {
        "mkdocs.yml": mkdocs_yml(extensions) if with_plugin else f"site_name: Demo\n{extensions}",
        "docs/a.md": MKDOCS + MORE_MKDOCS * with_plugin,
    }
    kept, plain = with_and_without(project, files, project.mkdocs, ["a/index.html"])
    assert kept == plain if with_plugin else visible(kept) == visible(plain)
