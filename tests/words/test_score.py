"""From evidence to verdict."""

import re

import pytest


def capitals(word, times):
    return f"We use {word} here. " * times


WRONG, DOUBT, RIGHT = range(3)


def verdict(project, heading, *, section="", page="", site=""):
    project.write({"a.md": f"{page}\n\n# {heading}\n\n{section}\n", "b.md": site})
    found = project.findings("--style=sentence", "--doubts=list")
    return min((DOUBT if each.get("doubt") else WRONG for each in found), default=RIGHT)


# A heading, some prose, and other prose that gets it a milder verdict.
PAIRS = {
    "site: capitals against lowercase": (
        "Using Lantern",
        {"site": capitals("Lantern", 1) + capitals("lantern", 6)},
        {"site": capitals("Lantern", 6) + capitals("lantern", 1)},
    ),
    "the page outweighs the site": (
        "Using Lantern",
        {"site": capitals("lantern", 60) + capitals("Lantern", 3)},
        {"site": capitals("lantern", 60), "page": capitals("Lantern", 12)},
    ),
    "a phrase": (
        "Using Copper Lantern",
        {"site": capitals("copper lantern", 1)},
        {"site": capitals("Copper Lantern", 1)},
    ),
    "a phrase in steady use": (
        "Using Copper Lantern",
        {"site": capitals("Copper Lantern", 2)},
        {"site": capitals("Copper Lantern", 12)},
    ),
    "a hyphenated form": (
        "Using Copper Lantern",
        {"site": capitals("copper-lantern", 1)},
        {"site": capitals("Copper-Lantern", 1)},
    ),
    "a link's text": (
        "Using Lantern",
        {"section": "See [Lantern](lantern.md)."},
        {"section": "See [Lantern](https://example.org)."},
    ),
    "a link to a package": (
        "Using Copper Lantern",
        {"section": "See [other-lantern](https://example.org)."},
        {"section": "See [copper-lantern](https://example.org)."},
    ),
    "the house spelling": ("Using Postgresql", {}, {"site": capitals("Postgresql", 12)}),
    "a class in the site's code": ("Using Lantern", {}, {"site": "See `Lantern`."}),
    "a link to its own host": (
        "Using Lantern",
        {"section": "See [this](https://example.org/)."},
        {"section": "See [this](https://docs.lantern.example/)."},
    ),
    "the subject of a sentence": (
        "Deploying on Harbour",
        {"section": "Harbour your doubts."},
        {"section": "Harbour injects variables."},
    ),
    "a word that the dictionary lacks": (
        "Using Zorblax",
        {"site": capitals("zorblax", 1)},
        {"site": capitals("Zorblax", 3)},
    ),
    "a name in lowercase": (
        "Running on linux",
        {"site": capitals("Linux", 12)},
        {"site": capitals("Linux", 12) + capitals("linux", 2)},
    ),
    "a name that is also a command": (
        "Running on linux",
        {"site": capitals("Linux", 12)},
        {"site": capitals("Linux", 12) + "Run `linux`."},
    ),
    "a name that is also a word": ("Running python", {"site": capitals("Python", 9)}, {}),
    "the share of one spelling": (
        "Starting Zorbdb",
        {"site": capitals("ZorbDB", 12)},
        {"site": capitals("ZorbDB", 8) + capitals("Zorbdb", 4)},
    ),
    "an acronym": ("Sending Json", {"site": capitals("JSON", 12)}, {"site": capitals("Json", 12)}),
}


@pytest.mark.parametrize(("heading", "against", "in_favour"), PAIRS.values(), ids=PAIRS)
def test_the_evidence_decides(project, heading, against, in_favour):
    assert verdict(project, heading, **against) < verdict(project, heading, **in_favour)


@pytest.mark.parametrize(
    ("milder", "wrong"),
    [
        ("Your duties under the Digital Lantern Rules", "Under the Digital Lantern Rules"),
        ("Using Black-Scholes", "Using Read-Only"),
        ("Using Linux-Login", "Using Linux-Based Tools"),
        ("Released in May", "Things That May Fail"),
        ("Crew Lists tab", "Crew Lists"),
        ("Open the File menu", "Open The menu"),
        ("Zorblax Cache", "Zorblax Cache Limits"),
        ("Zorblax Cache", "Zorblax Overview"),
        ("Changes in Version 2", "Changes in This Version"),
        ("Installing the Rust compiler", "Removing The Rust"),
        ("Import / Export", "Import And Export"),
    ],
)
def test_the_shape_of_the_heading_decides(project, milder, wrong):
    assert verdict(project, milder) > verdict(project, wrong) == WRONG


def test_the_projects_name_keeps_its_capital(project):
    assert verdict(project, "Using Lantern") == WRONG
    project.write({"conf.py": 'project = "Lantern"\nextensions = ["myst_parser"]'})
    assert verdict(project, "Using Lantern") > WRONG


def test_a_fix_lowercases_no_half_of_a_phrase(project):
    project.write({"a.md": "# Picking The Oblique Zorblax Alternative\n"})
    assert project.expected(style="sentence") == ["Picking the Oblique Zorblax Alternative"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ('words = ["lantern"]', ["Using Copper lantern"]),
        ('words = ["lantern"]\nnames = ["Copper Lantern"]', []),
        ('words = ["copper lantern"]\nnames = ["Lantern"]', ["Using copper lantern"]),
    ],
)
def test_no_evidence_outweighs_a_setting_and_the_longer_entry_wins(project, settings, expected):
    page = "# Using Copper Lantern\n\n" + capitals("Copper Lantern", 30)
    project.write({"a.md": page, "headingcase.toml": settings})
    assert project.expected(style="sentence") == expected


def test_a_declared_class_holds_on_its_own_page(project):
    prose = "A spout pours, so dry the spout.\n"
    project.write({"mkdocs.yml": "", "docs/a.md": f"# Using Spout\n\n::: pot.Spout\n\n{prose}"})
    project.write({"docs/b.md": "# Using Spout\n"})
    assert project.places("--style=sentence") == ["docs/b.md:1"]


def test_explain_gives_the_verdict_of_each_heading_with_its_evidence(project):
    project.write({"a.md": "# An example that uses Requests\n\n" + capitals("Requests", 3)})
    project.write({"b.md": "# Sending Requests\n\n" + capitals("requests", 40)})
    out = project.run("names", "--explain", "requests", "--style=sentence").out
    (finding,) = project.check(style="sentence")
    assert f"b.md:1: {finding.message}" in out
    lines = (
        out.partition('a.md:1: "An example that uses Requests" is in doubt')[2]
        .partition("\n\n")[0]
        .splitlines()[1:]
    )
    assert [line.strip() for line in lines[1:4]] == [
        "The site capitalizes it in 3 sentences and lowercases it in 40.",
        "This page capitalizes it in 3 sentences and lowercases it in 0.",
        "This section capitalizes it in 3 sentences and lowercases it in 0.",
    ]
    assert not re.search(r"\d\.\d", out), "a weight or a score"


@pytest.mark.parametrize("style", ["sentence", "headline"])
@pytest.mark.parametrize(
    "text",
    [
        "Getting started",
        "Writing good tests",
        "Deploying on harbour",
        "Parental leave",
        "Next page",
    ],
)
def test_a_plain_slip_on_a_page_by_itself_is_a_finding(project, style, text):
    right = text if style == "sentence" else text.title().replace(" On ", " on ")
    slips = {text, text.lower(), text.title().replace(" On ", " on ")} - {right}
    for slip in slips:
        assert project.write({"a.md": f"# {slip}\n"}).expected(style=style) == [right]


def test_ordinary_words_after_a_name_are_slips(project):
    prose = "We build on Django and on Flask. The integration follows best practices.\n"
    headings = "## Writing tests\n## Django Cache Integration\n## Flask Best Practices\n"
    project.write({"a.md": prose + headings})
    assert project.expected(style="sentence") == [
        "Django cache integration",
        "Flask best practices",
    ]


@pytest.mark.parametrize(
    ("heading", "section", "expected"),
    [
        ("Visiting Mount Everest", "", DOUBT),
        ("Installing CentOS Stream", "", DOUBT),
        ("Consent under GDPR Art. 6", "", DOUBT),
        ("Linux Permissions", "", WRONG),
        ("Creating a Landing page", capitals("landing page", 3), DOUBT),
        ("The Sorting algorithm", "", DOUBT),
        ("Running a Test", "See [this](https://pytest.org/).", WRONG),
        ("Advanced Search", "Search results are sorted.", WRONG),
        ("use a proxy", "Set `username`.", WRONG),
        ("install the package", "Run `pip install it`.", WRONG),
        ("Using Zorblax-Login", capitals("Zorblax-Login", 20), RIGHT),
    ],
)
def test_a_mere_resemblance_is_no_evidence(project, heading, section, expected):
    assert verdict(project, heading, section=section) == expected


def test_a_generic_word_in_the_sites_name_is_not_always_a_name(project):
    project.write({"conf.py": 'project = "User Guide"\nextensions = ["myst_parser"]'})
    assert verdict(project, "Adding a User", section=capitals("user", 10)) == WRONG
    project.write({"a.md": "# Adding a user\n"})
    assert project.expected(style="headline") == ["Adding a User"]


def test_the_items_of_a_menu_are_at_most_in_doubt(project):
    items = "## Export Image\n\nIt saves an image.\n\n## Print Preview\n"
    assert project.write({"a.md": "# The File menu\n" + items}).expected(style="sentence") == []
    assert len(project.write({"a.md": "# Files\n" + items}).expected(style="sentence")) == 2
