"""The plugins of `sites/` with their other options and spellings.

Each "Bad Heading" must be reported and fixed, and nothing else.
"""

import pytest

from tests.project import conf, mkdocs_yml, notebook, title

pytestmark = pytest.mark.slow

TOP = {"docs/index.md": "# Top\n"}
CAPTIONS = "style: sentence, captions: sentence"
GALLERY = "sphinx_gallery_conf = {'examples_dirs': ['../ex'], 'gallery_dirs': ['out'], 'plot_gallery': 'False'}"

MKDOCS_SITES = {
    "awesome-nav, renamed and nested": {
        "mkdocs.yml": mkdocs_yml("  - awesome-nav: {filename: menu.yml}"),
        "docs/menu.yml": "nav:\r\n  - index.md\r\n  - Bad Heading:\r\n    - Bad Heading: a\r\n  - Bad Heading: https://example.org\r\n",
        "docs/a/menu.yml": "nav:\n  - 'Bad Heading': b.md\n  - glob: '*.md'\n    ignore_no_matches: true\n",
        "docs/a/.nav.yml": "title: Not Read Here\n",
        "docs/a/b.md": "# Fine\n",
        **TOP,
    },
    "awesome-pages, with a rest entry": {
        "mkdocs.yml": mkdocs_yml("  - awesome-pages"),
        "docs/.pages": "nav:\n  - Bad Heading: index.md\n  - a\n",
        "docs/a/.pages": "title: Bad Heading\nnav:\n  - Bad Heading: b.md\n  - ...\n",
        "docs/a/b.md": "# Fine\n",
        "docs/a/c.md": "# Fine\n",
        **TOP,
    },
    "literate-nav, below a marker": {
        "mkdocs.yml": mkdocs_yml("  - literate-nav: {nav_file: index.md}"),
        "docs/index.md": "# Top\n\n- Not Read Here\n\n<!--nav-->\n\n1. [Bad Heading](a.md)\n2. Bad Heading\n    - [Bad Heading](b/)\n    - *.md\n",
        "docs/a.md": "# Fine\n",
        "docs/b/c.md": "# Fine\n",
    },
    "include-markdown, with its own tags": {
        "mkdocs.yml": mkdocs_yml("  - include-markdown: {opening_tag: '{!', closing_tag: '!}'}"),
        "docs/index.md": "# Top\n\n{!\n  include-markdown '../parts/*.md'\n  heading-offset=1\n  start='<!--a-->'\n!}\n",
        "parts/a.md": '# Not Read Here\n<!--a-->\n# Bad Heading\n\n{! include "./deep/b.txt" !}\n',
        "parts/deep/b.txt": "## Bad Heading\n",
    },
    "macros, with a loop and a folder of includes": {
        "mkdocs.yml": mkdocs_yml(
            "  - macros: {include_dir: parts}", "extra: {tools: [Big Saw, Old Axe]}"
        ),
        "docs/index.md": "# Top\n\n{% for tool in tools %}\n## Bad Heading for {{ tool }}\n{% endfor %}\n\n{#\n## Not Read Here\n#}\n\n{%- include 'a.md' %}\n\n{% raw %}\n## Bad Heading\n{% endraw %}\n",
        "parts/a.md": "\n\n## Bad Heading\n",
    },
    "snippets, in sections and appended": {
        "mkdocs.yml": mkdocs_yml(
            "markdown_extensions: [pymdownx.snippets: {base_path: [parts], auto_append: [end.md]}]"
        ),
        "docs/index.md": '# Top\n\n--8<--\na.md:use\n; b.md\n--8<--\n\n;--8<-- "b.md"\n',
        "parts/a.md": "## Not Read Here\n<!-- --8<-- [start:use] -->\n## Bad Heading\n<!-- --8<-- [end:use] -->\n",
        "parts/b.md": "## Not Read Here\n",
        "parts/end.md": "## Bad Heading\n",
    },
    "mkdocs-jupyter, with a script and an ignored notebook": {
        "mkdocs.yml": mkdocs_yml("  - mkdocs-jupyter: {ignore: ['old/*.ipynb']}"),
        "docs/a.py": "# %% [markdown]\n# # Bad Heading\n\n# %%\n# # Not Read Here\nx = 1\n",
        "docs/b.ipynb": notebook("# Top", "<h2>Bad Heading</h2>", "Bad Heading\n---"),
        "docs/old/c.ipynb": notebook("# Not Read Here"),
        **TOP,
    },
    "captions in blocks and HTML": {
        "mkdocs.yml": mkdocs_yml(
            "markdown_extensions: [md_in_html, pymdownx.details, pymdownx.blocks.tab, pymdownx.blocks.admonition, pymdownx.blocks.caption]",
            options=CAPTIONS,
        ),
        "docs/index.md": '# Top\n\n???+ tip "Bad Heading"\n    Text.\n\n/// tab | Bad Heading\n## Bad Heading\n///\n\n/// note | Bad Heading\nText.\n///\n\nA picture.\n/// caption\nBad Heading\n///\n\n<figure markdown>\n<figcaption>Bad Heading</figcaption>\n</figure>\n',
    },
    "HTML headings": {
        "mkdocs.yml": mkdocs_yml(),
        "docs/index.md": '<div align="center">\n  <H1 title="Not Read Here">\n    Bad Heading\n  </H1>\n</div>\n\n<h2>Bad Heading <code>Not Read</code></h2>\n\n`<h2>Not Read Here</h2>`\n\n    <h2>Not Read Here</h2>\n\n```html\n<h2>Not Read Here</h2>\n```\n',
    },
    "a monorepo with a wildcard": {
        "mkdocs.yml": mkdocs_yml(
            "  - monorepo", "nav: [index.md, All: '*include ./parts/*/mkdocs.yml']"
        ),
        "parts/a/mkdocs.yml": "site_name: a\ndocs_dir: pages\nnav:\n  - Bad Heading: index.md\n",
        "parts/a/pages/index.md": "# Bad Heading\n",
        **TOP,
    },
}

SPHINX_SITES = {
    "external toc, renamed": {
        "docs/conf.py": conf(
            "external_toc_path = 'menu/toc.yml'", extensions=["myst_parser", "sphinx_external_toc"]
        ),
        "docs/menu/toc.yml": "format: jb-book\nroot: index\nparts:\n- caption: Bad Heading\n  chapters:\n  - file: a\n    title: Bad Heading\n  - url: https://example.org\n    title: Bad Heading\n",
        "docs/a.md": "# Fine\n",
        **TOP,
    },
    "a gallery with a subsection": {
        "docs/conf.py": conf(GALLERY, extensions=["sphinx_gallery.gen_gallery"]),
        "docs/index.rst": title("Top") + ".. toctree::\n\n   out/index\n",
        "ex/GALLERY_HEADER.rst": title("Bad Heading"),
        "ex/sub/README.txt": title("Bad Heading", "-"),
        "ex/sub/a.py": '#!/usr/bin/env python\nr"""\n===========\nBad Heading\n===========\n\nText.\n"""\nx = 1\n# Not Read Here\n# -------------\n\n'
        + "#" * 70
        + "\n# Bad Heading\n# -----------\n",
    },
    "a text notebook of myst-nb": {
        "docs/conf.py": conf("nb_execution_mode = 'off'", extensions=["myst_nb"]),
        "docs/index.md": "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n# Bad Heading\n\n```{code-cell} python\n# Not Read Here\n```\n\n+++\n\n## Bad Heading\n",
    },
    "captions in MyST": {
        "docs/conf.py": conf(
            "headingcase_captions = 'sentence'",
            "myst_enable_extensions = ['colon_fence']",
            extensions=["myst_parser", "sphinx_design"],
        ),
        "docs/index.md": "# Top\n\n::::{tab-set}\n:::{tab-item} Bad Heading\nText.\n:::\n::::\n\n:::{dropdown} Bad Heading\nText.\n:::\n\n```{code-block} python\n:caption: Bad Heading\nx = 1\n```\n\n```{note} Not Read Here\n## Bad Heading\n```\n",
    },
    "a suffix as a string, and HTML": {
        "docs/conf.py": conf("source_suffix = '.txt'", extensions=[]),
        "docs/index.txt": title("Bad Heading") + ".. raw:: html\n\n   <h2>Bad Heading</h2>\n",
        "docs/a.rst": title("Not Read Here"),
    },
    "substitutions": {
        "docs/conf.py": conf(
            "myst_enable_extensions = ['substitution']",
            "myst_sub_delimiters = ['[', ']']",
            "myst_substitutions = {'Tool': 'Big Saw'}",
            "rst_prolog = '.. |Tool| replace:: Big Saw'",
        ),
        "docs/index.md": "# Bad Heading for [[ Tool ]]\n",
        "docs/a.rst": ":orphan:\n\n" + title("Bad Heading for |Tool|"),
    },
}


def fixes(files):
    return {
        f"{name}:{number}": ("Bad Heading", "Bad heading")
        for name, text in files.items()
        for number, line in enumerate(text.split("\n"), 1)
        if "Bad Heading" in line
    }


@pytest.mark.mkdocs
@pytest.mark.parametrize("files", MKDOCS_SITES.values(), ids=MKDOCS_SITES)
def test_mkdocs(project, files):
    project.write(files).assert_one_verdict(project.mkdocs, fixes(files))


@pytest.mark.sphinx
@pytest.mark.parametrize("files", SPHINX_SITES.values(), ids=SPHINX_SITES)
def test_sphinx(project, files):
    project.write(files).assert_one_verdict(project.sphinx, fixes(files))
