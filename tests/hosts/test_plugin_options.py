"""The options by which a plugin publishes or hides a heading, each against the real plugin.

Each "Bad Heading" must be reported and fixed. No "Not Shown Here" may be reported, or be in the
built pages: so the plugin itself confirms what is expected of it.
"""

import json
import shutil

import pytest

from tests.hosts.test_other_forms import TOP, fixes
from tests.project import conf, mkdocs_yml, notebook, title

pytestmark = pytest.mark.slow

BAD, HIDDEN = "Bad Heading", "Not Shown Here"
KERNEL = "kernelspec: {name: python3, display_name: Python, language: python}"
TOCTREE = title("Top") + ".. toctree::\n   :glob:\n\n   *\n"


def cells(*specified):
    """A notebook with a title, and then a cell for each type, metadata and source."""
    data = json.loads(notebook("# Top"))
    data["cells"] += [
        {"cell_type": kind, "id": f"c{number}", "metadata": metadata, "source": [source]}
        for number, (kind, metadata, source) in enumerate(specified)
    ]
    return json.dumps(data, indent=1)


def folder(name, file, navigation, pages=("a", "b")):
    pages = {f"docs/{name}/{page}.md": "# Fine\n" for page in pages}
    return {f"docs/{name}/{file}": navigation, **pages}


def sections(file, **navigation):
    files = (folder(name.replace("_", "/"), file, text) for name, text in navigation.items())
    return {name: text for each in files for name, text in each.items()}


MKDOCS_SITES = {
    "mkdocs-jupyter's tags and raw cells": {
        "mkdocs.yml": mkdocs_yml(
            "  - mkdocs-jupyter:",
            "      cache: false",
            "      remove_tag_config: {remove_cell_tags: [cut, second], remove_input_tags: [mute]}",
        ),
        "docs/a.ipynb": cells(
            ("markdown", {"tags": ["cut"]}, f"<h2>{HIDDEN}</h2>"),
            ("markdown", {"tags": ["mute"]}, f"<h2>{HIDDEN}</h2>"),
            ("markdown", {"tags": ["second", "remove-cell"], "nbsphinx": "hidden"}, f"## {BAD}"),
            ("raw", {}, f"<h2>{BAD}</h2>"),
            ("raw", {"raw_mimetype": "text/html"}, f"<h2>{BAD}</h2>"),
            ("raw", {"raw_mimetype": "text/restructuredtext"}, title(HIDDEN)),
        ),
        "docs/b.py": f'# %% [markdown] tags=["cut"]\n# <h2>{HIDDEN}</h2>\n\n# %% [md]\n# # {BAD}\n',
        "docs/c.md": f'---\njupyter:\n  {KERNEL}\n---\n\n # {BAD}\n\n<!-- #region tags=["cut"] -->\n<h2>{HIDDEN}</h2>\n<!-- #endregion -->\n\n```python\n# Only A Comment\n```\n\n<!-- #raw -->\n## Only Raw Text\n<!-- #endraw -->\n\n## {BAD}\n',
        **TOP,
    },
    "jupytext's formats": {
        "mkdocs.yml": mkdocs_yml("  - mkdocs-jupyter: {cache: false}"),
        "docs/light.py": f'#!/usr/bin/env python\n# # {BAD}\n\n# %%time\n# # Only A Comment\n\ntext = """\n\n# # Only A String\n\n"""\n\n# +\nx = 1\n\n# # Only A Comment\n\n# + [md]\n# ## {BAD}\n#\n# Text.\n# -\n\n# ## {BAD}\n\n# # Only A Comment\nx = 2\n',
        "docs/regions.py": f"# # {BAD}\n\n# region\nx = 1\n\n# # Only A Comment\n\n# endregion\n\n# region [markdown]\n# ## {BAD}\n# endregion\n",
        "docs/percent.py": f'# %% Intro [markdown]\n"""\n# {BAD}\n"""\n\n# %%\ntext = """\n# %% [markdown]\n# # Only A String\n"""\n\n# %% [markdown]\n# ## {BAD}\n\n# In[2]:\n# # Only A Comment\n',
        "docs/gallery.py": f'"""\n{BAD}\n===\n"""\n\n{"#" * 30}\n# {BAD}\n# ---\n\n# # Only A Comment\n\n{"#" * 30}\n# Text.\n',
        "docs/myst.md": f"---\n{KERNEL}\n---\n\n # {BAD}\n\n```{{code-cell}}\n# Only A Comment\n```\n",
        "docs/no-kernel.md": "---\njupyter:\n  jupytext: {}\n---\n\n # Only Some Text\n",
        "docs/plain.md": f"---\n{KERNEL}\n---\n\n # Only Some Text\n",
        **TOP,
    },
    "include-markdown's globs": {
        "mkdocs.yml": mkdocs_yml("  - include-markdown: {exclude: ['../parts/old']}"),
        "docs/index.md": '# Top\n\n{% include "../parts/@(a|b).md" %}\n\n{% include "../parts/n{1..2}.md" %}\n\n{% include "../parts/deep/**/!(x).md" %}\n\n{% include "../parts/{old,new}/*.md" %}\n',
        **{
            f"parts/{name}.md": f"## {BAD}\n"
            for name in ("a", "b", "n1", "n2", "deep/er/c", "new/a")
        },
        **{f"parts/{name}.md": f"## {HIDDEN}\n" for name in ("c", "n3", "deep/x", "old/a")},
    },
    "mkdocs-jupyter's Markdown, and lists in a light script": {
        "mkdocs.yml": mkdocs_yml("  - mkdocs-jupyter: {cache: false}"),
        "docs/a.ipynb": cells(("markdown", {}, f"##{BAD}\n\n```\n#Only A Comment\n```")),
        "docs/b.py": f'# Text:\n# + one\n# + two\n\n# ##{BAD}\n\n# + {{"cell_type": "markdown"}}\n# ## {BAD}\n# -\n# +\n\n# # Only A Comment\n\n# -\n',
        **TOP,
    },
    "include-markdown's exclusions, which it compares as text": {
        "mkdocs.yml": mkdocs_yml("  - include-markdown: {exclude: ['*/c.txt']}"),
        "docs/index.md": '# Top\n\n{% include "a/**/*.txt" exclude="./a/{b.txt,old}" %}\n\n{% include "./b/*.txt" exclude="./b/a.txt" %}\n\n{% include "c/*.txt" exclude="c/a.txt" %}\n',
        **{f"docs/{name}.txt": f"## {BAD}\n" for name in ("a/a", "b/a", "b/c", "c/a")},
        **{f"docs/{name}.txt": f"## {HIDDEN}\n" for name in ("a/b", "a/c", "a/old/a")},
    },
    "include-markdown's comment, which takes the indent": {
        "mkdocs.yml": mkdocs_yml("  - include-markdown: {comments: true}"),
        "docs/index.md": '# Top\n\n    {% include-markdown "../a.md" preserve-includer-indent=false %}\n',
        "a.md": f"## {BAD}\n",
    },
    "macros with a block as a heading's text": {
        "mkdocs.yml": mkdocs_yml("  - macros: {include_dir: parts}"),
        "docs/index.md": f'{{% extends "base.md" %}}\n{{% block title %}}{BAD}{{% endblock %}}\n',
        "parts/base.md": f"# {{% block title %}}{HIDDEN}{{% endblock %}}\n\nText.\n",
    },
    "awesome-pages' label for a hidden folder": {
        "mkdocs.yml": mkdocs_yml("  - awesome-pages"),
        "docs/.pages": f"nav:\n  - index.md\n  - {HIDDEN}: a\n  - {BAD}: b\n",
        **sections(".pages", a="hide: true\n", b="hide: false\n"),
        **TOP,
    },
    "awesome-pages' rest entries in the configuration's nav": {
        "mkdocs.yml": mkdocs_yml(
            "  - awesome-pages", "nav: [index.md, '... | flat | flat/*', '... | b/**']"
        ),
        **sections(".pages", flat=f"title: {HIDDEN}\n", c=f"title: {HIDDEN}\n"),
        **sections(".pages", b=f"title: {BAD}\n", b_deep=f"title: {BAD}\n"),
        **TOP,
    },
    "literate-nav's list directly below front matter": {
        "mkdocs.yml": mkdocs_yml("  - literate-nav"),
        "docs/SUMMARY.md": f"---\nsearch:\n  exclude: true\n---\n* [{BAD}](index.md)\n",
        **TOP,
    },
    "include-markdown's indents": {
        "mkdocs.yml": mkdocs_yml(
            "  - include-markdown: {preserve_includer_indent: false}",
            "markdown_extensions: [admonition]",
        ),
        "docs/index.md": '# Top\n\n    {% include "../a.md" %}\n\nText.\n\n    {% include "../b.md" preserve-includer-indent=true %}\n\n> {% include-markdown "../c.md" preserve-includer-indent=true %}\n\n!!! note\n\n    {% include-markdown "../d.md" preserve-includer-indent=true %}\n\nSee {% include "../e.md" %}\n',
        "a.md": f"## Only Some Code\n\n## {BAD}\n",
        "b.md": "Text.\n\n## Only Some Code\n",
        "c.md": f"## {BAD}\n\n## Only Some Text\n",
        "d.md": f"## {BAD}\n\n## {BAD}\n",
        "e.md": f"this.\n\n## {BAD}\n",
    },
    "macros with a layout": {
        "mkdocs.yml": mkdocs_yml("  - macros: {include_dir: parts}"),
        "docs/index.md": f'# {BAD}\n\n{{% extends "middle.md" %}}\n\n## {HIDDEN}\n\n{{% block one %}}\n## {BAD}\n{{% endblock %}}\n{{% block two %}}\n{{{{ super() }}}}\n## {BAD}\n{{% endblock %}}\n{{% block unknown %}}\n## {HIDDEN}\n{{% endblock %}}\n',
        "parts/middle.md": f"{{% extends 'base.md' %}}\n{{% block one %}}\n## {HIDDEN}\n{{% endblock %}}\n{{% block inner %}}\n## {BAD}\n{{% endblock inner %}}\n",
        "parts/base.md": f"\n## {BAD}\n\n{{% block one %}}\n## {HIDDEN}\n{{% endblock %}}\n{{% block two %}}\n## {BAD}\n{{% endblock %}}\n{{% block outer %}}\n## {BAD}\n{{% block inner %}}\n## {HIDDEN}\n{{% endblock %}}\n{{% endblock %}}\n",
    },
    "awesome-nav's hide, ignore and flattening": {
        "mkdocs.yml": mkdocs_yml("  - awesome-nav", "not_in_nav: /unlisted/"),
        "docs/.nav.yml": f"ignore: old/\nflatten_single_child_sections: true\nnav:\n  - index.md\n  - named\n  - {BAD}: labelled\n  - glob: '*'\n    ignore: [$inherit, /spare/]\n",
        **sections(
            ".nav.yml",
            named=f"title: {BAD}\nhide: true\n",
            labelled=f"title: {HIDDEN}\nnav:\n  - {BAD}: a.md\n  - b.md\n",
            labelled_omitted=f"title: {HIDDEN}\n",
            hidden=f"hide: true\nnav:\n  - {HIDDEN}: a.md\n",
            hidden_below=f"title: {HIDDEN}\n",
            spare=f"title: {HIDDEN}\n",
            unlisted=f"title: {HIDDEN}\n",
            rest=f"title: {BAD}\nappend_unmatched: true\nnav: [a.md]\n",
            rest_new=f"title: {BAD}\n",
            rest_old=f"title: {HIDDEN}\n",
        ),
        **folder("single", ".nav.yml", f"title: {HIDDEN}\n", ["a"]),
        **folder("empty", ".nav.yml", f"title: {HIDDEN}\n", []),
        **TOP,
    },
    "awesome-pages' hide, rest entries and collapsing": {
        "mkdocs.yml": mkdocs_yml("  - awesome-pages"),
        "docs/.pages": f"nav:\n  - index.md\n  - hidden\n  - single\n  - {HIDDEN}: titled\n  - ... | g*\n  - ... | regex=^r\n",
        **sections(
            ".pages",
            hidden=f"title: {HIDDEN}\nhide: true\n",
            titled=f"title: {BAD}\n",
            globbed=f"title: {BAD}\n",
            rest=f"title: {BAD}\n",
            omitted=f"title: {HIDDEN}\n",
        ),
        **folder("single", ".pages", f"title: {HIDDEN}\ncollapse: true\n", ["a"]),
        **TOP,
    },
    "awesome-pages beside a full nav": {
        "mkdocs.yml": mkdocs_yml("  - awesome-pages", f"nav: [index.md, {BAD}: [a/a.md]]"),
        **folder("a", ".pages", f"title: {HIDDEN}\n"),
        **TOP,
    },
    "literate-nav's lists": {
        "mkdocs.yml": mkdocs_yml("  - literate-nav"),
        "docs/SUMMARY.md": f"* Only Some Text\n\n# Contents\n* [{BAD}](index.md)\n- [{BAD}](linked/)\n* [Fine](unlinked/a.md)\n* wild*\n<!--\n\n* [Only A Comment](index.md)\n-->\n\nText.\n* Only Some Text\n\n* * *\n\n```\n* Only Some Code\n```\n\nCode:\n\n    * Only Some Code\n",
        **sections(
            "SUMMARY.md",
            linked=f"* [{BAD}](a.md)\n",
            wildcard=f"<!--nav-->\n* [{BAD}](a.md)\n\nText.\n\n* Only Some Text\n",
            wildsplit=f"* [Only Some Text](a.md)\n<!-- * [Only A Comment](a.md) -->\n* [{BAD}](b.md)\n",
            unlinked="* [Only Some Text](a.md)\n",
        ),
        **TOP,
    },
    "literate-nav below the configuration's nav": {
        "mkdocs.yml": mkdocs_yml("  - literate-nav", f"nav: [index.md, {BAD}: a/b/, c/a.md]"),
        **sections("SUMMARY.md", a_b=f"* [{BAD}](a.md)\n", c="* [Only Some Text](a.md)\n"),
        **TOP,
    },
    "a monorepo's names with accents and in Greek": {
        "mkdocs.yml": mkdocs_yml(
            "  - monorepo",
            "exclude_docs: /cafe-creme/draft.md",
            "nav: [index.md, All: '*include ./*/mkdocs.yml']",
        ),
        "a/mkdocs.yml": "site_name: Café crème\nnav: [index.md]\n",
        "b/mkdocs.yml": "site_name: κήπος\nnav: [index.md]\n",
        "c/mkdocs.yml": "site_name: λίμνη\nnav: [index.md]\n",
        **{f"{name}/docs/index.md": f"# {BAD}\n" for name in "abc"},
        "a/docs/draft.md": f"# {HIDDEN}\n",
        **TOP,
    },
}

SPHINX_SITES = {
    "nbsphinx's metadata and raw cells": {
        "docs/conf.py": conf(
            "nbsphinx_execute = 'never'",
            "nbsphinx_custom_formats = {'.pct.py': ['jupytext.reads', {'fmt': 'py:percent'}]}",
            extensions=["nbsphinx"],
        ),
        "docs/index.rst": TOCTREE,
        "docs/a.ipynb": cells(
            ("markdown", {"nbsphinx": "hidden"}, f"## {HIDDEN}"),
            ("markdown", {"tags": ["remove-cell"]}, f"## {BAD}"),
            ("raw", {"raw_mimetype": "text/x-rst"}, title(BAD, "-")),
            ("raw", {"raw_mimetype": "text/markdown"}, f"## {BAD}"),
            ("raw", {"raw_mimetype": "text/latex"}, f"<h2>{HIDDEN}</h2>"),
            ("raw", {"format": "text/restructuredtext"}, title("Only Raw Text", "-")),
            ("raw", {}, f"<h2>{BAD}</h2>"),
            (
                "markdown",
                {"tags": ["nbsphinx-toctree"]},
                f"## {BAD}\n\n### {HIDDEN}\n\n[Fine](b.pct.py)",
            ),
            (
                "markdown",
                {"nbsphinx-toctree": {"caption": "Fine"}},
                f"## {HIDDEN}\n\n[{BAD}](https://example.org)",
            ),
        ),
        "docs/b.pct.py": f'# %% [markdown]\n# # Top\n\n# %% [markdown] nbsphinx="hidden"\n# ## {HIDDEN}\n\n# %% [raw] raw_mimetype="text/restructuredtext"\n# {BAD}\n# -----------\n',
    },
    "nbsphinx's Markdown, which is pandoc's": {
        "docs/conf.py": conf("nbsphinx_execute = 'never'", extensions=["nbsphinx"]),
        "docs/index.rst": TOCTREE,
        "docs/a.ipynb": cells(
            ("markdown", {}, "Text.\n## Only Some Text\n\n- Item\n## Only Some Text"),
            ("markdown", {}, "<a id='a'></a>\n## Only Some Text\n\n  ## Only Some Text"),
            ("markdown", {}, "Only Some Text\nOn Two Lines\n---"),
            ("markdown", {}, f"```\n# Only A Comment\n```\n## {BAD}"),
            ("markdown", {}, f"## Fine\n### {BAD}"),
            ("markdown", {}, f"<!-- A comment. -->\n{BAD}\n---"),
            ("markdown", {}, f"<div>\nText.\n</div>\n## {BAD}"),
            ("markdown", {}, f"<h2>{BAD}</h2>"),
            ("markdown", {}, f"<h2 id='b'><center>{BAD}</center></h2>"),
        ),
    },
    "a file in jupytext's Markdown, which is no notebook to myst-nb": {
        "docs/conf.py": conf(extensions=["myst_nb"]),
        "docs/index.md": f'---\njupyter:\n  {KERNEL}\n---\n# Top\n\n<!-- #region tags=["remove-cell"] -->\n## {BAD}\n<!-- #endregion -->\n',
    },
    "myst-nb's tags and raw cells": {
        "docs/conf.py": conf("nb_execution_mode = 'off'", extensions=["myst_nb"]),
        "docs/index.rst": TOCTREE,
        "docs/a.ipynb": cells(
            ("markdown", {"tags": ["remove_cell"]}, f"## {HIDDEN}"),
            ("markdown", {"tags": ["remove-input", "hide-cell"]}, f"## {BAD}"),
            ("raw", {"format": "text/html"}, f"<h2>{BAD}</h2>"),
            ("raw", {"format": "text/markdown"}, "## Only A Rubric"),
            ("raw", {"raw_mimetype": "text/html"}, f"<h2>{HIDDEN}</h2>"),
        ),
        "docs/b.md": f'---\nfile_format: mystnb\n{KERNEL}\n---\n# Top\n\n+++ {{"tags": ["remove-cell"]}}\n\n## {HIDDEN}\n\n```{{code-cell}}\nx = 1\n```\n\n## {BAD}\n\n```\n+++ {{"tags": ["remove-cell"]}}\n```\n\n## {BAD}\n',
        "docs/c.md": f'# Top\n\n+++ {{"tags": ["remove-cell"]}}\n\n## {BAD}\n',
    },
    "an external toc that leaves pages out": {
        "docs/conf.py": conf(
            "external_toc_exclude_missing = True", extensions=["myst_parser", "sphinx_external_toc"]
        ),
        "docs/_toc.yml": f"root: start.md\ntitle: {HIDDEN}\nentries:\n- file: a\n- glob: more/*\n",
        **{f"docs/{name}.md": f"# {BAD}\n" for name in ("start", "a", "more/b")},
        **{f"docs/{name}.md": f"# {HIDDEN}\n" for name in ("index", "more/deep/c")},
    },
}


def assert_agrees_with_the_host(project, files, build, *flags):
    project.write(files).assert_one_verdict(build, fixes(files), *flags)
    pages = (project.root.parent / "built").rglob("*.html")
    built = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert ("Bad heading" in built, HIDDEN in built) == (True, False)


@pytest.mark.mkdocs
@pytest.mark.parametrize("files", MKDOCS_SITES.values(), ids=MKDOCS_SITES)
def test_mkdocs(project, files):
    assert_agrees_with_the_host(project, files, project.mkdocs)


@pytest.mark.sphinx
@pytest.mark.parametrize("files", SPHINX_SITES.values(), ids=SPHINX_SITES)
def test_sphinx(project, files):
    uses_nbsphinx = "nbsphinx" in files["docs/conf.py"]
    if uses_nbsphinx and not shutil.which("pandoc"):
        pytest.skip("needs pandoc")
    flags = ["--unsafe-fixes"] if uses_nbsphinx else []  # Its anchors keep their case.
    assert_agrees_with_the_host(project, files, lambda: project.sphinx("-b", "html"), *flags)
