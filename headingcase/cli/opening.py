"""Opens a workspace for the command: on several cores, with a progress bar when it is slow."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click

from headingcase.cli.flags import flag_layer
from headingcase.cli.terminal import has_colour, warn
from headingcase.engine.cache.store import Store
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workers import CAN_FORK, Item, Result, Workers, in_parallel, one_by_one
from headingcase.engine.workspace import Workspace, open_workspace
from headingcase.sites.site import Site

_SECONDS_BEFORE_PROGRESS_BAR = 1.0


def open_paths(
    *paths: str, build: bool, no_cache: bool = False, no_baseline: bool = False, **settings: object
) -> Workspace:
    # Judging needs the whole site in memory, so it runs in parallel only where workers can fork.
    workers = Workers(_read_all, partial(in_parallel, warn=warn) if CAN_FORK else one_by_one)

    def open_site(site: Site) -> OpenSite:
        store = None if no_cache else Store(site)
        return OpenSite(site, store, workers, use_baseline=not no_baseline)

    workspace = open_workspace(paths, flag_layer(**settings), open_site, build=build)
    click.get_current_context().call_on_close(workspace.save_cache)
    # Freeing a large site would only delay the exit. Garbage collection is off, so this reference
    # cycle keeps the site from being freed.
    cycle: list[object] = [workspace]
    cycle.append(cycle)
    return workspace


def _read_all(
    read: Callable[[Item], Result], files: Sequence[Item], kind: object
) -> Iterator[Result]:
    """The bar appears only on a terminal, and only once the run has proved slow."""
    readings, started = in_parallel(read, files, kind, warn), time.monotonic()
    for done, reading in enumerate(readings, 1):
        yield reading
        if time.monotonic() - started > _SECONDS_BEFORE_PROGRESS_BAR and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import track

            console = Console(stderr=True, color_system="auto" if has_colour(sys.stderr) else None)
            left = len(files) - done
            yield from track(readings, "Reading pages", left, console=console, transient=True)
