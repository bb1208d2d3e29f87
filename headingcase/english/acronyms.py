"""Words that take more than a first capital: acronyms, Roman numerals and brands."""

import re

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.particles import is_final_particle
from headingcase.english.word_list import has_entry

_ROMAN_NUMERAL = re.compile("(?=.)x{0,3}(?:ix|iv|v?i{0,3})")
_SELDOM_NUMERALS = classes.words("i v x vi xi xx xxx")  # a pronoun, an editor, placeholders
# The consonants that can open an English word, and the vowel after them.
_PRONOUNCEABLE = re.compile(
    r"""(?: [b-df-hj-np-tv-z] | [bcfgps]l | [bcdfgkptw]r | [cgkprstw]h | [dst]w | [gk]n | ps
          | s[ckmnpqt] | s[cpt]r | spl | sch | [cpst]hr
        )? [aeiouy]
    """,
    re.VERBOSE,
)
_TWO_LETTER_WORDS = classes.words(
    "ad am an as at ax be by do ex go he hi if in is it me my no of oh on or ox so to up us vs we"
)
_FRAGMENTS = (
    classes.PREFIXES | classes.LATIN_WORDS | classes.NAME_PARTICLES | classes.words("bi et al")
)
"""Short words that occur only within a compound, a phrase or a name."""
_DETERMINERS = classes.ARTICLES | classes.POSSESSIVES
_BEFORE_A_NOUN = classes.PREPOSITIONS | classes.words("in on to for")
_SHORT = 3
_LONGEST_GUESSED_ACRONYM = 4


def is_roman_numeral(key: str) -> bool:
    return bool(_ROMAN_NUMERAL.fullmatch(key))


def known_spelling(key: str) -> str | None:
    """How a folded word is written where it needs a capital, if a list says: `CI`, `iCloud`."""
    if is_roman_numeral(key):
        return None if key in _SELDOM_NUMERALS else key.upper()
    if key in builtin.names() and not dictionary.is_ordinary(key):
        return builtin.names()[key]
    if key in builtin.acronyms():
        return builtin.acronyms()[key]
    is_absent = dictionary.look_up(key) is Entry.ABSENT
    # The dictionary's entries of two letters are mostly states, so they prove nothing.
    if is_absent and len(key) > 2 and key not in _FRAGMENTS and has_entry(key.upper()):
        return key.upper()
    one = key.removesuffix("s")
    if one != key and (is_absent or one in builtin.acronyms()) and not is_roman_numeral(one):
        spelling = known_spelling(one)
        return spelling + "s" if spelling and spelling.isupper() else None
    return None


def is_also_an_acronym(key: str) -> bool:
    """Whether an ordinary word is a known acronym too: `led`, `ram`, `rest`."""
    is_listed = has_entry(key.upper()) or builtin.names().get(key) == key.upper()
    return is_listed and key not in _TWO_LETTER_WORDS and key not in classes.FUNCTION_WORDS


def guessed_spelling(key: str) -> str | None:
    """The likeliest spelling of an unlisted word. None if a first capital is plainly right."""
    if may_be_an_acronym(key):
        return key.upper() if len(key) <= _LONGEST_GUESSED_ACRONYM else key.capitalize()
    is_absent = len(key[1:]) > _SHORT and dictionary.look_up(key) is Entry.ABSENT
    is_brand = is_absent and key[0] in "ei" and dictionary.is_ordinary(key[1:])  # iRobot
    return key[0] + key[1:].capitalize() if is_brand else None


def may_be_an_acronym(key: str) -> bool:
    """Whether a first capital alone could make nonsense of the word: `Zqx`, `Vi`, `Mkfs`."""
    is_a_word = key in _TWO_LETTER_WORDS or key in _FRAGMENTS or is_final_particle(key)
    if is_a_word or len(key) == 1 or not (key.isascii() and key.isalpha()):
        return False
    if len(key) == 2:
        return True
    is_unlike_a_word = len(key) <= _SHORT or not _PRONOUNCEABLE.match(key)
    return key in _SELDOM_NUMERALS or (is_unlike_a_word and dictionary.look_up(key) is Entry.ABSENT)


def stays_in_capitals(key: str, before: str, after: str) -> bool:
    """Whether a word of an all-caps heading is an acronym or a numeral, by its neighbours.

    A neighbour is empty where there is none. If it is unclear, the capitals stay.
    """
    is_before_a_noun = bool(after) and after not in classes.FUNCTION_WORDS
    if key in ("us", "it", "who") and before in _DETERMINERS:  # THE US
        return True
    if key == "us":  # US TAX FORMS, FOR US CUSTOMERS
        return is_before_a_noun and (not before or before in _BEFORE_A_NOUN)
    if key == "it":  # FOR IT STAFF
        return is_before_a_noun and before in _BEFORE_A_NOUN
    if key == "am":  # 9 AM
        return before[-1:].isdigit()
    is_initials = len(key) == 2 and may_be_an_acronym(key)
    return is_initials or is_roman_numeral(key) or builtin.acronyms().get(key) == key.upper()
