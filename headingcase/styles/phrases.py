"""Groups the corrections of a heading into phrases, since a person decides a name as a whole."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import fold
from headingcase.words.correction import Correction, corrected

_FIRST_WORD = re.compile(r"[\W\d]*([A-Z]\w*)(?<!ing)[ -]")


class Phrase(NamedTuple):
    written: str
    expected: str
    """Its spelling after the corrections, as it would stand in the middle of a heading."""
    words: Sequence[Correction]

    @property
    def spellings(self) -> tuple[str, str]:
        """Both spellings. The one with more capitals comes first."""
        fewer, more = sorted([self.expected, self.written], key=lambda s: sum(map(str.isupper, s)))
        return more, fewer


def phrases_of(text: str, corrections: Iterable[Correction]) -> list[Phrase]:
    """One phrase for each run of adjacent capitalized words, and one for each other word.

    In "Visit the Seed Library", either both "Seed" and "Library" are part of a name, or neither is.
    """
    runs: list[tuple[int, int, list[Correction]]] = []
    for correction in corrections:
        (start, end), words = _span(text, correction), [correction]
        while runs and _are_joined(text, *runs[-1][:2], start):
            first, last, earlier = runs.pop()
            start, end, words = min(first, start), max(last, end), earlier + words
        runs.append((start, end, words))
    phrases: dict[str, Phrase] = {}
    for start, end, words in runs:
        phrase = _phrase(text, _with_first_word(text, start, end, words[0].word), end, words)
        if repeated := phrases.get(phrase.written):
            phrase = phrase._replace(words=[*repeated.words, *words])
        phrases[phrase.written] = phrase
    return list(phrases.values())


def first_word_before(text: str, start: int) -> int | None:
    """The offset of the heading's first word, if it ends at `start` and could begin a name."""
    first = _FIRST_WORD.fullmatch(text[:start])
    return first.start(1) if first and fold(first[1]) not in classes.FUNCTION_WORDS else None


def _phrase(text: str, start: int, end: int, words: list[Correction]) -> Phrase:
    end -= 2 * text[:end].endswith(("'s", "’s"))
    written, expected = text[start:end], corrected(text, words)[start:end]
    # The first word of a heading keeps its capital, but "seed library" reads better as a spelling.
    first = re.split("[ -]", expected)[0]
    opens_heading = start < words[0].start and not any(map(str.isalpha, text[:start]))
    if opens_heading and first.istitle() and dictionary.is_everyday(fold(first)):
        expected = expected[0].lower() + expected[1:]
    return Phrase(written, expected, words)


def _with_first_word(text: str, start: int, end: int, word: str) -> int:
    """Where the phrase starts, after extending it to the heading's first word if that fits.

    The first word has a capital anyway, so it has no correction. But for the heading "Recipe
    Keeper", the useful question is about "Recipe Keeper", not "Keeper". The phrase is not extended
    if a lowercase word follows, as in "Try Keeper for builds", where "Keeper" alone may be a name.
    """
    first, key = first_word_before(text, start), fold(word)
    if first is None or fold(text[first : start - 1]) in classes.INSTRUCTION_VERBS:
        return start
    is_plain = word.istitle() and dictionary.is_ordinary(key) and key not in builtin.names()
    is_alone = text[start:end] == word and not text[end + 1 : end + 2].islower()
    return first if is_plain and (is_alone or text[start - 1] == "-") else start


def _are_joined(text: str, start: int, end: int, following: int) -> bool:
    are_capitals = text[start].isupper() and text[following].isupper()
    return following < end or (are_capitals and text[end:following] in (" ", "-"))


def _span(text: str, word: Correction) -> tuple[int, int]:
    """The offsets of the word, or of the phrase it was scored in: `Seed Library` for `Library`."""
    phrase = word.score.phrase if word.score else ""
    start = text.rfind(phrase, 0, word.start + len(phrase))
    if start < 0 or start + len(phrase) <= word.start:
        return word.start, word.start + len(word.word)
    return start, start + len(phrase)
