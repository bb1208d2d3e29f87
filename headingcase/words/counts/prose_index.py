"""An inverted index of prose, to count words and to find phrases without scanning every text."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from headingcase.words.counts.prose import lowercase_uses, split_possessives

# The first searches scan the texts directly. A check of one page makes so few that building the
# index would cost more than it saves.
_SEARCHES_WITHOUT_INDEX = 10


class ProseIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = list(texts)
        self._lowered = [text.lower() for text in self.texts]
        self._searches_without_index = _SEARCHES_WITHOUT_INDEX

    def words(self) -> dict[str, int]:
        """How many sentences have each spelling."""
        self._searches_without_index = 0
        return {word: len(numbers) for word, numbers in self._texts_with.items()}

    def lowercase_uses(self, key: str) -> int:
        texts, lowered = self.texts, self._lowered
        return sum([lowercase_uses(key, texts[i], lowered[i]) for i in self._candidates(key)])

    def _candidates(self, key: str) -> Iterable[int]:
        """The indexes in `texts` of the texts that may contain the phrase."""
        words = split_possessives(key).split()
        first, last = words[0], words[-1]
        if self._searches_without_index:
            self._searches_without_index -= 1
            return [number for number, text in enumerate(self._lowered) if first in text]
        rarer, other = sorted([self._having(first), self._having(last, last + "s")], key=len)
        return set(rarer).intersection(other)

    def _having(self, *keys: str) -> list[int]:
        numbers = []
        for spelling in (each for key in keys for each in self._spellings[key]):
            numbers += self._texts_with[spelling]
        return numbers

    @cached_property
    def _texts_with(self) -> dict[str, list[int]]:
        """Map each spelling to the indexes of the texts that contain it.

        An index is repeated for each sentence that has the spelling, so the length of the list is
        the number of sentences.
        """
        texts_with = defaultdict(list)
        for number, text in enumerate(self.texts):
            for sentence in text.split("|"):
                for word in set(sentence.split()):
                    texts_with[word].append(number)
        return texts_with

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings = defaultdict(list)
        for word in self._texts_with:
            spellings[word.lower()].append(word)
        return spellings
