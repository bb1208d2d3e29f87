"""`headingcase check`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from headingcase.base.paths import shown
from headingcase.cli import terminal
from headingcase.cli.fixing import fix_workspace
from headingcase.cli.flags import (
    build_flag,
    doubts_flag,
    flag_layer,
    name_flag,
    no_cache_flag,
    strictness_flag,
    style_flag,
)
from headingcase.cli.opening import open_paths
from headingcase.engine.engine import Outcome
from headingcase.engine.vetting import site_that_read
from headingcase.engine.workspace import Workspace
from headingcase.fix.plan import followed
from headingcase.model.finding import FindingWithEdits
from headingcase.reports import machine, sarif, text
from headingcase.reports.notes import (
    argument,
    in_doubt_line,
    next_steps,
    not_read_line,
    notes_on,
    unread_lines,
)

_FORMATS = {"json": machine.as_json, "github": machine.as_github}


class _TakesAnyFileName(click.Command):
    """pre-commit puts file names right after the user's flags, with no `--` between."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = {flag for parameter in self.get_params(ctx) for flag in parameter.opts}

        def is_file(argument: str) -> bool:
            return argument.startswith("-") and argument not in flags and os.path.isfile(argument)

        return super().parse_args(ctx, [f"./{each}" if is_file(each) else each for each in args])


@click.command(cls=_TakesAnyFileName)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@style_flag
@name_flag
@strictness_flag
@doubts_flag
@click.option("--fix", is_flag=True, help="Correct the reported letters in place.")
@click.option("--diff", is_flag=True, help="Print what --fix would change, and write nothing.")
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", *_FORMATS, "sarif"]),
    default="text",
    help="How to print the findings.",
)
@click.option("--no-baseline", is_flag=True, help="Also report, or fix, what the baseline accepts.")
@click.option(
    "--unread", is_flag=True, help="List each page or heading that was not read, and why."
)
@build_flag
@no_cache_flag
def check(
    paths: tuple[str, ...],
    fix: bool,
    diff: bool,
    output: str,
    no_baseline: bool,
    unread: bool,
    build: bool,
    no_cache: bool,
    **flags: object,
) -> None:
    """Report the titles and headings that break their style.

    PATH is a folder or a file, by default the working directory. Exits with 0 when nothing is
    left to report, 1 with findings, and 2 with bad settings or an unreadable page.
    """
    if diff and (fix or output != "text"):
        raise click.UsageError("--diff goes with neither --fix nor --format.")
    workspace = open_paths(
        paths, flag_layer(**flags), build=build, no_cache=no_cache, use_baseline=not no_baseline
    )
    failures: list[str] = []
    said: list[str] = []
    if fix or diff:
        # Print the notes before fixing: one may say that the build has other settings.
        said = _print_notes(workspace, [engine.loaded.notes for engine in workspace.engines], said)
        workspace, failures = fix_workspace(workspace, write=fix)
    checked = workspace.check()
    reported, doubts, outcomes = checked
    if output == "sarif":
        fixes = [
            each if each.finding.fixable else each._replace(edits={}) for each in checked.shown
        ]
        click.echo(sarif.as_sarif(followed(workspace, fixes).findings), nl=False)
    elif output != "text":
        click.echo(_FORMATS[output](checked.shown), nl=False)
    elif not diff:
        _print_text(workspace, checked.shown)
    arguments = (argument(paths[0]) if len(paths) == 1 else "") + " --build" * build
    _print_notes(workspace, [notes_on(outcome) for outcome in outcomes], said)
    _print_unread(
        outcomes, is_listed=unread, to_output=output == "text" and not diff, arguments=arguments
    )
    if doubts:
        terminal.say(in_doubt_line(len(doubts), arguments))
    _summarize_and_exit(outcomes, reported, [*workspace.problems, *failures], arguments)


def _print_text(workspace: Workspace, reported: Sequence[FindingWithEdits]) -> None:
    def lines_of(path: Path) -> list[str]:
        sources = site_that_read(path, workspace.engines).sources
        return sources.text(path).split("\n") if path in sources else []

    findings = [each.finding for each in reported]
    if lines := list(text.render(findings, lines_of, terminal.has_colour(sys.stdout))):
        click.echo("\n".join(lines))


def _print_notes(workspace: Workspace, of_sites: list[list[str]], said: list[str]) -> list[str]:
    """Prints the notes that are not in `said`, and returns all the notes."""
    notes = list(workspace.notes)
    for engine, own in zip(workspace.engines, of_sites, strict=True):
        where = f"in {shown(engine.site.source)}: " if len(of_sites) > 1 else ""
        notes += [where + note for note in own]
    for note in notes:
        if note not in said:
            terminal.note(note)
    return notes


def _print_unread(
    outcomes: Sequence[Outcome], *, is_listed: bool, to_output: bool, arguments: str
) -> None:
    unread = list(dict.fromkeys(each for outcome in outcomes for each in outcome.unread))
    for line in unread_lines(unread) if is_listed else ():
        click.echo(line, err=not to_output)
    if unread:
        terminal.say(
            not_read_line(unread, "" if is_listed else f"headingcase check --unread{arguments}")
        )


def _summarize_and_exit(
    outcomes: Sequence[Outcome],
    reported: Sequence[FindingWithEdits],
    errors: list[str],
    arguments: str,
) -> None:
    findings = [each.finding for each in reported]
    for error in errors:
        terminal.complain(error)
    terminal.say(text.summary(findings, sum(each.loaded.page_count for each in outcomes)))
    if findings:
        terminal.say(next_steps(findings, arguments))
    if errors:
        sys.exit(terminal.EXIT_ERROR)
    if any(finding.severity != "info" for finding in findings):
        sys.exit(terminal.EXIT_FINDINGS)
