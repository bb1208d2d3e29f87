"""`headingcase baseline`."""

from dataclasses import replace

import click

from headingcase.base.paths import real, shown
from headingcase.base.wording import counted
from headingcase.base.writing import replace_file
from headingcase.cli import terminal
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
from headingcase.engine.baseline import DEFAULT_NAME
from headingcase.engine.engine import Outcome
from headingcase.reports.notes import unused_baseline_line


@click.command()
@click.argument("path", required=False)
@click.option("--why", default="", metavar="TEXT", help="The reason, kept with each new entry.")
@click.option("--prune", is_flag=True, help="Only remove the entries that no longer match.")
@style_flag
@name_flag
@strictness_flag
@doubts_flag
@build_flag
@no_cache_flag
def baseline(
    path: str | None, why: str, prune: bool, build: bool, no_cache: bool, **flags: object
) -> None:
    """Accept today's findings and doubts, so that only new ones fail."""
    workspace = open_paths([path or "."], flag_layer(**flags), build=build, no_cache=no_cache)
    terminal.finish(workspace)  # A baseline of part of the site would be misleading.
    for engine in workspace.engines:
        site = engine.site
        file = site.settings.baseline or site.root / DEFAULT_NAME
        if prune and not file.exists():
            terminal.note(f"there is no baseline to prune at {shown(file)}")
            continue
        engine.use_baseline(file)
        outcome = engine.judge()
        # Entries are renewed and pruned for the whole site, but added only for the given path.
        if not workspace.selection.covers(site):
            part = workspace.judge(engine)
            outcome = replace(outcome, reported=part.reported, doubts=part.doubts)
        is_named = path and any(map(real(path).is_relative_to, (site.root, site.source)))
        if not (
            outcome.reported
            or outcome.doubts
            or file.exists()
            or site.settings.baseline
            or is_named
        ):
            terminal.note(f"{shown(site.source)} has nothing to accept, so it gets no baseline")
            continue
        update_baseline(outcome, why, prune)
        if not site.settings.baseline:
            terminal.say(unused_baseline_line(site))


def update_baseline(outcome: Outcome, why: str, prune: bool) -> None:
    accepted, sifted = outcome.baseline, outcome.sifted
    assert accepted is not None and sifted is not None
    selected = {found.heading.place for found in (*outcome.reported, *outcome.doubts)}
    new = [] if prune else [each for each in sifted.new if each[0].heading.place in selected]
    accepted.update(sifted._replace(new=new), why)
    file = accepted.path
    if not prune:
        chosen = {setting: choice.style.name for setting, choice in outcome.choices.items()}
        accepted.record_styles(outcome.loaded.site, chosen)
    file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, accepted.render().encode(errors="backslashreplace"))
    terminal.say(
        f"{shown(file)} accepts {counted(len(accepted.entries), 'heading')}: "
        f"{len(new):,} added, {len(sifted.stale):,} removed."
    )
