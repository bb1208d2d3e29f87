"""Opens a workspace for the command: on several cores, with a progress bar when it is slow."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click

from headingcase.cli.terminal import has_colour, warn
from headingcase.engine.cache.pool import CAN_FORK, Item, MapLike, Result, in_parallel, one_by_one
from headingcase.engine.cache.steps import CachedSteps
from headingcase.engine.workspace import Workspace, open_workspace
from headingcase.settings.options import Layer

_SECONDS_BEFORE_PROGRESS_BAR = 1.0

judge_all: MapLike = partial(in_parallel, warn=warn) if CAN_FORK else one_by_one
"""Judging needs the whole site in memory, so it runs in parallel only where workers can fork."""


def open_paths(
    paths: Sequence[str], flags: Layer, *, build: bool, no_cache: bool, use_baseline: bool = True
) -> Workspace:
    steps = partial(CachedSteps, on_disk=not no_cache, read_all=_read_all, judge_all=judge_all)
    workspace = open_workspace(paths, flags, steps, use_baseline=use_baseline, build=build)
    click.get_current_context().call_on_close(workspace.save_cache)
    # Freeing a large site would only delay the exit. With the collector off, a cycle stays.
    cycle: list[object] = [workspace]
    cycle.append(cycle)
    return workspace


def _read_all(
    read: Callable[[Item], Result], files: Sequence[Item], kind: object
) -> Iterator[Result]:
    """The bar appears only on a terminal, and only once the run has proved slow."""
    readings = in_parallel(read, files, kind, warn)
    started, done = time.monotonic(), 0
    for reading in readings:
        yield reading
        done += 1
        if time.monotonic() - started > _SECONDS_BEFORE_PROGRESS_BAR and sys.stderr.isatty():
            break
    if done < len(files):
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True, color_system="auto" if has_colour(sys.stderr) else None)
        with Progress(console=console, transient=True) as bar:
            task = bar.add_task("Reading pages", total=len(files), completed=done)
            for reading in readings:
                yield reading
                bar.advance(task)
