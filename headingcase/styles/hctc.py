"""Human-centric Title case (Florent Dufour, RFC HcTc-001)."""

from collections.abc import Iterator

from headingcase.english import builtin, dictionary
from headingcase.english.classes import words as word_set
from headingcase.styles.configured_names import claim
from headingcase.styles.correcting import Corrector
from headingcase.styles.correction import Correction, capitalize, lowercase
from headingcase.styles.identifiers import keeps_lowercase
from headingcase.styles.letter_a import is_article_a
from headingcase.styles.line import Line
from headingcase.styles.style import Style, line_by_line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Form, Word

_LOWER = word_set(
    """a an the and but nor or so yet about above across against around as at behind below beneath
    beside between beyond by down during for from in inside into near of off on onto out throughout
    to under until up upon with without is are was were wasn't weren't"""
)
_PARTICLE = "the particle of a phrasal verb"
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


def judge_hctc(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    yield from _names(words, line)
    lower = _LOWER | vocabulary.minor_words
    for index, word in enumerate(words):
        if word.form is not Form.PLAIN or (
            word.key not in lower and keeps_lowercase(words, index, line, vocabulary)
        ):
            continue
        first, *later = word.elements
        reason = _capital_reason(words, index, line)
        is_read = first.readable or word.text == "i" or is_article_a(words, index)
        if reason and (is_read or reason == _PARTICLE):
            yield from capitalize(first, reason)
        elif is_read and not later and first.key in lower:
            yield from lowercase(first, "a minor word")
        elif is_read:
            yield from capitalize(first, "a major word")
        for element in (element for element in later if element.readable):
            if element.key in lower:
                yield from lowercase(element, "a minor word")
            else:
                yield from capitalize(element, "a major word")


def _capital_reason(words: list[Word], index: int, line: Line) -> str | None:
    word = words[index]
    before = words[index - 1] if index else None
    if not before or "\n" in line.text[before.end : word.start]:
        return "the first word"
    if word.key in _PARTICLES.get(before.key, ()) and not (before.trail or before.ends_part):
        return _PARTICLE
    if word is words[-1] or "\n" in line.text[word.end : words[index + 1].start]:
        return "the last word"
    return None


def _names(words: list[Word], line: Line) -> Iterator[Correction]:
    for mention in builtin.names().mentions(line.text):
        written = line.text[mention.start : mention.end]
        # "rest" is a word, and so is each half of "home assistant".
        if all(dictionary.is_ordinary(part) for part in written.lower().split()):
            continue
        if claim(words, mention.start, mention.end) and written != mention.spelling:
            yield Correction(mention.start, written, mention.spelling, "a well-known name")


_correct = Corrector(judge_hctc, title_case=True, spells_names=False)
HCTC = Style(
    "hctc",
    line_by_line(_correct),
    "Human-centric Title case: decides every word, with is and are in lowercase",
    convert=_correct,
    is_title_case=True,
)
