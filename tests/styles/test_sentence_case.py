import pytest

from headingcase import convert

LEFT_ALONE = {
    "name and word": ("Installing with Helm", ""),
    "phrase of ordinary words": (
        "Deploying to Signal Desk",
        "A signal reaches the desk. We run on Signal Desk, and pay for Signal Desk.",
    ),
    "phrase that opens sentences": (
        "Using Copper Lantern",
        "Copper Lantern draws charts. Copper Lantern is quick.",
    ),
    "plural of a learned name": ("Restarting Pods", "Each Pod runs alone, and a Pod can fail."),
    "possessive of a learned name": ("Reading Lantern's log", "We run Lantern, and trust Lantern."),
    "unknown word": ("Using Zorblax", ""),
    "word outside Latin-1": ("Thanks to Kovačević and Ÿves", ""),
    "cited product": ("Zorblax Spark pricing", "See [Zorblax Spark](https://example.org)."),
    "maker's product": ("Using Azure Key Vault", ""),
    "institution": ("Hosted by Penn State University", ""),
    "class": (
        "Writing a custom Proxy backend",
        "A proxy is a Proxy, and " + "a proxy, " * 5 + "`Proxy()`.",
    ),
    "places": ("Shipping to New York and the United Kingdom", ""),
    "literal": ("Returning None", ""),
    "key": ("Press Enter to continue", ""),
    "label": ("Changes in Version 2", ""),
    "leading label": ("[Beta] Export your data", ""),
    "menu path": ("Open Zorblax > Preferences", ""),
    "badge": ("Bulk export <sup>Beta</sup>", ""),
    "link text": ("See [Getting Started](start.md) first", ""),
    "compound name": ("Using Zorblax-Login", "Install Zorblax-Login with care."),
    "header field": ("Setting Content-Type", ""),
    "path": ("Editing Docs/Zorblax", ""),
    "command": ("Running mkdocs offline", "Run `mkdocs build`."),
    "command heading": ("zorb sync all", "```\nzorb sync all\n```"),
    "dunder": ("__init__ and its arguments", ""),
    "placeholder": ("<name> and its uses", ""),
    "template": ("{{ product }} at a glance", ""),
    "math": ("Solving for $X + Y$ by hand", ""),
    "keys": ("Pressing ++Ctrl+Enter++ twice", ""),
}

REPORTED = {
    "often capitalized": (
        "Adding a Folder",
        "Open a Folder. " + "Each folder has a folder number. " * 60,
        "Adding a folder",
    ),
    "phrase written both ways": (
        "Using Feature Flags",
        "We have Feature Flags. " + "Use feature flags, since feature flags help. " * 12,
        "Using feature flags",
    ),
    "part of a phrase alone": (
        "Tuning the Engine",
        "We run on Compute Engine, and pay for Compute Engine. The engine is quick.",
        "Tuning the engine",
    ),
    "plural of an ordinary word": (
        "Listing Groups",
        "Click on Edit Groups to change a group.",
        "Listing groups",
    ),
    "word after a connector": (
        "Serving Docs",
        "Read the Docs hosts docs. Read the Docs builds docs.",
        "Serving docs",
    ),
    "labels are not prose": (
        "Reading Release Notes",
        "**Release Notes**: short.\n\n| Release Notes |\n|---|\n| x |\n\n"
        'See "the Release Notes" and [the Release Notes](https://example.org).',
        "Reading release notes",
    ),
    "sentence opener": (
        "How To Install Helm",
        "Install Helm first. Install Helm again.",
        "How to install Helm",
    ),
    "brand from prose": ("Starting Zorbdb", "Use ZorbDB now. " * 12, "Starting ZorbDB"),
    "lowercase brand": ("Writing javascript", "", "Writing JavaScript"),
    "british spelling": ("Changing Colours And Behaviour", "", "Changing colours and behaviour"),
    "modern word": ("Adding Webhooks", "", "Adding webhooks"),
    "versus": ("Polling vs. Streaming", "", "Polling vs. streaming"),
    "no expansion": ("Using Local Storage For API", "", "Using local storage for API"),
}


@pytest.mark.parametrize(("heading", "prose"), LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_left_alone(project, heading, prose):
    project.write({"a.md": f"# {heading}\n", "b.md": prose})
    assert project.expected(style="sentence") == []


@pytest.mark.parametrize(("heading", "prose", "expected"), REPORTED.values(), ids=REPORTED)
def test_reported(project, heading, prose, expected):
    project.write({"a.md": f"# {heading}\n", "b.md": prose})
    assert project.expected(style="sentence") == [expected]


def test_a_page_in_title_case_settles_a_doubt(project):
    doubtful = "## Zorblax Export\n"
    project.write({"a.md": doubtful + "## Saving your work\n## Making Copies\n"})
    assert project.expected(style="sentence") == ["Making copies"]
    project.write({"a.md": doubtful + "## Making Copies\n" * 15})
    assert "Zorblax export" not in project.expected(style="sentence")  # Repeats count once.
    project.write({"a.md": doubtful + "".join(f"## Making Copies {n}\n" for n in range(15))})
    assert project.expected(style="sentence")[0] == "Zorblax export"


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("either", []), ("capital", ["Backups: A list"]), ("lower", ["Restores: what to test"])],
)
def test_after_colon(project, setting, expected):
    project.write(
        {"a.md": "## Backups: a list\n## Restores: What to test\n## Hosts: Linux first\n"}
    )
    assert project.expected(style="sentence", after_colon=setting) == expected


def test_words_overrule_the_prose(project):
    project.write({"a.md": "# Opening a Workspace\n\nEach Workspace is a Workspace.\n"})
    assert project.expected(style="sentence") == []
    assert project.expected(style="sentence", words=["Workspace"]) == ["Opening a workspace"]


def test_project_name_and_glossary(project):
    glossary = ".. glossary::\n\n   Build Farm\n      Where it runs.\n"
    page = "Why Lantern\n===========\n\nJoining the Build Farm\n======================\n\n"
    project.write({"conf.py": 'project = "Lantern Docs"', "index.rst": page + glossary})
    assert project.expected(style="sentence") == []
    project.write({"conf.py": 'project = "Other"', "index.rst": page})
    assert project.expected(style="sentence") == ["Why lantern", "Joining the build farm"]


def test_a_command_that_starts_with_the_projects_name(project):
    project.write({"mkdocs.yml": "site_name: hatch", "docs/a.md": "## hatch job run\n## job run\n"})
    assert [
        each["expected"] for each in project.findings("--style=sentence", "--doubts=guess")
    ] == ["Job run"]


def test_siblings_must_all_continue_their_parent(project):
    together = "# Use\n## :tada: on all pages\n## :tada: on one page\n"
    project.write({"a.md": together, "b.md": "# Use\n## with care\n## Other ways\n"})
    assert project.expected(style="sentence") == ["With care"]


def test_a_word_split_by_markup_has_no_fix(project):
    project.write({"a.md": "# Making **B**old Claims\n\n## &eacute;clairs at home\n"})
    assert [finding.fixable for finding in project.check(style="sentence")] == [False, False]


def test_the_sites_whole_name_is_a_name(project):
    project.write(
        {"mkdocs.yml": "site_name: Lantern Field Guide", "docs/a.md": "# The Lantern Field Guide\n"}
    )
    assert project.expected(style="sentence") == []


def test_the_page_overrules_the_built_in_list(project):
    project.write({"a.md": "# Arranging The Windows\n\n" + "Drag windows about. " * 12})
    assert project.expected(style="sentence") == ["Arranging the windows"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Vitamin A And", "Vitamin A and"),
        ("Vitamin A Deficiency", "Vitamin A deficiency"),
        ("Option A Or Option B", "Option A or option B"),
        ("Part 1 Of The Tour", "Part 1 of the tour"),
        ("[Beta] And Beyond", "[Beta] and beyond"),
        ("Plan B For Beginners", "Plan B for beginners"),
        ("2 Or More Hosts", "2 or more hosts"),
        ("Step 1 Sand the hull", None),
        ("Step 1 Before you start", None),
        ("Step 1: And then the hull", None),
        ("Option A - With a proxy", None),
        ("3 From source", None),
    ],
)
def test_a_word_that_continues_a_label_starts_no_title(text, expected):
    assert convert(text, "sentence") == (expected or text)


def test_a_preposition_after_a_label_is_only_in_doubt(project):
    project.write({"a.md": "# Chapter 1 In the beginning\n\n# Option A And the rest\n"})
    assert [each.doubt for each in project.check(style="sentence", doubts="list")] == [True, False]
