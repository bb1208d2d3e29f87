"""A changelog counts as generated where a release tool is configured to write that file."""

import pytest

from tests.project import conf, mkdocs_yml, needs_links, title

CHANGES = "# Changes\n\n## Bug Fixes\n"
PLUGIN = '"@semantic-release/changelog"'
# A configuration file, its text, and the files that the tool then writes.
CONFIGS = [
    ("towncrier.toml", "[tool.towncrier]", ["NEWS.rst"]),
    ("pyproject.toml", '[tool.towncrier]\nfilename = "./docs/news.md"', ["docs/news.md"]),
    ("pyproject.toml", '[tool.towncrier]\nfilename = "docs/{version}.md"', ["docs/1.2.md"]),
    (".git-changelog.toml", 'output = "docs/news.md"', ["docs/news.md"]),
    ("config/git-changelog.toml", 'output = "CHANGELOG.md"', ["CHANGELOG.md"]),
    (".git-changelog.toml", 'convention = "angular"', []),
    ("cliff.toml", "[changelog]", ["CHANGELOG.md"]),
    ("pyproject.toml", '[tool.git-cliff.changelog]\noutput = "docs/news.md"', ["docs/news.md"]),
    ("Cargo.toml", "[package.metadata.git-cliff.changelog]", ["CHANGELOG.md"]),
    ("release-please-config.json", '{"packages": {"lib": {}}}', ["lib/CHANGELOG.md"]),
    (
        "release-please-config.json",
        '{"changelog-path": "news.md", "packages": {"docs": {}, "lib": {"changelog-path": "/NEWS.rst"}}}',
        ["NEWS.rst", "docs/news.md"],
    ),
    ("release-please-config.json", '{"packages": {".": {"skip-changelog": true}}}', []),
    (".releaserc", f"plugins:\n  - {PLUGIN}", ["CHANGELOG.md"]),
    (
        ".releaserc.json",
        f'{{\n\t"plugins": [[{PLUGIN}, {{"changelogFile": "docs/news.md"}}]]}}',
        ["docs/news.md"],
    ),
    (
        "release.config.js",
        f"export default {{plugins: [[{PLUGIN}, {{changelogFile: 'docs/news.md'}}]]}}",
        ["docs/news.md"],
    ),
    ("release.config.js", f"export default {{plugins: [\n  // {PLUGIN}\n]}}", []),
    ("package.json", f'{{"release": {{"plugins": [{PLUGIN}]}}}}', ["CHANGELOG.md"]),
    ("package.json", '{"release": {"branches": ["main"]}}', []),
    ("pyproject.toml", "[tool.semantic_release]", ["CHANGELOG.md"]),
    (
        "pyproject.toml",
        '[tool.semantic_release.changelog.default_templates]\nchangelog_file = "NEWS.rst"',
        ["NEWS.rst"],
    ),
    (".cz.toml", "[tool.commitizen]\nupdate_changelog_on_bump = true", ["CHANGELOG.md"]),
    (".cz.yaml", "commitizen:\n  changelog_file: docs/news.md", ["docs/news.md"]),
    (".cz.toml", "[tool.commitizen]\nupdate_changelog_on_bump = false", []),
    (".cz.toml", "[tool.commitizen]\nversion_provider = 'uv'", ["CHANGELOG.md"]),
    (".cz.toml", "[tool.commitizen]\nname = 'cz_conventional_commits'", []),
    (".changeset/config.json", "{}", ["CHANGELOG.md", "lib/CHANGELOG.md"]),
    (".changeset/config.json", '{"changelog": false}', []),
    ("setup.cfg", "[tool.scriv]\nformat = md", ["CHANGELOG.md"]),
    ("changelog.d/scriv.ini", "[scriv]\noutput_file = NEWS.rst", ["NEWS.rst"]),
    (".changie.yaml", "changelogPath: docs/news.md", ["docs/news.md"]),
    (".versionrc", "{}", ["CHANGELOG.md"]),
    (".versionrc", '{"skip": {"changelog": true}}', []),
    (".release-it.json", '{"plugins": {"x": {"infile": "CHANGELOG.md"}}}', ["CHANGELOG.md"]),
    ("pyproject.toml", '[project]\ndependencies = ["towncrier"]', []),
    ("lib/cliff.toml", "", ["lib/CHANGELOG.md"]),
    ("cliff.toml", "\ufeff[changelog]\r\noutput = 'NEWS.rst'\r\n", ["NEWS.rst"]),
]
PAGES = dict.fromkeys(["CHANGELOG.md", "docs/1.2.md", "docs/news.md", "lib/CHANGELOG.md"], CHANGES)
PAGES["NEWS.rst"] = title("Bug Fixes")


def skipped(project):
    reported = {each["path"] for each in project.findings("--style=sentence")}
    return sorted(PAGES.keys() - reported)


@pytest.mark.parametrize(("config", "text", "written"), CONFIGS)
def test_only_what_the_tool_writes_is_skipped(project, config, text, written):
    assert skipped(project.write(PAGES | {config: text})) == written


@pytest.mark.parametrize(
    ("config", "content"),
    [
        ("cliff.toml", "[changelog"),
        ("cliff.toml", b"\xff\xfe"),
        ("cliff.toml/inside", ""),
        ("towncrier.toml", "tool = 1"),
        (".git-changelog.toml", "output = 3"),
        (".git-changelog.toml", 'output = "a\\u0000"'),
        ("release-please-config.json", '{"packages": ["."]}'),
        (".changeset/config.json", "{"),
        (".changie.yaml", "a: &a [*a]"),
        (".changie.yaml", "a: ["),
        ("setup.cfg", "no section"),
    ],
)
def test_a_broken_configuration_is_passed_over(project, config, content):
    assert skipped(project.write(PAGES | {config: content})) == []


@pytest.mark.parametrize("route", ["page", "include", pytest.param("link", marks=needs_links)])
def test_it_can_be_reported_but_is_never_fixed(project, route):
    name = "docs/news.md" if route == "page" else "CHANGELOG.md"
    project.write({"docs/conf.py": conf(), "docs/index.md": "# Top\n", name: CHANGES})
    if route == "include":
        project.write({"docs/news.md": "```{include} ../CHANGELOG.md\n```\n"})
    if route == "link":
        (project.root / "docs/news.md").symlink_to("../CHANGELOG.md")
    assert project.places() == [f"{name}:3"]  # This fills the cache.
    assert project.write({".git-changelog.toml": f'output = "{name}"'}).places() == []
    project.write({"headingcase.toml": 'generated = "report"'})
    assert [(each["path"], each["fixable"]) for each in project.findings()] == [(name, False)]
    project.run("check", "--fix")
    assert project.read(name) == CHANGES


def test_a_fix_leaves_the_links_in_a_changelog(project):
    link = "[Bad Heading](index.md)\n"
    project.write({"mkdocs.yml": mkdocs_yml(), ".git-changelog.toml": 'output = "docs/news.md"'})
    project.write({"docs/index.md": f"# Bad Heading\n\n{link}", "docs/news.md": link})
    project.run("check", "--fix")
    assert (link in project.read("docs/index.md"), project.read("docs/news.md")) == (False, link)
