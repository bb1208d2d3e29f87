"""Messages on standard error, and colour."""

import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import TextIO

import click

from headingcase.base.paths import shown
from headingcase.base.wording import printable
from headingcase.engine.workspace import Workspace
from headingcase.model.unread import Unread
from headingcase.reports.notes import not_read_line

EXIT_FINDINGS, EXIT_ERROR = 1, 2


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(*lines: str, label: str = "", colour: str | None = None) -> None:
    if label and has_colour(sys.stderr):
        label = click.style(label, fg=colour, bold=True)
    for line in map(printable, filter(None, lines)):
        click.echo(f"{label} {line}" if label else line, err=True)


note = partial(say, label="note:", colour="cyan")
warn = partial(say, label="warning:", colour="yellow")
complain = partial(say, label="error:", colour="red")


def notes_of(workspace: Workspace, of_sites: Sequence[list[str]] = ()) -> list[str]:
    """The run's notes, and each site's: by default, those from reading it."""
    notes, engines = list(workspace.notes), workspace.engines
    for engine, own in zip(engines, of_sites or [e.loaded.notes for e in engines], strict=True):
        where = f"in {shown(engine.site.source)}: " if len(engines) > 1 else ""
        notes += [where + each for each in own]
    return notes


def finish(workspace: Workspace, unread: Sequence[Unread] = ()) -> None:
    """Print the notes and what was not read. Exit with an error if a page was unreadable."""
    note(*notes_of(workspace))
    say(not_read_line(unread or [each for e in workspace.engines for each in e.loaded.unread]))
    if workspace.problems:
        complain(*workspace.problems)
        sys.exit(EXIT_ERROR)
