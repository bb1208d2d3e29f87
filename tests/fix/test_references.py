"""Whatever repeats a heading changes with it, and nothing else does.

In these pages `@` is text that changes with its heading, and `~~` is the same text where it must stay.
"""

import json

import pytest

from tests.project import conf, mkdocs_yml, notebook, title

OLD, NEW = "Sanding The Edges", "Sanding the edges"
CONF = conf("headingcase_words = ['edges']")
SPHINX = {
    "conf.py": CONF,
    "index.rst": title("Top"),
    "hull.rst": title("Hull") + ".. _sand:\n\n" + title("@", "-"),
    "deck.md": "(deck-top)=\n# @\n",
    "kept.rst": ".. _kept:\n\n.. headingcase: keep\n\n" + title("~~"),
}
MKDOCS = {
    "mkdocs.yml": mkdocs_yml(
        "markdown_extensions: [admonition]", options="style: sentence, words: [the, edges]"
    ),
    "docs/hull.md": "# Hull\n\n## @\n\n## ~~ <!-- headingcase: keep -->\n\n## @ {#own}\n",
    "docs/deck.md": "# Deck\n\n## @\n",
}
PO = "locales/de/LC_MESSAGES/index.po"


def fixes(project, files, *arguments, encoding="utf-8"):
    """Returns what the fix says."""

    def spelt(heading):
        slug, words = heading.replace(" ", "-"), heading.split(" ", 1)
        marks = {"@-": slug, "@<": words[0], "@>": words[1], "@": heading, "~~": OLD}
        texts = dict(files)
        for mark, text in marks.items():
            texts = {name: each.replace(mark, text) for name, each in texts.items()}
        return {name: each.encode(encoding) for name, each in texts.items()}

    said = project.write(spelt(OLD)).run("check", "--fix", *arguments).err
    assert project.snapshot() == spelt(NEW)
    assert project.run("check", "--diff", *arguments).out == ""
    return said


@pytest.mark.parametrize(
    "page",
    [
        "[@](hull.md#sanding-the-edges), é [~~](hull.md) and [**@**](deck.md 'Title')",
        "[@](hull.md#own) [@](../hull/#own) [@](/deck.md) [@][own]",
        "[@][a] [@][] [@]\n\n[a]: hull.md#sanding-the-edges\n[~~]: deck.md",
        "!!! note\n\n    - See [@<\n      @>](deck.md)\n\n> [@<\n> @>](deck.md)",
        "| [@](deck.md) |\n|---|\n| <a href='../deck/'>@</a> |",
        "\ufeff[@](#sanding-the-edges)\r\n\r\n## @\r\n\r\n[@](deck.md)",
        "[~~](hull.md#sanding-the-edges_1) [~~](hull.md#hull) [~~](hull.md#gone)",
        "~~ [~~](https://example.com/deck.md) [~~ now](deck.md) ![~~](deck.md) [~~](none.md)",
        "`[~~](deck.md)`\n\n```\n[~~](deck.md)\n```\n\n    [~~](deck.md)\n\n<!-- [~~](deck.md) -->",
        "<!-- Generated -->\n\n[~~](deck.md)",
        "# See [~~](deck.md) <!-- headingcase: keep -->",
    ],
)
def test_markdown_links(project, page):
    fixes(project, MKDOCS | {"docs/use.md": page})


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.rst", ":ref:`@ <SAND>` :doc:`@ </deck>` :ref:`@ <hull:~~>` :any:`@ <deck-top>`"),
        ("a.rst", "- See :ref:`@<\n  @> <sand>`\n\n.. seealso:: :doc:`@ <deck>`"),
        ("a.rst", title("@") + "`@`_ and `@ <~~_>`__ and `@ <deck.html>`__\n"),
        ("a.rst", "===  ===\na    :doc:`@ <deck>`\n===  ===\n\n.. [1] :doc:`@ <deck>`"),
        ("a.rst", title("@") + "`~~`_\n\n.. _~~: https://example.com\n"),
        ("a.rst", ":ref:`~~ <kept>` ``:ref:`~~ <sand>``` `~~`_\n\n::\n\n   :ref:`~~ <sand>`"),
        ("a.rst", ".. :ref:`~~ <sand>`\n\n.. code-block:: rst\n\n   :ref:`~~ <sand>`"),
        ("a.md", "{ref}`@ <sand>` {doc}`@ <deck>` [@](#sand) [@](deck-top) [@](deck)"),
        ("a.md", ":::{note}\n[@](hull.rst)\n:::\n\n`~~ <sand>` {term}`~~ <sand>`"),
    ],
)
def test_sphinx_links(project, name, page):
    fixes(project, SPHINX | {name: page})


@pytest.mark.parametrize("layout", [{}, {"indent": None}])
def test_nbsphinx_anchors(project, layout):
    cells = notebook('é "a" [@](#@-) [it][a]\n\n[a]: a.ipynb#@-', "# @", **layout)
    files = {"conf.py": conf(extensions=["nbsphinx"]), "index.rst": "`it <a.ipynb#@->`_"}
    said = fixes(project, files | {"a.ipynb": cells}, "--unsafe-fixes")
    assert "unsafe fix: its anchor would change" in said


@pytest.mark.parametrize(("options", "anchor"), [("{}", "@-"), ("{kwds: {case: lower}}", "x")])
def test_slugs_that_keep_case(project, options, anchor):
    toc = f"  - toc:\n      slugify: !!python/object/apply:pymdownx.slugs.slugify {options}"
    page = f"# @\n\n## @\n\n[it](#{anchor}) [it](a.md#{anchor}_1)"
    files = {"mkdocs.yml": mkdocs_yml("markdown_extensions:", toc), "docs/a.md": page}
    fixes(project, files, "--unsafe-fixes")


def test_autorefs_redirects_and_nav_follow_an_anchor(project):
    toc = "  - toc:\n      slugify: !!python/object/apply:pymdownx.slugs.slugify {}"
    redirects = "  - redirects: {redirect_maps: {old.md: 'sub/a.md#@-', older.md: sub/b.md#Sanding-The-Edges}}"
    files = {
        "mkdocs.yml": mkdocs_yml(redirects, "nav: [sub/a.md#@-]", "markdown_extensions:", toc),
        "docs/sub/a.md": "# Top\n\n## @\n",
        "docs/sub/b.md": "See [the steps][@-], [@-][] and [more][Sanding-The-Edges-Again].",
    }
    fixes(project, files, "--unsafe-fixes")


def test_links_follow_the_url_of_a_post(project):
    slugify = "      post_slugify: !!python/object/apply:pymdownx.slugs.slugify {}"
    redirects = "  - redirects: {redirect_maps: {old.md: 'https://example.com/blog/2026/@-/'}}"
    files = {
        "mkdocs.yml": mkdocs_yml("  - blog:", slugify, redirects),
        "docs/blog/posts/a.md": "# @\n",
        "docs/index.md": "See [the post](/blog/2026/01/02/@-/).",
    }
    fixes(project, files, "--unsafe-fixes")


def test_a_link_keeps_its_tooltip(project):
    config = mkdocs_yml("markdown_extensions: [abbr]")
    use = "[~~](a.md)\n\n*[The Edges]: Port and starboard\n"
    fixes(project, {"mkdocs.yml": config, "docs/a.md": "# @\n", "docs/use.md": use})


def test_a_link_may_leave_out_the_heading_s_backticks(project):
    fixes(project, {"a.md": "# @ of `hull`\n\n[@ of hull](a.md)"}, "--style=sentence")


def test_an_anchor_stays_where_slugs_are_lowercase(project):
    fixes(project, MKDOCS | {"docs/use.md": "[@](deck.md#Sanding-The-Edges)"})


@pytest.mark.parametrize(
    ("options", "label"), [("", "@"), (", navigation: any", "~~"), (", navigation: headline", "~~")]
)
def test_labels(project, options, label):
    nav = f"nav:\n  - {label}: deck.md\n  - ~~: use.md"
    config = mkdocs_yml(nav, options=f"style: sentence{options}")
    files = {"mkdocs.yml": config, "docs/deck.md": "# @", "docs/use.md": "# Use"}
    fixes(project, files, "docs/deck.md")


def test_a_toctree_entry(project):
    files = {"conf.py": CONF, "index.rst": ".. toctree::\n\n   @ <a>\n", "a.rst": title("@")}
    assert "Also updated to match: 1 navigation label." in fixes(project, files, "a.rst")


def test_files_that_a_fix_may_not_touch(project):
    files = {"headingcase.toml": 'exclude = ["docs/old.md"]', "docs/old.md": "[~~](deck.md)"}
    project.write(
        {name: text.replace("@", OLD).replace("~~", OLD) for name, text in (MKDOCS | files).items()}
    )
    project.write({"docs/locked.md": f"[{OLD}](deck.md)"})
    (project.root / "docs/locked.md").chmod(0o444)
    result = project.run("check", "--fix")
    assert (result.status, "locked.md:1: the link keeps its old case" in result.err) == (0, True)
    assert (OLD in project.read("docs/old.md"), NEW in project.read("docs/deck.md")) == (True, True)


def test_the_diff_and_sarif_show_links_and_a_check_reads_none(project, monkeypatch):
    project.write({"a.md": f"# {OLD}\n", "b.md": f"[{OLD}](a.md)\n"})
    assert f"+[{NEW}](a.md)" in project.run("check", "--diff", "--style=sentence").out
    sarif = json.loads(project.run("check", "--format=sarif", "--style=sentence").out)
    (result,) = sarif["runs"][0]["results"]
    assert len(result["fixes"][0]["artifactChanges"]) == 2
    monkeypatch.delattr("headingcase.fix.references.links.Links")
    assert project.places("--style=sentence") == ["a.md:1"]


def test_a_marker_follows_the_link_at_which_it_cuts(project):
    page = "See `@`_.\n\n" + title("@")
    index = ".. literalinclude:: a.rst\n   :start-after: See `@\n"
    fixes(project, {"conf.py": CONF, "a.rst": page, "index.rst": index})


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.rst", "=  ===\na  b\n\nc  .. include:: hull.rst\n      :end-before: @\n=  ===\n"),
        (
            "a.rst",
            f"+---+{'-' * 35}+\n| a | .. include:: hull.rst             |\n"
            f"|   |    :end-before: @ |\n+---+{'-' * 35}+\n",
        ),
        ("a.rst", ".. [1] Note.\n\n   .. include:: hull.rst\n      :end-before: @\n"),
        ("a.rst", "Term\n   .. include:: hull.rst\n      :end-before: @\n"),
        ("a.md", "Term\n: ```{literalinclude} hull.rst\n  :end-before: @\n  ```\n\n# @\n"),
        (
            "a.md",
            "Term\n:   Text\n\n    :::{literalinclude} hull.rst\n    :end-before: @\n    :::\n",
        ),
        ("a.md", "[^a]: Note.\n\n    ```{literalinclude} hull.rst\n    :end-before: @\n    ```\n"),
        ("a.md", "::::\n:::box\n```{literalinclude} hull.rst\n:end-before: @\n```\n:::\n::::\n"),
    ],
)
def test_markers_in_containers(project, name, page):
    assert "1 include marker" in fixes(project, SPHINX | {name: page})


@pytest.mark.parametrize(
    "files",
    [
        {"src/pump.py": '"""Pumps.\n\n.. include:: ../hull.rst\n   :end-before: @\n"""\n'},
        {"src/pump.py": '""".. literalinclude:: hull.rst\r\n   :start-after: @"""'},
        {"conf.py": CONF + r'rst_epilog = ".. include:: /hull.rst\n   :start-after: @\n"'},
        {"conf.py": CONF + 'rst_epilog = (\n".. include:: hull.rst\\n"\n"   :end-before: @"\n)'},
        {"a.rst": '.. csv-table::\n\n   a, ".. include:: hull.rst\n      :end-before: @", b\n'},
        {"parts.csv": 'a,".. include:: hull.rst\n   :end-before: @"\n'},
        {"pump.py": '""".. include:: x/hull.rst\n   :end-before: ~~"""', "x/hull.rst": "~~"},
        {"pump.py": '""".. include:: other.rst\n   :end-before: ~~"""'},
    ],
)
def test_markers_that_no_reader_sees(project, files):
    assert "not fixed" not in fixes(project, SPHINX | files)


def test_the_marker_and_the_translation_of_another_site(project):
    files = {
        "a/conf.py": CONF,
        "a/index.rst": title("@"),
        "b/mkdocs.yml": "site_name: B\nplugins: [include-markdown]\n",
        "b/docs/index.md": '{% include "../../a/index.rst" start="@" %}\n\n## ~~\n',
        "c/conf.py": "project = 'C'\n",
        "c/index.rst": ".. include:: ../a/index.rst\n",
        f"c/{PO}": 'msgid "@"\nmsgstr "Schleifen"\n',
        "broken/mkdocs.yml": "[",
    }
    fixes(project, files, "a")


def translated(page, catalog):
    return {"conf.py": CONF, "index.rst": ".. _s:\n\n" + title("@") + page, PO: catalog}


@pytest.mark.parametrize(
    ("page", "catalog"),
    [
        ("", '\ufeffmsgid "@"\r\nmsgstr "~~"'),
        ("", '#| msgid "~~"\nmsgid ""\n"@< "\n"@>"\nmsgstr ""\n'),
        ("About ~~.", 'msgid "@"\nmsgstr "a"\n\nmsgid "About ~~."\nmsgstr "b"\n'),
        ("", '#~ msgid "~~"\n#~ msgstr "a"\n'),
        ('- A "b"\n  :ref:`@ <s>`.', 'msgid "A \\"b\\" :ref:`@ <s>`."\nmsgstr "a"\n'),
        (":Field: See\n   :ref:`@ <s>`.", 'msgid "See :ref:`@ <s>`."\nmsgstr "a"\n'),
    ],
)
def test_translations_follow(project, page, catalog):
    assert "warning" not in fixes(project, translated(page, catalog))


def test_a_link_stays_if_its_translation_cannot_follow(project):
    catalog = f'msgid ":ref:`~~ <s>`"\nmsgstr "a"\n\nmsgid ":ref:`{NEW} <s>`"\nmsgstr "b"\n'
    assert "the link keeps its old case" in fixes(project, translated(":ref:`~~ <s>`", catalog))


def test_a_catalog_has_its_own_encoding_and_its_own_pages(project):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\n\n'
    files = translated("", header + 'msgid "@"\nmsgstr "ü"\n')
    files |= {PO.replace("index", "other"): 'msgid "~~"\nmsgstr "a"\n', "other.rst": "~~"}
    fixes(project, files, encoding="latin-1")


def test_nav_translations(project):
    plugin = "  - i18n:\n      languages:\n        - locale: en\n          default: true"
    german = "        - locale: de\n          nav_translations: {'@': Schleifen}"
    french = (
        "        - locale: fr\n          nav: [~~: a.md]\n          nav_translations: {~~: Poncer}"
    )
    config = mkdocs_yml(plugin, german, french, "nav:\n  - @: a.md")
    assert "1 translation" in fixes(project, {"mkdocs.yml": config, "docs/a.md": "# A"})


def test_a_letter_that_the_encoding_lacks_holds_back_only_its_word(project):
    page = title("Top") + title("ÿes and the rest", "-") + title("Sanding the edges", "-")
    config = conf("source_encoding = 'latin-1'", style="headline")
    project.write({"conf.py": config, "index.rst": page.encode("latin-1")})
    assert [each.fixable for each in project.check()] == [False, True]
    assert project.run("check", "--fix").status == 1
    wanted = page.replace("rest", "Rest").replace("edges", "Edges")
    assert project.snapshot()["index.rst"] == wanted.encode("latin-1")


@pytest.mark.parametrize(
    ("text", "is_generated"),
    [
        ("# Top\n\n<!-- This file is auto-generated. -->\n", True),
        ("# Top\n<!-- Generated by make -->\n", True),
        ("# Top\n\n!!! note\n    This page is generated from the parts list.\n", True),
        ("<!-- Do not modify. -->\n# Top\n", True),
        ("<!-- Changes will be overwritten. -->\n# Top\n", True),
        ("<!-- Edit parts.csv instead. -->\n# Top\n", True),
        ("# Top\n\n<!-- Explain the generated client. -->\n", False),
        ("# Top\n\n<!-- START doctoc generated TOC -->\n<!-- DON'T EDIT THIS -->\n", False),
        ("# Top\n\nThis file is generated by the tool. Do not edit it.\n", False),
        ("# Top\n\n## Part\n\n<!-- Generated by make -->\n", False),
        ("<!-- Do not change the order. -->\n# Top\n", False),
    ],
)
def test_generated_pages(project, text, is_generated):
    project.write({"a.md": f"{text}\n## {OLD}\n"})
    assert (project.check(style="sentence") == []) == is_generated


def test_a_closing_line_needs_a_template(project):
    project.write({"a.md": f"# {OLD}\n\nAutogenerated by a tool.", "a.png": ""})
    assert project.places("--style=sentence") == ["a.md:1"]
    assert project.write({"a.md.j2": ""}).places("--style=sentence") == []
