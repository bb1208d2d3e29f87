"""What a word's neighbours say about its part of speech."""

import re
from collections.abc import Sequence

from headingcase.english import classes
from headingcase.english.letters import singular
from headingcase.words.word import Word

_BEFORE_A_NOUN = classes.ARTICLES | classes.POSSESSIVES
_DETERMINERS = _BEFORE_A_NOUN | classes.words("each every no this")
_NEVER_AFTER_THE_ARTICLE = (
    classes.LOWER
    | classes.AUXILIARIES
    | classes.LATIN_WORDS
    | classes.words("& vs is are has in on")
)
_BEFORE_A_SUBJECT = classes.SUBORDINATORS | classes.words("what which who why things")
_INITIALS = re.compile(r"(?:[A-Z][A-Za-z]?\.)+[A-Z][a-z]{0,3}")  # U.S, Ph.D, B.Eng


def is_article_a(word: Word, words: Sequence[Word]) -> bool:
    """Whether the word is the article `a`, rather than a label as in `Option A`."""
    if word.key != "a" or not word.parts or word.trail or word is words[-1]:
        return False
    following = words[word.index + 1]
    if following.key in _NEVER_AFTER_THE_ARTICLE:
        return False
    if word.text == "a":
        return True
    if following.text.islower() and _is_plural(following.key):  # Adding A records
        return False
    has_other_letters = any(other.text in ("B", "AAAA") for other in words)
    before = words[max(word.index - 2, 0) : word.index]
    return not has_other_letters and not _takes_a_label(before)


def is_pronoun_i(word: Word, words: Sequence[Word]) -> bool:
    if word.key in ("i'm", "i've", "i'd", "i'll"):
        return True
    if word.key != "i" or word.lead or not word.index:
        return False
    before = words[word.index - 1].key
    has_a_verb = not word.trail and word is not words[-1] and words[word.index + 1].key != "is"
    return before in classes.AUXILIARIES or (before in _BEFORE_A_SUBJECT and has_a_verb)


def is_a_noun_or_latin(word: Word, words: Sequence[Word]) -> bool:
    """Whether a minor word is used as a noun (`the From Header`) or as Latin (`In Situ`)."""
    before, after = words[word.index - 1], words[word.index + 1]
    is_noun = before.key in _BEFORE_A_NOUN and not before.trail and word.key not in classes.ARTICLES
    return (is_noun and before.text != "A") or after.key in classes.LATIN_WORDS


def follows_abbreviation(word: Word, words: Sequence[Word]) -> bool:
    """Whether a conjunction or a preposition follows `etc.` or initials such as `U.S.`.

    The full stop then probably does not end a sentence.
    """
    before = words[word.index - 1]
    is_abbreviation = before.key == "etc" or bool(_INITIALS.fullmatch(before.text))
    return before.trail == "." and is_abbreviation and word.key in classes.JOINING_WORDS


def _is_plural(key: str) -> bool:
    return singular(key) != key and not key.endswith(("us", "is", "'s"))


def _takes_a_label(before: Sequence[Word]) -> bool:
    """Whether an `A` after these words is a label rather than the article.

    Examples: `Option A`, `DNS A Records`, `an Unused A Record`, `Q and A`.
    """
    if not before or before[-1].trail:
        return False
    last = before[-1]
    if last.key in ("&", "and", "or"):
        return len(before[0].text) == 1
    is_acronym = last.text.isupper() and last.key != "i"
    is_adjective = before[0].key in ("a", "an") and last.key not in classes.FUNCTION_WORDS
    return is_acronym or is_adjective or last.key in classes.LABEL_NOUNS | _DETERMINERS
