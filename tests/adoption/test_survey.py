import re

import pytest

from tests.project import conf, mkdocs_yml, title

FILES = {
    "guide/a.md": "# Writing good notes\n## Saving old files\n## Moving old files\n## Sending Large Files\n",
    "b.md": "# Printing long notes\n## Folding Long Notes\n",
}
VERBS = "Saving Moving Sending Printing Folding Sorting Reading Writing Copying Sharing".split()
NOUNS = "files notes letters maps cards lists books forms".split()


def headings(sentence, title_case):
    """A page with so many different headings in each case."""
    texts = [f"{verb} old {noun}" for noun in NOUNS for verb in VERBS]
    chosen = texts[:sentence] + [text.title() for text in texts[sentence : sentence + title_case]]
    return "".join(f"## {text}\n" for text in chosen)


def test_text(project):
    out = project.write(FILES).run("survey").out
    assert re.search(r"^guide/ +3 +1 +0$", out, re.MULTILINE)
    assert re.search(r"^2 +2 +2 +0$", out, re.MULTILINE)
    assert re.search(r"^sentence +2$", out, re.MULTILINE)
    assert '# headingcase.toml\nstyle = "sentence"' in out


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
    assert f'\nstyle = "{style}"' in out


def test_a_changelog_does_not_decide_and_the_counts_are_those_of_auto(project):
    releases = (
        f"## 1.{n}\n### Fixes For Old Bugs\n### Changes Since Version {n}\n" for n in range(40)
    )
    project.write({"a.md": headings(33, 0), "CHANGELOG.md": "".join(releases)})
    out = project.run("survey").out
    assert "follows sentence case: 33 headings in sentence case, 2 in title case" in out
    assert "(33 in sentence case, 2 in title case)" in project.run("check").err
    assert 'are in CHANGELOG.md, which has "Fixes For Old Bugs" 40 times' in out


@pytest.mark.parametrize(
    ("style", "remark"),
    [
        (None, "The site has no style set yet."),
        ("sentence", "The site has these settings already."),
        ("apa-title", 'The site now has headingcase_style = "apa-title".'),
    ],
)
def test_it_says_which_settings_the_site_has(project, style, remark):
    project.write({"docs/conf.py": conf(style=style), "docs/index.rst": title("Saving old files")})
    assert remark in project.run("survey").out


def test_a_site_keeps_its_own_kind_of_title_case(project):
    project.write({"headingcase.toml": 'style = "apa-title"', "a.md": headings(1, 9)})
    assert '\nstyle = "apa-title"\n\nThe site has these settings' in project.run("survey").out


@pytest.mark.parametrize("is_listed", [False, True])
def test_it_says_when_sphinx_lacks_the_extension(project, is_listed):
    config = conf() if is_listed else "extensions = []\nproject = 'A'\n"
    out = (
        project.write({"conf.py": config, "index.rst": title("Saving old files")}).run("survey").out
    )
    assert ("Builds check nothing" in out) != is_listed


def test_navigation_in_the_other_case_is_pointed_out(project):
    project.write({"mkdocs.yml": "nav: [Saving Old Files: a.md]", "docs/a.md": headings(9, 0)})
    assert (
        "bring 1 finding. Most are in title case; to keep that, add navigation: headline."
        in project.run("survey").out
    )


def test_with_a_baseline_the_next_command_still_fixes_the_stated_findings(project):
    project.write({"headingcase.toml": 'baseline = "b.json"', "a.md": headings(9, 2)}).run(
        "baseline"
    )
    command = re.search("Fix it: headingcase (.*)", project.run("survey").out)[1]
    assert "Fixed 2 headings" in project.run(*command.split()).err


def test_the_next_command_reports_the_stated_findings_of_that_site_alone(project):
    sites = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": headings(9, 2)}
    project.write({f"{site}/{name}": text for site in ("a", "b") for name, text in sites.items()})
    out = project.run("survey").out
    assert out.count("which bring 2 findings") == 2
    assert re.findall(r"Fix it: (.*)", out) == [f"headingcase check --fix {site}" for site in "ab"]
    assert len(project.findings("a")) == 2


def test_a_site_with_no_headings_gets_one_sentence(project):
    out = project.write({"a.md": "Only prose.\n"}).run("survey").out
    assert out.endswith(
        "page\n\nThis site has no headings to judge, so there is no style to recommend.\n"
    )
