"""Tells the article `a` from the letter that labels something."""

from collections.abc import Sequence

from headingcase.english import classes
from headingcase.styles.words import Word

_DETERMINERS = classes.ARTICLES | classes.POSSESSIVES | classes.words("each every no this")
_NEVER_AFTER_THE_ARTICLE = (
    classes.LOWER | classes.AUXILIARIES | classes.words("& vs is are has in on")
)


def is_article_a(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    if word.text not in ("a", "A") or not word.elements or word.trail or word is words[-1]:
        return False
    following = words[index + 1]
    if following.key in _NEVER_AFTER_THE_ARTICLE:
        return False
    if word.text == "a":
        return True
    if following.text.islower() and _is_plural(following.key):  # Adding A records
        return False
    has_other_letters = any(other.text in ("B", "AAAA") for other in words)
    return not has_other_letters and not _labels_what_precedes(words[max(index - 2, 0) : index])


def _is_plural(key: str) -> bool:
    return key.endswith("s") and not key.endswith(("ss", "us", "is", "'s"))


def _labels_what_precedes(before: Sequence[Word]) -> bool:
    """`Option A`, `DNS A Records`, `an A Record`, `Q and A`."""
    if not before or before[-1].trail:
        return False
    last = before[-1]
    if last.key in ("&", "and", "or"):
        return len(before[0].text) == 1
    is_acronym = last.text.isupper() and last.key != "i"
    return is_acronym or last.key in classes.LABEL_NOUNS or last.key in _DETERMINERS
