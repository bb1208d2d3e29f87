PROSE = (
    "# Home\n\n"
    + "We buy from Tarnwick Quay. " * 5
    + "\nAsk at Tarnwick Quay, or write to Brindlemoor.\n\nA quay is a dock.\n"
)


def test_convert_arguments(project):
    assert project.run("convert", "the end of it", "--style=ap-title").out == "The End of It\n"


def test_convert_standard_input_with_stats(project):
    result = project.run(
        "convert", "--style=hctc", "--stats", input="sign in\n\nbuild\n", process=True
    )
    assert result.out == "Sign In\n\nBuild\n"
    assert result.err.startswith("15 characters, 3 words, 3 lines\n")


def test_a_line_ending_counts_as_one_character(project):
    result = project.run("convert", "--style=hctc", "--stats", input="sign in\r\nbuild\r\n")
    assert result.err.splitlines()[0] == "14 characters, 3 words, 2 lines"


def test_convert_refuses_a_style_that_needs_a_site(project):
    result = project.run("convert", "x", "--style=auto")
    assert (result.status, "needs a site" in result.err) == (2, True)


def test_saved_names_change_no_finding(project):
    project.write({"a.md": PROSE + "\n## Using Tarnwick Quay\n\n## Visiting brindlemoor Today\n"})
    before = project.findings("--style=sentence")
    names = project.run("names").out
    assert {"Tarnwick Quay", "# Brindlemoor"} <= set(names.splitlines())
    project.write({"names.txt": names, "headingcase.toml": 'names_file = "names.txt"'})
    assert project.findings("--style=sentence") == before


def test_explain_shows_lines_and_the_overruling_setting(project):
    project.write({"a.md": PROSE})
    phrase = project.run("names", "--explain", "Tarnwick Quay").out
    assert "is a name" in phrase
    assert "in mid-sentence: 6\n  a.md:3\n" in phrase
    assert 'words = ["tarnwick quay"]' in phrase
    project.write({"b.md": "Moor at a quay. Any quay will do.\n" * 9})
    word = project.run("names", "--explain", "quay").out
    assert "is ordinary" in word
    assert "In lowercase: 19\n  a.md:6" in word


def test_explain_lists_the_very_uses_that_the_score_counts(project):
    out = (
        project.write({"a.md": "We see a spout, and two spouts.\n"})
        .run("names", "--explain", "spout")
        .out
    )
    assert "lowercases it in 1." in out
    assert "In lowercase: 1\n" in out


def test_a_well_known_name_is_not_learned_in_the_sites_wrong_spelling(project):
    prose = "We use Gitlab here. Ask Gitlab again. Start the Gitlab Runner now. " * 3
    project.write({"a.md": f"# Guide\n\n{prose}\n\n## Using Gitlab\n"})
    assert "Gitlab" not in project.run("names").out
