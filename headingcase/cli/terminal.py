"""Standard error, colour and the progress bar."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TextIO

import click

from headingcase.reports.message import printable
from headingcase.run import Run
from headingcase.sites.site import PageFile

FINDINGS, TROUBLE = 1, 2
_PATIENCE_SECONDS = 1.0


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


def progress(files: Iterable[PageFile], total: int) -> Iterator[PageFile]:
    """A bar appears only on a terminal, and only once the run has proved slow."""
    remaining, started, done = iter(files), time.monotonic(), 0
    for file in remaining:
        yield file
        done += 1
        if time.monotonic() - started > _PATIENCE_SECONDS and sys.stderr.isatty():
            break
    if done < total:
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True, color_system="auto" if has_colour(sys.stderr) else None)
        with Progress(console=console, transient=True) as bar:
            task = bar.add_task("Reading pages", total=total, completed=done)
            for file in remaining:
                yield file
                bar.advance(task)


def finish(run: Run) -> None:
    """Say what could not be read, and fail if that was a page."""
    for text in [*run.notes, *(text for target in run.targets for text in target.loaded.notes)]:
        note(text)
    for problem in run.problems:
        complain(problem)
    if run.problems:
        sys.exit(TROUBLE)
