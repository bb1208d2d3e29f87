"""`--fix` leaves a heading whose fix would do harm, and `--unsafe-fixes` does not."""

import json

import pytest

from tests.project import conf, mkdocs_yml, notebook, title

BAD = "# Bad Heading\n"
CASED = "!!python/object/apply:pymdownx.slugs.slugify"


def toc(slugify):
    return mkdocs_yml("markdown_extensions:", f"  - toc:\n      slugify: {slugify}")


def blog(arguments="{}"):
    return mkdocs_yml("  - blog:", f"      post_slugify: {CASED} {arguments}")


def abbr(options="{}"):
    return mkdocs_yml(f"markdown_extensions: [abbr: {options}]")


UNSAFE = {
    "slugs that keep case": ("anchor", {"mkdocs.yml": toc(f"{CASED} {{}}"), "docs/a.md": BAD}),
    "a slug function of the site's own": (
        "anchor",
        {"mkdocs.yml": toc("!!python/name:hooks.slugify"), "docs/a.md": BAD},
    ),
    "Zensical, in TOML 1.1": (
        "anchor",
        {
            "zensical.toml": "[project.markdown_extensions]\ntoc = {\n  slugify = {},\n}\n",
            "docs/a.md": BAD,
        },
    ),
    "nbsphinx": (
        "anchor",
        {"conf.py": conf(extensions=["nbsphinx"]), "index.ipynb": notebook(BAD)},
    ),
    "MyST's slug function": (
        "anchor",
        {"conf.py": conf("myst_heading_slug_func = lambda text: text"), "index.md": BAD},
    ),
    "a post": ("URL", {"mkdocs.yml": blog(), "docs/blog/posts/a.md": BAD}),
    "a post's front matter": (
        "URL",
        {"mkdocs.yml": blog(), "docs/blog/posts/a.md": "---\ntitle: Bad Heading\n---\n"},
    ),
    "an abbreviation": ("tooltip", {"mkdocs.yml": abbr(), "docs/a.md": BAD + "\n*[Heading]: x\n"}),
    "a glossary": ("tooltip", {"mkdocs.yml": abbr("{glossary: {Heading: x}}"), "docs/a.md": BAD}),
    "an appended list": (
        "tooltip",
        {
            "mkdocs.yml": mkdocs_yml(
                "markdown_extensions: [extra, pymdownx.snippets: {auto_append: [terms.md]}]"
            ),
            "terms.md": "*[Bad Heading]: x\n",
            "docs/a.md": BAD,
        },
    ),
}
SAFE = {
    "lowercase slugs": {"mkdocs.yml": toc(f"{CASED} {{kwds: {{case: lower}}}}"), "docs/a.md": BAD},
    "the host's slug function": {
        "mkdocs.yml": toc("!!python/name:markdown.extensions.toc.slugify_unicode"),
        "docs/a.md": BAD,
    },
    "an anchor of its own": {"mkdocs.yml": toc(f"{CASED} {{}}"), "docs/a.md": "# Bad Heading {#a}"},
    "rST beside MyST's slugs": {
        "conf.py": conf("myst_heading_slug_func = str"),
        "index.rst": title("Bad Heading"),
    },
    "lowercase URLs": {"mkdocs.yml": blog("{kwds: {case: lower}}"), "docs/blog/posts/a.md": BAD},
    "a slug of its own": {
        "mkdocs.yml": blog(),
        "docs/blog/posts/a.md": f"---\nslug: a\n---\n{BAD}",
    },
    "a post's section": {"mkdocs.yml": blog(), "docs/blog/posts/a.md": f"# Post\n\n#{BAD}"},
    "a term that stays": {"mkdocs.yml": abbr(), "docs/a.md": BAD + "\n*[Bad]: x\n*[Head]: x\n"},
    "a term in both cases": {
        "mkdocs.yml": abbr(),
        "docs/a.md": BAD + "\n*[Heading]: x\n*[heading]: x\n",
    },
    "another page's term": {"mkdocs.yml": abbr(), "docs/a.md": BAD, "docs/b.md": "*[Heading]: x"},
}


def check(project, *flags):
    return project.run("check", "--style=sentence", *flags)


def has_been_fixed(project):
    return any(b"Bad heading" in content for content in project.snapshot().values())


@pytest.mark.parametrize(("harm", "files"), UNSAFE.values(), ids=UNSAFE)
def test_an_unsafe_fix_needs_the_flag(project, harm, files):
    before = project.write(files).snapshot()
    result = check(project, "--fix")
    (line,) = (each for each in result.err.splitlines() if "not fixed" in each)
    assert (harm in line, "--unsafe-fixes" in line) == (True, True)
    assert (result.status, project.snapshot()) == (1, before)
    assert check(project, "--fix", "--unsafe-fixes").status == 0
    assert has_been_fixed(project)


@pytest.mark.parametrize("files", SAFE.values(), ids=SAFE)
def test_a_safe_fix_does_not(project, files):
    result = check(project.write(files), "--fix")
    assert (result.status, has_been_fixed(project), "warning" in result.err) == (0, True, False)


@pytest.mark.parametrize("flags", [[], ["--unsafe-fixes"]])
def test_every_format_says_what_a_fix_would_do_with_the_same_flags(project, flags):
    project.write(UNSAFE["slugs that keep case"][1] | {"docs/b.md": "# Bad Heading {#b}\n"})
    unsafe, safe = project.findings(*flags)
    assert (unsafe["fixable"], "anchor" in unsafe["unsafe"]) == (bool(flags), True)
    assert (safe["fixable"], "unsafe" in safe) == (True, False)
    results = json.loads(check(project, "--format=sarif", *flags).out)["runs"][0]["results"]
    assert ["fixes" in each for each in results] == [bool(flags), True]
    assert ("a.md" in check(project, "--diff", *flags).out) == bool(flags)
    summary = "2 fixable (" if flags else "1 fixable and 1 more with --unsafe-fixes"
    assert summary in check(project, *flags).err


def test_the_anchor_in_another_site_that_shows_the_page(project):
    sibling = "site_name: B\nplugins: [include-markdown]\nmarkdown_extensions:\n"
    files = {
        "a/mkdocs.yml": mkdocs_yml(),
        "a/docs/index.md": BAD,
        "b/mkdocs.yml": f"{sibling}  - toc:\n      slugify: {CASED} {{}}\n",
        "b/docs/index.md": '{% include "../../a/docs/index.md" %}\n',
    }
    assert ["anchor" in each["unsafe"] for each in project.write(files).findings("a")] == [True]


COMPUTED = [
    "headingcase_names = PRODUCTS + ['nginx']",
    "headingcase_exclude = [f'{each}.rst' for each in OLD]",
    "exclude_patterns = []\nif ON_CI:\n    exclude_patterns.append('old.rst')",
    "include_patterns = patterns()",
    "locale_dirs = [os.path.join('..', 'po')]",
    "from shared import *",
    "globals().update(shared())",
    "exec(open('../shared.py').read())",
    "def setup(app):\n    app.config.exclude_patterns.append('old.rst')",
]


@pytest.mark.parametrize("lines", COMPUTED)
def test_with_computed_settings_nothing_is_written(project, lines):
    before = project.write({"conf.py": conf(lines), "index.md": BAD, "a.md": BAD}).snapshot()
    result = check(project, "--fix", "--unsafe-fixes")
    assert (result.status, project.snapshot()) == (1, before)
    assert (result.err.count("nothing was fixed"), "--fix --build" in result.err) == (1, True)
    assert [each["fixable"] for each in project.findings()] == [False, False]


@pytest.mark.parametrize(
    "lines",
    [
        "project = name()\nlanguage = os.getenv('LANGUAGE', 'en')",
        "from os.path import *",
        "exec(open('../about.py').read(), about)",
        "gettext_compact = not ON_CI",
    ],
)
def test_other_computed_values_hold_no_fix_back(project, lines):
    assert check(project.write({"conf.py": conf(lines), "index.md": BAD}), "--fix").status == 0


def test_computed_exclusions_do_not_matter_where_toctrees_name_every_page(project):
    index = BAD + "```{toctree}\na\n```\n"
    project.write({"conf.py": conf("exclude_patterns = old()"), "index.md": index, "a.md": BAD})
    assert check(project, "--fix").status == 0


@pytest.mark.sphinx
def test_a_build_knows_the_computed_settings(project):
    lines = "PRODUCTS = ['Copper Quay']\nheadingcase_names = PRODUCTS + ['nginx']"
    page = title("Using Copper Quay") + title("Bad Heading")
    project.write({"conf.py": conf(lines, extensions=()), "index.rst": page})
    assert project.run("check", "--fix", "--build").status == 0
    assert project.read("index.rst") == page.replace("Heading", "heading")
