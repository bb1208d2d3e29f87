"""`--fix` and `--diff`."""

from collections import Counter
from dataclasses import replace

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.wording import counted
from headingcase.cli import terminal
from headingcase.engine.workspace import Workspace
from headingcase.fix import rewrite
from headingcase.fix.hazards import hazards
from headingcase.fix.plan import all_edits, plan_changes


def fix_workspace(workspace: Workspace, *, write: bool) -> tuple[Workspace, list[str]]:
    """The workspace as it stands afterwards, and why some files could not be changed."""
    changes, left = plan_changes(workspace)
    for place, reason in left.items():
        terminal.warn(f"{place}: not fixed: {reason}.")
    for hazard in hazards(changes):
        terminal.warn(hazard)
    groups = [[each] for each in changes]
    if write:
        tied = [each for each in changes if each.is_tied]
        groups = [tied, *([each] for each in changes if not each.is_tied)]
    written, failures = [], []
    for group in groups:
        try:
            if write:
                rewrite.write(group)
                written += group
            else:
                click.echo(rewrite.diff(*group).encode(errors="surrogateescape"), nl=False)
        except HeadingcaseError as error:
            tie = f". So all {len(group)} files that quote each other are left as they were"
            failures.append(str(error) + tie * (len(group) > 1))
    if not written:
        return workspace, failures
    headings = sum(len(change.headings) for change in written)
    terminal.say(f"Fixed {counted(headings, 'heading')} in {counted(len(written), 'file')}.")
    if kinds := Counter(quote.kind for change in written for quote in change.quotes):
        counts = ", ".join(counted(number, kind) for kind, number in sorted(kinds.items()))
        terminal.say(f"Changed with them: {counts}.")
    engines = [engine.after(all_edits(written)) for engine in workspace.engines]
    return replace(workspace, engines=engines), failures
