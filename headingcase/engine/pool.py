"""Reads a large site on several cores. Only the command does this, never a build."""

import math
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from headingcase.base.sources import Sources
from headingcase.engine.reading import PageReader, Reading
from headingcase.sites.site import PageFile

_PAGES_FOR_A_CORE = 100  # With fewer, starting a process costs more than it saves.
_MOST_CORES = 4
_THREADS_OF_A_POOL = 2


def read_in_parallel(read: PageReader, files: Sequence[PageFile]) -> Iterator[Reading]:
    """Like `map`. This process reads the first share, and whatever the pool does not deliver."""
    cores = min(os.cpu_count() or 1, _MOST_CORES, len(files) // _PAGES_FOR_A_CORE)
    done = 0
    for reading in _with_a_pool(read, files, cores) if cores > 1 else ():
        yield reading
        done += 1
    yield from map(read, files[done:])


def _with_a_pool(read: PageReader, files: Sequence[PageFile], cores: int) -> Iterator[Reading]:
    """Ends early where the pool cannot start, or one of its processes dies."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    workers, share = cores - 1, math.ceil(len(files) / cores)
    # A task is sent its reader, which therefore must not hold the files read so far.
    fresh = replace(read, sources=Sources())
    try:
        _check_room_for(workers + _THREADS_OF_A_POOL)
        pool = ProcessPoolExecutor(workers, initializer=_end_quietly_on_interrupt)
        theirs = pool.map(fresh, files[share:], chunksize=share)
    except (OSError, RuntimeError):
        for worker in multiprocessing.active_children():  # They would wait for work for ever.
            worker.terminate()
        return
    with pool, suppress(BrokenExecutor):
        yield from map(read, files[:share])
        yield from theirs


def _check_room_for(count: int) -> None:
    """Raise here if the process limit is too low: a pool hangs if its last thread cannot start."""
    from concurrent.futures import ThreadPoolExecutor

    release = threading.Event()
    with ThreadPoolExecutor(count) as threads:
        try:
            for _ in range(count):
                threads.submit(release.wait)
        finally:
            release.set()


def _end_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
