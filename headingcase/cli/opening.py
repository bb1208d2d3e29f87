"""Opens a workspace for the command: on several cores, with a progress bar when it is slow."""

import sys
import time
from collections.abc import Iterator, Sequence

from headingcase.cli.terminal import has_colour
from headingcase.engine.pool import read_in_parallel
from headingcase.engine.reading import PageReader, Reading
from headingcase.engine.workspace import Workspace, open_workspace
from headingcase.settings.options import Layer
from headingcase.sites.site import PageFile

_PATIENCE_SECONDS = 1.0


def open_paths(
    paths: Sequence[str], flags: Layer, *, build: bool, use_baseline: bool = True
) -> Workspace:
    return open_workspace(paths, flags, _read_all, use_baseline=use_baseline, build=build)


def _read_all(read: PageReader, files: Sequence[PageFile]) -> Iterator[Reading]:
    """The bar appears only on a terminal, and only once the run has proved slow."""
    readings = read_in_parallel(read, files)
    started, done = time.monotonic(), 0
    for reading in readings:
        yield reading
        done += 1
        if time.monotonic() - started > _PATIENCE_SECONDS and sys.stderr.isatty():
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
