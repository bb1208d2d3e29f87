"""Finds a phrase in a site's prose without searching every page."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from headingcase.names.running_text import CONNECTORS

_SEARCHES_WITHOUT_INDEX = 10  # A few headings have few phrases, and the index takes long to make.

_Text = tuple[str, str]
"""As written, and lowercased."""


class PhraseIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = [(text, text.lower()) for text in texts]
        self._holders: dict[str, list[_Text]] = defaultdict(list)
        """For a lowercased word, each text that has it."""
        self._changes: Counter[_Text] = Counter()
        """The texts that have come (1) or gone (-1) since. That is cheaper than re-indexing."""
        self._searches = 0

    def replace(self, old: Iterable[str], new: Iterable[str]) -> None:
        self._changes.update((text, text.lower()) for text in new)
        self._changes.subtract((text, text.lower()) for text in old)
        self._changes = Counter({text: sign for text, sign in self._changes.items() if sign})

    def lowercase_uses(self, phrase: str) -> int:
        """Those of a folded phrase, or of its plural or possessive."""
        texts = chain(zip(self._that_may_have(phrase), repeat(1)), self._changes.items())
        return sum(
            sign
            for (text, lowered), sign in texts
            for use in uses_in(text, lowered, phrase)
            if is_lowercase_use(use)
        )

    def _that_may_have(self, phrase: str) -> list[_Text]:
        self._searches += 1
        if self._searches <= _SEARCHES_WITHOUT_INDEX:
            return self._texts
        for pair in () if self._holders else self._texts:
            for word in _words(pair[1]):
                self._holders[word].append(pair)
        # The last word is no help here: it may have an ending or punctuation.
        words = _words(phrase.rpartition(" ")[0])
        return min((self._holders.get(word, []) for word in words), key=len, default=self._texts)


def _words(text: str) -> set[str]:
    """Only plain ones, which keeps the index small. A phrase can start right after a bracket."""
    return set(filter(str.isalpha, text.replace("(", " ").split()))


def uses_in(text: str, lowered: str, phrase: str) -> Iterator[str]:
    start = lowered.find(phrase)
    while start != -1:
        end = start + len(phrase)
        ending = lowered[end : end + 5].partition(" ")[0].rstrip(".,:;?!)")
        if lowered[start - 1] in " (" and ending in ("", "s", "'s"):
            yield text[start:end]
        start = lowered.find(phrase, end)


def is_lowercase_use(written: str) -> bool:
    return any(word.islower() and word not in CONNECTORS for word in written.split())
