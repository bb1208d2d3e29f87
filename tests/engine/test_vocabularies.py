import pytest

from headingcase.cli.flags import flag_layer
from headingcase.engine.workspace import open_workspace
from tests.project import mkdocs_yml

ACCEPT = "styles/config/vocabularies/Garden/accept.txt"
PROSE = "\nThe garden planner is a planner for a garden. Open the garden planner.\n" * 3
SITE = {
    "mkdocs.yml": mkdocs_yml(),
    ".vale.ini": "StylesPath = styles\nVocab = Garden\n",
    "docs/a.md": "## Opening The Garden Planner\n" + PROSE,
}
KEPT, LOWERED = ["Opening the Garden Planner"], ["Opening the garden planner"]


def with_entries(project, text):
    return project.write(SITE | {ACCEPT: text})


@pytest.mark.parametrize(
    "text",
    ["Garden Planner", "\ufeffGarden Planner \r\nx\r\n", r"\bGarden\ Planner\b", "Garden\nPlanner"],
)
def test_a_listed_name_keeps_its_capitals_whatever_the_prose_does(project, text):
    assert with_entries(project, text).expected() == KEPT
    assert "In doubt" not in project.run("check").err


@pytest.mark.parametrize(
    "text",
    [
        "[Gg]arden [Pp]lanner",
        "(?i)Garden Planner",
        "Garden Planners?",
        "Garden|Planner",
        "# Garden Planner",
        "garden planner",
        "Garden planner",
        "GARDEN\nPLANNER",
        "Gardens\nPlanners",
        "((\\",
    ],
)
def test_patterns_comments_and_other_spellings_protect_nothing(project, text):
    assert with_entries(project, text).expected() == LOWERED


def test_a_listed_name_is_never_demanded(project):
    with_entries(project, "Garden Planner\nPlanner")
    assert project.write({"docs/a.md": "## Opening the garden planner\n"}).expected() == []


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"styles/Vocab/Garden/accept.txt": "Garden Planner"}, KEPT),
        (
            {
                "docs/_vale.ini": '\ufeffStylesPath = "../v" # ours\r\nVocab = A, B\r\n[*]\r\n',
                "v/config/vocabularies/B/accept.txt": "Garden Planner",
            },
            KEPT,
        ),
        ({"styles/config/vocabularies/Unused/accept.txt": "Garden Planner"}, LOWERED),
        ({"styles/config/vocabularies/Garden/reject.txt": "Garden Planner"}, LOWERED),
    ],
)
def test_only_the_vocabularies_that_vale_would_use(project, files, expected):
    assert project.write(SITE | files).expected() == expected


def test_a_file_that_cannot_be_read_is_a_note(project):
    result = with_entries(project, b"Caf\xe9").write({"docs/a.md": "# Fine\n"}).run("check")
    assert result.status == 0
    assert "Vale's names are not used" in result.err
    assert "accept.txt:1: not valid UTF-8" in result.err


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"docs/b.md": "*[A]: Any\n*[GP]: Garden Planner\n"}, KEPT),
        ({"docs/b.md": "*[GP]:\r\n  Garden Planner\r\n"}, KEPT),
        (
            {
                "mkdocs.yml": mkdocs_yml(
                    "markdown_extensions: [abbr: {glossary: {GP: Garden Planner}}]"
                )
            },
            KEPT,
        ),
        ({"docs/b.md": "```\n*[GP]: Garden Planner\n```\n"}, LOWERED),
        ({"docs/b.md": "*[G]: Garden\n*[P]: Planner\n*[GP]: Garden planner\n"}, LOWERED),
    ],
)
def test_abbreviations(project, files, expected):
    assert project.write(SITE | files).expected() == expected


def test_a_long_name(project):
    name = "Garden Waste Collection and Compost Delivery Scheme"
    with_entries(project, name).write({"docs/a.md": f"## Joining The {name}\n"})
    assert project.expected() == [f"Joining the {name}"]


@pytest.mark.parametrize(("file", "start"), [(ACCEPT, ""), ("docs/b.md", "*[GP]: ")])
def test_the_cache_and_an_open_site_notice_a_change(project, file, start):
    project.write(SITE | {file: ""})
    (site,) = open_workspace([project.root], flag_layer()).sites
    for name, expected in (("Seed Bank", LOWERED), ("Garden Planner", KEPT), ("", LOWERED)):
        project.write({file: start + name})
        assert [each["expected"] for each in project.findings()] == expected
        site = site.with_changes({project.root / file: None})
        assert [each.finding.expected for each in site.judge().wrong] == expected


def test_a_listed_name_does_not_speak_against_an_identifier(project):
    with_entries(project, "Planner").write({"docs/a.md": "## planner 2\n\nRun `planner`.\n"})
    assert project.run("check", "--doubts", "guess").status == 0
