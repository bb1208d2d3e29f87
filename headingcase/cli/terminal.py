"""Messages on standard error, and colour."""

import os
import sys
from collections.abc import Sequence
from typing import TextIO

import click

from headingcase.base.wording import printable
from headingcase.engine.workspace import Workspace
from headingcase.model.unread import Unread
from headingcase.reports.notes import not_read_line

EXIT_FINDINGS, EXIT_ERROR = 1, 2


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(text: str, label: str = "", colour: str | None = None) -> None:
    if label and has_colour(sys.stderr):
        label = click.style(label, fg=colour, bold=True)
    click.echo(f"{label} {printable(text)}" if label else printable(text), err=True)


def note(text: str) -> None:
    say(text, "note:", "cyan")


def warn(text: str) -> None:
    say(text, "warning:", "yellow")


def complain(text: str) -> None:
    say(text, "error:", "red")


def finish(workspace: Workspace, unread: Sequence[Unread] = ()) -> None:
    """Print the notes and what was not read. Exit with an error if a page was unreadable."""
    of_sites = [text for engine in workspace.engines for text in engine.loaded.notes]
    for text in [*workspace.notes, *of_sites]:
        note(text)
    pages = [each for engine in workspace.engines for each in engine.loaded.unread]
    if line := not_read_line(unread or pages):
        say(line)
    for problem in workspace.problems:
        complain(problem)
    if workspace.problems:
        sys.exit(EXIT_ERROR)
