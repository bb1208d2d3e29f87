import pytest

from tests.project import conf, mkdocs_yml, title

PAGE = "# Garden Notes\n\n## Related work\n"


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('style = "sentense"', 'Did you mean "sentence"?'),
        ('style = "title-case"', "chicago-headline, chicago18-headline"),
        ('style = "off"', 'use "any"'),
        ('style = "any"', "checks nothing"),
        ('title = "any"\nheadings = "any"', "checks nothing"),
        ('levels = {4 = "sentance"}', "levels.4:"),
        ('levels = {zero = "any"}', "levels.zero: a depth"),
        ('nmes = ["a"]', 'Did you mean "names"?'),
        ('names = "GitHub"', 'expected a list, not a single string. Write ["GitHub"]'),
        ("names = [1]", "names.0: expected a string"),
        ('names_file = "none.txt"', "names_file: none.txt: cannot be read"),
        ('severity = "fatal"', "info, warning, error"),
        ('preset = "gogle"', 'Did you mean "google"?'),
        ('source = "nowhere"', "is not a folder"),
        ('[overrides."a/**"]\nexclude = []', "overrides.a/**.exclude: cannot be set for a folder"),
        ("style = ", "not valid TOML"),
    ],
)
def test_refusals(project, toml, message):
    result = project.write({"headingcase.toml": toml, "a.md": PAGE}).run("check")
    assert (result.status, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("z.md", "---\na: b\nheadingcase:\n  stile: any\n---\n", "z.md:4: headingcase.stile"),
        ("z.md", "---\nheadingcase: {style: off}\n---\n", 'use "any"'),
        ("z.md", "---\nheadingcase: any\n---\n", "z.md:2: headingcase: expected a mapping"),
        ("z.md", "---\nheadingcase: {style: any\n---\n", "not valid YAML"),
        ("z.rst", "Text.\n\n.. headingcase::\n   :levels: 3\n", "z.rst:4: headingcase.levels"),
        ("z.rst", ".. headingcase:: keep\n", "A keep comment has one colon"),
    ],
)
def test_a_bad_page_option_stops_the_run(project, name, text, message):
    result = project.write({"a.md": PAGE, name: text}).run("check", "--style=sentence")
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_layers_from_weakest_to_strongest(project):
    def styles(*flags):
        return {finding["style"] for finding in project.findings(*flags)}

    page = title("the bad Heading Of It")
    project.write(
        {"docs/index.rst": page, "docs/conf.py": "", "headingcase.toml": 'preset = "springer"'}
    )
    assert styles() == {"springer-headline"}
    project.write({"headingcase.toml": 'preset = "springer"\ntitle = "ap-title"'})
    assert styles() == {"ap-title"}
    project.write({"docs/conf.py": conf(style="apa-title")})
    assert styles() == {"apa-title"}
    assert styles("--style=hctc") == {"hctc"}
    project.write(
        {
            "docs/conf.py": conf(
                'headingcase_overrides = {"*": {"style": "headline"}, "i*": {"style": "mla-title"}}'
            )
        }
    )
    assert styles("--style=hctc") == {"mla-title"}
    project.write({"docs/index.rst": ".. headingcase::\n   :title: sentence\n\n" + page})
    assert styles("--style=hctc") == {"sentence"}


def test_lists_add_up_and_paths_start_from_their_file(project):
    project.write(
        {
            "pyproject.toml": '[tool.headingcase]\nnames_file = "meta/names.txt"\nexclude = ["site/docs/old/"]',
            "meta/names.txt": "\ufeff# A comment\r\nC# Tools  # and another\r\n\r\nOne\xa0Desk",
            "site/mkdocs.yml": mkdocs_yml(options="style: sentence, names: [Two Desk]"),
            "site/docs/a.md": "---\nheadingcase: {names: [Three Desk]}\n---\n"
            "# On c# tools, one desk, two desk, three desk, four desk\n",
            "site/docs/old/b.md": PAGE,
        }
    )
    assert project.expected(names=["Four Desk"]) == [
        "On C# Tools, One Desk, Two Desk, Three Desk, Four Desk"
    ]


def test_directive_lists(project):
    options = ".. headingcase::\n   :names: One Desk, Two Desk\n   :levels: 2=headline, 3=any\n\n"
    project.write({"a.rst": options + title("On One Desk") + title("On two desk now", "-")})
    assert project.expected(style="sentence") == ["On Two Desk Now"]


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("google", ["Notes: On files with names", "More of these", "Deep down below"]),
        ("conference-publishing", ["Notes: On Files with Names", "More of These"]),
        ("acl", ["Notes: On Files With Names"]),
        ("neurips", ["More of these", "Deep down below"]),
        ("ieee", ["Notes: On Files With Names", "More of These", "Deep down below"]),
    ],
)
def test_presets(project, preset, expected):
    project.write(
        {"a.md": "# Notes: on Files with Names\n## More Of These\n##### Deep Down Below\n"}
    )
    assert project.expected(preset=preset) == expected


def test_any_is_allowed_where_an_override_checks_something(project):
    toml = 'style = "any"\n[overrides."new/"]\nstyle = "sentence"'
    project.write({"headingcase.toml": toml, "old.md": PAGE, "new/a.md": PAGE})
    assert project.places() == ["new/a.md:1"]


def test_a_glob_that_matches_nothing_is_noted(project):
    project.write({"mkdocs.yml": mkdocs_yml(options="exclude: [api/a.md]"), "docs/api/a.md": PAGE})
    assert 'the glob "api/a.md" matches no page' in project.run("check").err


@pytest.mark.parametrize(("severity", "status"), [("info", 0), ("warning", 1), ("error", 1)])
def test_severity(project, severity, status):
    project.write(
        {"headingcase.toml": f'style = "sentence"\nseverity = "{severity}"', "a.md": PAGE}
    )
    result = project.run("check")
    assert (result.status, f"a.md:1: {severity}:" in result.out) == (status, True)
