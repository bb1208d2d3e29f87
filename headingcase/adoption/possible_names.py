"""The names that a user might declare, in order to overrule a finding."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from headingcase.engine.judged_heading import JudgedHeading
from headingcase.english import classes, dictionary
from headingcase.english.letters import fold, singular, without_possessive
from headingcase.styles.phrases import first_word_before
from headingcase.words.correction import Correction
from headingcase.words.evidence.model import has_support

_WORD = r"\w+(?:[-.'’]\w+)*"


class _Run(NamedTuple):
    """Adjacent capitalized words, as offsets in the heading."""

    start: int
    end: int


def likeliest_names(judged: JudgedHeading) -> list[str]:
    """One guess for each part of the heading that could be a name."""
    return list(dict.fromkeys(guesses[0] for guesses in _guesses(judged)))


def possible_names(judged: JudgedHeading) -> list[str]:
    """Every reasonable name that would clear a wrong word. The likeliest ones come first."""
    parts = list(_guesses(judged))
    others = (name for guesses in parts for name in guesses)
    return list(dict.fromkeys([*(guesses[0] for guesses in parts), *others]))


def possible_code(judged: JudgedHeading) -> list[str]:
    """The lowercase words that were taken for a misspelt name, and may be a command or a package.

    Declaring `django` a name would lowercase every right `Django`, so these are never offered.
    """
    return [
        each.word
        for each in judged.corrections
        if each.word.islower() and not each.score and not dictionary.is_ordinary(fold(each.word))
    ]


def _guesses(judged: JudgedHeading) -> Iterator[list[str]]:
    text = judged.heading.text
    # A word with no score was decided by a setting or a fixed rule, and not by evidence on names.
    weighed = [each for each in judged.corrections if each.score]
    runs = _capitalized_runs(text)
    yield from ([each.word] for each in weighed if _could_be_a_lowercase_name(each, bool(runs)))
    for run in runs:
        words = [each.word for each in weighed if run.start <= each.start < run.end]
        if words and (names := _names_in(text, run, words)):
            yield names


def _could_be_a_lowercase_name(word: Correction, is_among_capitals: bool) -> bool:
    key = fold(word.word)
    if not word.score or not word.word.islower() or key in classes.FUNCTION_WORDS:
        return False
    # In "Loading Maps with bramble", the writer used title case, and so meant the lowercase word.
    stands_out = is_among_capitals and not dictionary.is_inflected(key)
    return stands_out or not dictionary.is_ordinary(key) or has_support(word.score.evidence)


def _capitalized_runs(text: str) -> list[_Run]:
    """The runs after the heading's first word. A word such as `The` ends a run."""
    runs: list[_Run] = []
    first_letter = next((at for at, char in enumerate(text) if char.isalpha()), 0)
    for word in re.finditer(_WORD, text):
        is_capitalized = not word[0].islower() and any(map(str.isupper, word[0]))
        is_first = word.start() <= first_letter and "-" not in word[0]
        if is_first or not is_capitalized or fold(word[0]) in classes.FUNCTION_WORDS:
            continue
        is_joined = runs and text[runs[-1].end : word.start()] == " "
        runs.append(_Run(runs.pop().start if is_joined else word.start(), word.end()))
    return runs


def _names_in(text: str, run: _Run, wrong_words: list[str]) -> list[str]:
    """The run as a whole, with and without the heading's first word, and then its single words.

    The whole run comes first. Declaring `Storage` for `Azure Blob Storage` would also capitalize
    every other `storage`.
    """
    ends = [run.end]
    words = list(re.finditer(_WORD, text[: run.end]))
    while len(words) > 1 and words[-1].start() > run.start and _is_generic(words[-1][0]):
        words.pop()
        ends.insert(0, words[-1].end())  # "Harbour Overview" is about "Harbour".
    starts = [run.start]
    if (first := first_word_before(text, run.start)) is not None:
        is_a_verb = fold(text[first : run.start - 1]) in classes.INSTRUCTION_VERBS
        starts.insert(1 if is_a_verb else 0, first)
    phrases = [text[start:end] for end in ends for start in starts]
    candidates = dict.fromkeys(map(without_possessive, [*phrases, *wrong_words]))
    telling = [without_possessive(word) for word in wrong_words if not _is_generic(word)]
    return [name for name in candidates if any(word in name for word in telling)]


def _is_generic(word: str) -> bool:
    """Whether the word is very seldom a name: `Overview`, `Started`, `Quickly`."""
    key = fold(word)
    is_verb_or_adverb = key.endswith(("ed", "ing", "ly")) and dictionary.is_inflected(key)
    return (
        is_verb_or_adverb or singular(key) in classes.GENRE_NOUNS or key in classes.FUNCTION_WORDS
    )
