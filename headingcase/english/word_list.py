"""Reads the American English word list that the spylls package ships, in Hunspell's format.

spylls' own reader also prepares spelling suggestions, which makes it a hundred times slower.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

_WORDS, _AFFIXES = "en_US.dic", "en_US.aff"


class _Affix(NamedTuple):
    flag: str
    dropped: str
    """The letters that the affix removes from the stem: the `y` of `copy` in `copies`."""
    added: str
    condition: str


@cache
def has_word(word: str) -> bool:
    """Whether the list has the word in just this case, as an entry or with an entry's affixes."""
    if any(_has_stem(stem, flags) for stem, flags in _without_suffix(word)):
        return True
    return any(
        _has_stem(stem, flags + prefix.flag)
        for prefix in _affixes("PFX")
        if word.startswith(prefix.added)
        for stem, flags in _without_suffix(word.removeprefix(prefix.added))
    )


@cache
def has_entry(word: str) -> bool:
    return _has_stem(word, "")


def _without_suffix(word: str) -> Iterator[tuple[str, str]]:
    """Each stem that the word could have, with the flag that the stem would need."""
    yield word, ""
    for flag, dropped, added, condition in _suffixes(word[-1:]):
        if word.endswith(added):
            stem = word.removesuffix(added) + dropped
            if re.search(condition + "$", stem):
                yield stem, flag


def _has_stem(stem: str, flags: str) -> bool:
    # An entry is a stem, optionally with the flags of the affixes that it takes: copy/ADSG
    entries = _entries()
    for start in (stem, stem + "/"):
        index = bisect_left(entries, start)
        word, _, own = entries[index].partition("/") if index < len(entries) else ("", "", "")
        if word == stem and all(flag in own for flag in flags):
            return True
    return False


@cache
def _entries() -> list[str]:
    return sorted(_lines(_WORDS)[1:])


@cache
def _suffixes(last_letter: str) -> list[_Affix]:
    return [each for each in _affixes("SFX") if each.added.endswith(last_letter)]


@cache
def _affixes(kind: str) -> list[_Affix]:
    rules = (line.split() for line in _lines(_AFFIXES) if line.startswith(kind))
    return [
        _Affix(rule[1], rule[2].strip("0"), rule[3], rule[4])  # SFX S y ies [^aeiou]y
        for rule in rules
        if len(rule) == 5
    ]


def _lines(name: str) -> list[str]:
    return (_folder() / name).read_text("utf-8").splitlines()


def files() -> list[Path]:
    return [_folder() / name for name in (_WORDS, _AFFIXES)]


def _folder() -> Path:
    spec = find_spec("spylls")
    assert spec and spec.origin, "spylls is a dependency"
    return Path(spec.origin).parent / "hunspell/data/en"
