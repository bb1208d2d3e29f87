import os
import subprocess
import sys

import pytest

from tests.terminal import open_terminal

CHECK = ("check", "--style=sentence")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(project, no_color, coloured):
    project.write({"a.md": "# Bad Heading\n"})
    reader, terminal = open_terminal()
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


@pytest.mark.parametrize("flags", [["--fix", "--diff"], ["--format=xml"], ["--style=nope"]])
def test_bad_usage(project, flags):
    assert project.write({"a.md": "# Fine\n"}).run("check", *flags).status == 2


def test_a_missing_include_is_only_a_note(project):
    result = project.write({"a.rst": ".. include:: none.rst\n"}).run(*CHECK)
    assert (result.status, 'a.rst:1: the included file "none.rst"' in result.err) == (0, True)


def test_problems_and_errors_of_a_large_site_reach_the_user(project):
    project.write({f"{number:03}.md": "# Bad Heading\n" for number in range(300)})
    project.write({"299.md": b"\xff"})
    result = project.run(*CHECK, "--fix", process=True)
    assert (result.status, "Fixed 299 headings" in result.err, "299.md:1" in result.err) == (
        2,
        True,
        True,
    )
    project.write({"299.md": "---\nheadingcase: [\n---\n"})
    assert "options cannot be read" in project.run(*CHECK, process=True).err


def test_a_slow_run_shows_progress_on_a_terminal(project):
    project.write({"a.md": "# One\n", "b.md": "# Two\n"})
    impatient = "from headingcase.cli import main, opening; opening._SECONDS_BEFORE_PROGRESS_BAR = 0; main()"
    reader, terminal = open_terminal()
    command, env = [sys.executable, "-c", impatient, *CHECK], {**os.environ, "TERM": "xterm"}
    subprocess.run(command, cwd=project.root, env=env, stderr=terminal, check=True)
    assert b"Reading pages" in os.read(reader, 4096)
    piped = subprocess.run(command, cwd=project.root, env=env, capture_output=True, check=True)
    assert b"Reading pages" not in piped.stderr
    os.close(reader)
    os.close(terminal)
