"""Shares out the runs of capitals in prose between single words and phrases."""

from collections import defaultdict
from collections.abc import Iterable

from headingcase.english import classes
from headingcase.english.letters import without_possessive
from headingcase.names.running_text import CONNECTORS, CapitalRun

LONGEST_PHRASE = 5


def phrase_key(words: Iterable[str]) -> str:
    """Folded, and the same for the singular, the plural and the possessive."""
    return without_possessive(" ".join(words).lower()).removesuffix("s")


class Capitals:
    """What runs of capitals say about single words and about phrases."""

    def __init__(self, runs: Iterable[tuple[CapitalRun, int]]) -> None:
        self.alone: dict[str, int] = defaultdict(int)
        self.in_phrase: dict[str, int] = defaultdict(int)
        self.phrases: dict[str, int] = defaultdict(int)
        self.opening_phrases: dict[str, int] = defaultdict(int)
        self.whole_phrases: dict[str, int] = defaultdict(int)
        for run, uses in runs:
            self._add(run, uses)

    def _add(self, run: CapitalRun, uses: int) -> None:
        words = run.text.split(" ")
        if run.before_number and words[-1].lower() in classes.LABEL_NOUNS:
            words.pop()
        opens = run.opens_sentence
        if opens and words and words[0].lower() in classes.FUNCTION_WORDS:
            words, opens = words[1:], False
        self._add_phrases(words, opens, uses)
        # The capital that opens a sentence proves nothing, unless the word has another inside.
        if opens and words and words[0][1:].islower():
            words = words[1:]
        for group in (f" {' '.join(words)} ").split(" and "):
            members = group.split()
            for index, word in enumerate(members):
                # An acronym after it does not make a phrase: "the Raft API".
                is_alone = not index and not any(other[1:].islower() for other in members[1:2])
                if word not in CONNECTORS:
                    counts = self.alone if is_alone else self.in_phrase
                    counts[without_possessive(word).lower()] += uses

    def _add_phrases(self, words: list[str], opens: bool, uses: int) -> None:
        for start, first in enumerate(words):
            is_opening = opens and start == 0
            if first in CONNECTORS or (is_opening and words[1:2] and words[1] in CONNECTORS):
                continue
            for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
                if words[end - 1] not in CONNECTORS:
                    counts = self.opening_phrases if is_opening else self.phrases
                    counts[phrase_key(words[start:end])] += uses
        if 1 < len(words) <= LONGEST_PHRASE and not {words[0], words[-1]} & set(CONNECTORS):
            self.whole_phrases[without_possessive(" ".join(words))] += uses
