"""Writes fixes and baselines, and says what was written."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.sources import encoded_for
from headingcase.base.wording import counted
from headingcase.base.writing import replace_file, write_all
from headingcase.cli import terminal
from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.engine.workspace import Workspace
from headingcase.fix import rewrite
from headingcase.fix.configuring import baseline_of, text_with_baseline
from headingcase.fix.plan import FileChange, changes_of, fix_all
from headingcase.fix.safety import Risk
from headingcase.reports.fixes import obstacle_lines, references_line
from headingcase.sites.site import Site


class BaselineUpdate(NamedTuple):
    path: Path
    entries: int
    added: int
    removed: int

    def __str__(self) -> str:
        return (
            f"{shown(self.path)} accepts {counted(self.entries, 'heading')}: "
            f"{self.added:,} added, {self.removed:,} removed."
        )


def fix_workspace(
    workspace: Workspace, accepted: Risk = Risk.SAFE, *, write: bool
) -> tuple[list[FileChange], list[str]]:
    """Write the fixes, or print their diff. Returns what was written, and why the rest was not."""
    assessment = fix_all(workspace, accepted)
    terminal.warn(*obstacle_lines(assessment.fixes))
    terminal.note(*assessment.notes)
    changes = changes_of(assessment)
    groups = [[each] for each in changes]
    if write:
        tied = [each for each in changes if each.is_tied]
        groups = [tied, *([each] for each in changes if not each.is_tied)]
    written, failures = [], []
    for group in groups:
        try:
            if write:
                write_all(rewrite.writes_of(group))
                written += group
            else:
                click.echo(rewrite.diff(*group).encode(errors="surrogateescape"), nl=False)
        except HeadingcaseError as error:
            tie = f". So all {len(group)} files that depend on each other are left as they were"
            failures.append(str(error) + tie * (len(group) > 1))
    if headings := sum(change.headings for change in written):
        terminal.say(f"Fixed {counted(headings, 'heading')} in {counted(len(written), 'file')}.")
    terminal.say(references_line(Counter(k for each in written for k in each.references.values())))
    return written, failures


def update_baseline(
    opened: OpenSite,
    only: FileFilter | None = None,
    why: str = "",
    *,
    add: bool = True,
    prune: bool = True,
    always: bool = False,
) -> BaselineUpdate | None:
    """Update the site's baseline. Returns None if nothing was written.

    The file is written if an entry is added or removed, or if `always` is set. Entries are
    refreshed and pruned for the whole site, but added only for the files in `only`.
    """
    opened = opened.with_changes(settings={"baseline": baseline_of(opened.site)})
    result = opened.judge()
    if opened.problems:  # A baseline of part of the site would be misleading.
        raise HeadingcaseError("; ".join(opened.problems))
    assert result.baseline is not None
    baseline, stale = result.baseline, result.stale if prune else []
    reported = {h.heading.place: h for h in result.headings if h.corrections or h.doubts}
    renewed = [baseline.entry_for(reported[at], old.why) for at, old in result.accepted.items()]
    new = [
        baseline.entry_for(judged, why)
        for place, judged in reported.items()
        if add and place not in result.accepted and (not only or only(place.path))
    ]
    if not (always or new or stale):
        return None
    baseline = baseline.with_entries([*stale, *result.accepted.values()], [*renewed, *new])
    if add:
        styles = {setting: choice.style.name for setting, choice in result.choices.items()}
        baseline = baseline.with_styles(opened.site, styles)
    baseline.path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(baseline.path, baseline.render().encode(errors="backslashreplace"))
    return BaselineUpdate(baseline.path, len(baseline.entries), len(new), len(stale))


def put_baseline_to_use(site: Site) -> None:
    """Add the `baseline` setting, without which the file accepts nothing."""
    try:
        file, text = text_with_baseline(site)
        replace_file(file, encoded_for(file, text))
        terminal.say(f'Added the setting "baseline" to {shown(file)}.')
    except HeadingcaseError as error:
        terminal.warn(f"the baseline is not in use yet, because {error}")
