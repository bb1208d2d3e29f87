"""Counts how a site's prose and code write each word and phrase. It draws no conclusion."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import compress, count, islice, pairwise
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import compose, without_possessive
from headingcase.model.page import Page
from headingcase.names.capitals import LONGEST_PHRASE, Capitals, Key, phrase_key
from headingcase.names.sentences import (
    CAPITAL_WORD,
    CONNECTORS,
    RunningText,
    count_runs,
    running_text,
)

_PAIR = re.compile(rf"(?<![\w'-])([\w'-]++) (?=({CAPITAL_WORD}))")
_TOKEN = re.compile(r"[-./@$#]?\w+(?:[./@'-]\w+)*")
_CODE_TOKEN = re.compile(r"(?<![-.])[-.]*+\w+(?:[./-]\w+)*")
_CLASS_NAME = re.compile(r"[A-Z](?:(?<=\w\..)|(?<=class .)|(?=[a-z]+(?:\(|\.[a-z_]+\()))[a-z]+\b")
_PUNCTUATION = ".,:;?!()"
_PHRASE_TAILS = ("", *".,:;?)")

Windows = dict[Key, list[tuple[tuple[str, ...], int]]]
"""Stretches of prose with their counts, by their last two words."""


class Tally(NamedTuple):
    capitals: int = 0
    """Uses with a capital in mid-sentence, not as part of a longer phrase."""
    lowercase: int = 0
    weak_capitals: int = 0
    """Capitals that prove less: a word's within a phrase, a phrase's within link text."""


class Prose:
    """The counts for some pages. Each table is made on first need."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages

    def word(self, key: str) -> Tally:
        lowercase = self.spellings[key] + self.spellings[key + "'s"]
        return Tally(self.capitals.alone[key], lowercase, self.capitals.in_phrase[key])

    def phrase(self, key: Key) -> Tally:
        lowercase = 0
        for window, uses in self._windows(key[-2:]):
            words = [word.strip(_PUNCTUATION) for word in window[-len(key) :]]
            if phrase_key(words) == key and any(w.islower() and w not in CONNECTORS for w in words):
                lowercase += uses
        return Tally(self.capitals.phrases[key], lowercase, self._cited.phrases[key])

    def forms(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""
        return self._forms.get(key, {})

    @cached_property
    def capitals(self) -> Capitals:
        return Capitals(count_runs(text for text, _ in self._texts))

    @cached_property
    def spellings(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for text, _ in self._texts:
            counts.update(text.split())
        return _split_further(counts)

    @cached_property
    def code_tokens(self) -> frozenset[str]:
        chunks: set[str] = set()
        for page in self.pages:
            chunks.update(page.code.split())
        return frozenset(_CODE_TOKEN.findall(compose(" ".join(chunks))))

    @cached_property
    def classes(self) -> frozenset[str]:
        """Capitalized identifiers in code, folded."""
        names = {match[0] for page in self.pages for match in _CLASS_NAME.finditer(page.code)}
        return frozenset(map(str.lower, names))

    @cached_property
    def commands(self) -> frozenset[tuple[str, ...]]:
        """The first two words of each line of code."""
        lines = {line for page in self.pages for line in page.code.split("\n")}
        return frozenset(tuple(line.lstrip(" $>").split(maxsplit=2)[:2]) for line in lines)

    @cached_property
    def _texts(self) -> list[RunningText]:
        return [running_text([passage.text for passage in page.prose]) for page in self.pages]

    @cached_property
    def _cited(self) -> Capitals:
        # Behind a word and before a stop, link text counts as the middle of a sentence.
        return Capitals(count_runs(f"see {text}." for _, texts in self._texts for text in texts))

    @cached_property
    def _forms(self) -> dict[str, dict[str, int]]:
        forms: dict[str, dict[str, int]] = {}
        for token, uses in self.spellings.items():
            word = without_possessive(token)
            counts = forms.setdefault(word.lower(), {})
            counts[word] = counts.get(word, 0) + uses
        return forms

    @cached_property
    def _capitalized_pairs(self) -> set[Key]:
        phrases = {*self.capitals.phrases, *self.capitals.opening_phrases, *self._cited.phrases}
        return {key[-2:] for key in phrases}

    @cached_property
    def _heading_pairs(self) -> set[Key]:
        """The pairs of words in headings for which lowercase uses could matter."""
        texts = "|".join({heading.text for page in self.pages for heading in page.headings})
        pairs = set(map(phrase_key, _PAIR.findall(compose(texts))))
        after_vendor = {pair for pair in pairs if pair[0] in classes.VENDORS}
        products = {last for _, last in after_vendor}
        after_product = {pair for pair in pairs if pair[0] in products}
        return (pairs & self._capitalized_pairs) | after_vendor | after_product

    @cached_property
    def _heading_windows(self) -> Windows:
        return self._windows_ending_in(self._heading_pairs)

    @cached_property
    def _other_windows(self) -> Windows:
        return self._windows_ending_in(self._capitalized_pairs)

    def _windows(self, pair: Key) -> list[tuple[tuple[str, ...], int]]:
        """A check asks only about headings, which takes far less counting than all phrases do."""
        if pair in self._heading_pairs:
            return self._heading_windows[pair]
        return self._other_windows[pair] if pair in self._capitalized_pairs else []

    def _windows_ending_in(self, pairs: set[Key]) -> Windows:
        """Iterators do the searching: a loop over every word would take seconds."""
        # Lowercasing every word would cost more than listing the spellings that the prose has.
        endings = {
            (one, other + tail)
            for before, last in pairs
            for one in self.forms(before)
            for other in (*self.forms(last), *self.forms(last + "s"))
            for tail in _PHRASE_TAILS
        }
        windows: Counter[tuple[str, ...]] = Counter()
        for text, _ in self._texts:
            words = ("| " * LONGEST_PHRASE + text).split()
            adjacent = pairwise(islice(words, LONGEST_PHRASE - 2, None))
            starts = compress(count(), map(endings.__contains__, adjacent))
            windows.update([tuple(words[start : start + LONGEST_PHRASE]) for start in starts])
        by_ending: Windows = defaultdict(list)
        for window, uses in windows.items():
            ending = phrase_key([window[-2], window[-1].strip(_PUNCTUATION)])
            by_ending[ending].append((window, uses))
        return by_ending


def _split_further(chunks: Counter[str]) -> Counter[str]:
    """Tokenizing each distinct chunk once is far cheaper than tokenizing the text."""
    counts: Counter[str] = Counter()
    for chunk, uses in chunks.items():
        for word in (chunk,) if chunk.isalpha() else _TOKEN.findall(chunk):
            counts[word] += uses
    return counts
