"""The commands that need no module of their own. Each imports its work only when it runs."""

import gc
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative, shown
from headingcase.base.wording import counted, first_few
from headingcase.base.writing import replace_file
from headingcase.cli import flags, terminal
from headingcase.cli.opening import open_paths
from headingcase.engine.workspace import Workspace
from headingcase.reports.notes import argument, path_argument
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

_NEW_OBJECTS_PER_COLLECTION = 100_000  # With Python's default, full collections delay typing.


@click.command()
@click.argument("path", default=".")
@flags.style_flag
@click.option(
    "--yes", is_flag=True, help="Ask nothing, change no page, and accept today's headings."
)
@flags.build_flag
def init(path: str, style: str | None, yes: bool, build: bool) -> None:
    """Set a site up: choose a style, switch the plugin on, and make the check pass."""
    from headingcase.cli.setting_up import Setup

    style = flags.flag_layer(style=style).get("style")
    if style and (STYLES[style].is_vote or not STYLES[style].scopes):
        raise click.UsageError(
            f'init needs a fixed style, such as sentence or headline, not "{style}".'
        )
    Setup(path, style, yes, build).run()


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--list", "only_list", is_flag=True, help="Print the questions, and change nothing.")
@flags.site_flags
def review(paths: tuple[str, ...], only_list: bool, **options: Any) -> None:
    """Choose the spelling of each heading in doubt, and then take or refuse each fix."""
    from headingcase.cli import reviewing
    from headingcase.reports.progress import done_lines, left_lines

    workspace = open_paths(*paths, **options)
    if only_list or not terminal.can_ask():
        reviewing.list_questions(workspace)
        terminal.finish(workspace)
        return
    workspace.judge()  # This finds the pages that cannot be judged.
    terminal.finish(workspace)  # Without a page's prose, the answers would be wrong.
    workspace, tally = reviewing.ask_questions(workspace)
    terminal.say(*done_lines(tally))
    if files := sorted(map(shown, tally.files)):
        terminal.say(f"Changed {counted(len(files), 'file')}: {first_few(files)}")
    arguments = "".join(map(argument, paths)) + " --build" * options["build"]
    terminal.say(*left_lines(workspace.judge(), arguments))


@click.command()
@click.argument("path", default=".")
@click.option(
    "--html",
    "html_file",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a web page to share, with every finding and heading in doubt.",
)
@click.option("--style", metavar="STYLE", help="Try this style for titles and headings.")
@flags.build_flag
@flags.no_cache_flag
def survey(path: str, html_file: Path | None, style: str | None, **options: Any) -> None:
    """Show which case the site follows, and how many findings each style would give."""
    from headingcase.adoption.survey import Survey
    from headingcase.reports.survey.wording import as_text

    style = flags.flag_layer(style=style).get("style")
    workspace = open_paths(path, no_baseline=True, **options)
    surveys = []
    for opened in workspace.sites:
        arguments = _argument_for(opened.site, workspace, path) + " --build" * options["build"]
        surveys.append(Survey(opened, workspace.selected_in(opened), style, arguments))
    click.echo("\n\n".join(map(as_text, surveys)))
    if html_file:
        from headingcase.reports.survey.html import as_html

        html_file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(html_file, as_html(surveys).encode(errors="replace"))
        terminal.say(f"Wrote {html_file}.")
    terminal.finish(workspace, [each for survey in surveys for each in survey.unread])


def _argument_for(site: Site, workspace: Workspace, given: str) -> str:
    """The path that selects what was surveyed of this site, and no other site."""
    if len(workspace.sites) == 1 or not workspace.selection.covers(site):
        return "" if given == "." else argument(given)
    # The folder of a configuration would also select the sites below it.
    has_sites_below = any(site.root in each.site.root.parents for each in workspace.sites)
    return argument(relative(site.source)) if has_sites_below else path_argument(site)


@click.command()
@click.argument("path", required=False)
@click.option("--why", default="", metavar="TEXT", help="The reason, kept with each new entry.")
@click.option("--prune", is_flag=True, help="Only remove the entries that no longer match.")
@flags.verdict_flags
@flags.site_flags
def baseline(path: str | None, why: str, prune: bool, **options: Any) -> None:
    """Accept today's findings and doubts, so that only new ones fail."""
    from headingcase.cli.saving import put_baseline_to_use, update_baseline
    from headingcase.fix.configuring import baseline_of

    workspace = open_paths(path or ".", **options)
    terminal.finish(workspace)  # A baseline of part of the site would be misleading.
    for opened in workspace.sites:
        site, file = opened.site, baseline_of(opened.site)
        is_named = path and any(map(real(path).is_relative_to, (site.root, site.source)))
        only = workspace.selected_in(opened)
        is_wanted = bool(is_named or site.settings.baseline or file.exists())
        if prune and not file.exists():
            terminal.note(f"there is no baseline to prune at {shown(file)}")
        elif update := update_baseline(opened, only, why, add=not prune, always=is_wanted):
            terminal.say(str(update))
            if not (site.settings.baseline or prune):
                put_baseline_to_use(site)
        else:
            terminal.note(f"{shown(site.source)} has nothing to accept, so it gets no baseline")


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some clients add it.
@flags.no_cache_flag
def server(no_cache: bool) -> None:
    """Run the language server, on standard input and output."""
    if not find_spec("pygls"):
        raise HeadingcaseError('the server needs the lsp extra: pip install "headingcase[lsp]"')
    from headingcase.server import protocol

    gc.enable()  # Unlike the other commands, this one runs for days.
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    protocol.server.sites.caches_on_disk = not no_cache
    protocol.server.start_io()
    sys.exit(protocol.server.protocol.exit_code)
