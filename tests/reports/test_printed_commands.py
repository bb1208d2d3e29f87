"""A printed command can be pasted into a shell."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from headingcase.reports.notes import quoted
from tests.project import mkdocs_yml

PAGE = "# Top\n\n## Sanding The Edges\n\n## Meeting Zorblax\n\n## Kept As Is <!-- headingcase: keep -->\n"

ARGUMENTS = {
    "docs_2.0": "docs_2.0",
    "my docs": '"my docs"',
    "Ann's": '"Ann\'s"',
    "Q&A": '"Q&A"',
    "$HOME": '"$HOME"' if os.name == "nt" else "'$HOME'",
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
    assert 'headingcase check --fix "Q&A"' in commands_in(text)
    assert 'headingcase check --unread "Q&A" --build' in commands_in(text)


def in_the_shell(project, arguments):
    """Run the command through sh, or cmd.exe on Windows."""
    script = f'"{sys.executable}" -m headingcase {arguments}'
    subprocess.run(script, shell=True, cwd=project.root, check=True)


def test_the_shell_passes_a_name_on(project):
    names = ["Image Tool", "R&D", "Ann's Café", 'The "Best" Tool', "Yahoo!", "$PATH Tool", "C*"]
    write_site(project, ".")
    in_the_shell(project, "names" + "".join(f" --add {quoted(each)}" for each in names))
    (plugin,) = yaml.safe_load(project.read("mkdocs.yml"))["plugins"]
    assert plugin["headingcase"]["names"] == names


def test_the_shell_passes_the_path_on(project):
    folders = list(ARGUMENTS)
    printed = []
    for folder in folders:
        said = write_site(project, folder).run("check", "--", folder).err
        (command,) = (each for each in commands_in(said) if "--fix" in each)
        printed.append(command.removeprefix("headingcase check --fix"))
    in_the_shell(project, "check --fix" + "".join(printed))
    assert all("Sanding the edges" in project.read(f"{each}/docs/a.md") for each in folders)
