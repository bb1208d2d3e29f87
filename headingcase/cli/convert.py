"""`headingcase convert`."""

import sys

import click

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
    """Convert the titles in TEXT, or in standard input, to a style.

    These are the title fields of BibTeX, the headings of Markdown, or else all the lines.
    """
    # Only `convert` needs these readers.
    from headingcase.engine.converting import Converter, size_of, taken_for
    from headingcase.readers.pasted.text import read_pasted_text

    converter = Converter(style, names, all_caps)  # Refuse a bad style before waiting for input.
    text = " ".join(words) if words else _standard_input()
    pasted = read_pasted_text(text)
    click.echo(converter.convert(text, pasted).encode(errors="surrogateescape"), nl=bool(words))
    if stats:
        terminal.say(size_of(text))
    if pasted.kind != "plain lines" or len(pasted.titles) > 1:  # A lone title needs no explaining.
        terminal.note(taken_for(pasted))
    for title in pasted.titles:
        if title.problem:
            terminal.warn(f"line {title.line} is left as it is: {title.problem}")


def _standard_input() -> str:
    try:
        return sys.stdin.buffer.read().decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise HeadingcaseError(f"standard input, line {line}: not valid UTF-8 text") from None
