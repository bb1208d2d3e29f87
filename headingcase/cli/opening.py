"""Opens a run as the command does: on several cores, and with a progress bar when it is slow."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence

from headingcase.cli.parallel import parallel_map
from headingcase.cli.terminal import has_colour
from headingcase.loading import Reading
from headingcase.run import Run, open_run
from headingcase.settings.options import Layer
from headingcase.sites.site import PageFile

_PATIENCE_SECONDS = 1.0
_PAGES_FOR_A_CORE = 100


def open_paths(paths: Sequence[str], flags: Layer, *, use_baseline: bool = True) -> Run:
    return open_run(paths, flags, _read_all, use_baseline=use_baseline)


def _read_all(read: Callable[[PageFile], Reading], files: Sequence[PageFile]) -> Iterator[Reading]:
    """The bar appears only on a terminal, and only once the run has proved slow."""
    readings = parallel_map(read, files, len(files) // _PAGES_FOR_A_CORE)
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
