"""`headingcase check`."""

import os
import sys
from typing import TYPE_CHECKING, Any

import click

from headingcase.cli import terminal
from headingcase.cli.flags import site_flags, verdict_flags
from headingcase.cli.opening import open_paths
from headingcase.engine.result import SiteResult, all_in_doubt, all_wrong, with_listed_doubts
from headingcase.engine.workspace import Workspace
from headingcase.model.finding import Finding
from headingcase.reports import findings, notes

if TYPE_CHECKING:
    from headingcase.fix.safety import Fix


class _TakesAnyFileName(click.Command):
    """pre-commit puts file names right after the user's flags, with no `--` between."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = {flag for parameter in self.get_params(ctx) for flag in parameter.opts}

        def is_file(argument: str) -> bool:
            return argument.startswith("-") and argument not in flags and os.path.isfile(argument)

        return super().parse_args(ctx, [f"./{each}" if is_file(each) else each for each in args])


@click.command(cls=_TakesAnyFileName)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option(
    "--fix", is_flag=True, help="Correct the findings in their files, where that is safe."
)
@click.option("--diff", is_flag=True, help="Print what --fix would change, and write nothing.")
@click.option(
    "--unsafe-fixes",
    is_flag=True,
    help="Also make the fixes that change an anchor or a URL, or that break something else.",
)
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    help="How to print the findings.",
)
@click.option("--no-baseline", is_flag=True, help="Also report, or fix, what the baseline accepts.")
@click.option(
    "--unread", is_flag=True, help="List each page or heading that was not read, and why."
)
@verdict_flags
@site_flags
def check(
    paths: tuple[str, ...],
    fix: bool,
    diff: bool,
    unsafe_fixes: bool,
    output: str,
    unread: bool,
    **options: Any,
) -> None:
    """Report the titles and headings that break their style.

    PATH is a folder or a file, by default the working directory. Exits with 0 when nothing is
    left to report, 1 with findings, and 2 with bad settings or an unreadable page.
    """
    if diff and (fix or output != "text"):
        raise click.UsageError("--diff cannot be used with --fix or --format.")
    workspace = open_paths(*paths, **options)
    said: list[str] = []
    failures: list[str] = []
    if fix or diff:
        from headingcase.cli.saving import fix_workspace
        from headingcase.fix.safety import Risk

        said = terminal.notes_of(workspace)
        # Print the notes before fixing, since one may warn that the build has other settings.
        terminal.note(*said)
        accepted = Risk.UNSAFE if unsafe_fixes else Risk.SAFE
        written, failures = fix_workspace(workspace, accepted, write=fix)
        if written:
            # Keep any errors from reading links, since the check below may not read them again.
            failures += workspace.problems
            workspace = workspace.with_changes(dict.fromkeys(each.path for each in written))
    results = workspace.judge()
    found: list[Finding] = []
    fixes: list[Fix] = []
    if wrong := all_wrong(results):
        from headingcase.fix import safety  # A check that passes need not load the fixer.

        wanted = list(map(safety.Fix.of, wrong))
        accepted = safety.Risk.UNSAFE if unsafe_fixes else safety.Risk.SAFE
        fixes = safety.assess(workspace.sites, wanted, accepted, links=output == "sarif").fixes
        found = [each.finding for each in fixes]
    if not diff:
        click.echo(
            _formatted(with_listed_doubts(found, results), fixes, workspace, output), nl=False
        )
    all_notes = terminal.notes_of(workspace, list(map(notes.notes_on, results)))
    terminal.note(*(each for each in all_notes if each not in said))
    if (fix or diff) and any(each.accepted for each in results):
        terminal.note("to fix the headings that the baseline accepts too, add --no-baseline")

    arguments = notes.argument(paths[0]) if len(paths) == 1 else ""
    arguments += " --build" * options["build"]
    not_read = list(dict.fromkeys(each for result in results for each in result.unread))
    for line in notes.unread_lines(not_read) if unread else ():
        click.echo(line, err=diff or output != "text")
    how_to_list = "" if unread else f"headingcase check --unread{arguments}"
    terminal.say(notes.not_read_line(not_read, how_to_list))
    _sum_up(results, found, [*workspace.problems, *failures], arguments)


def _formatted(shown: list[Finding], fixes: "list[Fix]", workspace: Workspace, output: str) -> str:
    if output == "text":
        sites = [each.site for each in workspace.sites]
        return findings.as_text(shown, sites, terminal.has_colour(sys.stdout))
    if output != "sarif":
        return findings.as_json(shown) if output == "json" else findings.as_github(shown)
    from headingcase.reports.sarif import as_sarif

    return as_sarif(shown, fixes)


def _sum_up(
    results: list[SiteResult], found: list[Finding], errors: list[str], arguments: str
) -> None:
    pages = sum(each.page_count for each in results)
    is_computed = any(each.site.computed for each in results)
    arguments += " --build" * is_computed
    terminal.say(*notes.in_doubt_lines(all_in_doubt(results), arguments))
    terminal.complain(*dict.fromkeys(errors))
    terminal.say(findings.summary(found, pages))
    if found:
        from headingcase.reports.advice import advice

        can_fix = is_computed or any(each.fixable for each in found)
        terminal.say(*advice(results, arguments, can_fix=can_fix))
    if errors:
        sys.exit(terminal.EXIT_ERROR)
    if any(finding.severity != "info" for finding in found):
        sys.exit(terminal.EXIT_FINDINGS)
