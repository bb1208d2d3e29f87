import pytest

from tests.adoption.test_survey import VERBS, headings
from tests.cli.test_review import BASELINE, PAGE, entries
from tests.project import mkdocs_yml
from tests.terminal import Terminal

SLIP = "\n## Tying The Edges\n"
MKDOCS = {"mkdocs.yml": "site_name: A  # Ours.\n", "docs/index.md": PAGE}
SPHINX = {"docs/conf.py": "extensions = [\n    'myst_parser',  # Ours.\n]\n", "docs/index.md": PAGE}


def init(project, *flags):
    return project.run("init", "--yes", "--style", "sentence", *flags)


@pytest.mark.parametrize(
    ("files", "host"),
    [
        pytest.param(MKDOCS, "mkdocs", marks=pytest.mark.mkdocs),
        pytest.param(SPHINX, "sphinx", marks=pytest.mark.sphinx),
    ],
)
def test_the_build_is_green_and_one_slip_is_one_warning(project, files, host):
    result = init(project.write(files))
    assert f"  {next(iter(files))}\n" in result.out
    assert "\n  headingcase" in result.out.partition("requirements")[2]
    assert "# Ours." in project.read(next(iter(files)))
    assert project.read("docs/index.md") == PAGE
    assert (result.status, project.run("check").status) == (0, 0)
    assert getattr(project, host)().places == []
    before = project.write({"docs/index.md": PAGE + SLIP}).snapshot()
    assert init(project).status == 0
    assert project.snapshot() == before
    assert getattr(project, host)().places == ["docs/index.md:16"]


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("mkdocs.yml", "a: 1\n", "a: 1\nplugins:\n  - search\n  - headingcase:\n      style: sentence\n"),
        ("mkdocs.yml", "plugins:\n  tags: {}\n", "plugins:\n  headingcase: {style: sentence}\n  tags: {}\n"),
        ("mkdocs.yml", mkdocs_yml(options="title: any"), mkdocs_yml(options="title: any, headings: sentence")),
        ("docs/conf.py", "headingcase_style = 'headline'\r\n", "headingcase_style = 'headline'\r\nextensions = [\"sphinx_headingcase\"]\r\n"),
        ("docs/conf.py", "extensions = ('a',)\nextensions += b\n", "extensions = ('a', \"sphinx_headingcase\",)\nextensions += b\nheadingcase_style = \"sentence\"\n"),
        ("docs/conf.py", "def setup(app):\n    pass\n", "def setup(app):\n    pass\n\n\nextensions = [\"sphinx_headingcase\"]\nheadingcase_style = \"sentence\"\n"),
        ("zensical.toml", "[project]\n", '[project]\n[project.plugins.headingcase]\nstyle = "sentence"\n'),
        ("headingcase.toml", None, 'style = "sentence"\n'),
    ],
)  # fmt: skip
def test_what_it_writes(project, name, before, after):
    project.write(
        {"docs/index.md": "# Top\n", "docs/a.rst": ""} | ({name: before} if before else {})
    )
    assert init(project).status == 0
    assert project.read(name) == after
    assert len(project.snapshot()) == 3


def test_a_style_in_toml_stays_there(project):
    files = {"mkdocs.yml": "plugins: [tags]\n", "headingcase.toml": 'style = "headline"\n'}
    init(project.write(files | {"docs/index.md": "# Top\n"}))
    assert project.read("mkdocs.yml") == "plugins: [headingcase, tags]\n"


@pytest.mark.parametrize(
    "code",
    [
        "extensions = find()",
        "extensions = []\nfrom base import *",
        "globals().update(runpy.run_path('base.py'))",
        "extensions = []\nlocals().update(base)",
        "load_base()\nextensions.append('myst_parser')",
    ],
)
def test_a_file_that_cannot_be_edited_safely_is_left(project, code):
    result = init(
        project.write({"docs/conf.py": code, "docs/index.rst": "On The Top\n==========\n"})
    )
    assert (result.status, project.read("docs/conf.py")) == (1, code)
    assert 'extensions = [*extensions, "sphinx_headingcase"]\nheadingcase_style =' in result.out


def test_computed_settings_are_mentioned(project):
    project.write(SPHINX | {"docs/conf.py": SPHINX["docs/conf.py"] + "language = find()\n"})
    assert "only --build sees what the build sees" in init(project).out


def test_with_no_terminal_it_only_says_what_it_would_do(project):
    page = "# The Top of the Hill\n\n## Sanding the Edges\n\n## Oiling the Deck\n"
    before = project.write(MKDOCS | {"docs/index.md": page}).snapshot()
    said = project.run("init").out
    assert said.index("headline: 0 findings") < said.index("sentence: ")
    assert "would set up headline in mkdocs.yml" in said
    assert project.snapshot() == before


@pytest.mark.parametrize("style", ["auto", "any", "nonsense"])
def test_it_needs_a_real_style(project, style):
    before = project.write(MKDOCS).snapshot()
    assert project.run("init", "--yes", "--style", style).status == 2
    assert project.snapshot() == before


def test_it_takes_each_site_in_turn(project):
    project.write(
        {f"a/{k}": v for k, v in MKDOCS.items()} | {f"b/{k}": v for k, v in SPHINX.items()}
    )
    assert init(project).status == project.run("check").status == 0
    assert {f"a/{BASELINE}", f"b/docs/{BASELINE}"} < project.snapshot().keys()


def test_it_puts_a_baseline_to_use_and_accepts_nothing_more(project):
    project.write(MKDOCS | {"mkdocs.yml": mkdocs_yml()})
    project.run("baseline")
    project.write({"mkdocs.yml": mkdocs_yml()})
    assert '"headingcase init" adds the baseline setting' in project.run("check").err
    init(project.write({"docs/index.md": PAGE + SLIP}))
    assert project.places() == ["docs/index.md:16"]


@pytest.mark.parametrize(
    ("keys", "accepted", "is_fixed"),
    [("sa", 5, False), ("sf", 3, True), ("sr1\x03", 3, False)],
)
def test_every_way_ends_green(project, keys, accepted, is_fixed):
    with Terminal(project.write(MKDOCS).root, "init", columns=40) as terminal:
        assert max(map(len, terminal.screen.splitlines())) <= 40
        assert ("  docs/index.md\n" in terminal.press(keys)) == is_fixed
    assert ("Sanding the edges" in project.read("docs/index.md")) == is_fixed
    assert len(entries(project)) == accepted
    assert project.run("check").status == 0


def test_a_review_of_everything_ends_with_what_it_did_and_leaves_no_baseline(project):
    with Terminal(project.write(MKDOCS).root, "init") as terminal:
        assert "baseline" not in terminal.press("sr")
        end = terminal.press("12a")
    assert "Fixed 3 headings.\nAdded 1 name: Seed Library\nNothing is left to review." in end
    assert "baseline" not in end + project.read("mkdocs.yml")
    assert BASELINE not in project.snapshot()
    assert project.run("check").status == 0


def test_it_ends_with_what_is_left_and_how_to_go_on(project):
    with Terminal(project.write(MKDOCS).root, "init") as terminal:
        end = terminal.press("srkq")
    assert "No heading was changed.\nKept 2 headings as written" in end
    assert "Left unreviewed: 3 headings" in end
    assert 'To go on, run "headingcase review".' in end


@pytest.mark.parametrize(("keys", "set_up"), [("nsa", "b"), ("saq", "a"), ("sa\x03", "a")])
def test_of_several_sites_one_can_be_passed_over_and_stopping_still_sums_up(project, keys, set_up):
    project.write({f"{site}/{name}": text for site in "ab" for name, text in MKDOCS.items()})
    with Terminal(project.root, "init") as terminal:
        assert "Site 1 of 2" in terminal.screen
        assert f"Changed:\n  {set_up}/{BASELINE}\n  {set_up}/mkdocs.yml\n\n" in terminal.press(keys)


def test_quitting_stops_at_the_first_of_several_sites(project):
    project.write({f"{site}/{name}": text for site in "ab" for name, text in MKDOCS.items()})
    with Terminal(project.root, "init") as terminal:
        assert "Site 2" not in terminal.press("srq")


@pytest.mark.parametrize("keys", ["q", "sq"])
def test_quitting_before_the_last_question_writes_nothing(project, keys):
    before = project.write(MKDOCS).snapshot()
    with Terminal(project.root, "init") as terminal:
        terminal.press(keys)
        assert terminal.status == 0
    assert project.snapshot() == before


def test_the_extension_gets_its_own_line_after_an_item_with_no_comma(project):
    init(project.write(SPHINX | {"docs/conf.py": "extensions = [\n  'myst_parser'  # Ours.\n]\n"}))
    expected = "extensions = [\n  'myst_parser',  # Ours.\n  \"sphinx_headingcase\"\n]\n"
    assert project.read("docs/conf.py").startswith(expected)


def test_it_counts_the_votes_as_the_survey_does(project):
    project.write({"a.md": "# Oiling the old deck\n", "b.md": "# Top\n\n## Oiling the old deck\n"})
    assert "Headings in sentence case: 2." in project.run("init").out


MIXED = {
    "mkdocs.yml": "site_name: A\n",
    "docs/a.md": headings(9, 1),
    **{f"docs/{verb}.md": f"# {verb} the Old Maps\n" for verb in VERBS},
}


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ("ma", "      title: headline\n      headings: sentence\n"),
        ("sa", "      style: sentence\n"),
    ],
)
def test_two_styles_come_first_where_titles_and_headings_differ(project, keys, written):
    with Terminal(project.write(MIXED).root, "init") as terminal:
        said = "mixed (headline for page titles and sentence for other headings): 1 finding,"
        assert said in terminal.screen
        assert "[m]ixed  [s]entence  [h]eadline" in terminal.screen
        terminal.press(keys)
        assert terminal.status == 0
    assert f"headingcase:\n{written}      baseline:" in project.read("mkdocs.yml")


@pytest.mark.mkdocs
def test_yes_gives_both_styles_to_each_configuration_in_the_folder(project):
    project.write(MIXED | {"properdocs.yml": "site_name: A\n"})
    assert project.run("init", "--yes").status == 0
    for name in ("mkdocs.yml", "properdocs.yml"):
        assert "title: headline\n      headings: sentence\n" in project.read(name)
    assert len(entries(project)) == 1
    assert project.mkdocs("--strict").status == 0


def test_a_second_configuration_gets_both_styles_of_one_that_is_set_up(project):
    first = mkdocs_yml(options="title: apa-title, headings: sentence")
    project.write(MIXED | {"mkdocs.yml": "site_name: A\n", "properdocs.yml": first})
    project.run("init", "--yes")
    assert "title: apa-title\n      headings: sentence\n" in project.read("mkdocs.yml")


@pytest.mark.parametrize(
    ("text", "options", "times"),
    [
        ('!!! note "Read This First"\n    Text.\n', "", 1),
        ('=== "On The Deck"\n    Text.\n', "", 1),
        ('!!! note "Read This First"\n    Text.\n', "captions: sentence", 0),
        ("!!! note\n    Text.\n", "", 0),
    ],
)
def test_it_says_when_tab_and_admonition_titles_go_unchecked(project, text, options, times):
    config = mkdocs_yml("markdown_extensions: [admonition, pymdownx.tabbed]", options=options)
    out = init(project.write({"mkdocs.yml": config, "docs/a.md": "# Top\n\n" + text})).out
    assert out.count("titles are checked only if you add a setting") == times


def test_the_setting_for_captions_is_shown_in_a_books_own_syntax(project):
    page = "# Top\n\n```{admonition} Mind The Gap\nText.\n```\n"
    toc = "format: jb-book\nroot: intro\n"
    project.write({"_config.yml": "title: Kettle\n", "_toc.yml": toc, "intro.md": page})
    assert "headingcase_captions: sentence" in project.run("init", "--style", "sentence").out
