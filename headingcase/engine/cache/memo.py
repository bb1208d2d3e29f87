"""Remembers verdicts for as long as the site's counts that they looked up stay the same."""

from collections.abc import Callable, Mapping
from itertools import filterfalse, islice
from typing import Any, Generic, NamedTuple

from msgspec import Raw

from headingcase.engine.cache.packing import LazyDict
from headingcase.engine.cache.pool import Item, MapLike, Result
from headingcase.words.counts.site import SiteCounts


class StoredMemo(NamedTuple):
    results: dict[bytes, Raw]
    looked_up: dict[bytes, Raw]


class Memo(Generic[Result]):
    def __init__(self, stored: StoredMemo, kind: Any, counts: SiteCounts, map_all: MapLike) -> None:
        """`kind` is the type of a result."""
        self._results = LazyDict[bytes, Result](stored.results, kind)
        self._looked_up = LazyDict[bytes, list[str]](stored.looked_up, list[str])
        self._counts, self._map_all = counts, map_all
        self._kind = tuple[kind, list[str], dict[str, int]]
        self.misses = 0

    @property
    def stored(self) -> StoredMemo:
        return StoredMemo(self._results.packable, self._looked_up.packable)

    def results(self, work: Callable[[Item], Result], items: Mapping[bytes, Item]) -> list[Result]:
        """Each item's result. Its key must cover every input of `work` but the site's counts."""

        def traced(key: bytes) -> tuple[Result, list[str], dict[str, int]]:
            """The result, the counts that it looked up, and new phrase counts, which are slow."""
            phrases, looked_up = self._counts.tables["phrases"], self._counts.looked_up
            known = len(phrases)
            looked_up.clear()
            result = work(items[key])
            new_phrases = islice(reversed(phrases.items()), len(phrases) - known)
            return result, list(looked_up), dict(new_phrases)

        missing = list(filterfalse(self._results.packable.__contains__, items))
        self.misses += len(missing)
        done = self._map_all(traced, missing, self._kind)
        for key, (result, looked_up, phrases) in zip(missing, done, strict=True):
            self._results[key], self._looked_up[key] = result, looked_up
            self._counts.tables["phrases"].update(phrases)
        return self._results.unpacked(items)

    def forget(self, changed: set[str] | None, *, keep: int) -> None:
        """Drop the results that looked up a changed count, and all but the newest `keep`.

        `changed` is None if every count may have changed.
        """
        too_many = len(self._results) - (0 if changed is None else keep)
        outdated = set(islice(self._results, max(too_many, 0)))
        if changed:
            keys = list(self._looked_up)
            is_current = map(changed.isdisjoint, self._looked_up.unpacked(keys))
            outdated.update(key for key, holds in zip(keys, is_current, strict=True) if not holds)
        for key in outdated:
            del self._results[key], self._looked_up[key]
