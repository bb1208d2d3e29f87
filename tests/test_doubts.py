"""The verdict between right and wrong, wherever a user meets it."""

import json

import pytest

from tests.project import conf, mkdocs_yml

LIKELY_RIGHT, LIKELY_WRONG = "Meeting Zorblax", "Zorblax Cloud"
PAGE = f"# Top\n\n## {LIKELY_RIGHT}\n\n## {LIKELY_WRONG}\n\nIt is a cloud.\n"
TOML = 'style = "sentence"\nbaseline = "b.json"\n'
COUNT = 'In doubt: 2 headings, which fail nothing. Settle them with "headingcase review'


@pytest.fixture
def site(project):
    return project.write({"headingcase.toml": 'style = "sentence"\n', "a.md": PAGE})


def accepted(project):
    return sorted(each["text"] for each in json.loads(project.read("b.json"))["accepted"])


def test_doubts_are_counted_in_one_line_and_fail_nothing(site):
    result = site.run("check")
    assert (result.status, result.out, result.err.count(COUNT)) == (0, "", 1)
    assert site.findings() == site.check() == []


def test_list_shows_both_spellings_and_fails_nothing(site):
    result = site.run("check", "--doubts=list")
    assert (result.status, COUNT in result.err) == (0, True)
    question = 'is in doubt: is it "Zorblax Cloud" or "Zorblax cloud"? (sentence)\n'
    assert f'a.md:5: info: "Zorblax Cloud" {question}' in result.out
    assert "a.md" not in result.err  # A listed doubt is not named a second time.


def test_guess_settles_each_by_its_likelier_reading(site):
    result = site.run("check", "--doubts=guess")
    assert (result.status, "In doubt:" in result.err) == (1, False)
    assert [(f.line, f.doubt) for f in site.check(doubts="guess")] == [(5, False)]
    site.run("check", "--doubts=guess", "--fix")
    assert site.read("a.md") == PAGE.replace("Cloud", "cloud")


def test_a_page_can_set_it(site):
    site.write({"b.md": "---\nheadingcase: {doubts: guess}\n---\n" + PAGE})
    assert site.places() == ["b.md:8"]


def test_listed_doubts_in_the_formats_and_the_api(site):
    def listed(form):
        return site.run("check", "--doubts=list", f"--format={form}").out

    site.write({"b.md": "# Sanding The Edges\n"})
    rows = json.loads(listed("json"))
    assert [row.get("doubt") for row in rows] == [True, True, None]
    assert [word["word"] for word in rows[1]["words"]] == ["Cloud"]
    levels = [line.split()[0] for line in listed("github").splitlines()]
    assert levels == ["::notice", "::notice", "::warning"]
    results = json.loads(listed("sarif"))["runs"][0]["results"]
    assert [each["level"] for each in results] == ["note", "note", "warning"]
    assert [finding.doubt for finding in site.check(doubts="list")] == [True, True, False]


@pytest.mark.parametrize("doubts", ["count", "list"])
def test_a_fix_corrects_only_the_wrong_word(site, doubts):
    page = PAGE + "\n## Zorblax And Quenby\n"
    assert site.write({"a.md": page}).run("check", "--fix", f"--doubts={doubts}").status == 0
    assert site.read("a.md") == page.replace("And", "and")


@pytest.mark.parametrize("doubts", ["count", "list"])
@pytest.mark.parametrize(
    "host", [pytest.param(host, marks=getattr(pytest.mark, host)) for host in ("sphinx", "mkdocs")]
)
def test_a_strict_build_stays_green(project, host, doubts):
    project.write({"docs/index.md": PAGE})
    if host == "sphinx":
        config = conf(f"headingcase_doubts = {doubts!r}")
        result = project.write({"docs/conf.py": config}).sphinx("-W")
    else:
        config = mkdocs_yml(options=f"style: sentence, doubts: {doubts}")
        result = project.write({"mkdocs.yml": config}).mkdocs("--strict")
    assert (result.status, result.text.count(COUNT)) == (0, 1)
    assert ('"Zorblax Cloud" is in doubt' in result.text) == (doubts == "list")


def test_new_prose_does_not_fail_an_accepted_doubt(site):
    site.write({"headingcase.toml": TOML}).run("baseline")
    assert accepted(site) == [LIKELY_RIGHT, LIKELY_WRONG]
    assert "In doubt:" not in site.run("check").err
    site.write({"a.md": PAGE + "\nIt is a cloud like any cloud.\n" * 9})
    assert site.places("--no-baseline") == ["a.md:5"]
    assert site.run("check").status == 0


def test_an_accepted_doubt_is_not_called_a_finding(site):
    site.write({"headingcase.toml": TOML, "b.md": "# Sanding The Edges\n"})
    assert "b.json accepts 3 headings: 3 added, 0 removed." in site.run("baseline").err
    assert "b.json accepts 3 findings or doubts" in site.run("check").err


def test_prune_keeps_an_entry_until_its_doubt_is_settled(site):
    site.write({"headingcase.toml": TOML}).run("baseline")
    site.write({"b.md": PAGE}).run("baseline", "--prune")
    assert accepted(site) == [LIKELY_RIGHT, LIKELY_WRONG]
    site.write({"a.md": PAGE.replace("Cloud", "cloud")}).run("baseline", "--prune")
    assert accepted(site) == [LIKELY_RIGHT]


def test_explain_shows_both_sides_and_names_a_command_that_asks(site):
    out = site.run("names", "--explain", "Cloud").out
    in_heading = out.partition('"Cloud" is in doubt, and likely wrong:\n')[2].partition("\n\n")[0]
    assert [line.strip() for line in in_heading.splitlines()] == [
        "The site capitalizes it in 0 sentences and lowercases it in 1.",
        "This page capitalizes it in 0 sentences and lowercases it in 1.",
        "This section capitalizes it in 0 sentences and lowercases it in 1.",
        "For leaving it: it follows a word that is spelt like a name.",
    ]
    assert out.endswith('\n\nSettle it with "headingcase review".\n')
    assert LIKELY_WRONG in site.run("review").out
