"""`headingcase check`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from headingcase.base.paths import shown
from headingcase.checker import Outcome
from headingcase.cli import terminal
from headingcase.cli.fixing import fix_run
from headingcase.cli.flags import flag_layer, name_flag, strictness_flag, style_flag
from headingcase.cli.opening import open_paths
from headingcase.model.finding import FindingWithEdits
from headingcase.reports import machine, text
from headingcase.reports.message import next_steps
from headingcase.run import Run, distinct

_FORMATS = {"json": machine.as_json, "github": machine.as_github, "sarif": machine.as_sarif}


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@style_flag
@name_flag
@strictness_flag
@click.option("--fix", is_flag=True, help="Correct the reported letters in place.")
@click.option("--diff", is_flag=True, help="Print what --fix would change, and write nothing.")
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", *_FORMATS]),
    default="text",
    help="How to print the findings.",
)
@click.option("--no-baseline", is_flag=True, help="Also report, or fix, what the baseline accepts.")
def check(
    paths: tuple[str, ...], fix: bool, diff: bool, output: str, no_baseline: bool, **flags: object
) -> None:
    """Report the titles and headings that break their style.

    PATH is a folder or a file, by default the working directory. Exits with 0 when nothing is
    left to report, 1 with findings, and 2 with bad settings or an unreadable page.
    """
    if diff and (fix or output != "text"):
        raise click.UsageError("--diff goes with neither --fix nor --format.")
    run = open_paths(paths, flag_layer(**flags), use_baseline=not no_baseline)
    failures: list[str] = []
    if fix or diff:
        run, failures = fix_run(run, write=fix)
    outcomes = [target.check() for target in run.targets]
    slips = distinct(outcomes)
    if output != "text":
        click.echo(_FORMATS[output](slips), nl=False)
    elif not diff:
        _print_text(run, slips)
    _close(run, outcomes, slips, [*run.problems, *failures])


def _print_text(run: Run, slips: Sequence[FindingWithEdits]) -> None:
    def lines_of(path: Path) -> list[str]:
        sources = (target.loaded.site.sources for target in run.targets)
        return next(each for each in sources if path in each).text(path).split("\n")

    findings = [slip.finding for slip in slips]
    if lines := list(text.render(findings, lines_of, terminal.has_colour(sys.stdout))):
        click.echo("\n".join(lines))


def _close(
    run: Run, outcomes: Sequence[Outcome], slips: Sequence[FindingWithEdits], errors: list[str]
) -> None:
    findings = [slip.finding for slip in slips]
    for note in run.notes:
        terminal.note(note)
    for target, outcome in zip(run.targets, outcomes, strict=True):
        site = target.loaded.site
        for note in outcome.notes:
            terminal.note(f"in {shown(site.source)}: {note}" if len(outcomes) > 1 else note)
    for error in errors:
        terminal.complain(error)
    terminal.say(text.summary(findings, sum(each.loaded.page_count for each in run.targets)))
    if findings:
        first = next(t for t, each in zip(run.targets, outcomes, strict=True) if each.slips)
        terminal.say(next_steps(findings, first.loaded.site))
    if errors:
        sys.exit(terminal.TROUBLE)
    if any(finding.severity != "info" for finding in findings):
        sys.exit(terminal.FINDINGS)
