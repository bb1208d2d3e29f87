"""`--fix` and `--diff`."""

from dataclasses import replace

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.cli import terminal
from headingcase.fix import rewrite
from headingcase.fix.hazards import hazards
from headingcase.fix.plan import after, plan_changes
from headingcase.run import Run


def fix_run(run: Run, *, write: bool) -> tuple[Run, list[str]]:
    """The run as it stands afterwards, and why some files could not be changed."""
    changes = []
    for change in plan_changes(run.targets):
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
        return run, failures
    headings = sum(len(change.headings) for change in written)
    terminal.say(f"Fixed {counted(headings, 'heading')} in {counted(len(written), 'file')}.")
    return replace(run, targets=[after(target, written) for target in run.targets]), failures
