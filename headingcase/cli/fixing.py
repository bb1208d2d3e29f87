"""`--fix` and `--diff`."""

from dataclasses import replace

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.cli import terminal
from headingcase.engine.workspace import Workspace
from headingcase.fix import rewrite
from headingcase.fix.hazards import hazards
from headingcase.fix.plan import all_edits, plan_changes


def fix_workspace(workspace: Workspace, *, write: bool) -> tuple[Workspace, list[str]]:
    """The workspace as it stands afterwards, and why some files could not be changed."""
    changes = []
    for change in plan_changes(workspace):
        if rewrite.is_inside_bounds(change):
            changes.append(change)
        else:
            terminal.warn(f"{shown(change.path)}: not fixed: outside the repository or the site")
    for hazard in hazards(changes):
        terminal.warn(hazard)
    written, failures = [], []
    for change in changes:
        try:
            if write:
                rewrite.write(change)
                written.append(change)
            else:
                click.echo(rewrite.diff(change).encode(errors="surrogateescape"), nl=False)
        except HeadingcaseError as error:
            failures.append(str(error))
    if not written:
        return workspace, failures
    headings = sum(len(change.headings) for change in written)
    terminal.say(f"Fixed {counted(headings, 'heading')} in {counted(len(written), 'file')}.")
    engines = [engine.after(all_edits(written)) for engine in workspace.engines]
    return replace(workspace, engines=engines), failures
