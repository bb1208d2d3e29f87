"""`headingcase baseline`."""

import click

from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted
from headingcase.base.writing import replace_file
from headingcase.cli import terminal
from headingcase.cli.flags import build_flag, flag_layer, name_flag, strictness_flag, style_flag
from headingcase.cli.opening import open_paths
from headingcase.engine.baseline import DEFAULT_NAME
from headingcase.engine.engine import Outcome
from headingcase.reports.settings_syntax import settings_block


@click.command()
@click.argument("path", default=".")
@click.option("--why", default="", metavar="TEXT", help="The reason, kept with each new entry.")
@click.option("--prune", is_flag=True, help="Only remove the entries that no longer match.")
@style_flag
@name_flag
@strictness_flag
@build_flag
def baseline(path: str, why: str, prune: bool, build: bool, **flags: object) -> None:
    """Accept today's findings, so that only new ones fail."""
    workspace = open_paths([path], flag_layer(**flags), build=build)
    terminal.finish(workspace)  # A baseline of part of the site would be misleading.
    for engine in workspace.engines:
        site = engine.site
        file = site.settings.baseline or site.root / DEFAULT_NAME
        if prune and not file.exists():
            terminal.note(f"there is no baseline to prune at {shown(file)}")
            continue
        engine.use_baseline(file)
        _update(workspace.check_site(engine), why, prune)
        if not site.settings.baseline:
            terminal.say("To use it, add this setting:")
            click.echo(settings_block({"baseline": relative(file, site.root)}, site))


def _update(outcome: Outcome, why: str, prune: bool) -> None:
    accepted, stale = outcome.baseline, outcome.stale
    assert accepted is not None
    file, new = accepted.path, [] if prune else outcome.findings
    accepted.drop(stale)
    accepted.accept(new, why)
    if not prune:
        chosen = {setting: choice.style.name for setting, choice in outcome.choices.items()}
        accepted.record_styles(outcome.loaded.site, chosen)
    file.parent.mkdir(parents=True, exist_ok=True)
    replace_file(file, accepted.render().encode(errors="backslashreplace"))
    terminal.say(
        f"{shown(file)} accepts {counted(len(accepted.entries), 'finding')}: "
        f"{len(new):,} added, {len(stale):,} removed."
    )
