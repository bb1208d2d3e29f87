"""Whether a word is English, and in which case. It allows for accents and British spellings."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache

from headingcase.english import builtin
from headingcase.english.word_list import has_entry, has_word

_AMERICAN = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=..[iy])s(?=e[drs]?$|ers$|ing$|ations?$|able$)", "z"),  # organise, analyse
        (r"(?<=..)our(?=(?:s|ed|ing|al|able|hoods?|ites?)?$)", "or"),  # colour
        (r"(?<=[ae])ll(?=(?:ed|ing|ers?)$)", "l"),  # modelling
        (r"(?<=[tb])re(?=s?$)", "er"),  # centre
        (r"(?<=en)c(?=es?$)", "s"),  # licence
        (r"(?<=..og)ue?(?=(?:s|ing)?$)", ""),  # catalogue
        (r"(?<=gram)me(?=s?$)", ""),  # programme
        (r"(?<=^art)e(?=fact)", "i"),  # artefact
    )
]
_PREFIXED = re.compile(
    r"""(?: anti | auto | bio | geo | hyper | inter | meta | micro | multi | neuro | non | over
          | post | pre | re | sub | super | un ) (?P<root> [a-z]{4,} )     # subgraph
    """,
    re.VERBOSE,
)
# The list has these as words, but technical writers mean only the names SSH and TypeScript.
_NAMES_IN_PRACTICE = ("ssh", "typescript")
_INFLECTIONS = ("s", "es", "ies", "ed", "ing")
_COINING_ENDINGS = (*_INFLECTIONS, "able", "ability", "er", "ers")  # filterable, responder


class Entry(Enum):
    LOWERCASE = "has it only in lowercase"
    BOTH = "has it both in lowercase and with a capital"
    COINED = "has the word that it is made from"
    CAPITAL = "has it only with a capital"
    ABSENT = "does not have it"


@cache
def look_up(word: str) -> Entry:
    """How the dictionary lists a word, which is given in folded form."""
    plain = _without_accents(word)
    if is_ordinary(word):
        return Entry.BOTH if has_entry(plain.capitalize()) else Entry.LOWERCASE
    if has_word(plain.capitalize()):
        return Entry.CAPITAL
    roots = [stem for stem in _stems(plain, _COINING_ENDINGS) if len(stem) > 3]
    if prefixed := _PREFIXED.fullmatch(plain):
        roots.append(prefixed["root"])
    return Entry.COINED if any(map(is_ordinary, roots)) else Entry.ABSENT


@cache
def is_ordinary(word: str) -> bool:
    """Whether a folded word is an English word in lowercase."""
    if word in _NAMES_IN_PRACTICE:
        return False
    word = _without_accents(word)
    if has_word(word) or not builtin.modern_words().isdisjoint([word, *_stems(word, _INFLECTIONS)]):
        return True
    respelled = (british.sub(american, word) for british, american in _AMERICAN)
    return any(is_ordinary(other) for other in respelled if other != word)


@cache
def is_everyday(word: str) -> bool:
    """Whether a folded word is ordinary, and not also a well-known name such as `Python`."""
    return is_ordinary(word) and not builtin.is_name(word)


@cache
def is_inflected(word: str) -> bool:
    """Whether the word is listed only as an affixed form of another entry: `pastries`, `older`."""
    return has_word(word) and not has_entry(word)


def _stems(word: str, endings: tuple[str, ...]) -> Iterator[str]:
    for ending in (ending for ending in endings if word.endswith(ending)):
        stem = word.removesuffix(ending)
        yield stem + "y" if ending == "ies" else stem
        if ending[0] in "aei":
            yield stem + "e"


def _without_accents(word: str) -> str:
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
