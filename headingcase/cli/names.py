"""`headingcase names`."""

import click

from headingcase.base.wording import printable
from headingcase.cli import terminal
from headingcase.cli.flags import build_flag, flag_layer, no_cache_flag, style_flag
from headingcase.cli.opening import open_paths


@click.command()
@click.argument("path", default=".")
@click.option("--explain", metavar="WORD", help="Show the evidence on one word or phrase.")
@style_flag
@build_flag
@no_cache_flag
def names(path: str, explain: str | None, build: bool, no_cache: bool, **flags: object) -> None:
    """List the names learned from the site, in the form of a names_file."""
    from headingcase.reports import explanation
    from headingcase.reports.names import listing

    if explain is not None and not explain.strip():
        raise click.UsageError("--explain needs a word.")
    workspace = open_paths(
        [path], flag_layer(**flags), build=build, no_cache=no_cache, use_baseline=False
    )
    for engine in workspace.engines:
        lines = explanation.explain(engine.judge(), explain) if explain else listing(engine.loaded)
        click.echo("\n".join(map(printable, lines)))
    terminal.finish(workspace)
