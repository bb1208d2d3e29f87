"""Human-centric Title case (Florent Dufour, RFC HcTc-001)."""

from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.classes import words as word_set
from headingcase.english.particles import forms_of
from headingcase.styles.rules import Case, Demand, Rules
from headingcase.styles.style import Style
from headingcase.styles.title_case import MAJOR, MINOR
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction
from headingcase.words.evidence.identifiers import is_lowercase_name
from headingcase.words.evidence.model import Judgement
from headingcase.words.word import Form, Part, Role, Word, words_in

_LOWER = word_set(
    """a an the and but nor or so yet about above across against around as at behind below beneath
    beside between beyond by down during for from in inside into near of off on onto out throughout
    to under until up upon with without is are was were wasn't weren't"""
)
_PARTICLES = {
    "log": ("in", "out", "on"),
    "sign": ("in", "out", "up"),
    "turn": ("on", "off"),
    "tune": ("in",),
    "drop": ("out",),
    "back": ("up",),
    "set": ("up",),
    "shut": ("down",),
    "power": ("up",),
    "scale": ("up", "down"),
}
_VERB_OF = {form: verb for verb in _PARTICLES for form in forms_of(verb)}
_SELDOM_PHRASAL = word_set("logged logging logs signs tuned tunes tuning")
"""After these, `in` and `on` are mostly prepositions: `Logging in Python`."""
_NEVER_AN_OBJECT = (classes.LOWER - classes.ARTICLES) | word_set("again in on using")
_PARTICLE = Demand(Case.CAPITAL, "the particle of a phrasal verb")


def _hctc(word: Word, part: Part, heading: SplitHeading) -> Demand | None:
    text, before, after = heading.line.text, heading.before(word), heading.after(word)
    is_joined = before and not (before.trail or before.ends_clause)
    if before and is_joined and word.key in _PARTICLES.get(_VERB_OF.get(before.key, ""), ()):
        if _may_be_a_preposition(before, word, heading):
            return MINOR._replace(harshest=Judgement.LIKELY_WRONG)
        return _PARTICLE
    if word.form is not Form.PLAIN or (part.role is Role.FIXED and word.text != "i"):
        return None
    if part is word.parts[0]:
        if not before or "\n" in text[before.end : word.start]:
            return Demand(Case.CAPITAL, "the first word")
        if not after or "\n" in text[word.end : after.start]:
            return Demand(Case.CAPITAL, "the last word")
        if len(word.parts) > 1:
            return MAJOR
    return MINOR if part.key in _LOWER or part.key in heading.site.minor_words else MAJOR


def _may_be_a_preposition(verb: Word, word: Word, heading: SplitHeading) -> bool:
    """Whether `in` or `on` has an object, and follows what may be a noun: `Code Signing in Git`."""
    before, after = heading.before(verb), heading.after(word)
    if word.key not in ("in", "on") or verb.key in _PARTICLES:
        return False
    if not after or after.key in _NEVER_AN_OBJECT or word.trail or word.ends_clause:
        return False
    is_modified = before and not before.trail and before.key not in classes.FUNCTION_WORDS
    return verb.key in _SELDOM_PHRASAL or bool(is_modified and verb.key in ("signed", "signing"))


def _well_known_names(heading: SplitHeading) -> Iterator[Correction]:
    """Yield the spelling of each well-known name in the heading.

    Names that are already correct are included. `apply_rules` skips the words that a spelling
    covers, which keeps `_hctc` from changing their case.
    """
    for start, end, _, spelling in builtin.spellings().mentions(heading.line.text):
        written, words = heading.line.text[start:end], words_in(heading.words, start, end)
        # Skip a name that may just be ordinary words, such as "rest" or "home assistant".
        is_english = all(map(dictionary.is_ordinary, written.lower().split()))
        is_declared = any(start < each.end and each.start < end for each in heading.declared)
        is_code = any(word.form is Form.CODE or _is_a_package(word, heading) for word in words)
        if not (is_english or is_declared or is_code):
            yield Correction(start, written, spelling, "a well-known name")


def _is_a_package(word: Word, heading: SplitHeading) -> bool:
    return len(word.parts) > 1 and is_lowercase_name(word, heading)


HCTC = Style(
    "hctc",
    "Human-centric Title case: decides every word, with is and are in lowercase",
    Rules(_hctc, is_title_case=True, spelling=_well_known_names),
)
