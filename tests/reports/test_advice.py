"""The advice after a failed build or check, and `names --add`, to which it leads."""

import re
import shlex

import pytest

from headingcase.base import version
from tests.project import conf, mkdocs_yml

PROSE = "The image is small, and the tool is quick. Each image needs a tool.\n\n"
PAGE = f"# Guide\n\n{PROSE}## Opening The Image Tool\n"
HOSTS = [
    pytest.param({"mkdocs.yml": mkdocs_yml()}, ["mkdocs", "--strict"], marks=pytest.mark.mkdocs),
    pytest.param({"docs/conf.py": conf()}, ["sphinx", "-W"], marks=pytest.mark.sphinx),
]


def offered(project, heading, style="sentence"):
    project.write({"index.md": f"# Guide\n\n{PROSE}## {heading}\n"})
    result = project.run("check", "--style", style)
    assert result.status == 1
    return re.findall(r'If "(.*)" is a name', result.err)


@pytest.mark.parametrize("quiet", [[], ["-q"]])
@pytest.mark.parametrize(("config", "build"), HOSTS)
def test_the_commands_in_a_failed_build_make_it_pass(project, config, build, quiet):
    project.write({**config, "docs/index.md": PAGE})
    host, strict = getattr(project, build[0]), build[1]
    log = host(strict, *quiet).text
    assert re.search(rf'add this to .*{next(iter(config))}: \w*names.* \["Image Tool"\]', log)
    for label in ('"Image Tool" is a name:', "To correct it:"):
        project.run(*shlex.split(re.search(f"{label} +headingcase (.*)", log)[1]))
    assert "## Opening the Image Tool" in project.read("docs/index.md")
    assert host(strict).status == 0


@pytest.mark.parametrize(("config", "build"), HOSTS)
def test_a_build_names_the_first_five_doubts_and_passes(project, config, build):
    doubts = "".join(f"## Joining the Seed Library {n}\n\n" for n in range(7))
    project.write({**config, "docs/index.md": f"# Top\n\nWe like the Seed Library.\n\n{doubts}"})
    result = getattr(project, build[0])(build[1])
    assert result.status == 0
    named = re.findall(r"docs/index.md:(\d+)  Joining the Seed Library", result.text)
    assert named == ["5", "7", "9", "11", "13"]
    assert "and 2 more" in result.text


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Deploying on Harbour", ["Harbour"]),
        ("Install Harbour", ["Harbour"]),
        ("Harbour's Image Tool", ["Image Tool"]),
        ("Image Tool Basics", ["Image Tool"]),
        ("Running the Image Tool Overview", ["Image Tool"]),
        ("From The Image To The Tool", ["Image", "Tool"]),
        ("Opening The image", []),
        ("Getting Started", []),
        ("Image Overview", []),
        ("Signing in with Github", []),
        ("getting an image", []),
    ],
)
def test_a_name_is_offered_only_for_what_could_be_one(project, heading, names):
    assert offered(project, heading) == names


def test_an_ordinary_lowercase_word_is_not_offered_as_a_name(project):
    assert offered(project, "Opening the image", "headline") == []
    assert offered(project, "Known problems With Large Maps", "headline") == []


def test_a_lowercase_word_among_capitals_is_offered_as_a_name(project):
    assert offered(project, "Loading Maps with bramble", "headline") == ["bramble"]
    explained = project.run("names", "--explain", "bramble", "--style", "headline").out
    assert "names --add bramble" in explained


def test_a_lowercase_brand_may_be_code_and_is_not_offered_as_a_name(project):
    assert offered(project, "Signing in with github") == []
    assert 'If "github" is code:' in project.run("check", "--style", "sentence").err


def test_a_baseline_is_offered_only_to_a_site_that_has_none(project):
    project.write({"mkdocs.yml": mkdocs_yml(), "docs/index.md": PAGE})
    assert "headingcase baseline" in project.run("check").err
    assert 'Added the setting "baseline" to mkdocs.yml' in project.run("baseline").err
    assert project.run("check").status == 0
    result = project.write({"docs/new.md": "# Tying The Knot\n"}).run("check")
    assert (result.status, "headingcase baseline" in result.err) == (1, False)


def test_the_manual_is_linked_if_the_package_has_its_address(project, monkeypatch):
    metadata = "Name: headingcase\nProject-URL: Documentation, https://example.org/docs/index.md\n"
    project.write({"lib/headingcase-1.dist-info/METADATA": metadata})
    assert version.manual_page("failed-build") == ""
    monkeypatch.syspath_prepend(project.root / "lib")
    assert version.manual_page("failed-build") == "https://example.org/docs/failed-build.md"


def test_names_are_added_once_and_nothing_else_changes(project):
    config = "# Ours\r\nstyle = 'sentence'\r\nnames = ['Café']"
    project.write({"headingcase.toml": config, "index.md": PAGE})
    result = project.run("names", "--add", " Image  Tool", "--add", "C#", "--add", "Café")
    assert (result.status, result.out) == (0, "")
    assert '"Café" is already a name' in result.err
    assert project.read("headingcase.toml") == config[:-1] + ', "Image Tool", "C#"]'
    assert project.read("index.md") == PAGE


def test_adding_a_name_says_which_headings_it_makes_wrong(project):
    project.write({"mkdocs.yml": mkdocs_yml(), "docs/index.md": PAGE + "\n## A good image tool\n"})
    said = project.run("names", "--add", "Image Tool").err
    assert "now wrong in 1 heading:\n  docs/index.md:7  A good image tool" in said


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "needs a name"),
        ("a\nb", "needs a name on one line"),
        ("FernWick", '"names" already has "Fernwick"'),
        ("Image", '"words" already has "image"'),
    ],
)
def test_a_name_that_cannot_hold_is_refused(project, name, message):
    config = mkdocs_yml(options="style: sentence, names: [Fernwick], words: [image]")
    before = project.write({"mkdocs.yml": config, "docs/index.md": PAGE}).snapshot()
    result = project.run("names", "--add", name)
    assert (result.status, message in result.err, project.snapshot()) == (2, True, before)


def test_of_several_sites_only_one_with_the_name_in_a_heading_gets_it(project):
    project.write({"a/mkdocs.yml": mkdocs_yml(), "a/docs/index.md": PAGE})
    project.write({"b/mkdocs.yml": mkdocs_yml(), "b/docs/index.md": "# Top\n"})
    assert 'headingcase names a --add "Image Tool"' in project.run("check").err
    assert "several sites" in project.run("names", "--add", "Fernwick").err
    assert project.run("names", "--add", "Image Tool").status == 0
    assert "Image Tool" in project.read("a/mkdocs.yml")
    assert project.read("b/mkdocs.yml") == mkdocs_yml()
