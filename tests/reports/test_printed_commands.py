"""A printed command can be pasted into a shell."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.project import mkdocs_yml

PAGE = "# Top\n\n## Sanding The Edges\n\n## Meeting Zorblax\n\n## Kept As Is <!-- headingcase: keep -->\n"

ARGUMENTS = {
    "docs_2.0": "docs_2.0",
    "my docs": "'my docs'",
    "Ann's": "'Ann'\"'\"'s'",
    "$HOME": "'$HOME'",
    "-docs": "./-docs",
}


def write_site(project, folder):
    files = {"mkdocs.yml": mkdocs_yml(options="headings: sentence"), "docs/a.md": PAGE}
    return project.write({f"{folder}/{name}": text for name, text in files.items()})


def commands_in(text):
    in_sentences = re.findall(r'`(headingcase .*?)`(?=[ .,])|"(headingcase [^"]*)"', text)
    return [a or b for a, b in in_sentences] + re.findall(r": +(headingcase [a-z]+ .*)", text)


@pytest.mark.parametrize(("folder", "argument"), ARGUMENTS.items())
def test_every_command_quotes_its_path(project, folder, argument):
    write_site(project, folder)
    runs = [("check",), ("survey",), ("names", "--explain", "Zorblax")]
    for run in runs:
        commands = commands_in(project.run(*run, "--", folder).text)
        assert commands
        assert [each for each in commands if f" {argument} " not in each + " "] == []


@pytest.mark.mkdocs
def test_a_build_quotes_its_path(project):
    text = write_site(project, "Q&A").mkdocs("-f", "Q&A/mkdocs.yml").text
    assert "headingcase check --fix 'Q&A'" in commands_in(text)
    assert "headingcase check --unread 'Q&A' --build" in commands_in(text)


@pytest.mark.skipif(not shutil.which("sh"), reason="needs sh")
def test_the_shell_passes_the_path_on(project):
    folders = list(ARGUMENTS)
    printed = []
    for folder in folders:
        said = write_site(project, folder).run("check", "--", folder).err
        (command,) = (each for each in commands_in(said) if "--fix" in each)
        printed.append(command.removeprefix("headingcase check --fix"))
    script = "python -m headingcase check --fix" + "".join(printed)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    subprocess.run(
        ["sh", "-c", script], cwd=project.root, env={**os.environ, "PATH": path}, check=True
    )
    assert all("Sanding the edges" in project.read(f"{each}/docs/a.md") for each in folders)
