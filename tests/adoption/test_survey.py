import re

import pytest

from tests.project import conf, mkdocs_yml, title

FILES = {
    "guide/a.md": "# Writing good notes\n## Saving old files\n## Moving old files\n## Sending The Large Files\n",
    "b.md": "# Printing long notes\n## Folding The Long Notes\n",
}
VERBS = "Saving Moving Sending Printing Folding Sorting Reading Writing Copying Sharing".split()
NOUNS = "files notes letters maps cards lists books forms".split()


def headings(sentence, title_case):
    """A page with so many different headings in each case."""
    texts = [f"{verb} the old {noun}" for noun in NOUNS for verb in VERBS]
    chosen = texts[:sentence] + [text.title() for text in texts[sentence : sentence + title_case]]
    return "".join(f"## {text}\n" for text in chosen)


def styles_table(out):
    """The findings and the headings in doubt, for each style that a survey has counted."""
    table = out.partition("Findings  In doubt\n")[2].partition("\n\n")[0]
    rows = re.findall(r"^(.+?) +(\d+) +(\d+)", table, re.MULTILINE)
    return {style: (int(findings), int(doubts)) for style, findings, doubts in rows}


def stated(out):
    return tuple(map(int, re.search(r"(\d+) findings? and (\d+) headings? in doubt", out).groups()))


def test_text(project):
    out = project.write(FILES).run("survey").out
    assert re.search(r"^guide/ +3 +1 +0$", out, re.MULTILINE)
    assert re.search(r"^Level 2 +2 +2 +0$", out, re.MULTILINE)
    assert re.search(r"^sentence +2 +0  recommended$", out, re.MULTILINE)
    assert list(styles_table(out)) == ["sentence", "headline"]
    assert 'With the "sentence" style, the site would have 2 findings and 0 headings in' in out
    assert "Set up the site in this style: headingcase init --style sentence\n" in out
    assert out.endswith('settings: style = "sentence"\n')


@pytest.mark.parametrize(
    ("sentence", "title_case", "verdict", "style"),
    [
        (30, 3, "The site follows sentence case: 30 headings in sentence case, 3 in", "sentence"),
        (3, 30, "follows title case: 30 headings in title case, 3 in sentence case.", "headline"),
        (45, 24, "The site uses both cases, but leans to sentence case", "sentence"),
        (20, 21, "The site is evenly split, so either case is a fair choice", "headline"),
        (2, 1, "There are too few headings to tell", "sentence"),
    ],
)
def test_the_verdict(project, sentence, title_case, verdict, style):
    out = project.write({"a.md": headings(sentence, title_case)}).run("survey").out
    assert verdict in out
    assert f'With the "{style}" style' in out


def test_a_changelog_does_not_decide_and_the_counts_are_those_of_auto(project):
    releases = (
        f"## 1.{n}\n### Fixes For The Old Bugs\n### Changes Since Version {n}\n" for n in range(40)
    )
    project.write({"a.md": headings(33, 0), "CHANGELOG.md": "".join(releases)})
    out = project.run("survey").out
    assert "follows sentence case: 33 headings in sentence case, 2 in title case" in out
    assert "(33 in sentence case, 2 in title case)" in project.run("check").err
    assert 'are in CHANGELOG.md, which has "Fixes For The Old Bugs" 40 times' in out


@pytest.mark.parametrize(
    ("settings", "flags", "said", "command"),
    [
        ("", (), "recommended", "init --style sentence"),
        ("", ("--style", "apa-title"), 'With the "apa-title" style', "init --style apa-title"),
        ("", ("--style", "auto"), 'With the "auto" style', "review --style auto"),
        ('style = "headline"', (), '"headline" style, the site has', "review"),
        ('style = "headline"\nbaseline = "b.json"', (), "The site has a baseline", "review"),
        ('headings = "sentence"', (), "keep the site's headings setting", "init --style sentence"),
        ('style = "headline"\nseverity = "info"', (), "its findings fail nothing", "review"),
        (
            'title = "headline"\nheadings = "sentence"\n[overrides."b.md"]\nstyle = "headline"',
            ("--style", "sentence"),
            'is set to the "headline" style for page titles and "sentence" for other headings',
            "review --style sentence",
        ),
    ],
)
def test_the_printed_commands_see_the_stated_findings(project, settings, flags, said, command):
    project.write({"headingcase.toml": settings, "a.md": headings(9, 2), "b.md": headings(3, 1)})
    if "baseline" in settings:
        project.run("baseline")
    out = project.run("survey", *flags).out
    assert said in out
    assert f": headingcase {command}\n" in out
    fix = re.search("would change: headingcase (.*)", out)[1].replace("--diff", "--fix")
    assert f"Fixed {stated(out)[0]} heading" in project.run(*fix.split()).err


def test_an_unknown_style_is_refused(project):
    result = project.write(FILES).run("survey", "--style", "sentense")
    assert (result.status, "--style" in result.err) == (2, True)


def test_titles_and_headings_can_differ(project):
    titles = {f"{verb}.md": f"# {verb} the Old Maps\n" for verb in VERBS}
    out = project.write({"a.md": headings(9, 1), **titles}).run("survey").out
    assert "Page titles follow title case (10 of 10), but other headings follow sentence" in out
    assert '"sentence" for other headings, the site would have 1 finding ' in out
    assert out.endswith(':\n  title = "headline"\n  headings = "sentence"\n')
    assert re.findall(": headingcase (.*)", out) == ["init"]


def test_navigation_in_the_other_case_is_pointed_out(project):
    project.write({"mkdocs.yml": "nav: [Saving The Old Files: a.md]", "docs/a.md": headings(9, 0)})
    assert (
        "give 1 finding. The labels lean to title case. To keep them that way, also set navigation: headline."
        in project.run("survey").out
    )


@pytest.mark.parametrize(("first", "paths"), [("a", ["a", "b"]), (".", ["b", "docs"])])
def test_the_next_command_reports_the_stated_findings_of_that_site_alone(project, first, paths):
    sites = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": headings(9, 2)}
    project.write({f"{site}/{name}": text for site in (first, "b") for name, text in sites.items()})
    out = project.run("survey").out
    assert out.count("the site has 2 findings") == 2
    assert sorted(re.findall("headingcase check --diff (.*)", out)) == paths
    assert [len(project.findings(path)) for path in paths] == [2, 2]


def test_a_site_with_no_headings_gets_one_sentence(project):
    out = project.write({"a.md": "Only prose.\n"}).run("survey").out
    assert out.endswith(
        "page\n\nThis site has no headings to check, so there is no style to recommend.\n"
    )


def test_a_survey_of_a_folder_counts_what_a_check_of_it_reports(project):
    page = title("Sanding The Edges") + ".. include:: ../shared.txt\n"
    files = {"conf.py": conf(), "guide/a.rst": page, "shared.txt": title("Oiling The Edges", "-")}
    out = project.write(files).run("survey", "guide", "--style=sentence").out
    assert len(project.findings("guide", "--style=sentence")) == 1
    assert "1 heading on 1 page" in out
    assert "1 finding and" in out


def test_a_survey_of_a_folder_says_that_init_covers_more(project):
    project.write({"mkdocs.yml": "site_name: A\n", **{f"docs/{k}": v for k, v in FILES.items()}})
    out = project.run("survey", "docs/guide").out
    assert "4 headings on 1 page" in out
    assert "these pages would have 1 finding " in out
    assert "Set up the whole site" in out
    assert "whole" not in project.run("survey").out


def test_the_sites_own_style_is_among_those_counted(project):
    project.write({"headingcase.toml": 'style = "apa-title"', "a.md": "## Working with Files\n"})
    for flags in ((), ("--style", "sentence")):
        out = project.run("survey", *flags).out
        assert styles_table(out) == {"headline": (0, 0), "apa-title": (1, 0), "sentence": (1, 0)}
        assert re.search("^apa-title .* the site's style$", out, re.MULTILINE)


# Titles, labels and level 3 are in title case, and level 2 is in sentence case.
MIXED_SITE = {
    "mkdocs.yml": "site_name: A\nnav: [Saving the Old Files: a.md, Moving the Old Files: b.md]\n",
    "docs/a.md": headings(12, 1)
    + "## Joining the Seed Library\n\nWe like the Seed Library a lot.\n",
    "docs/b.md": "## Notes\n"
    + "".join(f"### {verb} the Long {noun}\n" for verb in VERBS for noun in ("Maps", "Cards"))
    + "## Lists\n",
    **{f"docs/{verb}.md": f"# {verb} the Old Maps\n" for verb in VERBS},
}
LEVELS = 'levels = {3 = "headline"}\n'
OWN_SETTINGS = [
    "",
    LEVELS,
    'navigation = "any"\n',
    LEVELS + 'navigation = "sentence"\n',
    LEVELS + 'title = "any"\n',
    'navigation = "headline"\nheadings = "sentence"\n',
]


def counted_by_check(project):
    found = project.findings("--doubts", "list", "--no-baseline")
    doubts = sum(bool(each.get("doubt")) for each in found)
    return len(found) - doubts, doubts


@pytest.mark.parametrize("settings", OWN_SETTINGS)
def test_init_offers_the_surveys_styles_with_the_same_numbers(project, settings):
    project.write(MIXED_SITE | {"headingcase.toml": settings})
    survey, init = project.run("survey").out, project.run("init").out
    rows = re.findall(r"^  (?:\w+ \()?(.+?)\)?: (\d+) findings?, (\d+) in", init, re.MULTILINE)
    offered = {style: (int(findings), int(doubts)) for style, findings, doubts in rows}
    assert len(offered) >= 2
    assert offered == styles_table(survey)
    assert next(iter(offered.values())) == stated(survey)


@pytest.mark.parametrize("flags", [(), ("--style", "sentence")])
@pytest.mark.parametrize("settings", OWN_SETTINGS)
def test_the_printed_init_gives_the_stated_numbers(project, settings, flags):
    out = project.write(MIXED_SITE | {"headingcase.toml": settings}).run("survey", *flags).out
    assert project.run(*re.search(": headingcase (init.*)", out)[1].split(), "--yes").status == 0
    assert counted_by_check(project) == stated(out)


@pytest.mark.parametrize("flags", [(), ("--style", "sentence")])
@pytest.mark.parametrize("settings", [*OWN_SETTINGS, LEVELS + 'style = "apa-title"\n'])
def test_the_printed_settings_and_check_give_the_stated_numbers(project, settings, flags):
    out = project.write(MIXED_SITE | {"headingcase.toml": settings}).run("survey", *flags).out
    if "navigation" in settings or "levels" in settings:
        assert not re.search("(check|review) --style", out)  # The flag would undo those settings.
    lines = re.findall(r"(\w+): ([\w-]+)$", out.partition("settings:")[2], re.MULTILINE)
    project.write({"headingcase.toml": settings + "".join(f'{k} = "{v}"\n' for k, v in lines)})
    assert counted_by_check(project) == stated(out)


def test_a_level_with_its_own_style_has_no_say_in_the_recommendation(project):
    assert "leaves out" not in project.write(MIXED_SITE).run("survey").out
    out = project.write({"headingcase.toml": LEVELS}).run("survey").out
    assert "other headings follow sentence case (12 of " in out
    assert "whose level, folder or page has a style of its own" in out
    assert "These numbers keep the site's levels setting as it is." in out
    assert "Other headings in sentence case: 12." in project.run("init").out


def test_both_count_what_a_baseline_accepts(project):
    project.write({"headingcase.toml": 'baseline = "b.json"', "a.md": headings(20, 2)})
    project.run("baseline")
    assert stated(project.run("survey").out) == (2, 0)
    said = "sentence: 2 findings, 0 in doubt. The baseline already accepts 2 of these headings."
    assert said in project.run("init").out
