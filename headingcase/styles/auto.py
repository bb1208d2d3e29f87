"""The `auto` style: holds each scope to the case that the site already follows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from headingcase.names.lexicon import Standing
from headingcase.styles.classify import STYLE_OF, Case, NameFinder, classify
from headingcase.styles.phrases import standing_in_context
from headingcase.styles.rules import Line, Vocabulary
from headingcase.styles.words import Word

FEWEST_VOTES = 8
MAJORITY = 0.75


class Votes(NamedTuple):
    sentence: int
    title: int

    @property
    def winner(self) -> str | None:
        total = self.sentence + self.title
        case: Case = "sentence" if self.sentence > self.title else "title"
        return STYLE_OF[case] if total >= FEWEST_VOTES and max(self) >= MAJORITY * total else None


def count_votes(headings: Iterable[tuple[Line, Vocabulary]]) -> Votes:
    """Headings that differ only in digits vote once, or a changelog would decide for the site."""
    distinct = {re.sub(r"\d+", "0", line.text): (line, words) for line, words in headings}
    counts = Counter(case_on_site(*heading) for heading in distinct.values())
    return Votes(counts["sentence"], counts["title"])


def case_on_site(line: Line, vocabulary: Vocabulary) -> Case | None:
    return classify(line, vocabulary, names_on_site(vocabulary))


def names_on_site(vocabulary: Vocabulary) -> NameFinder:
    def learned(words: list[Word]) -> Iterator[Word]:
        for word, floor in zip(words, standing_in_context(words, vocabulary), strict=True):
            if not word.elements or word.text[0].islower():
                continue
            stem = word.elements[0].stem
            standings = (floor, vocabulary.lexicon.word(stem).standing)
            if Standing.NAME in standings and stem not in vocabulary.words:
                yield word

    return learned
