"""What each answer of `review` writes, and what it leaves alone, in a real pseudo-terminal."""

import pytest

from tests.cli.test_review import BASELINE, PAGE, entries, review
from tests.project import conf, mkdocs_yml

OPENING = PAGE.split("##")[0]


@pytest.fixture
def site(project):
    return project.write({"mkdocs.yml": mkdocs_yml(), "docs/index.md": PAGE})


def is_settled(site):
    result = site.run("check")
    return result.status == 0 and "In doubt" not in result.err and "no longer" not in result.err


DJANGO = """# Top

We like Django. It runs on Django too. Most use Django now. Then pip gets django for you.

## Installing django

## Testing with Django

See [Testing with Django](#testing-with-django).
"""


def test_the_capital_spelling_corrects_a_lowercase_name_and_leaves_the_right_headings(site):
    site.write({"docs/index.md": DJANGO})
    with review(site) as terminal:
        assert "[1] Django  [2] django" in terminal.screen
        assert 'Answer 2 makes "django" a name, so it also changes 1 other' in terminal.screen
        assert "Fixed 1 heading." in terminal.press("1")
    assert site.read("docs/index.md") == DJANGO.replace("Installing d", "Installing D")
    assert site.read("mkdocs.yml") == mkdocs_yml()


def test_a_spelling_for_one_heading_changes_no_other(site):
    site.write({"docs/index.md": DJANGO})
    with review(site) as terminal:
        assert "also changes" not in terminal.press("e")
        terminal.press("2")
    assert site.read("docs/index.md") == DJANGO
    assert entries(site) == {"Installing django": "Reviewed"}


def test_a_split_question_takes_a_spelling_for_each_heading(site):
    with review(site) as terminal:
        assert "Heading 1 of 2  How do you write it here?" in terminal.press("e")
        assert "Nothing is left to review" in terminal.press("122a")
    assert "## Joining the Seed Library\n\n## Leaving the seed library" in site.read(
        "docs/index.md"
    )
    assert "names" not in site.read("mkdocs.yml")
    assert is_settled(site)


def test_a_name_beside_an_everyday_word_has_a_third_spelling(site):
    prose = "We keep the Git Repository small. A git repository grows. Use git often.\n\n"
    site.write({"docs/index.md": f"# Top\n\n{prose}## Cloning the Git Repository\n"})
    with review(site) as terminal:
        assert "[2] git repository  [3] Git repository" in terminal.screen
        terminal.press("3")
    assert "## Cloning the Git repository" in site.read("docs/index.md")


def test_the_example_is_from_the_middle_of_a_sentence_on_its_true_line(site):
    prose = "Keeper starts here.\nThen `x` comes,\nand we like **Keeper** a lot. Ask a keeper.\n"
    site.write({"docs/index.md": f"# Top\n\n## Using Keeper\n\n{prose}"})
    listed = site.run("review", "--list").out
    assert 'Your prose has "Keeper" once, and "keeper" once:' in listed
    assert "docs/index.md:7  Then … comes, and we like Keeper a lot." in listed


@pytest.mark.parametrize("has_baseline", [False, True])
def test_keeping_a_doubt_leaves_the_sure_slips_to_be_fixed(site, has_baseline):
    site.write({"docs/index.md": OPENING + "## Rowing To the Copper Quay\n"})
    if has_baseline:
        site.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, baseline: {BASELINE}")})
        site.run("baseline")
    with review(site) as terminal:
        assert "Rowing [t]o the Copper Quay" in terminal.press("yk" if has_baseline else "k")
        terminal.press("a")
    assert entries(site) == {"Rowing to the Copper Quay": "Reviewed"}
    assert is_settled(site)


def test_after_keeping_a_doubt_and_quitting_the_slip_is_still_a_finding(site):
    site.write({"docs/index.md": OPENING + "## Rowing To the Copper Quay\n"})
    with review(site) as terminal:
        assert "Left: 1 finding, so a strict build fails." in terminal.press("kq")
    assert site.run("check", "--fix").status == 0
    assert is_settled(site)


def test_keeping_one_doubt_of_a_heading_still_asks_about_the_other(site):
    site.write({"docs/index.md": OPENING + "## The Seed Library, or the Copper Quay\n"})
    with review(site) as terminal:
        assert "[1] Copper Quay" in terminal.press("k")
        terminal.press("2")
    assert entries(site) == {"The Seed Library, or the copper quay": "Reviewed"}
    assert is_settled(site)


def test_one_fix_among_sixty_is_refused_by_its_number(site):
    headings = "".join(f"## Sanding The Edge {n}\n\n" for n in range(1, 61))
    site.write({"docs/index.md": f"# Top\n\n{headings}"})
    with review(site) as terminal:
        terminal.press("k")
        assert "Type numbers from 1 to 60" in terminal.enter("61")
        assert "59 sure fixes" in terminal.enter("17")
        assert "Fixed 59 headings.\nKept 1 heading" in terminal.press("a")
    assert entries(site) == {"Sanding The Edge 17": "Reviewed"}
    assert is_settled(site)


def test_a_sure_fix_is_answered_with_a_name_and_its_other_slip_is_still_fixed(site):
    prose = "The image is small, and the tool is quick. Each image needs a tool."
    site.write({"docs/index.md": f"# Top\n\n{prose}\n\n## Opening The Image Tool\n"})
    with review(site) as terminal:
        assert "1  Image Tool\n  2  Image\n  3  Tool" in terminal.press("n")
        assert "Opening [t]he Image Tool" in terminal.press("1")
        assert "Added 1 name: Image Tool" in terminal.press("a")
    assert "## Opening the Image Tool" in site.read("docs/index.md")
    assert is_settled(site)


def test_no_name_is_offered_for_a_word_that_cannot_be_one(site):
    site.write({"docs/index.md": "# Sanding The edges\n"})
    with review(site) as terminal:
        assert "[n]ame" not in terminal.screen


@pytest.mark.parametrize("config", [{"mkdocs.yml": mkdocs_yml()}, {"docs/conf.py": conf()}])
def test_a_folder_is_excluded_from_within_a_question(project, config):
    old = {f"docs/old [1]/{name}.md": "# Tying The Knots\n" for name in "ab"}
    before = project.write({**config, **old, "docs/index.md": "# Oiling The Edges\n"}).snapshot()
    with review(project) as terminal:
        assert "1  docs/old [1]/  (has 2 of the headings above)" in terminal.press("x")
        assert "3 sure fixes" in terminal.press("b")
        assert "1 sure fix." in terminal.press("x1")
        terminal.press("u")
        assert project.snapshot() == before
        assert "Excluded: docs/old [1]" in terminal.press("x1a")
    assert all(project.read(name) == text for name, text in old.items())
    assert is_settled(project)


def test_excluding_a_file_drops_its_entries_from_the_baseline(site):
    site.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, baseline: {BASELINE}")})
    site.write({"docs/index.md": "# Top\n", "docs/old.md": "# Tying The Knots\n"}).run("baseline")
    with review(site) as terminal:
        terminal.press("yx1")
    assert entries(site) == {}


def test_a_range_of_fixes_can_be_refused(site):
    site.write({"docs/index.md": "".join(f"## Sanding The Edge {n}\n" for n in range(1, 7))})
    with review(site) as terminal:
        terminal.press("k")
        assert 'Kept as it is: "Sanding The Edge 5"' in terminal.enter("1, 4-5")
    assert sorted(entries(site)) == [f"Sanding The Edge {n}" for n in (1, 4, 5)]


def test_a_name_can_be_typed(site):
    site.write({"docs/index.md": "# Importing from Day One Classic\n"})
    with review(site) as terminal:
        assert "5  another part of the heading" in terminal.press("n")
        terminal.press("5")
        assert 'does not have "Day Two"' in terminal.enter("Day Two")
        terminal.press("n5")
        assert '"Day One" is now a name.' in terminal.enter("Day One")
    assert 'names: ["Day One"]' in site.read("mkdocs.yml")


@pytest.mark.parametrize(
    ("headings", "name"),
    [
        (["Using iA Keeper"], "iA Keeper"),
        (["Step 1: Get Zorblax AI Keeper"], "Zorblax AI Keeper"),
        (["Using iA Keeper", "Asking the Keeper"], "Keeper"),
    ],
)
def test_the_name_includes_the_names_that_always_stand_before_it(site, headings, name):
    prose = "We like Keeper a lot. We like Zorblax. We use Zorblax. Ask a keeper.\n\n"
    site.write({"docs/index.md": "# Top\n\n" + prose + "".join(f"## {h}\n" for h in headings)})
    assert f"[1] {name}  [2]" in site.run("review", "--list").out


def test_a_fix_says_what_changed_with_it(site):
    site.write(
        {"docs/index.md": "# Oiling The Edges\n", "docs/b.md": "[Oiling The Edges](index.md)\n"}
    )
    with review(site) as terminal:
        assert "Also updated to match: 1 link" in terminal.press("a")


def test_the_prose_of_an_excluded_include_is_not_shown(site):
    extensions = "markdown_extensions: [pymdownx.snippets]"
    site.write({"mkdocs.yml": mkdocs_yml(extensions, options="style: sentence, exclude: [old.md]")})
    site.write({"old.md": "Go to the Seed Library.\n", "docs/b.md": '--8<-- "old.md"\n'})
    assert 'has "Seed Library" once' in site.run("review", "--list").out


def test_it_says_when_an_answer_has_settled_the_next_question(site):
    site.write({"docs/a.md": "# Oiling The Edges\n## Oiling The Mast\n"})
    site.write({"docs/index.md": "# Oiling The Keel\n"})
    with review(site) as terminal:
        screen = terminal.press("ex1")
    assert "docs/a.md is now excluded.\nYour answers have also settled 1 question here." in screen
