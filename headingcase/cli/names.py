"""`headingcase names`."""

import click

from headingcase.base.wording import printable
from headingcase.cli import terminal
from headingcase.cli.opening import open_paths


@click.command()
@click.argument("path", default=".")
@click.option("--explain", metavar="WORD", help="Show the evidence on one word or phrase.")
def names(path: str, explain: str | None) -> None:
    """List the names learned from the site, in the form of a names_file."""
    from headingcase.reports import names as report

    if explain is not None and not explain.strip():
        raise click.UsageError("--explain needs a word.")
    workspace = open_paths([path], {}, use_baseline=False)
    for engine in workspace.engines:
        lines = report.explain(engine.loaded, explain) if explain else report.listing(engine.loaded)
        click.echo("\n".join(map(printable, lines)))
    terminal.finish(workspace)
