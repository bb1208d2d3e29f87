"""The command among other tools: pipes, code pages, odd files and folders."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.project import REPOSITORY, Project, mkdocs_yml, needs_links, posix_only, windows_only

BAD = "# Bad Heading\n"
CHECK = ("check", "--style=sentence")


def test_redirected_output_is_utf_8(project):
    project.write(
        {"a.md": "We met at Łódź, left Łódź and came back to Łódź.\n\n# To Łódź And Back\n"}
    )
    assert "Łódź" in project.run("names", env={"PYTHONIOENCODING": "cp1252"}, process=True).out


@pytest.mark.parametrize("arguments", [CHECK, (*CHECK, "--diff"), ("survey",), ("names",)])
@posix_only("preexec_fn, which closes the output")
def test_a_closed_standard_output(project, arguments):
    result = project.write({"a.md": BAD}).run(*arguments, preexec_fn=lambda: os.close(1))
    assert result.status == (arguments[0] == "check")


@pytest.mark.parametrize("text", ["Set $WORD first", "Set %WORD% first", "*", "~"])
def test_a_text_to_convert_is_not_expanded(project, text):
    arguments = ("convert", "--style=sentence", text)
    result = project.write({"a.md": BAD}).run(*arguments, env={"WORD": "other"}, process=True)
    assert result.out == project.run(*arguments).out


@windows_only
def test_a_wildcard_in_a_path_is_expanded_since_the_shell_does_not(project):
    project.write({"a.md": BAD, "b.md": BAD, "c.md": BAD})
    assert project.places("--style=sentence", "[ab].md", process=True) == ["a.md:1", "b.md:1"]


@windows_only
def test_folders_on_two_drives(project):
    if REPOSITORY.anchor == project.root.anchor:
        pytest.skip("needs the checkout and the temporary folder on different drives")
    with TemporaryDirectory(dir=REPOSITORY) as folder:
        other = Project(Path(folder)).write({".git/HEAD": "", "b.md": BAD}).root
        places = project.write({"a.md": BAD}).places("--style=sentence", ".", other)
    assert places == [f"{other.as_posix()}/b.md:1", "a.md:1"]


def test_a_file_whose_name_starts_with_a_hyphen(project):
    assert project.write({"-a.md": BAD}).places("--style=sentence", "-a.md") == ["-a.md:1"]


@needs_links
def test_a_broken_link_is_named(project):
    (project.write({"a.md": BAD}).root / "b.md").symlink_to("gone.md")
    result = project.run(*CHECK)
    assert (result.status, "b.md: a broken link to gone.md" in result.err) == (2, True)


def test_an_unreadable_folder_is_an_error(project):
    project.write({"a.md": "# Fine\n", "locked/b.md": BAD})
    # Root may read anything, so the refusal is staged.
    code = """
import os
from headingcase.cli import main
def scandir(path, scandir=os.scandir):
    if os.path.basename(path) == "locked":
        raise PermissionError(13, "Permission denied", str(path))
    return scandir(path)
os.scandir = scandir
main()
"""
    command = [sys.executable, "-c", code, *CHECK]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=False)
    assert (done.returncode, "locked" in done.stderr, "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )


def test_yaml_booleans_in_a_word_list(project):
    project.write({"mkdocs.yml": mkdocs_yml(options="minor_words: [on, off]"), "docs/a.md": BAD})
    assert "Quote the word" in project.run("check").err


def test_read_the_docs_paths_start_at_the_top(project):
    project.write({"sub/.readthedocs.yaml": "mkdocs: {configuration: sub/site.yml}"})
    project.write(
        {"sub/site.yml": mkdocs_yml("nav: [Bad Label: a.md]"), "sub/docs/a.md": "# Top\n"}
    )
    assert project.places() == ["sub/site.yml:4"]


def test_unread_lists_each_page_and_heading_with_its_reason(project):
    files = {
        "headingcase.toml": 'style = "sentence"\nexclude = ["old.md"]',
        "a.md": "# Top\n\n## Kept As Is <!-- headingcase: keep -->\n",
        "de.md": "---\nlang: de\n---\n",
        "old.md": BAD,
    }
    result = project.write(files).run("check", "--unread")
    assert result.out.splitlines() == [
        'a.md:3: not read: heading with a keep comment: "Kept As Is"',
        "de.md:1: not read: page not in English",
        "old.md:1: not read: excluded page",
    ]
    assert (result.status, "Not read: 1 page not in English, 1 excluded" in result.err) == (0, True)
