"""`headingcase server`."""

import gc
from functools import partial
from importlib.util import find_spec

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.cli.flags import no_cache_flag
from headingcase.engine.cache.steps import CachedSteps

_NEW_OBJECTS_PER_COLLECTION = 100_000  # With Python's default, full collections delay typing.


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some clients add it.
@no_cache_flag
def server(no_cache: bool) -> None:
    """Run the language server, on standard input and output."""
    if not find_spec("pygls"):
        raise HeadingcaseError('the server needs the lsp extra: pip install "headingcase[lsp]"')
    from headingcase.server import protocol

    gc.enable()  # Unlike the other commands, this one runs for days.
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    protocol.server.sites.steps_for = partial(CachedSteps, on_disk=not no_cache)
    protocol.server.start_io()
