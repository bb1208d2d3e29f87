"""Messages on standard error, colour, and questions that take one key for an answer."""

import os
import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TextIO

import click

from headingcase.base.paths import shown
from headingcase.base.wording import printable
from headingcase.engine.workspace import Workspace
from headingcase.model.unread import Unread
from headingcase.reports.notes import not_read_line

EXIT_FINDINGS, EXIT_ERROR = 1, 2

MARK, END_MARK, _UNBROKEN_SPACE = "\ufdd0", "\ufdd1", "\ufdd2"
"""Placeholders that `show` replaces after it has wrapped a line.

MARK and END_MARK enclose the letters to highlight. All three are Unicode noncharacters, so they do
not occur in real text.
"""


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(*lines: str, label: str = "", colour: str | None = None) -> None:
    prefix = f"{click.style(label, fg=colour, bold=True)} " if label else ""
    for line in map(printable, filter(None, lines)):
        click.echo(prefix + line, err=True, color=has_colour(sys.stderr))


note = partial(say, label="note:", colour="cyan")
warn = partial(say, label="warning:", colour="yellow")
complain = partial(say, label="error:", colour="red")


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def show(*lines: str) -> None:
    """Print on standard output. In a terminal, a long line breaks between words."""
    highlight = click.style("\0", "yellow", underline=True).split("\0")
    mark, end = highlight if has_colour(sys.stdout) else "[]"
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in map(printable, lines):
        indent = "    " if line.startswith(" ") else ""
        wrapped = textwrap.fill(line, max(width, 10), subsequent_indent=indent)
        click.echo(wrapped.replace(MARK, mark).replace(END_MARK, end).replace(_UNBROKEN_SPACE, " "))


def choose(answers: Mapping[str, str]) -> str:
    """Ask until the user presses an answer's key, and return that answer.

    `answers` maps each label to its help. A label's key is its first letter, unless the label
    starts with a key in brackets: `[x] exclude`. The last answer is the one at end of input.
    """
    labels = {each: each if each[0] == "[" else f"[{each[0]}]{each[1:]}" for each in answers}
    by_key = {label[1]: answer for answer, label in labels.items()}
    prompt = "  ".join([*(each.replace(" ", _UNBROKEN_SPACE) for each in labels.values()), "[?]"])
    while True:
        show(prompt)
        try:
            key = click.getchar().lower()
        except EOFError:
            key = ""
        if not key or key in by_key:  # A closed terminal gives no key.
            answer = by_key[key] if key else list(answers)[-1]
            show(f"> {answer[4:] or key if answer[0] == '[' else answer}")
            return answer
        show(*(f"  {labels[answer][1]}  {meaning}" for answer, meaning in answers.items()))


def choose_numbered(options: Sequence[str]) -> int | None:
    """List up to nine options, and return the index of the chosen one. None if there is none."""
    show(*(f"  {number}  {each}" for number, each in enumerate(options, 1)))
    labels = [f"[{number}]" for number in range(1, len(options) + 1)]
    answer = choose({**dict(zip(labels, options, strict=True)), "back": "Choose none of them."})
    return labels.index(answer) if answer in labels else None


def ask_for_line(prompt: str) -> str:
    try:
        return input(f"{prompt}, then Enter: ")
    except EOFError:
        return ""


def ask_for_numbers(prompt: str, most: int) -> list[int]:
    """Read numbers from 1 to `most`, such as `3, 7-9`, and return them as indexes."""
    while True:
        ranges = [each.split("-") for each in ask_for_line(prompt).replace(",", " ").split()]
        if all(end.isdecimal() and 1 <= int(end) <= most for ends in ranges for end in ends):
            return sorted({n for ends in ranges for n in range(int(ends[0]) - 1, int(ends[-1]))})
        show(f"Type numbers from 1 to {most}, as in the list. To go back, just press Enter.")


def notes_of(workspace: Workspace, of_sites: Sequence[Sequence[str]] = ()) -> list[str]:
    """The run's notes, followed by each site's.

    `of_sites` has a list of notes for each site. It defaults to the notes from reading the sites.
    """
    notes, sites = list(workspace.notes), workspace.sites
    for opened, own in zip(sites, of_sites or [each.notes for each in sites], strict=True):
        where = f"in {shown(opened.site.source)}: " if len(sites) > 1 else ""
        notes += [where + each for each in own]
    return notes


def finish(workspace: Workspace, unread: Sequence[Unread] = ()) -> None:
    """Print the notes and what was not read. Exit with an error if a page was unreadable."""
    note(*notes_of(workspace))
    say(not_read_line(unread or [each for opened in workspace.sites for each in opened.unread]))
    if workspace.problems:
        complain(*workspace.problems)
        sys.exit(EXIT_ERROR)
