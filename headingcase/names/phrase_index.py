"""Finds a phrase in a site's prose without searching every page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from headingcase.names.running_text import CONNECTORS

_SEARCHES_WITHOUT_INDEX = 10  # A few headings have few phrases, and the index takes long to make.

_Text = tuple[str, str]
"""As written, and lowercased."""


class PhraseIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = [(text, text.lower()) for text in texts]
        self._holders: dict[str, list[_Text]] = defaultdict(list)
        """For a lowercased word, each text that has it."""
        self._searches = 0

    def replace(self, old: Iterable[str], new: Iterable[str]) -> None:
        for pair in ((text, text.lower()) for text in new):
            for texts in self._lists_of(pair):
                texts.append(pair)
        for pair in ((text, text.lower()) for text in old):
            for texts in self._lists_of(pair):
                texts.remove(pair)

    def lowercase_uses(self, phrase: str) -> int:
        """Those of a folded phrase, or of its plural or possessive."""
        uses = (
            use for text, lowered in self._with(phrase) for use in uses_in(text, lowered, phrase)
        )
        return sum(map(is_lowercase_use, uses))

    def _with(self, phrase: str) -> list[_Text]:
        """The texts that may have it."""
        self._searches += 1
        if self._searches <= _SEARCHES_WITHOUT_INDEX:
            return self._texts
        for pair in () if self._holders else self._texts:
            for word in _words(pair):
                self._holders[word].append(pair)
        # The last word is no help here: it may have an ending or punctuation.
        return min((self._holders.get(word, []) for word in phrase.split(" ")[:-1]), key=len)

    def _lists_of(self, pair: _Text) -> list[list[_Text]]:
        return [self._texts, *(self._holders[word] for word in _words(pair) if self._holders)]


def _words(pair: _Text) -> set[str]:
    """Those that a phrase can start with, just as `uses_in` finds them."""
    return set(pair[1].replace("(", " ").split())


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
