import pytest

VERBS = ["Writing", "Sorting", "Adding", "Sending", "Saving", "Moving", "Finding", "Printing"]
SENTENCE = [f"{verb} old messages" for verb in VERBS]
TITLE = [f"{verb} New Folders" for verb in VERBS]


def page(*headings, title=None):
    return (f"# {title}\n" if title else "") + "".join(f"## {each}\n" for each in headings)


@pytest.mark.parametrize(("strictness", "most"), [("strict", 3), ("normal", 2), ("relaxed", 1)])
def test_strictness(project, strictness, most):
    project.write(
        {"a.md": page(*SENTENCE, *TITLE[:most]), "b.md": page(*SENTENCE, *TITLE[: most + 1])}
    )
    findings = project.check(style="consistent", strictness=strictness)
    assert [finding.path.name for finding in findings] == ["a.md"] * most
    assert f"8 in sentence case and {most} in title case" in findings[0].message


def test_an_unbroken_tie_is_silent(project):
    project.write({"a.md": page(SENTENCE[0], TITLE[0], title="Mail")})
    assert project.check(style="consistent") == []


@pytest.mark.parametrize(
    "heading",
    [
        "Article 3 (Fees)",
        "b. Monday Review",
        "Using GitHub APIs",
        "Overview: Basics",
        'Click "Save Changes"',
        "Network Time Protocol (NTP)",
        "Shipping to Norway",
        "Visiting Brindle Harbor",
    ],
)
def test_no_evidence(project, heading):
    project.write({"a.md": page(*SENTENCE, heading) + "\nWe sail to Brindle Harbor.\n"})
    assert project.check(style="consistent") == []


def test_no_fix_where_a_style_does_not_settle_it(project):
    project.write({"a.md": page(*TITLE[:3], "Setting the timeout Option") + "Set `timeout`.\n"})
    project.write({"headingcase.toml": 'doubts = "guess"'})
    assert [finding.fixable for finding in project.check(style="consistent")] == [False]
    assert project.check(style="auto") == []


def test_a_likely_name_does_not_make_a_heading_differ(project):
    project.write({"a.md": page(*SENTENCE[:3], "Using Zorblax")})
    assert project.check(style="consistent", doubts="guess") == []


def test_auto_is_the_default_and_says_what_it_chose(project):
    project.write(
        {
            "a.md": page(*SENTENCE),
            "b.md": page(TITLE[0], "Adding Other Folders", title="A Title Page"),
        }
    )
    result = project.run("check")
    assert "sentence for headings (8 in sentence case, 2 in title case)" in result.err
    assert result.err.count('run "headingcase init"') == 1
    assert project.places() == ["b.md:2", "b.md:3"]


def test_auto_judges_titles_apart(project):
    project.write({f"{n}.md": page(SENTENCE[n], SENTENCE[n - 1], title=TITLE[n]) for n in range(8)})
    project.write({"x.md": page("Odd Folder Names", "Fine", title="Odd message names")})
    assert [finding.style for finding in project.check()] == ["headline", "sentence"]


def test_headings_that_differ_in_digits_vote_once(project):
    releases = (f"Release Notes for {number}" for number in range(30))
    project.write({"a.md": page(*SENTENCE), "b.md": page(*releases)})
    assert {finding.style for finding in project.check()} == {"sentence"}


def test_a_fix_that_shifts_the_majority_is_followed_through(project):
    project.write({"a.md": page(*SENTENCE[:7], *TITLE[:2]), "b.md": page(*TITLE[2:4])})
    assert project.places() == ["a.md:8", "a.md:9"]
    assert project.run("check", "--fix").status == 0
    assert project.read("b.md") == page("Adding new folders", "Sending new folders")


SURE = [f"{verb} The New Folders" for verb in VERBS]
MIXED = {"a.md": page(*SENTENCE[:3], SURE[0]), "b.md": page(*SURE[1:4], SENTENCE[3])}


@pytest.mark.parametrize("is_recorded", [False, True])
def test_on_a_mixed_site_auto_reports_only_towards_a_side_with_three_fifths(project, is_recorded):
    project.write(MIXED)
    if is_recorded:
        project.write({"headingcase.toml": 'baseline = "b.json"'}).run("baseline")
        assert '"headings": "consistent"' in project.read("b.json")
    # Only another page changes, so this also shows that the cache notices the votes.
    for more, places in (
        ([], []),
        (SENTENCE[4:5], []),
        (SENTENCE[4:6], ["a.md:4"]),
        (SURE[4:6], ["b.md:4"]),
    ):
        assert project.write({"c.md": page(*more)}).places() == places


def test_consistent_where_it_is_set_ignores_the_sites_votes(project):
    assert project.write(MIXED).places("--style", "consistent") == ["a.md:4", "b.md:4"]
