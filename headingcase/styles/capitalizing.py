"""What to write when a style wants a capital on a lowercase word: `Guide`, `CI`, `iCloud`."""

from collections.abc import Iterator

from headingcase.base.patterns import lazy_pattern
from headingcase.english import acronyms, builtin, classes, dictionary
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction, recase
from headingcase.words.evidence.model import Judgement
from headingcase.words.word import Form, Part, Role, Word

_JOINED_LETTERS = lazy_pattern(r"[a-zA-Z]{1,2}[&/][a-zA-Z]")
_NUMBERED_IN_ROMAN = classes.words("act book chapter part phase volume war")


def capitalize(word: Word, part: Part, heading: SplitHeading, reason: str) -> Correction:
    """Give the part its capital. If its right spelling is not known, this is only a doubt."""
    plain, ending = recase(part, reason), part.text[len(part.stem) :]
    if not (part.text.isascii() and part.text.islower()):
        return plain
    if part.role is Role.ORDINARY:
        return plain._replace(expected=part.text.capitalize())
    spelling = _spelling(word, part, heading) or acronyms.guessed_spelling(part.stem)
    # A lowercase compound with an unknown part may be a package, so no part of it is sure.
    parts = word.parts if word.text.islower() else [part]
    is_guess = any(_is_unknown(word, each, heading) for each in parts)
    return plain._replace(
        expected=spelling + ending if spelling else plain.expected,
        judgement=Judgement.LIKELY_RIGHT if is_guess else Judgement.WRONG,
    )


def letters_in_title_case(heading: SplitHeading) -> Iterator[Correction]:
    """Correct the single letters that title case writes as capitals: `R&D`, `I/O`, `Part I`."""
    for word in heading.words:
        if word.cited or word.text.isupper():
            continue
        if word.form is Form.PLAIN and word.text in ("i", "v"):
            if _follows(_NUMBERED_IN_ROMAN, word, heading):
                yield Correction(word.start, word.text, word.text.upper(), "a Roman numeral")
        elif word.form is Form.OTHER and _are_initials(word, heading):
            is_known = word.key in builtin.acronyms()
            judgement = Judgement.WRONG if is_known else Judgement.LIKELY_WRONG
            yield Correction(word.start, word.text, word.text.upper(), "an acronym", judgement)


def _are_initials(word: Word, heading: SplitHeading) -> bool:
    """Letters around a slash count only if listed, since most are like `w/o` and `m/s`."""
    if not _JOINED_LETTERS.fullmatch(word.text) or word.lead.strip("("):
        return False
    is_code = word.text in heading.line.section.code or word.trail.startswith("/")
    return not is_code and (word.key in builtin.acronyms() or "&" in word.text)


def _is_unknown(word: Word, part: Part, heading: SplitHeading) -> bool:
    is_guessed = part.role is Role.WORD and acronyms.guessed_spelling(part.stem)
    return bool(is_guessed) and not _spelling(word, part, heading)


def _spelling(word: Word, part: Part, heading: SplitHeading) -> str | None:
    key = part.stem
    if len(word.parts) > 1 and (compound := builtin.names().get(word.key)):  # Wi-Fi
        return compound[part.start - word.start :][: len(key)]
    if acronyms.is_roman_numeral(key) and _follows(classes.LABEL_NOUNS, word, heading):
        return key.upper()
    return acronyms.known_spelling(key) or _spelling_in_prose(key, heading)


def _spelling_in_prose(key: str, heading: SplitHeading) -> str | None:
    is_ordinary = dictionary.is_ordinary(key) and not acronyms.may_be_an_acronym(key)
    if is_ordinary and not acronyms.is_also_an_acronym(key):
        return None
    uses = heading.site.counts.spellings(key)
    if is_ordinary:  # `led` is `LED` only where the prose mostly says so.
        return key.upper() if 2 * uses.get(key.upper(), 0) > sum(uses.values()) else None
    capitalized = (each for each in uses if each != key and each.lower() == key)
    return max(capitalized, key=uses.__getitem__, default=None)


def _follows(nouns: frozenset[str], word: Word, heading: SplitHeading) -> bool:
    before = heading.before(word)
    return before is not None and not before.trail and before.key in nouns
