"""Detects text that is not English, from its words alone. Unclear text counts as English."""

from collections.abc import Iterable, Sequence

from headingcase.base.patterns import lazy_pattern
from headingcase.english import dictionary
from headingcase.english.classes import FUNCTION_WORDS, words
from headingcase.english.letters import compose

# Words that are common in English and rare in other languages. That rules out "a", "in", "is" and
# "to".
_TELLTALE_WORDS = words(
    """the and with that this these you your are be it or not from by which when if can has have
    how what should"""
)
_ENGLISH_TELLTALE_SHARE = 0.05
_FOREIGN_SHARE = 0.4
_FEWEST_FOREIGN_WORDS = 6
_FEWEST_WORDS_IN_A_RUN = 4
_ENGLISH_HEADINGS_SHARE = 0.75
_FEWEST_HEADING_WORDS = 2

# The scripts from Devanagari to Khmer have vowel signs that `\w` does not match.
_LETTER = r"(?:[^\W\d_]|[\u0900-\u0963\u0970-\u17ff])"
# Thai, Japanese and Chinese have no spaces. Two of their characters count as a word.
_UNSPACED = r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]"
_WORD = lazy_pattern(rf"{_UNSPACED}{{1,2}}|(?:(?!{_UNSPACED}){_LETTER})+")
# Tells a sentence from a list of identifiers, which has no closing punctuation and only ASCII
# letters.
_SIGN_OF_A_SENTENCE = lazy_pattern(r"[.!?:](?!\w)|[^\W\x00-\x7f]")
# A run of consecutive words. It ends at a comma, a digit, a slash or other punctuation, so lists
# and code give only short runs. The control characters mark links, emphasis and hidden text.
_RUN = lazy_pattern(rf"(?:{_LETTER}|[\s'’\x01-\x04\x1a])+")


def is_foreign_prose(paragraphs: Sequence[str]) -> bool:
    """Whether the running text lacks the commonest English words, and has many unknown ones."""
    tokens = " ".join(paragraphs).lower().split()
    if sum(map(_TELLTALE_WORDS.__contains__, tokens)) >= _ENGLISH_TELLTALE_SHARE * len(tokens):
        return False
    sentences = filter(_SIGN_OF_A_SENTENCE.search, paragraphs)
    runs = [_WORD.findall(run) for each in sentences for run in _RUN.findall(compose(each))]
    running = [word for run in runs if len(run) >= _FEWEST_WORDS_IN_A_RUN for word in run]
    # A word with a capital may be a name, which says nothing about the language.
    plain = [word for word in running if word == word.lower() and not _is_too_short(word)]
    foreign = [word for word in plain if not _is_english(word)]
    is_enough = len(set(foreign)) >= _FEWEST_FOREIGN_WORDS
    return is_enough and len(foreign) >= _FOREIGN_SHARE * len(plain)


def are_english_headings(headings: Iterable[str]) -> bool:
    found = _words_of(headings)
    known = sum(map(_is_english, found))
    return known >= _FEWEST_HEADING_WORDS and known >= _ENGLISH_HEADINGS_SHARE * len(found)


def has_foreign_majority(texts: Iterable[str]) -> bool:
    """Whether fewer than half of the words are English.

    This is less reliable than `is_foreign_prose`, but it works on a few words.
    """
    found = _words_of(texts)
    return 2 * sum(map(_is_english, found)) < len(found)


def _words_of(texts: Iterable[str]) -> list[str]:
    found = _WORD.findall(compose(" ".join(texts)))
    # A lone letter, or an abbreviation such as "UI", belongs to no language.
    return [word.lower() for word in found if not (_is_too_short(word) and word.isupper())]


def _is_too_short(word: str) -> bool:
    return len(word) < 3 and word.isascii()


def _is_english(word: str) -> bool:
    if _is_too_short(word):  # The dictionary has most pairs of letters, as abbreviations.
        return len(word) == 1 or word in FUNCTION_WORDS
    return word.isascii() and dictionary.look_up(word) is not dictionary.Entry.ABSENT
