"""Counts a phrase in many texts without searching all of them."""

from collections import defaultdict
from collections.abc import Iterable

from headingcase.words.counts.prose import lowercase_uses

_SEARCHES_WITHOUT_INDEX = 10  # For a check of one page, the index would cost more than it saves.


class PhraseIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._lowered = [text.lower() for text in self._texts]
        self._texts_with: dict[str, list[int]] = defaultdict(list)
        self._searches = 0

    def lowercase_uses(self, key: str) -> int:
        texts, lowered = self._texts, self._lowered
        return sum([lowercase_uses(key, texts[i], lowered[i]) for i in self._candidates(key)])

    def _candidates(self, key: str) -> Iterable[int]:
        """The numbers of the texts that may have the phrase."""
        first, *_, last = key.replace("'s ", " ").split()
        self._searches += 1
        if self._searches <= _SEARCHES_WITHOUT_INDEX:
            return [number for number, text in enumerate(self._lowered) if first in text]
        texts_with = self._texts_with
        for number, text in () if texts_with else enumerate(self._lowered):
            for word in set(text.split()):
                texts_with[word].append(number)
        return {*texts_with[last], *texts_with[last + "s"]}.intersection(texts_with[first])
