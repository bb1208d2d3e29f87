"""`headingcase survey`."""

from pathlib import Path

import click

from headingcase.base.paths import relative
from headingcase.base.writing import replace_file
from headingcase.cli import terminal
from headingcase.cli.flags import build_flag, flag_layer, no_cache_flag, style_flag
from headingcase.cli.opening import judge_all, open_paths
from headingcase.engine.workspace import Workspace
from headingcase.reports.notes import argument, path_argument
from headingcase.sites.site import Site


@click.command()
@click.argument("path", default=".")
@click.option(
    "--html",
    "html_file",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write one self-contained page with every doubt and finding.",
)
@style_flag
@build_flag
@no_cache_flag
def survey(
    path: str, html_file: Path | None, style: str | None, build: bool, no_cache: bool
) -> None:
    """Show which style the site follows, and what adopting one would cost."""
    from headingcase.adoption.survey import survey_site
    from headingcase.reports.survey import text

    style = flag_layer(style=style).get("style")
    workspace = open_paths([path], {}, build=build, no_cache=no_cache, use_baseline=False)
    selection, surveys = workspace.selection, []
    given = "" if path == "." else argument(path)
    for engine in workspace.engines:
        is_whole = selection.covers(engine.site) and len(workspace.engines) > 1
        arguments = _argument_for(engine.site, workspace) if is_whole else given
        arguments += " --build" * build
        surveys.append((survey_site(engine.loaded, selection, judge_all, style), arguments))
    click.echo("\n\n".join(text.render(*each) for each in surveys))
    if html_file:
        from headingcase.reports.survey import html

        html_file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(html_file, html.render(surveys).encode(errors="replace"))
        terminal.say(f"Wrote {html_file}.")
    terminal.finish(workspace, [each for survey, _ in surveys for each in survey.trial.unread])


def _argument_for(site: Site, workspace: Workspace) -> str:
    """The folder of a configuration would also select the sites below it."""
    others = (engine.site for engine in workspace.engines if engine.site is not site)
    if any(other.root.is_relative_to(site.root) and other.root != site.root for other in others):
        return argument(relative(site.source))
    return path_argument(site)
