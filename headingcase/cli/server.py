"""`headingcase server`."""

import gc
from importlib.util import find_spec

import click

from headingcase.base.errors import HeadingcaseError


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some clients add it.
def server() -> None:
    """Run the language server, on standard input and output."""
    if not find_spec("pygls"):
        raise HeadingcaseError('the server needs the lsp extra: pip install "headingcase[lsp]"')
    from headingcase.server import protocol

    gc.enable()  # Unlike the other commands, this one runs for days.
    protocol.server.start_io()
