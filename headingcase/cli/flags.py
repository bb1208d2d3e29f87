"""The flags that several commands share. `open_paths` takes their values."""

from collections.abc import Callable
from pathlib import Path

import click

from headingcase.settings.options import Layer, check_layer
from headingcase.settings.values import Where

style_flag = click.option(
    "--style", metavar="STYLE", help="The style to use, in place of the settings."
)
name_flag = click.option(
    "--name",
    "names",
    metavar="NAME",
    multiple=True,
    help="A name in its right spelling, for this run only. Repeatable.",
)
build_flag = click.option(
    "--build", is_flag=True, help="Build the site first, to see what its plugins add."
)
no_cache_flag = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")


def site_flags(command: Callable[..., None]) -> Callable[..., None]:
    return style_flag(build_flag(no_cache_flag(command)))


def verdict_flags(command: Callable[..., None]) -> Callable[..., None]:
    strictness = click.option(
        "--strictness", metavar="LEVEL", help="For the style consistent: strict, normal or relaxed."
    )
    doubts = click.option(
        "--doubts", metavar="WAY", help="What to do with headings in doubt: count, list or guess."
    )
    return name_flag(strictness(doubts(command)))


def flag_layer(**flags: object) -> Layer:
    return check_layer(flags, Where("", Path.cwd(), "--"))
