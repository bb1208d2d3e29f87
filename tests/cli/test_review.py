import json

import pytest

from tests.project import conf, mkdocs_yml, title
from tests.terminal import Terminal

BASELINE = "headingcase-baseline.json"
PAGE = """# Top

We like the Seed Library a lot.
It is near the Copper Quay today.

## Beside the Copper Quay

## Joining the Seed Library

## Leaving the Seed Library

## Sanding The Edges

## Oiling The Edges
"""


@pytest.fixture
def site(project):
    return project.write({"mkdocs.yml": mkdocs_yml(), "docs/index.md": PAGE})


def review(project, *arguments, **options):
    return Terminal(project.root, "review", *arguments, **options)


def entries(project):
    return {e["text"]: e.get("why") for e in json.loads(project.read(BASELINE))["accepted"]}


@pytest.mark.parametrize("flags", [["--list"], []])
def test_a_list_has_the_commonest_doubt_first_and_changes_nothing(site, flags):
    before, result = site.snapshot(), site.run("review", *flags)
    parts = [
        "1 of 2  How do you write this?",
        'Your prose has "Seed Library" once, and never "seed library":',
        "docs/index.md:3  We like the Seed Library a lot.",
        "[1] Seed Library  [2] seed library",
        "[1] Copper Quay  [2] copper quay",
        "Sanding [t]he [e]dges",
    ]
    assert sorted(parts, key=result.out.index) == parts
    assert (result.status, site.snapshot()) == (0, before)


def test_each_answer_writes_its_own_thing_and_is_not_asked_again(site):
    with review(site) as terminal:
        terminal.press("1")
        assert 'names: ["Seed Library"]' in site.read("mkdocs.yml")
        assert site.read("docs/index.md") == PAGE
        assert "2 sure fixes" in terminal.press("2")
        assert site.read("docs/index.md") == PAGE.replace("Copper Quay\n", "copper quay\n")
        kept = "Oiling The Edges" if "Oiling" in terminal.press("e") else "Sanding The Edges"
        assert "Changed 3 files" in terminal.press("kf")
        assert terminal.status == 0
    assert entries(site) == {kept: "Reviewed"}
    assert site.run("check").status == 0
    assert "Nothing to review" in site.run("review").err


def test_undo_restores_every_byte(site):
    before = site.snapshot()
    with review(site) as terminal:
        assert "nothing to undo" in terminal.press("u")
        terminal.press("k1ef")
        assert "[1] Seed Library" in terminal.press("uuuu")
        assert site.snapshot() == before
        terminal.press("ssea")
    assert site.read("docs/index.md") == PAGE.replace("The E", "the e")


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x04", 0), ("\x03", 130)])
def test_stopping_loses_nothing(site, key, status):
    with review(site) as terminal:
        terminal.press("k" + key)
        assert terminal.status == status
    assert "Seed" not in site.run("review").out


def test_a_file_that_changed_meanwhile_is_not_overwritten(site):
    with review(site) as terminal:
        site.write({"docs/index.md": PAGE + "\nMore.\n"})
        assert "changed after it was read" in terminal.press("2")
        terminal.press("1")
        site.write({"mkdocs.yml": "site_name: Mine\n"})
        assert "changed after it was read" in terminal.press("u")
    assert site.read("docs/index.md") == PAGE + "\nMore.\n"
    assert site.read("mkdocs.yml") == "site_name: Mine\n"


def test_an_answer_that_cannot_be_saved_whole_writes_nothing(site):
    (site.root / "mkdocs.yml").chmod(0o444)
    before = site.snapshot()
    with review(site) as terminal:
        assert "mkdocs.yml: not written" in terminal.press("k")
    assert site.snapshot() == before


def test_with_computed_settings_it_asks_nothing(project):
    config = conf("headingcase_names = load()")
    before = project.write({"conf.py": config, "index.md": PAGE}).snapshot()
    with review(project) as terminal:
        assert (terminal.status, "Add --build" in terminal.screen) == (2, True)
    assert project.snapshot() == before


def test_an_undo_that_is_refused_restores_no_file(project):
    include = ".. literalinclude:: a.rst\n   :start-after: Sanding The Edges\n"
    project.write({"conf.py": conf(), "index.rst": include})
    project.write({"a.rst": title("Sanding The Edges") + title("Oiling The Edges")})
    with review(project) as terminal:
        terminal.press("ef" if "Sanding" in terminal.screen.splitlines()[2] else "esf")
        after = project.write({"a.rst": project.read("a.rst") + "More.\n"}).snapshot()
        assert "changed after it was read" in terminal.press("u")
    assert project.snapshot() == after
    assert "Sanding the edges" in project.read("index.rst")


TOOLTIPS = "\n*[Oiling The]: A chore\n*[Copper Quay]: The harbour\n"


def test_an_unsafe_fix_is_offered_by_itself_with_its_consequence(site):
    site.write({"mkdocs.yml": mkdocs_yml("markdown_extensions: [abbr]")})
    site.write({"docs/index.md": PAGE + TOOLTIPS})
    with review(site) as terminal:
        terminal.press("s")
        assert '"Copper Quay" would lose its tooltip' in terminal.press("2")
        assert "1 sure fix" in terminal.press("s")
        assert '"Oiling The" would lose its tooltip' in terminal.press("a")
        assert (
            site.read("docs/index.md") == PAGE.replace("Sanding The E", "Sanding the e") + TOOLTIPS
        )
        terminal.press("f")
    assert "## Oiling the edges" in site.read("docs/index.md")


def test_a_name_shows_and_corrects_its_other_headings(site):
    site.write({"docs/b.md": "# Using the seed library\n\n## Any seed will do\n"})
    with review(site) as terminal:
        assert "Using the seed library  →  Using the [S]eed [L]ibrary" in terminal.screen
        terminal.press("1")
    assert site.read("docs/b.md") == "# Using the Seed Library\n\n## Any seed will do\n"


def test_a_name_goes_into_the_names_file(site):
    config = mkdocs_yml(options="style: sentence, names_file: names.txt")
    with review(site.write({"mkdocs.yml": config, "names.txt": "# Ours\n"})) as terminal:
        terminal.press("1")
    assert (site.read("names.txt"), site.read("mkdocs.yml")) == ("# Ours\nSeed Library\n", config)


def test_a_label_is_fixed_after_new_settings_moved_it(site):
    config = "site_name: A\nplugins:\n- headingcase:\n    style: sentence\nnav:\n- Waxing The Edges: index.md\n"
    with review(site.write({"mkdocs.yml": config})) as terminal:
        terminal.press("1ka")
    assert site.read("mkdocs.yml").endswith("nav:\n- Waxing the edges: index.md\n")
    assert site.run("check").status == 0


def test_it_goes_on_with_the_baseline_and_drops_what_is_settled(site):
    site.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, baseline: {BASELINE}")})
    site.write({"docs/b.md": "# Rowing To the Copper Quay\n"}).run("baseline")
    with review(site) as terminal:
        assert "accepts 6 headings that nobody has reviewed" in terminal.screen
        terminal.press("y")
        terminal.press("sk" if "Copper" in terminal.screen else "ks")
        terminal.press("a")
    left = entries(site)
    assert (
        left.pop("Joining the Seed Library") == left.pop("Leaving the Seed Library") == "Reviewed"
    )
    assert left.pop("Beside the Copper Quay") is None
    assert [text[:13] for text in left] == ["Rowing to the"]
    result = site.run("check")
    assert result.status == 0
    assert "no longer match" not in result.err


def test_only_the_given_path_is_asked_about(site):
    site.write({"docs/b.md": "# Tying The Edges\n"})
    listed = site.run("review", "docs/b.md").out
    assert "1 sure fix." in listed
    assert "index.md" not in listed


def test_a_narrow_terminal_with_no_colour(site):
    with review(site, columns=30) as terminal:
        text = terminal.screen + terminal.press("?") + terminal.press("ss")
    assert max(map(len, text.splitlines())) <= 30
    assert "[k]eep as is" in text
    assert "\x1b" not in text


def test_colour_marks_letters_and_users_text_stays_text(site):
    site.write({"docs/\x1b[2J.md": "# Tying The Edges\n"})
    with review(site, colour=True) as terminal:
        assert "Tying \x1b[33m\x1b[4mt\x1b[0mhe" in terminal.press("ss")
        assert "\x1b[2J" not in terminal.screen


@pytest.mark.parametrize(
    ("heading", "phrase"),
    [
        ("Recipe Keeper", "Recipe Keeper"),
        ("Use Keeper", "Keeper"),
        ("2. Recipe Keeper", "Recipe Keeper"),
        ("Using Keeper", "Keeper"),
        ("The Keeper", "Keeper"),
        ("Install Docker", "Docker"),
    ],
)
def test_an_ordinary_word_is_asked_about_with_the_first_word(site, heading, phrase):
    site.write({"docs/index.md": f"# Top\n\n## {heading}\n\nWe like Keeper a lot. Ask a docker.\n"})
    assert f"[1] {phrase}  [2]" in site.run("review").out


def test_a_name_drops_the_entries_of_all_the_headings_that_it_settles(site):
    site.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, baseline: {BASELINE}")})
    prose = "# Top\n\nWe like Keeper a lot.\n\n## Using Keeper\n"
    site.write(
        {
            "docs/index.md": prose,
            "docs/b.md": "# Talking To Keeper\n\nA keeper is any keeper.\n\n## Asking the Keeper\n\nA keeper helps.\n",
        }
    )
    site.run("baseline")
    with review(site) as terminal:
        assert "Asking" not in terminal.press("y")
        terminal.press("1q")
    assert list(entries(site)) == ["Talking To Keeper"]


def test_a_doubt_that_an_answer_raises_is_asked_next(site):
    site.write(
        {"docs/index.md": PAGE.split("##")[0] + "## Many Port Ranges near Copper Quay Views\n"}
    )
    with review(site) as terminal:
        assert "[1] Port Ranges" in terminal.press("2")


def test_the_first_spelling_has_the_capitals_even_if_it_is_the_correction(site):
    site.write({"docs/index.md": "# Sending Json\n\nWe use JSON here. We like JSON too.\n"})
    assert "[1] JSON  [2] Json" in site.run("review", "--list").out


def test_a_sure_fix_that_an_answer_puts_in_doubt_is_asked_about(site):
    """A capital is more surely a slip while other headings of the page are in title case."""
    prose = "# Top\n\nWe like Rudder a lot. " + "Fit a rudder. " * 3 + "\n\n"
    site.write(
        {"docs/index.md": prose + "## Sanding The Edges\n## Oiling The Edges\n## Spare Rudder\n"}
    )
    site.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, baseline: {BASELINE}")})
    site.run("baseline")
    with review(site) as terminal:
        assert "3 sure fixes" in terminal.press("y")
        assert "Spare [r]udder" in terminal.press("e")
        assert "[1] Spare Rudder  [2] spare rudder" in terminal.press("sf")
        terminal.press("2f")
    assert "## Spare rudder" in site.read("docs/index.md")
    assert entries(site) == {}
