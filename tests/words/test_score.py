"""From evidence to verdict, on both sides of each threshold."""

import pytest

FILLER = " ".join(f"w{number}" for number in range(1000)) + "."  # Makes a site large.


def capitals(word, times):
    return f"We use {word} here. " * times


def is_reported(project, heading, *, section="", page="", site=""):
    project.write({"a.md": f"{page}\n\n# {heading}\n\n{section}\n", "b.md": site})
    return bool(
        [finding for finding in project.check(style="sentence") if "a.md" in str(finding.path)]
    )


# A heading, the prose with which it is reported, and the prose with which it passes.
PAIRS = {
    "site: capitals against lowercase": (
        "Using Lantern",
        {"site": capitals("Lantern", 1) + capitals("lantern", 2)},
        {"site": capitals("Lantern", 2) + capitals("lantern", 2)},
    ),
    "the page outweighs the site": (
        "Example using Requests",
        {"site": capitals("requests", 30) + capitals("Requests", 1)},
        {"site": capitals("requests", 30), "page": capitals("Requests", 1)},
    ),
    "the section outweighs the page": (
        "Using Lantern",
        {"site": capitals("lantern", 30), "page": capitals("lantern", 1) + capitals("Lantern", 3)},
        {
            "site": capitals("lantern", 30),
            "page": capitals("lantern", 1),
            "section": capitals("Lantern", 3),
        },
    ),
    "beside one lowercase word": (
        "Using the new Lantern",
        {"site": capitals("lantern", 1)},
        {},
    ),
    "among several lowercase words": (
        "Lighting big rooms with Lantern",
        {"site": capitals("lantern", 1), "section": capitals("lantern", 1)},
        {"site": capitals("lantern", 9)},
    ),
    "a phrase": (
        "Using Copper Lantern",
        {"site": capitals("Copper Lantern", 1) + capitals("copper lantern", 1)},
        {"site": capitals("Copper Lantern", 1)},
    ),
    "a phrase of everyday words": (
        "Using Copper Lantern",
        {"site": capitals("Copper Lantern", 1) + "A lantern is copper."},
        {"site": capitals("Copper Lantern", 2) + "A lantern is copper."},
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
    "a package's address": (
        "Linux Compress",
        {"section": "See [it](https://example.org/linux/compress)."},
        {"section": "See [it](https://example.org/x/linux-compress/)."},
    ),
    "the house spelling": ("Using Postgresql", {}, {"site": capitals("Postgresql", 10)}),
    "a class in the section's code": (
        "Using Lantern",
        {"site": capitals("lantern", 1) + "See `Lantern`."},
        {"site": capitals("lantern", 1), "section": "See `Lantern`."},
    ),
    "a vendor's product": (
        "Using Azure Lantern",
        {"section": capitals("lantern", 1)},
        {},
    ),
    "an unused word beside a name": (
        "Using CentOS Stream",
        {"site": FILLER + capitals("stream", 1)},
        {"site": FILLER},
    ),
    "a word that the dictionary lacks": (
        "Using Zorblax",
        {"site": capitals("zorblax", 1)},
        {"site": capitals("zorblax", 1) + capitals("Zorblax", 1)},
    ),
    "a version tag": ("Moving to V2", {"site": capitals("v2", 2)}, {}),
    "a name in lowercase": (
        "Running on linux",
        {"site": capitals("Linux", 2)},
        {"site": capitals("Linux", 1)},
    ),
    "a name that the prose also lowercases": (
        "Running on linux",
        {"site": capitals("Linux", 10) + capitals("linux", 1)},
        {"site": capitals("Linux", 9) + capitals("linux", 1)},
    ),
    "a name that is also a command": (
        "Running on linux",
        {"site": capitals("Linux", 2)},
        {"site": capitals("Linux", 2) + "Run `linux`."},
    ),
    "the share of one spelling": (
        "Starting Zorbdb",
        {"site": capitals("ZorbDB", 9) + capitals("zorbdb", 1)},
        {"site": capitals("ZorbDB", 8) + capitals("zorbdb", 1)},
    ),
    "an acronym": ("Sending Json", {"site": capitals("JSON", 2)}, {"site": capitals("Json", 2)}),
}


@pytest.mark.parametrize(("heading", "against", "in_favour"), PAIRS.values(), ids=PAIRS)
def test_the_evidence_decides(project, heading, against, in_favour):
    assert is_reported(project, heading, **against)
    assert not is_reported(project, heading, **in_favour)


@pytest.mark.parametrize(
    ("prose", "passes", "fails"),
    [
        # Lantern scores -0.3, 0.5 and 1.3 with these.
        (capitals("Lantern", 1) + capitals("lantern", 1), "Using Lantern", "Using Lantern Copies"),
        (
            capitals("Lantern", 3) + capitals("lantern", 1) * 2 + "`Lantern`",
            "Using Lantern Copies",
            "Using The Lantern",
        ),
        (capitals("Lantern", 1), "Using The Lantern", None),
    ],
)
def test_the_heading_moves_the_threshold(project, prose, passes, fails):
    project.write({"a.md": f"# {passes}\n# {fails or 'Fine'}\n", "b.md": prose})
    wrong = {
        finding.text: [word.word for word in finding.words]
        for finding in project.check(style="sentence")
    }
    assert "Lantern" not in wrong.get(passes, [])
    assert not fails or "Lantern" in wrong[fails]


@pytest.mark.parametrize(
    ("passes", "fails"),
    [
        ("Your duties under the Digital Lantern Rules", "Under the Digital Lantern Rules"),
        ("Using Black-Scholes", "Using Read-Only"),
        ("Using Linux-Login", "Using Linux-Based Tools"),
        ("Released in May", "What May Fail"),
    ],
)
def test_the_shape_of_the_heading_decides(project, passes, fails):
    assert not is_reported(project, passes)
    assert is_reported(project, fails)


def test_a_declared_class_holds_on_its_own_page(project):
    prose = "A spout pours, so dry the spout.\n"
    project.write({"mkdocs.yml": "", "docs/a.md": f"# Using Spout\n\n::: pot.Spout\n\n{prose}"})
    project.write({"docs/b.md": "# Using Spout\n"})
    assert project.places("--style=sentence") == ["docs/b.md:1"]


def test_explain_gives_the_verdict_of_each_heading_with_its_evidence(project):
    project.write({"a.md": "# Using Requests\n\n" + capitals("Requests", 1)})
    project.write({"b.md": "# Sending Requests\n\n" + capitals("requests", 30)})
    out = project.run("names", "--explain", "requests", "--style=sentence").out
    (finding,) = project.check(style="sentence")
    assert f"b.md:1: {finding.message}" in out
    passing = (
        out.partition('a.md:1: "Using Requests" passes\n')[2].partition("\n\n")[0].splitlines()
    )
    assert "this page never has it in lowercase" in passing[-1]
    score = float(passing[0].split()[2].rstrip(","))
    assert sum(float(line.split()[0]) for line in passing[1:]) == pytest.approx(score)
