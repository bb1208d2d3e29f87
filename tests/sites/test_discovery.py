import pytest

from tests.project import conf, mkdocs_yml, title

RST, MD = title("Bad Heading"), "# Bad Heading\n"


@pytest.mark.parametrize(
    ("config", "page"),
    [
        ("doc/source/conf.py", "doc/source/index.rst"),
        ("pkg/docs/conf.py", "pkg/docs/index.rst"),
        ("conf.py", "source/index.rst"),
    ],
)
def test_layouts(project, config, page):
    project.write({config: conf(), page: RST, "README.rst": RST, "pkg/conf.py": "DEBUG = True"})
    assert project.places() == project.places(page) == [f"{page}:1"]
    assert project.places(cwd=page.rpartition("/")[0]) == ["index.rst:1"]


def test_two_sites_are_each_checked_by_themselves(project):
    project.write({"api/conf.py": conf(style="headline"), "api/index.rst": title("Bad heading")})
    project.write({"mkdocs.yml": mkdocs_yml(), "docs/index.md": MD})
    assert [f["style"] for f in project.findings()] == ["headline", "sentence"]
    assert project.places("api") == ["api/index.rst:1"]
    assert project.places("docs") == ["docs/index.md:1"]


def test_changed_files_from_pre_commit(project):
    project.write(
        {
            "docs/conf.py": conf(),
            "docs/index.rst": RST + ".. include:: ../CHANGES.rst\n",
            "docs/other.rst": title("Using Copper Quay") + title("Bad Heading", "-"),
            "docs/prose.rst": "We buy from Copper Quay, and like Copper Quay.\n" * 3,
            "CHANGES.rst": title("Bad Changes", "-"),
            "README.md": MD,
            "setup.py": "",
            "tests/broken/conf.py": conf(style="nonsense"),
        }
    )
    changed = ["CHANGES.rst", "docs/other.rst", "README.md", "setup.py"]
    assert project.places(*changed) == ["CHANGES.rst:1", "docs/other.rst:4"]
    result = project.run("check", "README.md", "setup.py")
    assert (result.status, "skipped 2 files" in result.err) == (0, True)


def test_read_the_docs_names_the_configuration(project):
    project.write(
        {".readthedocs.yaml": "mkdocs:\n  configuration: .config/site.yml\n", "README.md": MD}
    )
    project.write({".config/site.yml": mkdocs_yml("docs_dir: ../pages"), "pages/a.md": MD})
    assert project.places() == ["pages/a.md:1"]


def test_source_setting(project):
    project.write(
        {"cfg/conf.py": conf('headingcase_source = "../text/en"'), "text/en/index.rst": RST}
    )
    assert project.places() == project.places("text/en/index.rst") == ["text/en/index.rst:1"]


def test_with_no_marker(project):
    project.write(
        {"a.md": MD, ".hidden/b.md": MD, "out/c.md": MD, "sub/d.rst": RST, ".gitignore": "out/"}
    )
    assert project.places("--style=sentence") == ["a.md:1", "sub/d.rst:1"]
    assert project.places("--style=sentence", "out") == ["out/c.md:1"]


@pytest.mark.parametrize(
    ("name", "table"), [("headingcase.toml", ""), ("pyproject.toml", "[tool.headingcase]\n")]
)
def test_toml_settings_mark_the_site(project, name, table):
    prose = "We buy from Copper Quay, and like Copper Quay.\n" * 3
    project.write(
        {name: table + 'style = "sentence"', "a/b.md": "# Using Copper Quay\n", "c.md": prose}
    )
    assert project.places("a/b.md") == project.places("a") == []


@pytest.mark.parametrize(("path", "message"), [("empty", "no pages"), ("absent", "no such file")])
def test_nothing_to_check(project, path, message):
    result = project.write({"empty/a.txt": ""}).run("check", path)
    assert (result.status, message in result.err) == (2, True)


def test_conf_py_is_never_run_and_doubts_are_told(project):
    lines = [
        "open('ran', 'w')",
        "exclude_patterns = ['a.rst']",
        "exclude_patterns.append('b.rst')",
        "headingcase_names = load()",
        "html_title = load()",
    ]
    project.write({"conf.py": conf(*lines), "index.rst": "", "a.rst": RST, "b.rst": RST})
    result = project.run("check")
    assert "conf.py:5: exclude_patterns is changed" in result.err
    assert "conf.py:6: headingcase_names is computed" in result.err
    assert "html_title" not in result.err
    assert project.places() == ["b.rst:1"]
    assert "ran" not in project.snapshot()


def test_yaml_tags_are_never_run(project):
    tag = "extra: !!python/object/apply:os.mkdir [ran]"
    project.write(
        {"mkdocs.yml": mkdocs_yml(tag, options="style: !ENV [STYLE, headline]"), "docs/a.md": MD}
    )
    assert project.places() == []
    assert project.places(env={"STYLE": "sentence"}) == ["docs/a.md:1"]
    assert not (project.root / "ran").exists()


def test_zensical(project):
    toml = """[project]
site_name = "Demo"
nav = [
  {"Getting Started" = ["a.md", {"First Steps" = "a.md"}]},
  {"Kept As Is" = "a.md"},  # headingcase: keep
]
[project.plugins.headingcase]
style = "sentence"
"""
    project.write({"zensical.toml": toml, "docs/a.md": "!!! note\n\n    # Bad Heading\n"})
    assert project.places() == ["docs/a.md:3", "zensical.toml:4", "zensical.toml:4"]
    project.run("check", "--fix")
    assert project.read("zensical.toml") == toml.replace("Started", "started").replace(
        "Steps", "steps"
    )


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("conf.py", 'project = "x"\nstyle = "sentence"', "conf.py:2: style has no effect"),
        ("conf.py", 'exclude_patterns = ["[z-a]"]', "pattern that is not valid"),
        ("conf.py", "project = (", "conf.py:1: not valid Python"),
        ("mkdocs.yml", 'docs_dir: "a\\0b"', "docs_dir: expected a path"),
        ("mkdocs.yml", mkdocs_yml("plugins: [search]"), "mkdocs.yml:4: a second plugins key"),
        ("mkdocs.yml", mkdocs_yml("  - headingcase"), "mkdocs.yml:4: a second headingcase entry"),
        (
            "mkdocs.yml",
            "plugins:\n  - headingcase:\n    style: any",
            "mkdocs.yml:2: indent the options",
        ),
    ],
)
def test_mistakes_in_the_configuration_are_named(project, name, text, message):
    assert (
        message
        in project.write({name: text, "docs/index.md": "", "index.rst": ""}).run("check").err
    )


def test_read_the_docs_file_is_read_as_yaml(project):
    settings = "build:\n  commands: ['echo configuration: wrong.yml']\nmkdocs:\n  configuration:\n    'a #1.yml'\n"
    project.write({".readthedocs.yaml": settings, "wrong.yml": "[", "README.md": MD})
    assert project.write({"a #1.yml": mkdocs_yml(), "docs/a.md": MD}).places() == ["docs/a.md:1"]


def test_zensical_has_its_own_extensions_and_suffixes(project):
    files = {"docs/a.md": "!!! note\n\n    ## Bad Heading\n", "docs/b.markdown": "# No Page Here\n"}
    assert project.write({"zensical.toml": "", **files}).expected(style="sentence") == [
        "Bad heading"
    ]


def test_a_directive_is_code_only_by_its_whole_name(project):
    prose = "We moor at Copper Quay. Then we leave Copper Quay, and return to Copper Quay."
    for name, unsure in (("paragraph-box", 0), ("graph", 1)):
        project.write({"a.rst": title("Leaving Copper Quay") + f".. {name}::\n\n   {prose}\n"})
        assert len(project.check(style="sentence", doubts="list")) == unsure


def test_a_page_of_an_unknown_parser_is_counted(project):
    config = conf("source_suffix = {'.rst': 'restructuredtext', '.adoc': 'asciidoc'}")
    project.write({"conf.py": config, "index.rst": title("Top"), "a.adoc": "= Bad Heading"})
    assert "Not read: 1 page of an unknown parser" in project.run("check").err


@pytest.mark.parametrize("code", ["```yaml\na: b\n```\n", "    a: b\n"])
def test_code_below_the_h1_does_not_give_the_page_its_files_name(project, code):
    config = mkdocs_yml(options="style: sentence, derived_labels: report")
    project.write({"mkdocs.yml": config, "docs/faq.md": f"# Questions\n\nText.\n\n{code}"})
    assert project.expected() == []
    project.write({"docs/faq.md": f"{code}\n# Questions\n"})
    assert project.expected() == ["FAQ"]


def test_a_mkdocs_heading_that_its_sections_code_repeats_is_a_message(project):
    page = "# Errors\n\n## could not open the valve\n\n````\n```\ncould not open the valve\n````\n\n## Bad Heading\n"
    assert project.write({"mkdocs.yml": mkdocs_yml(), "docs/a.md": page}).expected() == [
        "Bad heading"
    ]


@pytest.mark.parametrize("extension", ["markdown_include.include", "mdx_include", "tables"])
def test_an_include_of_markdown_include_is_counted_as_not_read(project, extension):
    config = mkdocs_yml(f"markdown_extensions: [{extension}]")
    result = project.write({"mkdocs.yml": config, "docs/a.md": "# Notes\n\n{!part.md!}\n"}).run(
        "check"
    )
    assert ("Not read: 1 include whose output" in result.err) == (extension != "tables")


SITES = {"none": {}, "sphinx": {"docs/conf.py": conf()}, "mkdocs": {"mkdocs.yml": mkdocs_yml()}}


@pytest.mark.parametrize("site", SITES.values(), ids=SITES)
def test_mdx_and_asciidoc_are_counted_as_not_read(project, site):
    pages = {"docs/index.md": "# Top\n", "docs/a.mdx": MD, "docs/b.adoc": "= Bad Heading\n"}
    result = project.write(site | pages).run("check", "--style=sentence")
    assert (result.status, "Not read: 2 pages of an unknown parser" in result.err) == (0, True)


def test_mdx_alone_does_not_pass(project):
    result = project.write({"a.mdx": MD}).run("check")
    assert (result.status, "no pages" in result.err) == (2, True)


@pytest.mark.parametrize("site", SITES.values(), ids=SITES)
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_a_pyproject_in_utf_16_gets_a_note(project, site, encoding):
    settings = '[tool.headingcase]\nstyle = "sentence"\n'.encode(encoding)
    result = project.write(site | {"pyproject.toml": settings, "docs/index.md": "# Top\n"}).run(
        "check"
    )
    has_note = "pyproject.toml could not be read" in result.err
    assert (result.status, has_note) == (0, "16" in encoding)


@pytest.mark.parametrize("target", ["{1..99999}.md", "[z-a].md", "@(a"])
def test_a_bad_glob_is_a_missing_include(project, target):
    page = f'# Top\n\n{{% include "{target}" %}}\n'
    project.write({"mkdocs.yml": mkdocs_yml("  - include-markdown"), "docs/index.md": page})
    assert "was not found" in project.run("check").err


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ('{% extends "index.md" %}', "include cycle"),
        ("{% block a %}\n" * 500, "nested deeper"),
        ("{% extends layout %}\n\n## Bad Heading", "Not read: 1 include whose output"),
    ],
)
def test_a_layout_that_cannot_be_followed(project, page, message):
    project.write({"mkdocs.yml": mkdocs_yml("  - macros"), "docs/index.md": page})
    result = project.run("check")
    assert (message in result.err, result.out) == (True, "")
