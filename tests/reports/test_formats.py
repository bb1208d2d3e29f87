import json

from tests.project import title

CHECK = ("check", "--style=sentence")


def test_json(project):
    project.write({"docs/garden.rst": title("Garden") + title("Related work", "-")})
    word = {"line": 4, "column": 9, "word": "work", "expected": "Work", "reason": "the last word"}
    assert project.findings("--style=chicago-headline") == [
        {
            "path": "docs/garden.rst",
            "line": 4,
            "scope": "section",
            "style": "chicago-headline",
            "text": "Related work",
            "expected": "Related Work",
            "fixable": True,
            "words": [word],
        }
    ]


def test_text_marks_the_words_and_sums_up(project):
    result = project.write({"a.md": "# Über 日本 And Further\n"}).run(*CHECK)
    assert result.out.splitlines()[1:] == [
        "     1 | # Über 日本 And Further",
        "       |             ^^^ ^^^^^^^",
    ]
    assert "1 finding in 1 file, 1 fixable" in result.err
    assert "headingcase baseline" in result.err


def test_control_characters_stay_text(project):
    result = project.write({"a.md": "# Clear \x1b[2J The Edges\n"}).run(*CHECK)
    assert (result.status, "\x1b" in result.text) == (1, False)


def test_github_annotations_are_escaped(project):
    result = project.write({"sub/a,b.md": "# At 100% Loads\n"}).run(
        *CHECK, "--format=github", cwd="sub"
    )
    assert result.out.startswith(
        '::warning file=sub/a%2Cb.md,line=1,col=11,endColumn=15,title=headingcase::"At 100%25 Loads"'
    )


def test_sarif_fixes_give_the_fixed_text(project):
    line = "# Über The **Rough** Edges"
    log = json.loads(project.write({"my page.md": line}).run(*CHECK, "--format=sarif").out)
    (result,) = log["runs"][0]["results"]
    (change,) = result["fixes"][0]["artifactChanges"]
    for each in change["replacements"]:
        start, end = (each["deletedRegion"][key] - 1 for key in ("startColumn", "endColumn"))
        line = line[:start] + each["insertedContent"]["text"] + line[end:]
    assert (log["version"], change["artifactLocation"]["uri"]) == ("2.1.0", "my%20page.md")
    assert line == "# Über the **rough** edges"


def test_sarif_has_what_github_requires(project):
    def run_of(page):
        return json.loads(project.write({"a.md": page}).run(*CHECK, "--format=sarif").out)["runs"][
            0
        ]

    run, moved = (run_of(above + "## Sanding The Edges `{0}`\n" * 2) for above in ("", "Text.\n\n"))
    (rule,) = run["tool"]["driver"]["rules"]
    assert rule["fullDescription"]["text"] and rule["help"]["text"]
    assert "{{0}}" in run["results"][0]["message"]["text"]
    first, second = (each["partialFingerprints"] for each in run["results"])
    assert first != second
    assert [each["partialFingerprints"] for each in moved["results"]] == [first, second]


def test_the_line_hash_is_the_one_that_github_computes(project):
    """The values are from a run of upload-sarif's `fingerprints.ts`, in version 4.36.3."""
    page = "\ufeff# Über 🚀 The Edges\r\n\r\n" + "##\tSanding The Edges\r\n" * 8
    (run,) = json.loads(project.write({"a.md": page}).run(*CHECK, "--format=sarif").out)["runs"]
    assert [each["partialFingerprints"]["primaryLocationLineHash"] for each in run["results"]][
        :5
    ] == [
        "a905300c5eb1a16f:1",
        "cd3945645b96682b:1",
        "cd3945645b96682b:2",
        "cd3945645b96682b:3",
        "435b425599011890:1",
    ]
