"""mike, and other wrappers that build from a temporary copy of the configuration."""

import pytest

from tests.project import MKDOCS, cases, mkdocs_yml, needs_git

pytestmark = [pytest.mark.mkdocs, needs_git]

NAV = """nav:
  - Using The Kettle: index.md
  - Drying The Lid: lid.md  # headingcase: keep
"""
HEAD = "site_name: Kettle\ntheme: material\nstrict: true\n"
OPTIONS = "style: sentence, baseline: accepted.json"
PLUGINS = f"plugins:\n  - headingcase: {{{OPTIONS}}}\n"
PAGES = {
    "docs/index.md": "# Kettle manual\n\n## Cleaning The Filter\n",
    "docs/lid.md": "# Drying the lid\n",
}
# Each has the configuration to deploy, the file that holds `nav`, and the files.
LAYOUTS = {
    "plain": ("mkdocs.yml", "mkdocs.yml", {"mkdocs.yml": HEAD + PLUGINS + NAV}),
    "beside a site with the same labels": (
        "public.yml",
        "public.yml",
        {
            "public.yml": HEAD + "copyright: Ours\n" + PLUGINS + NAV,
            "mkdocs.yml": HEAD + PLUGINS + NAV.partition("  #")[0],
        },
    ),
    "pages elsewhere": (
        "config/mkdocs.yml",
        "config/mkdocs.yml",
        {"config/mkdocs.yml": HEAD + "docs_dir: ../docs\n" + PLUGINS + NAV},
    ),
    "inherited paths": (
        "mkdocs.yml",
        "shared/base.yml",
        {
            "mkdocs.yml": "INHERIT: shared/base.yml\n" + HEAD,
            "shared/base.yml": f"""plugins:
  headingcase:
    style: sentence
    baseline: accepted.json
    names_file: names.txt
    exclude: [../docs/old.md]
    overrides: {{../docs/news/: {{style: any}}}}
{NAV}""",
            "shared/names.txt": "Copper Quay\n",
            "docs/old.md": "# Left As It Was\n",
            "docs/news/a.md": "# Any Case Will Do\n",
        },
    ),
    "tags that mike rewrites": (
        "mkdocs.yml",
        "mkdocs.yml",
        {
            "mkdocs.yml": f"""{HEAD}{PLUGINS}site_author: !ENV [MIKE_DOCS_VERSION, nobody]
markdown_extensions:
  - toc: {{slugify: !!python/object/apply:pymdownx.slugs.slugify {{kwds: {{case: lower}}}}}}
{NAV}  - 1.10: index.md
"""
        },
    ),
}


def deploy(project, config="mkdocs.yml"):
    project.git("config", "user.name", "Demo")
    project.git("config", "user.email", "demo@example.invalid")
    return project.script("mike", "deploy", "-F", config, "1.0")


@pytest.mark.parametrize("layout", cases(LAYOUTS, slow=list(LAYOUTS)[1:]))
def test_mike_accepts_what_a_plain_build_accepts_and_no_more(project, layout):
    config, with_nav, files = layout
    project.commit(PAGES | files)
    assert project.run("baseline", config if config == "public.yml" else ".").status == 0
    result = deploy(project.commit(), config)
    assert (result.status, result.places) == (0, []), result.text

    text = project.read(with_nav)
    project.write({with_nav: text + "  - Boiling The Water: water.md\n", "docs/water.md": ""})
    project.write({"docs/lid.md": "# Lifting The Lid\n"})
    result, line = deploy(project, config), text.count("\n") + 1
    assert (result.status, result.places) == (1, sorted(["docs/lid.md:1", f"{with_nav}:{line}"]))
    assert "mike-mkdocs" not in "".join(
        line for line in result.text.splitlines() if "headingcase" in line
    )


@pytest.fixture
def site(project):
    project.commit(PAGES | {"mkdocs.yml": mkdocs_yml(NAV, options=OPTIONS)}).run("baseline")
    return project.commit()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["build/mkdocs.yml", "../elsewhere/copy.yml"])
def test_a_copy_in_another_folder(site, name):
    text = mkdocs_yml(NAV.partition("  #")[0], f"docs_dir: {site.root / 'docs'}", options=OPTIONS)
    result = site.write({name: text}).mkdocs("--strict", "-f", name)
    assert (result.status, result.places) == (0, []), result.text
    site.write({"docs/lid.md": "# Lifting The Lid\n"})
    assert site.mkdocs("-f", name).places == ["docs/lid.md:1"]


@pytest.mark.slow
def test_a_whole_checkout_has_its_own_settings_and_baseline(site, tmp_path):
    site.git("worktree", "add", "--detach", tmp_path / "old")
    site.commit({"accepted.json": "damaged"})
    result = site.module(MKDOCS, "build", "-st", "mkdocs", "-f", tmp_path / "old/mkdocs.yml")
    assert (result.status, result.places) == (0, []), result.text


@pytest.mark.slow
def test_a_configuration_that_people_keep_is_no_copy(site):
    same = site.read("mkdocs.yml")
    site.write({"other.yml": same.replace("Using The", "Filling The")})
    assert site.mkdocs("-f", "other.yml").places == ["other.yml:5"]
    site.write({"other.yml": same})
    assert site.places("other.yml", "--build") == ["other.yml:5"]
    assert site.commit().mkdocs("-f", "other.yml").places == ["other.yml:5"]
