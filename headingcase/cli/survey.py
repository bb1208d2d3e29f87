"""`headingcase survey`."""

from pathlib import Path

import click

from headingcase.base.writing import replace_file
from headingcase.cli import terminal
from headingcase.cli.flags import build_flag, no_cache_flag
from headingcase.cli.opening import open_paths


@click.command()
@click.argument("path", default=".")
@click.option(
    "--html",
    "html_file",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write one self-contained page with charts and every finding.",
)
@build_flag
@no_cache_flag
def survey(path: str, html_file: Path | None, build: bool, no_cache: bool) -> None:
    """Show which style the site follows, and what adopting one would cost."""
    from headingcase.reports import survey_html, survey_text
    from headingcase.survey.survey import survey_site

    workspace = open_paths([path], {}, build=build, no_cache=no_cache, use_baseline=False)
    surveys = [survey_site(engine.loaded, workspace.selection) for engine in workspace.engines]
    click.echo("\n\n".join(map(survey_text.render, surveys)))
    if html_file:
        html_file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(html_file, survey_html.render(surveys).encode())
        terminal.say(f"Wrote {html_file}.")
    terminal.finish(workspace)
