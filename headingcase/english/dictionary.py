"""English words with their case, from a Hunspell dictionary that is loaded on first need."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from headingcase.english import builtin

_AMERICAN = (
    (re.compile(r"(?<=..[iy])s(?=e[drs]?$|ing$|ations?$|able$)"), "z"),
    (re.compile(r"(?<=..)our(?=(?:s|ed|ing|al|able|ites?)?$)"), "or"),
    (re.compile(r"(?<=[ae])ll(?=(?:ed|ing|ers?)$)"), "l"),
    (re.compile(r"(?<=[tb])re(?=s?$)"), "er"),
    (re.compile(r"(?<=en)c(?=es?$)"), "s"),
)
# Words in the dictionary, which technical writers mean only as the names SSH and TypeScript.
_NAMES_IN_PRACTICE = ("ssh", "typescript")
_DERIVED = re.compile("([a-z]{4,})(?:able|ability)")  # Writers coin these freely: "filterable".
_STORABLE = re.compile("[!-~À-ÿ]{1,60}")  # The dictionary is in Latin-1.


class Entry(Enum):
    LOWERCASE = "only in lowercase"
    CAPITAL = "only with a capital"
    BOTH = "both in lowercase and with a capital"
    ABSENT = "nowhere"


@cache
def look_up(word: str) -> Entry:
    """How the dictionary lists a word, which is given in folded form."""
    capital = word.capitalize()
    if is_ordinary(word):
        # Only an entry of its own counts: Hunspell accepts any word with a capital.
        has_own = _spelled(capital) and capital in _hunspell().stem(capital)
        return Entry.BOTH if has_own else Entry.LOWERCASE
    return Entry.CAPITAL if _spelled(capital) else Entry.ABSENT


@cache
def is_ordinary(word: str) -> bool:
    """Whether a folded word is an English word in lowercase."""
    if word in _NAMES_IN_PRACTICE:
        return False
    if not builtin.modern_words().isdisjoint(_stems(word)) or _spelled(word):
        return True
    if (derived := _DERIVED.fullmatch(word)) and any(map(_spelled, (derived[1], derived[1] + "e"))):
        return True
    respelled = (pattern.sub(american, word) for pattern, american in _AMERICAN)
    return any(is_ordinary(other) for other in respelled if other != word)


def _stems(word: str) -> Iterator[str]:
    yield word
    for ending, original in (
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", ""),
        ("ed", "e"),
        ("ing", ""),
        ("ing", "e"),
    ):
        if word.endswith(ending):
            yield word.removesuffix(ending) + original


def _spelled(word: str) -> bool:
    return bool(_STORABLE.fullmatch(word)) and bool(_hunspell().spell(word))


@cache
def _hunspell() -> Any:
    import hunspell

    # Named outright, or HUNSPELL_DATA would make the verdict differ between machines.
    folder = Path(hunspell.__file__).parent / "dictionaries"
    return hunspell.Hunspell("en_US", hunspell_data_dir=str(folder))
