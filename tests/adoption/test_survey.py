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


def test_text(project):
    out = project.write(FILES).run("survey").out
    assert re.search(r"^guide/ +3 +1 +0$", out, re.MULTILINE)
    assert re.search(r"^2 +2 +2 +0$", out, re.MULTILINE)
    assert re.search(r"^sentence +2$", out, re.MULTILINE)
    assert re.findall(r"^(\S+) +\d+$", out, re.MULTILINE) == ["sentence", "headline"]
    assert 'With style = "sentence", it has 2 findings, and' in out
    assert out.endswith("Set the site up in this style: headingcase init --style sentence\n")


@pytest.mark.parametrize(
    ("sentence", "title_case", "verdict", "style"),
    [
        (30, 3, "The site follows sentence case: 30 headings in sentence case, 3 in", "sentence"),
        (3, 30, "The site follows title case", "headline"),
        (45, 24, "The site is mixed, but leans to sentence case", "sentence"),
        (20, 21, "The site is evenly split, so either case is a fair choice", "headline"),
        (2, 1, "Too few headings show a case", "sentence"),
    ],
)
def test_the_verdict(project, sentence, title_case, verdict, style):
    out = project.write({"a.md": headings(sentence, title_case)}).run("survey").out
    assert verdict in out
    assert f'With style = "{style}"' in out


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
        ("", (), "The site has no style set yet.", "init --style sentence"),
        ("", ("--style", "apa-title"), 'With style = "apa-title"', "init --style apa-title"),
        ("", ("--style", "auto"), 'With style = "auto"', "review --style auto"),
        ('style = "headline"', (), 'With the site\'s style = "headline"', "review"),
        ('style = "headline"\nbaseline = "b.json"', (), "It has a baseline", "review"),
        ('headings = "sentence"', (), 'title = "auto" and headings = "sentence"', "review"),
        (
            'title = "headline"\n[overrides."b.md"]\nstyle = "headline"',
            ("--style", "sentence"),
            'The site now has title = "headline"',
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
    assert out.endswith(f": headingcase {command}\n")
    stated = re.search(r"it has (\d+) finding", out)[1]
    fix = re.search("would change: headingcase (.*)", out)[1].replace("--diff", "--fix")
    assert f"Fixed {stated} heading" in project.run(*fix.split()).err


def test_an_unknown_style_is_refused(project):
    result = project.write(FILES).run("survey", "--style", "sentense")
    assert (result.status, "--style" in result.err) == (2, True)


def test_titles_and_headings_can_differ(project):
    titles = {f"{verb}.md": f"# {verb} the Old Maps\n" for verb in VERBS}
    out = project.write({"a.md": headings(9, 1), **titles}).run("survey").out
    assert 'With title = "headline" and headings = "sentence", it has 1 finding' in out
    assert re.findall(": headingcase (.*)", out) == ["init"]


def test_navigation_in_the_other_case_is_pointed_out(project):
    project.write({"mkdocs.yml": "nav: [Saving The Old Files: a.md]", "docs/a.md": headings(9, 0)})
    assert (
        "bring 1 finding. Most are in title case; to keep that, add navigation: headline."
        in project.run("survey").out
    )


@pytest.mark.parametrize(("first", "paths"), [("a", ["a", "b"]), (".", ["b", "docs"])])
def test_the_next_command_reports_the_stated_findings_of_that_site_alone(project, first, paths):
    sites = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": headings(9, 2)}
    project.write({f"{site}/{name}": text for site in (first, "b") for name, text in sites.items()})
    out = project.run("survey").out
    assert out.count("it has 2 findings") == 2
    assert sorted(re.findall("headingcase check --diff (.*)", out)) == paths
    assert [len(project.findings(path)) for path in paths] == [2, 2]


def test_a_site_with_no_headings_gets_one_sentence(project):
    out = project.write({"a.md": "Only prose.\n"}).run("survey").out
    assert out.endswith(
        "page\n\nThis site has no headings to judge, so there is no style to recommend.\n"
    )


def test_a_survey_of_a_folder_counts_what_a_check_of_it_reports(project):
    page = title("Sanding The Edges") + ".. include:: ../shared.txt\n"
    files = {"conf.py": conf(), "guide/a.rst": page, "shared.txt": title("Oiling The Edges", "-")}
    out = project.write(files).run("survey", "guide", "--style=sentence").out
    assert len(project.findings("guide", "--style=sentence")) == 1
    assert "1 heading on 1 page" in out
    assert "it has 1 finding," in out
