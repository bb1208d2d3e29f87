"""`headingcase baseline`."""

from pathlib import Path

import click

from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted
from headingcase.base.writing import replace_file
from headingcase.baseline import DEFAULT_NAME, Baseline
from headingcase.cli import terminal
from headingcase.cli.flags import flag_layer, name_flag, strictness_flag, style_flag
from headingcase.cli.opening import open_paths
from headingcase.judging import choose_styles, find_slips
from headingcase.reports.message import settings_block
from headingcase.run import Target


@click.command()
@click.argument("path", default=".")
@click.option("--why", default="", metavar="TEXT", help="The reason, kept with each new entry.")
@click.option("--prune", is_flag=True, help="Only remove the entries that no longer match.")
@style_flag
@name_flag
@strictness_flag
def baseline(path: str, why: str, prune: bool, **flags: object) -> None:
    """Accept today's findings, so that only new ones fail."""
    run = open_paths([path], flag_layer(**flags))
    terminal.finish(run)  # A baseline of part of the site would be misleading.
    for target in run.targets:
        site = target.loaded.site
        file = site.settings.baseline or site.root / DEFAULT_NAME
        if prune and not file.exists():
            terminal.note(f"there is no baseline to prune at {shown(file)}")
            continue
        _update(file, target, why, prune)
        if not site.settings.baseline:
            terminal.say("To use it, add this setting:")
            click.echo(settings_block({"baseline": relative(file, site.root)}, site))


def _update(file: Path, target: Target, why: str, prune: bool) -> None:
    loaded = target.loaded
    accepted = Baseline.read(file)
    choices = choose_styles(loaded, accepted.recorded_styles(loaded.site))
    slips, stale = accepted.sift(find_slips(loaded, choices), loaded)
    new = [] if prune else [slip.finding for slip in target.selected(slips)]
    accepted.drop(stale)
    accepted.accept(new, why)
    if not prune:
        accepted.record_styles(loaded.site, {scope: each.style for scope, each in choices.items()})
    file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, accepted.render().encode(errors="backslashreplace"))
    terminal.say(
        f"{shown(file)} accepts {counted(len(accepted.entries), 'finding')}: "
        f"{len(new):,} added, {len(stale):,} removed."
    )
