"""Remembers results for as long as the counts that they asked for stay the same."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from itertools import islice
from typing import Any, Generic, TypeVar

from headingcase.engine.speedups import MapLike
from headingcase.names.knowledge import Change
from headingcase.names.questions import Questions

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")
Result = TypeVar("Result")

Questioned = tuple[Result, tuple[str, ...]]
"""A result, and what was asked for it."""


class Memo(Generic[Key, Result]):
    def __init__(
        self,
        entries: dict[Key, Questioned[Result]],
        kind: Any,
        questions: Questions,
        do_all: MapLike,
    ) -> None:
        self.entries = entries
        """The one that was used last comes last."""
        self.news = 0
        """How many results had to be worked out."""
        self._kind, self._questions, self._do_all = tuple[kind, tuple[str, ...]], questions, do_all

    def results(
        self, work: Callable[[Item], Result], items: Mapping[Key, Item]
    ) -> dict[Key, Result]:
        """A key must cover all that the work depends on, but for the site's counts."""

        def questioned(key: Key) -> Questioned[Result]:
            return self._questions.behind(partial(work, items[key]))

        entries = self.entries
        missing = [key for key in items if key not in entries]
        entries.update(zip(missing, self._do_all(questioned, missing, self._kind), strict=True))
        self.news += len(missing)
        used = {key: entries.pop(key) for key in items}
        entries.update(used)
        return {key: result for key, (result, _) in used.items()}

    def forget(self, change: Change) -> None:
        if not self.entries:
            return
        affected = change.affected(set().union(*(asked for _, asked in self.entries.values())))
        for key in [
            key for key, (_, asked) in self.entries.items() if not affected.isdisjoint(asked)
        ]:
            del self.entries[key]

    def trim(self, most: int) -> None:
        for key in list(islice(self.entries, max(len(self.entries) - most, 0))):
            del self.entries[key]
