"""Shares slow work between cores. Only the command does this, never a build."""

import math
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from headingcase.base.serialization import pack, unpack

Item = TypeVar("Item")
Result = TypeVar("Result")

CAN_FORK = sys.platform == "linux"
"""Without fork, a worker starts empty, and its inputs must be pickled."""

_TRIAL_SECONDS = 0.05
_SECONDS_WORTH_SHARING = 0.4  # With less left to do, workers cost more than they save.
_MOST_CORES = 4
_CHUNKS = 50  # Small chunks let all workers finish together.

_task: tuple[Callable[[Any], object], Sequence[object]]
"""In a worker: the work, and all the items."""


class MapLike(Protocol):
    def __call__(
        self, work: Callable[[Item], Result], items: Sequence[Item], kind: object, /
    ) -> Iterable[Result]:
        """Like `map`. `kind` is the type of a result, which may come from another process."""


def one_by_one(
    work: Callable[[Item], Result], items: Sequence[Item], kind: object
) -> Iterable[Result]:
    return map(work, items)


class Workers(NamedTuple):
    """The `map`-like functions that an `OpenSite` reads and judges pages with."""

    read: MapLike = one_by_one
    judge: MapLike = one_by_one


ONE_PROCESS = Workers()


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], kind: object, warn: Callable[[str], None]
) -> Iterator[Result]:
    """Like `map`, but moves to worker processes if the first items show that the work is slow.

    If the workers cannot start or one of them dies, this process does the remaining items.
    """
    yield from map(work, items[:1])  # Not timed, since the first item also loads the parsers.
    cores, started, done = min(os.cpu_count() or 1, _MOST_CORES), time.monotonic(), 1
    for item in items[1:]:
        yield work(item)
        done += 1
        spent = time.monotonic() - started
        left = spent / (done - 1) * (len(items) - done)
        if cores > 1 and spent > _TRIAL_SECONDS and left > _SECONDS_WORTH_SHARING:
            for result in _with_workers(work, items[done:], kind, cores, warn):
                yield result
                done += 1
            break
    yield from map(work, items[done:])


def _with_workers(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    kind: Any,
    workers: int,
    warn: Callable[[str], None],
) -> Iterator[Result]:
    """Ends early if the workers cannot start, or if one dies."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    size = math.ceil(len(items) / _CHUNKS)
    chunks = [slice(start, start + size) for start in range(0, len(items), size)]
    context = multiprocessing.get_context("fork" if CAN_FORK else None)
    try:
        pool = ProcessPoolExecutor(workers, context, _start_worker, (work, items))
        try:
            # With `pool.map`, a worker that dies would also print a thread's traceback.
            futures = [pool.submit(_do_chunk, chunk) for chunk in chunks]
            for chunk in chunks:
                data = futures.pop(0).result()
                yield from unpack(data, list[kind]) if data else map(work, items[chunk])
        finally:
            pool.shutdown(cancel_futures=True)
    except BrokenExecutor:
        warn("a worker process died, perhaps for lack of memory; going on without workers")
    except (OSError, RuntimeError):
        for worker in multiprocessing.active_children():  # They would otherwise wait for ever.
            worker.terminate()


def _start_worker(work: Callable[[Any], object], items: Sequence[object]) -> None:
    global _task
    _task = work, items
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # On Ctrl-C, a worker ends with no traceback.


def _do_chunk(chunk: slice) -> bytes | None:
    work, items = _task
    return pack(list(map(work, items[chunk])))
