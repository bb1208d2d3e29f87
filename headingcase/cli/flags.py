"""The flags that several commands share."""

from pathlib import Path

import click

from headingcase.settings.options import Layer, check_layer
from headingcase.settings.values import Where

style_flag = click.option("--style", metavar="STYLE", help="The style of every scope.")
name_flag = click.option(
    "--name",
    "names",
    metavar="NAME",
    multiple=True,
    help="A name in its right spelling. Repeatable.",
)
strictness_flag = click.option(
    "--strictness", metavar="LEVEL", help="For consistent: strict, normal or relaxed."
)
doubts_flag = click.option(
    "--doubts", metavar="WAY", help="For headings in doubt: count, list or guess."
)
build_flag = click.option(
    "--build", is_flag=True, help="Run the site's own build, and work on what that sees."
)
no_cache_flag = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")


def flag_layer(**flags: object) -> Layer:
    return check_layer(flags, Where("", Path.cwd(), "--"))
