"""Remembers which of the site's counts a result depends on, and drops it when one changes."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, Generic, Protocol, TypeVar

from headingcase.engine.cache.records import LazyDict, StoredMemo
from headingcase.engine.workers import Item, MapLike
from headingcase.words.counts.prose import Tally, Use
from headingcase.words.counts.site_counts import Answer, Changes, SiteCounts, WordFacts


class _MayFail(Protocol):
    @property
    def failure(self) -> str: ...


Result = TypeVar("Result", bound=_MayFail)


class TrackedFacts:
    """Implements `WordFacts` on top of `SiteCounts`, and records every lookup in `looked_up`."""

    def __init__(self, counts: SiteCounts) -> None:
        self.counts = counts
        self.looked_up: set[str] = set()

    def count(self, use: Use, key: str) -> int:
        self.looked_up.add(use + key)
        return self.counts.count(use, key)

    def in_code(self, token: str) -> bool:
        self.looked_up.add("code:" + token)
        return self.counts.in_code(token)

    def word(self, key: str) -> Tally:
        self.looked_up.update(("word:" + key, Use.CAPITAL + key))
        return self.counts.word(key)

    def spellings(self, key: str) -> dict[str, int]:
        self.looked_up.add("word:" + key)
        return self.counts.spellings(key)

    def lowercase_uses(self, phrase: str) -> int:
        self.looked_up.add("phrase:" + phrase)
        return self.counts.lowercase_uses(phrase)

    def all_with(self, use: Use) -> dict[str, int]:
        """Not tracked, since only listings ask this, and no verdict does."""
        return self.counts.all_with(use)

    def memoized(self, question: Callable[[str, WordFacts], Answer], key: str) -> Answer:
        """An answer is stored with its lookups, which then count for every result that uses it."""
        answers = self.counts.answers
        if (self, question, key) not in answers:
            facts = TrackedFacts(self.counts)
            answers[self, question, key] = question(key, facts), facts.looked_up
        answer: Answer
        answer, looked_up = answers[self, question, key]
        self.looked_up |= looked_up
        return answer


def keys_of(changes: Changes) -> set[str]:
    """The keys, as in `TrackedFacts.looked_up`, whose counts may have changed."""
    return {
        *(f"word:{word.lower()}" for word in changes.words),
        *(f"code:{token}" for token in changes.code),
        *(f"phrase:{phrase}" for phrase in changes.phrases),
        *changes.uses,
    }


class Memo(Generic[Result]):
    """Cached results by key. A result is valid until a count that it looked up changes."""

    def __init__(self, stored: StoredMemo, kind: Any, facts: TrackedFacts) -> None:
        self._stored, self._kind, self._facts = stored, kind, facts
        self._results = LazyDict[bytes, Result](stored.results, kind)
        self._looked_up = LazyDict[bytes, list[str]](stored.looked_up, list[str])
        # Every update of the counts starts a new version. A result is compared with the changes
        # only when it is needed, since a check of one file needs few results.
        self._version = 0
        self._changed_in: dict[str, int] = {}
        self._checked_in: dict[bytes, int] = {}
        self.computed = 0
        """How many results were not in the memo."""

    def note(self, changed: set[str] | None) -> None:
        """Record which counts have changed. None means all of them, and empties the cache."""
        if changed is None:
            self._drop(list(self._stored.results))
        elif changed:
            self._version += 1
            self._changed_in |= dict.fromkeys(changed, self._version)

    def results(
        self, items: Mapping[bytes, Item], work: Callable[[Item], Result], map_all: MapLike
    ) -> dict[bytes, Result]:
        """The result of `work` for each item, from the cache where possible.

        An item's key must cover every input of `work` except the site's word counts.
        """
        phrases, looked_up = self._facts.counts.tables["phrases"], self._facts.looked_up

        def tracked(item: Item) -> tuple[Result, list[str], dict[str, int]]:
            """Run `work`, and also return the keys it looked up and the phrases it counted.

            Phrases are counted on demand, perhaps in a worker process. The main process needs those
            counts to notice when an edit changes them.
            """
            known = len(phrases)
            looked_up.clear()
            result = work(item)
            new_phrases = islice(reversed(phrases.items()), len(phrases) - known)
            return result, list(looked_up), dict(new_phrases)

        found = {key: self._results[key] for key in items if self._is_valid(key)}
        missing = [key for key in items if key not in found]
        kind = tuple[self._kind, list[str], dict[str, int]]  # type: ignore[name-defined]
        done = map_all(tracked, [items[key] for key in missing], kind)
        for key, (result, keys, new_phrases) in zip(missing, done, strict=True):
            found[key] = result
            phrases.update(new_phrases)
            if not result.failure:
                self._results[key], self._looked_up[key] = result, keys
                self._checked_in[key] = self._version
        self.computed += len(missing)
        return found

    def drop_outdated(self) -> int:
        """Returns how many results were outdated."""
        outdated = [key for key in self._stored.results if not self._is_valid(key)]
        self._drop(outdated)
        return len(outdated)

    def keep_newest(self, count: int) -> None:
        self._drop(list(islice(self._stored.results, max(len(self._stored.results) - count, 0))))

    def _is_valid(self, key: bytes) -> bool:
        if key not in self._stored.results:
            return False
        if (checked := self._checked_in.get(key, 0)) < self._version:
            changed = self._changed_in.keys() & self._looked_up[key]
            if any(self._changed_in[each] > checked for each in changed):
                return False
            self._checked_in[key] = self._version
        return True

    def _drop(self, keys: Iterable[bytes]) -> None:
        for key in keys:
            del self._stored.results[key], self._stored.looked_up[key]
            self._checked_in.pop(key, None)
