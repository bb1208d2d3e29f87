import json
import subprocess

import pytest

from tests.project import conf, mkdocs_yml, needs_git, title

TOML = 'style = "sentence"\nbaseline = "meta/accepted.json"\n'
FILE = "meta/accepted.json"
VERSION_1 = """{
  "version": 1,
  "auto": {"..": {"headings": "sentence"}},
  "accepted": [
    {"path": "../a.md", "text": "Old Slip", "why": "before the check"}
  ]
}
"""


def entries(project):
    return json.loads(project.read(FILE))["accepted"]


def test_only_new_slips_fail_and_get_fixed(project):
    project.write({"headingcase.toml": TOML, "a.md": "# Old Slip\n"})
    assert project.run("baseline", "--why", "legacy").status == 0
    assert project.run("check").status == 0
    project.write({"a.md": "# New Slip\n\n# Old Slip\n\n# Old Slip\n"})
    assert project.places() == ["a.md:1", "a.md:5"]
    project.write({"a.md": "# New Slip\n\n# Old Slip\n"}).run("check", "--fix")
    assert project.read("a.md") == "# New slip\n\n# Old Slip\n"
    assert project.places("--no-baseline") == ["a.md:3"]


def test_reasons_are_kept_and_stale_entries_pruned(project):
    project.write({"headingcase.toml": TOML, "a.md": "# Old Slip\n", "b.md": "# Gone Soon\n"})
    project.run("baseline", "--why", "first")
    project.write({"c.md": "# Later Slip\n"}).run("baseline", "--why", "second")
    assert [entry["why"] for entry in entries(project)] == ["first", "first", "second"]
    project.write({"b.md": "# Gone soon\n", "d.md": "# Not Accepted\n"})
    assert "1 entry that no longer matches" in project.run("check").err
    project.run("baseline", "--prune")
    assert [entry["text"] for entry in entries(project)] == ["Old Slip", "Later Slip"]


def test_version_1_opens_and_pins_auto(project):
    page = "## Old Slip\n## Adding Many Titles\n## Sorting The Titles\n"
    project.write({"headingcase.toml": f'baseline = "{FILE}"', FILE: VERSION_1, "a.md": page})
    assert project.places() == ["a.md:2", "a.md:3"]
    project.run("baseline", "--prune")
    assert project.read(FILE) == VERSION_1.replace('"version": 1', '"version": 2')


@pytest.mark.parametrize(
    ("files", "setting"),
    [
        (
            {"conf.py": conf(), "index.rst": title("Old Slip")},
            'headingcase_baseline = "headingcase-baseline.json"',
        ),
        (
            {"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Old Slip\n"},
            "baseline: headingcase-baseline.json",
        ),
    ],
)
def test_with_none_configured_it_adds_the_setting(project, files, setting):
    advice = 'is not in use. "headingcase init" adds the baseline setting'
    files = {name: text.replace("Old Slip", "Sanding The Edges") for name, text in files.items()}
    project.write(files).run("baseline")
    assert setting in project.read(next(iter(files)))
    assert advice in project.write(files).run("check").err
    project.run("init", "--yes")
    assert setting in project.read(next(iter(files)))


@pytest.mark.mkdocs
def test_mkdocs_honours_it(project):
    config = mkdocs_yml("nav: [Old Label: a.md]", options="style: sentence, baseline: b.json")
    project.write({"mkdocs.yml": config, "docs/a.md": "# Old Slip\n"}).run("baseline")
    assert project.mkdocs("--strict").status == 0


def test_sites_that_share_a_file_keep_each_others_entries(project):
    for site in "ab":
        project.write({f"{site}/conf.py": conf(), f"{site}/index.rst": title("Old Slip")})
    project.write({"headingcase.toml": TOML}).run("baseline")
    project.run("baseline", "a")
    assert [entry["path"] for entry in entries(project)] == ["../a/index.rst", "../b/index.rst"]


@needs_git
def test_changes_on_two_branches_merge(project):
    def baseline_with(*numbers):
        project.write({f"{n}.md": "# Old Slip\n" if n in numbers else "# Fine\n" for n in range(8)})
        project.run("baseline")
        return project.read(FILE)

    project.write({"headingcase.toml": TOML})
    project.write({"base": baseline_with(0, 2, 4, 5, 7), "ours": baseline_with(0, 1, 2, 4, 5, 7)})
    project.write({"theirs": baseline_with(0, 2, 4, 7)})
    subprocess.run(["git", "merge-file", "ours", "base", "theirs"], cwd=project.root, check=True)
    assert project.read("ours") == baseline_with(0, 1, 2, 4, 7)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "damaged"),
        ("[]", "damaged"),
        ('{"version": 1, "auto": {}, "accepted": [{"path": 1}]}', "damaged"),
        (VERSION_1.replace('"Old Slip"', "1"), "damaged"),
        (VERSION_1.replace('"why"', '"under": [1], "why"'), "damaged"),
        (VERSION_1.replace('"version": 1', '"version": true'), "damaged"),
        (VERSION_1.replace('"sentence"', '"auto"'), "damaged"),
        (VERSION_1.replace("    {", "<<<<<<< HEAD\n    {"), "merge conflict"),
        ('{"version": 3}', "from a newer headingcase"),
    ],
)
def test_a_bad_file_is_an_error_and_is_not_overwritten(project, content, message):
    project.write({"headingcase.toml": TOML, FILE: content, "a.md": "# Old Slip\n"})
    for command in ("check", "baseline"):
        result = project.run(command)
        assert (result.status, message in result.err) == (2, True)
    assert project.read(FILE) == content


def changelog(*releases, top="Changes"):
    return f"# {top}\n" + "".join(f"## {each}\n### Core\n#### Bug Fixes\n" for each in releases)


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        (changelog("3.0", "2.0", "1.0"), [4]),
        (changelog("2.0", "1.1", "1.0"), [7]),
        (changelog("2.0", "1.0", "0.9"), [10]),
        (changelog("3.0", "2.0", "1.0", top="History"), [4]),
        (changelog("2.1", "2.0 (withdrawn)", "1.0"), [4]),
        (changelog("Second", "First", top="History"), []),
    ],
)
def test_the_new_one_of_equal_headings_is_blamed(project, page, lines):
    project.write({"headingcase.toml": TOML, "a.md": changelog("2.0", "1.0")}).run("baseline")
    assert [finding.line for finding in project.write({"a.md": page}).check()] == lines


def test_a_clean_site_gets_a_file_only_if_it_is_named(project):
    for site, heading in (("a", "Old Slip"), ("b", "All fine")):
        project.write({f"{site}/conf.py": conf(), f"{site}/index.rst": title(heading)})

    def written(*path):
        project.run("baseline", *path)
        return sorted(name[0] for name in project.snapshot() if name.endswith(".json"))

    assert (written(), written("b")) == (["a"], ["a", "b"])


BEDS = "# Beds\n## Sanding The Edges\n"


def moved(project, files):
    project.write({"headingcase.toml": TOML, "a.md": BEDS}).run("baseline", "--why", "old")
    (project.root / "a.md").unlink()
    return project.write(files)


@pytest.mark.parametrize("flags", [(), ("--prune",)])
def test_an_entry_follows_its_moved_page(project, flags):
    result = moved(project, {"new/b.md": BEDS}).run("check")
    assert (result.status, "no longer" in result.err) == (0, False)
    assert project.places("new/b.md") == []
    project.run("baseline", *flags)
    assert [(each["path"], each["why"]) for each in entries(project)] == [("../new/b.md", "old")]


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ({"a.md": BEDS, "b.md": BEDS}, ["b.md:2"]),
        ({"a.md": "# Beds\n", "b.md": BEDS}, ["b.md:2"]),
        ({"b.md": BEDS, "c.md": BEDS}, ["b.md:2", "c.md:2"]),
        ({"b.md": BEDS.replace("Beds", "Hulls")}, ["b.md:2"]),
        ({"b.md": BEDS + "## Sanding The Edges\n"}, ["b.md:3"]),
    ],
)
def test_a_copy_or_a_heading_under_other_parents_is_new(project, files, places):
    assert moved(project, files).places() == places
    assert project.places("b.md") == places[:1]


def test_a_site_does_not_prune_the_entry_of_another_sites_moved_page(project):
    config = mkdocs_yml(options=f"style: sentence, baseline: ../{FILE}")
    project.write({"a/mkdocs.yml": config, "a/docs/a.md": "# Fine\n"})
    project.write({"b/mkdocs.yml": config, "b/docs/a.md": BEDS}).run("baseline")
    (project.root / "b/docs/a.md").rename(project.root / "b/docs/b.md")
    project.run("baseline", "--prune")
    assert [each["path"] for each in entries(project)] == ["../b/docs/b.md"]


def test_the_advice_to_prune_selects_its_own_site(project):
    settings = 'style = "sentence"\nbaseline = "b.json"\n'
    project.write({"my site/headingcase.toml": settings, "my site/a.md": "# Tying The Edges\n"})
    project.run("baseline", "my site")
    said = project.write({"my site/a.md": "# Knots\n"}).run("check", "my site").err
    assert 'headingcase baseline "my site" --prune' in said
