"""`headingcase convert`."""

import sys

import click

from headingcase.api import convert as convert_text
from headingcase.base.errors import HeadingcaseError
from headingcase.cli import terminal
from headingcase.cli.flags import name_flag


@click.command()
@click.argument("words", nargs=-1, metavar="[TEXT]")
@click.option(
    "--style",
    required=True,
    metavar="STYLE",
    help="The style to convert to, such as sentence or headline.",
)
@name_flag
@click.option(
    "--all-caps",
    type=click.Choice(["allow", "report"]),
    default="allow",
    help='Use "report" to also convert a line that is all in capitals.',
)
@click.option("--stats", is_flag=True, help="Count characters, words and lines on standard error.")
def convert(
    words: tuple[str, ...], style: str, names: tuple[str, ...], all_caps: str, stats: bool
) -> None:
    """Convert each line of TEXT, or of standard input, to a style."""
    convert_text("", style, names)  # Refuse a bad style before waiting for input.
    text = " ".join(words) if words else _standard_input()
    result = convert_text(text, style, names, all_caps=all_caps)
    click.echo(result.encode(errors="surrogateescape"), nl=bool(words))
    if stats:
        from headingcase.engine.converting import size_of

        terminal.say(size_of(text))


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise HeadingcaseError(f"standard input, line {line}: not valid UTF-8 text") from None
