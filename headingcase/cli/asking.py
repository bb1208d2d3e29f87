"""Asks in the terminal, with one key for an answer."""

import shutil
import sys
import textwrap
from collections.abc import Mapping
from pathlib import Path

import click

from headingcase.adoption.journal import Journal
from headingcase.adoption.session import Session
from headingcase.base.errors import HeadingcaseError
from headingcase.cli import terminal
from headingcase.engine.workspace import Workspace
from headingcase.reports.questions import ANSWERS, END_MARK, MARK, lines_of

_UNBROKEN_SPACE = "\x04"


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def show(*lines: str) -> None:
    """Print lines that are already `printable`. In a terminal they break between words."""
    has_colour = terminal.has_colour(sys.stdout)
    mark, end = click.style("\0", "yellow", underline=True).split("\0") if has_colour else "[]"
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in lines:
        indent = "    " if line.startswith(" ") else ""
        wrapped = textwrap.fill(line, max(width, 10), subsequent_indent=indent)
        click.echo(wrapped.replace(MARK, mark).replace(END_MARK, end).replace(_UNBROKEN_SPACE, " "))


def choose(answers: Mapping[str, str]) -> str:
    """The first word of the chosen answer. `answers` has the help for each, and includes `quit`."""
    by_key = {answer[0]: answer.split()[0] for answer in answers}
    labels = (f"[{each[0]}]{each[1:]}".replace(" ", _UNBROKEN_SPACE) for each in answers)
    prompt = "  ".join([*labels, "[?]"])
    while True:
        show(prompt)
        try:
            key = click.getchar().lower() or "q"  # A closed terminal gives no key.
        except EOFError:
            key = "q"
        if key in by_key:
            show(f"> {by_key[key]}")
            return by_key[key]
        show(*(f"  {answer[0]}  {meaning}" for answer, meaning in answers.items()))


def list_questions(workspace: Workspace) -> None:
    journal = Journal(workspace)
    questions = [q for each in workspace.engines for q in Session(each, journal).questions()]
    for question in questions:
        show(*lines_of(question), "")
    advice = 'To answer, run "headingcase review" in a terminal, without --list.'
    terminal.say(advice if questions else "Nothing to review.")


def ask_questions(workspace: Workspace, *, all_at_once: bool = False) -> set[Path]:
    """Returns the files that the answers changed."""
    journal = Journal(workspace)
    sessions = (Session(each, journal, all_at_once=all_at_once) for each in workspace.engines)
    for session in sessions:
        if not _go_through(session):
            break
    return {each.path for each in journal.writes}


def _go_through(session: Session) -> bool:
    """False if the user quits."""
    while question := next(session.questions(), None):
        show("", *lines_of(question))
        answer = choose(ANSWERS[question.topic.kind])
        if answer == "quit":
            return False
        session.journal.warnings.clear()
        try:
            if answer == "undo":
                session.undo()
            else:
                session.answer(question, answer)
        except HeadingcaseError as error:
            terminal.complain(str(error))
            continue
        terminal.warn(*session.journal.warnings)
    return True
