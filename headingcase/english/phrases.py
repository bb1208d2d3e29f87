"""Phrases whose case is not a style's to decide, recognized by their shape."""

import re
from collections.abc import Sequence

from headingcase.base.patterns import lazy_pattern
from headingcase.english import classes

_SPECIES = lazy_pattern(r"[A-Z](?:[a-z]+|\.) [a-z]{3,}(?: [a-z]{3,})?")  # C. elegans
_LOGIC = classes.words("and nand nor not or xor")
_KEYWORDS = _LOGIC | classes.words("else for if while")
_CONSTRUCTS = {
    "for": ("loop", "loops"),
    "with": ("block", "clause", "statement"),
    **dict.fromkeys(("and", "in", "or"), ("gate", "keyword", "operator")),
}
"""The nouns that make a keyword of the word before them. `And Operators` is too often a list."""


def keeps_its_case_in_italics(text: str) -> bool:
    """Whether italic text is a species, or the title of a work: `Pride and Prejudice`."""
    words = re.findall(r"\b[^\W\d_][\w'’-]*", text)
    is_title_case = not any(word.islower() and word not in classes.MINOR for word in words)
    is_stress = all(word.lower() in classes.FUNCTION_WORDS for word in words)  # Must Not
    is_title = len(text.split()) > 1 and is_title_case and not (is_stress or text[0].islower())
    return (is_title and not text.isupper()) or bool(_SPECIES.fullmatch(text))


def is_listed_keyword(tokens: Sequence[str], index: int) -> bool:
    """Whether the word is in a list of keywords: `Not, And, and Or`, `And and Or`.

    The tokens are folded words, each with the comma that follows it.
    """
    keys = [token.removesuffix(",") for token in tokens]
    if keys[index] not in _KEYWORDS:
        return False
    is_flanked = 0 < index < len(keys) - 1 and {keys[index - 1], keys[index + 1]} <= _KEYWORDS
    if is_flanked and tokens[index] in ("and", "or"):
        return False  # It joins two of them.
    for step in (-1, 1):
        near, far = index + step, index + 2 * step
        if not 0 <= near < len(keys):
            continue
        if keys[near] in _KEYWORDS and tokens[min(index, near)].endswith(","):
            return True
        if keys[near] in ("and", "or") and 0 <= far < len(keys) and keys[far] in _KEYWORDS:
            return True
    return False


def is_logical_operator(key: str) -> bool:
    return key in _LOGIC


def names_a_construct(key: str, following: str) -> bool:
    """Whether the two words name a construct of a programming language: `For Loops`."""
    return following in _CONSTRUCTS.get(key, ())
