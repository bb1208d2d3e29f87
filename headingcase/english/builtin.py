"""The word lists that ship with headingcase, loaded on first need."""

from functools import cache
from pathlib import Path

from headingcase.english.letters import fold
from headingcase.english.spellings import Spellings


def _entries(file: str) -> list[str]:
    lines = (Path(__file__).parent / "data" / file).read_text(encoding="utf-8").splitlines()
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split(","))
    return [entry.strip() for entry in entries if entry.strip()]


@cache
def names() -> dict[str, str]:
    """The well-known names, by their folded form."""
    return {fold(name): name for name in _entries("names.txt")}


def is_name(key: str) -> bool:
    """Whether a folded word is a well-known name, and not just an acronym such as `REST`."""
    return key in names() and not names()[key].isupper()


@cache
def spellings() -> Spellings:
    return Spellings(names().values())


@cache
def acronyms() -> dict[str, str]:
    """The well-known acronyms that are not demanded, by their folded form."""
    return {fold(acronym): acronym for acronym in _entries("acronyms.txt")}


@cache
def lowercase_names() -> frozenset[str]:
    return frozenset(_entries("lowercase_names.txt"))


@cache
def modern_words() -> frozenset[str]:
    return frozenset(_entries("words.txt"))
