import json
import os
import pty
import subprocess
import sys

import pytest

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
    result = project.write({"a.md": "# Über 日本 Bad Heading\n"}).run(*CHECK)
    assert result.out.splitlines()[1:] == [
        "     1 | # Über 日本 Bad Heading",
        "       |             ^^^ ^^^^^^^",
    ]
    assert "1 finding in 1 file, 1 fixable" in result.err
    assert "headingcase baseline" in result.err


def test_control_characters_stay_text(project):
    result = project.write({"a.md": "# Clear \x1b[2J Bad Heading\n"}).run(*CHECK)
    assert (result.status, "\x1b" in result.text) == (1, False)


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(project, no_color, coloured):
    project.write({"a.md": "# Bad Heading\n"})
    reader, terminal = pty.openpty()
    env = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    command = [sys.executable, "-m", "headingcase", *CHECK]
    subprocess.run(
        command, cwd=project.root, env=env, stdout=terminal, stderr=terminal, check=False
    )
    assert (b"\x1b[" in os.read(reader, 4096)) == coloured
    os.close(reader)
    os.close(terminal)


def test_a_closed_pipe_ends_quietly(project):
    project.write({"a.md": "# Bad Heading\n" * 2000})
    command = [sys.executable, "-m", "headingcase", *CHECK]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=project.root, **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_github_annotations_are_escaped(project):
    result = project.write({"sub/a,b.md": "# At 100% Speed\n"}).run(
        *CHECK, "--format=github", cwd="sub"
    )
    assert result.out.startswith(
        '::warning file=sub/a%2Cb.md,line=1,col=11,endColumn=15,title=headingcase::"At 100%25 Speed"'
    )


def test_sarif_fixes_give_the_fixed_text(project):
    line = "# Über Bad **Heading** Text"
    log = json.loads(project.write({"my page.md": line}).run(*CHECK, "--format=sarif").out)
    (result,) = log["runs"][0]["results"]
    (change,) = result["fixes"][0]["artifactChanges"]
    for each in change["replacements"]:
        start, end = (each["deletedRegion"][key] - 1 for key in ("startColumn", "endColumn"))
        line = line[:start] + each["insertedContent"]["text"] + line[end:]
    assert (log["version"], change["artifactLocation"]["uri"]) == ("2.1.0", "my%20page.md")
    assert line == "# Über bad **heading** text"


@pytest.mark.parametrize("flags", [["--fix", "--diff"], ["--format=xml"], ["--style=nope"]])
def test_bad_usage(project, flags):
    assert project.write({"a.md": "# Fine\n"}).run("check", *flags).status == 2


def test_a_missing_include_is_only_a_note(project):
    result = project.write({"a.rst": ".. include:: none.rst\n"}).run(*CHECK)
    assert (result.status, 'a.rst:1: the included file "none.rst"' in result.err) == (0, True)


def test_a_site_that_is_read_on_several_cores(project):
    project.write({f"{number:03}.md": "# Bad Heading\n" for number in range(300)})
    project.write({"299.md": b"\xff"})
    result = project.run(*CHECK, "--fix")
    assert (result.status, "Fixed 299 headings" in result.err, "299.md:1" in result.err) == (
        2,
        True,
        True,
    )
    project.write({"299.md": "---\nheadingcase: [\n---\n"})
    assert "options cannot be read" in project.run(*CHECK).err


def test_a_slow_run_shows_progress_on_a_terminal(project):
    project.write({"a.md": "# One\n", "b.md": "# Two\n"})
    impatient = "from headingcase.cli import main, opening; opening._PATIENCE_SECONDS = 0; main()"
    reader, terminal = pty.openpty()
    command, env = [sys.executable, "-c", impatient, *CHECK], {**os.environ, "TERM": "xterm"}
    subprocess.run(command, cwd=project.root, env=env, stderr=terminal, check=True)
    assert b"Reading pages" in os.read(reader, 4096)
    piped = subprocess.run(command, cwd=project.root, env=env, capture_output=True, check=True)
    assert b"Reading pages" not in piped.stderr
    os.close(reader)
    os.close(terminal)
