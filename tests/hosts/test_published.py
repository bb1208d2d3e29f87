"""What only a build can see, and the advice that leads from there to green."""

import re
import shlex
import shutil

import pytest

from tests.project import conf, mkdocs_yml, notebook, title
from tests.terminal import Terminal

HOOK = """
def on_page_markdown(markdown, **_):
    return markdown.replace("## Draft Notes", "") + "\\n## Made By Hook\\n"
"""
MODULE = 'def pump():\n    """Pumps.\n\n    Docstring Section Here\n    ----------------------\n    Text.\n    """\n'


def follow(project, build, command):
    """Runs the command that a failing build names."""
    advice = re.findall(f": +headingcase ({command}.*)", build.text)[-1]
    project.run(*shlex.split(advice))
    return advice


@pytest.mark.mkdocs
def test_a_generated_heading_is_counted_or_reported_and_can_be_accepted(project):
    def configured(options):
        config = mkdocs_yml("hooks: [hook.py]", options=f"style: sentence, {options}")
        return project.write({"mkdocs.yml": config, "hook.py": HOOK}).mkdocs("--strict")

    project.write({"docs/index.md": "# Top\n\n## Draft Notes\n"})
    result = configured("")
    assert (result.status, "Not read: 1 generated heading" in result.text) == (0, True)
    result = configured("generated: report")
    assert result.places == ["docs/index.md:1"]
    assert [(f["text"], f["fixable"]) for f in project.findings("--build")] == [
        ("Made By Hook", False)
    ]
    assert follow(project, result, "baseline") == "baseline --build"
    project.run("baseline", "--prune")  # It cannot see that heading, so it keeps the entry.
    assert project.mkdocs("--strict").status == 0


@pytest.mark.mkdocs
def test_init_accepts_what_only_a_build_sees(project):
    config = mkdocs_yml("hooks: [hook.py]", options="generated: report")
    project.write({"mkdocs.yml": config, "hook.py": HOOK, "docs/index.md": "# Top\n"})
    assert project.run("init", "--yes", "--style=sentence", "--build").status == 0
    assert "Made By Hook" in project.read("headingcase-baseline.json")
    assert project.mkdocs("--strict").status == 0


@pytest.mark.sphinx
def test_review_follows_the_settings_that_only_a_build_sees(project):
    config = conf("headingcase_names = str('Cloud').split()")
    page = "# Zorblax Cloud\n\n## Sanding The Edges\n"
    project.write({"docs/conf.py": config, "docs/index.md": page})
    assert "Zorblax" in project.run("review").out
    with Terminal(project.root, "review", "--build") as terminal:
        assert ("1 sure fix" in terminal.screen, "Zorblax" in terminal.screen) == (True, False)
        terminal.press("a")
        assert terminal.status == 0
    assert project.read("docs/index.md") == page.replace("The E", "the e")


@pytest.mark.mkdocs
def test_a_dirty_build_keeps_the_verdict(project):
    project.write({"mkdocs.yml": mkdocs_yml("hooks: [hook.py]"), "hook.py": HOOK})
    project.write({"docs/index.md": "# Top\n\n## Draft Notes\n\n## Bad Heading\n"})
    assert project.mkdocs().places == project.mkdocs("--dirty").places == ["docs/index.md:5"]


@pytest.mark.mkdocs
def test_derived_labels_are_reported_with_no_fix(project):
    config = mkdocs_yml(options="style: headline, derived_labels: report")
    project.write({"mkdocs.yml": config, "docs/sanding-the-edges.md": "Text.\n"})
    assert project.mkdocs().places == ["docs/sanding-the-edges.md:1"]
    assert [(f.expected, f.fixable) for f in project.check()] == [("Sanding the Edges", False)]


@pytest.mark.mkdocs
def test_env_values_have_their_yaml_types(project):
    config = mkdocs_yml("  - include-markdown", "  - group:", "      enabled: !ENV [USE, true]")
    project.write({"mkdocs.yml": config + "      plugins: [awesome-pages]\n"})
    project.write({"docs/a/.pages": "title: Bad Label\n", "docs/a/index.md": "# Top\n"})
    assert (project.places(), project.places(env={"USE": "false"})) == (["docs/a/.pages:1"], [])


@pytest.mark.mkdocs
def test_a_keep_comment_in_a_snippet_or_above_the_title(project):
    keep = "<!-- headingcase: keep -- the words on the sign -->"
    files = {
        "mkdocs.yml": mkdocs_yml("markdown_extensions: [attr_list, pymdownx.snippets]"),
        "docs/a.md": f'{keep}\n# Kept Title\n\n--8<-- "part.md"\n',
        "part.md": f"## Kept As Is {{ #kept }} {keep}\n",
    }
    assert project.write(files).mkdocs("--strict").status == 0
    html = (project.root.parent / "built/a/index.html").read_text(encoding="utf-8")
    assert ("<title>Kept Title" in html, 'id="kept"' in html) == (True, True)
    assert [text for text in ("headingcase", "on the sign", "#kept }") if text in html] == []


@pytest.mark.mkdocs
def test_the_baseline_and_overrides_hold_in_a_monorepo(project):
    options = "style: sentence, baseline: b.json, overrides: {pond/docs/law.md: {style: headline}}"
    files = {
        "mkdocs.yml": mkdocs_yml(
            "  - monorepo", "nav: [Pond: '!include pond/mkdocs.yml']", options=options
        ),
        "docs/index.md": "# Top\n",
        "pond/mkdocs.yml": "site_name: pond\nnav: [Old Label: index.md, law.md]\n",
        "pond/docs/index.md": "# Old Slip\n",
        "pond/docs/law.md": "# Terms of Use\n",
    }
    assert project.write(files).mkdocs().places == ["pond/docs/index.md:1", "pond/mkdocs.yml:2"]
    project.run("baseline")
    assert project.mkdocs("--strict").status == 0


@pytest.mark.sphinx
@pytest.mark.parametrize(
    ("line", "flag"), [("", ""), ("headingcase_names = str(1).split()", " --build")]
)
def test_the_advice_leads_to_green(project, line, flag):
    project.write({"docs/conf.py": conf(line), "docs/index.md": "# Bad Heading\n"})
    result = project.sphinx("-W")
    assert follow(project, result, "check --fix") == f"check --fix docs{flag}"
    assert project.sphinx("-W").status == 0


@pytest.mark.sphinx
def test_a_docstring_s_headings_also_in_parallel_and_unchanged(project):
    config = conf(
        "import sys; sys.path.insert(0, __file__.removesuffix('docs/conf.py'))",
        extensions=["sphinx.ext.autodoc"],
    )
    pages = {f"docs/p{n}.rst": ":orphan:\n\n" + title("Fine") for n in range(7)}
    index = title("Top") + ".. autofunction:: garden.pump\n"
    project.write({"docs/conf.py": config, "garden.py": MODULE, "docs/index.rst": index, **pages})
    assert "Not read: 1 generated heading" in project.sphinx("-W", "-j2").text
    assert project.sphinx("-D", "headingcase_generated=report").text.count("should be") == 1
    assert "Not read: 1 generated heading" in project.sphinx("-W").text


@pytest.mark.sphinx
@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pandoc"), reason="nbsphinx needs pandoc")
def test_nbsphinx_with_a_notebook_and_a_percent_script(project):
    formats = "nbsphinx_custom_formats = {'.pct.py': ['jupytext.reads', {'fmt': 'py:percent'}]}"
    files = {
        "docs/conf.py": conf(formats, "nbsphinx_execute = 'never'", extensions=["nbsphinx"]),
        "docs/index.rst": title("Top") + ".. toctree::\n\n   a\n   b\n",
        "docs/a.ipynb": notebook("# Bad Heading", ("# Bad Code", "")),
        "docs/b.pct.py": "# %% [markdown]\n# # Bad Heading\n",
    }
    bad = ("Bad Heading", "Bad heading")
    before = project.write(files).snapshot()
    assert project.run("check", "--fix").status == 1  # nbsphinx's anchors keep their case.
    assert project.snapshot() == before
    project.assert_one_verdict(
        project.sphinx, {"docs/a.ipynb:8": bad, "docs/b.pct.py:2": bad}, "--unsafe-fixes"
    )


@pytest.mark.sphinx
def test_a_keep_comment_in_an_included_file(project):
    files = {
        "docs/conf.py": conf(),
        "docs/index.rst": title("Top") + ":ref:`kept`\n\n.. include:: part.txt\n",
        "docs/part.txt": ".. _kept:\n\n.. headingcase: keep\n\n" + title("Kept As Is", "-"),
    }
    assert project.write(files).sphinx("-W").status == 0


@pytest.mark.sphinx
def test_a_build_that_fails_is_an_error(project):
    project.write({"conf.py": conf("import no_such_module"), "index.rst": title("Top")})
    result = project.run("check", "--build")
    assert (result.status, "no_such_module" in result.err) == (2, True)
