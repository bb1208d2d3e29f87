"""What a run may use to be quicker. None of it changes a result."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class MapLike(Protocol):
    def __call__(
        self, work: Callable[[Item], Result], items: Sequence[Item], kind: object, /
    ) -> Iterable[Result]:
        """Like `map`. `kind` is the type of a result, which may come from another process."""


def one_by_one(
    work: Callable[[Item], Result], items: Sequence[Item], kind: object
) -> Iterable[Result]:
    return map(work, items)


class Speedups(NamedTuple):
    use_cache: bool = False
    read_all: MapLike = one_by_one
    judge_all: MapLike = one_by_one


NO_SPEEDUPS = Speedups()
