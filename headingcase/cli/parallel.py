"""Shares the work on a large site between cores. Only the command does this, never a build."""

import os
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_CORES = 4


def parallel_map(
    work: Callable[[Item], Result], items: Sequence[Item], cores: int
) -> Iterator[Result]:
    """Like `map`. A share that its process does not finish is done here, so errors surface here."""
    cores = min(os.cpu_count() or 1, _MOST_CORES, len(items), cores)
    if cores < 2 or not hasattr(os, "fork"):
        yield from map(work, items)
        return
    size = -(-len(items) // cores)
    own, *shares = (items[start : start + size] for start in range(0, len(items), size))
    children = [_start(work, share) for share in shares]
    try:
        yield from map(work, own)
        for share, (_, pipe) in zip(shares, children, strict=True):
            try:
                results = pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                results = map(work, share)
            yield from results
    finally:
        for process, pipe in children:
            pipe.close()
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)


def _start(work: Callable[[Item], Result], share: Sequence[Item]) -> tuple[int, BinaryIO]:
    reading, writing = os.pipe()
    if process := os.fork():
        os.close(writing)
        return process, open(reading, "rb")
    try:
        os.close(reading)
        with open(writing, "wb") as pipe:
            pipe.write(pickle.dumps([work(item) for item in share]))
    finally:
        os._exit(0)  # Whatever happened: the parent does all the talking.
