"""Finds a phrase in a site's prose without searching every page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from headingcase.names.running_text import CONNECTORS


class PhraseIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._holders: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """For a lowercased word: each text that has it, as written and lowercased."""
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        pair = (text, text.lower())
        for word in set(pair[1].split()):
            self._holders[word].append(pair)

    def remove(self, text: str) -> None:
        pair = (text, text.lower())
        for word in set(pair[1].split()):
            self._holders[word].remove(pair)

    def uses(self, words: Sequence[str]) -> Iterator[str]:
        """Each use of a folded phrase, or of its plural or possessive, as the prose writes it."""
        # The last word is no help here: it may have an ending or punctuation.
        for text, lowered in min((self._holders.get(word, []) for word in words[:-1]), key=len):
            yield from uses_in(text, lowered, " ".join(words))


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
