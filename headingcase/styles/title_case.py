"""The rule that all title-case styles share. `title_tables.py` has their differences."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from headingcase.english import classes, dictionary
from headingcase.english.particles import is_particle, verbs_taking
from headingcase.styles.correcting import Corrector
from headingcase.styles.correction import Correction, capitalize, lowercase
from headingcase.styles.identifiers import keeps_lowercase
from headingcase.styles.letter_a import is_article_a
from headingcase.styles.line import Line
from headingcase.styles.style import Style, line_by_line
from headingcase.styles.title_tables import TITLE_TABLES, TitleTable
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Form, Opens, Word, follows_abbreviation

_OPENING = {Opens.HEADING: "the first word", Opens.SUBTITLE: "the first word after a colon"}
_MAJOR, _MINOR = "a major word", "a minor word"
_NEVER_STRANDED = classes.ARTICLES | classes.words("and but nor or")


def _rule(
    table: TitleTable, words: list[Word], line: Line, vocabulary: Vocabulary
) -> Iterator[Correction]:
    lower = table.lower | vocabulary.minor_words
    for index, word in enumerate(words):
        if line.continues_parent and not index:
            continue
        if word.form is Form.PAIR and table.reports_pairs:
            corrections = _pair(lower, word, vocabulary) if word.text.islower() else []
        elif word.form is not Form.PLAIN or (table.is_cautious and _is_before_a_stop(words, index)):
            continue
        elif len(word.elements) > 1:
            corrections = list(_compound(table, lower, word))
        elif word.elements[0].readable or _is_article(table, words, index):
            corrections = _single(table, lower, words, index)
        else:
            continue
        if corrections and (
            corrections[0].lowers_initial or not keeps_lowercase(words, index, line, vocabulary)
        ):
            yield from corrections


def _finish(
    table: TitleTable, words: list[Word], line: Line, vocabulary: Vocabulary
) -> Iterator[Correction]:
    """Capitals that are too uncertain to report, but that a fix should not leave out."""
    lower = table.lower | vocabulary.minor_words
    for index, word in enumerate(words):
        if word.form is Form.PAIR:
            corrections = _pair(lower, word, vocabulary)
        elif (
            word.form is not Form.PLAIN
            or not word.elements[0].readable
            or word.key in vocabulary.minor_words
        ):
            continue
        elif word.key in classes.EITHER and _is_a_particle(words, word):
            corrections = capitalize(word.elements[0], "a verb's particle")
        elif word.key in table.finished or (
            word.key not in classes.MINOR and _is_before_a_stop(words, index)
        ):
            corrections = capitalize(word.elements[0], _MAJOR)
        else:
            continue
        if corrections and not keeps_lowercase(words, index, line, vocabulary):
            yield from corrections


def _is_a_particle(words: list[Word], word: Word) -> bool:
    clause = [each for each in words if each.part == word.part]
    return is_particle([each.key for each in clause], clause.index(word))


def _is_before_a_stop(words: list[Word], index: int) -> bool:
    return words[index].trail.startswith(".") and index + 1 < len(words)


def _pair(lower: frozenset[str], word: Word, vocabulary: Vocabulary) -> list[Correction]:
    """Words joined by slashes, unless they may be a path."""
    parts = word.elements
    if vocabulary.lexicon.in_code(word.text) or not all(
        dictionary.is_ordinary(part.stem) for part in parts if part.text.islower()
    ):
        return []
    major = (part for part in parts if part.readable and part.key not in lower)
    return [correction for part in major for correction in capitalize(part, _MAJOR)]


def _is_article(table: TitleTable, words: list[Word], index: int) -> bool:
    return (not table.is_cautious or words[index].text == "a") and is_article_a(words, index)


def _compound(table: TitleTable, lower: frozenset[str], word: Word) -> Iterator[Correction]:
    if word.elements[0].readable:
        yield from capitalize(word.elements[0], _OPENING.get(word.opens, "the start of a compound"))
    for before, element in pairwise(word.elements):
        if not element.readable:
            continue
        if element.key in lower:
            yield from lowercase(element, _MINOR)
        elif before.key in table.prefixes and len(word.elements) == 2:
            continue
        elif not _ends_a_noun(element.key, table):
            yield from capitalize(element, _MAJOR)


def _ends_a_noun(key: str, table: TitleTable) -> bool:
    """The end of `Add-on`, and of `Add-ons`."""
    return key in table.either or (
        key.removesuffix("s") in classes.MINOR and key not in classes.MINOR
    )


def _single(
    table: TitleTable, lower: frozenset[str], words: list[Word], index: int
) -> list[Correction]:
    word = words[index]
    element, key = word.elements[0], word.elements[0].key
    is_major = key not in lower and key not in table.either
    if word.opens in _OPENING:
        return capitalize(element, _OPENING[word.opens])
    if word.opens is Opens.SENTENCE and not table.is_cautious:
        return capitalize(element, "the start of a sentence")
    if word is words[-1]:
        is_read = is_major or (table.capital_at_end and word.opens is not Opens.AFTER_NUMBER)
        return capitalize(element, "the last word") if is_read else []
    if is_major:
        return capitalize(element, _MAJOR)
    is_lower = key in lower or (not table.is_cautious and key in ("in", "on"))
    if element.is_capital and is_lower and not _may_have_a_capital(table, words, index):
        return lowercase(element, _MINOR)
    return []


def _may_have_a_capital(table: TitleTable, words: list[Word], index: int) -> bool:
    """Whether a lower word in the middle stands where a capital could be right."""
    word, before, after = words[index], words[index - 1], words[index + 1]
    key = word.key
    if table.is_cautious and before.trail.startswith("."):
        return True
    starts_afresh = word.opens is not Opens.NOTHING and not follows_abbreviation(words, index)
    if starts_afresh or word.ends_part or word.after_separator:
        return True
    if Form.OPAQUE in (before.form, after.form) or (word.cited and not before.cited):
        return True
    if key not in _NEVER_STRANDED and (word.trail or after.after_separator):
        return True  # It ends a clause: "What It Is For, and Why".
    if key == "to" and table.spares_infinitive:
        return after.key not in classes.ARTICLES | classes.POSSESSIVES
    if key in ("in", "on"):
        verbs = verbs_taking(key)
        return any(other.key in verbs and other.part == word.part for other in words[:index])
    return table.spares_particles and before.key in verbs_taking(key)


def _style(name: str, table: TitleTable) -> Style:
    correct = Corrector(
        partial(_rule, table),
        title_case=True,
        finish=partial(_finish, table),
        spells_names=not table.is_cautious,
    )
    return Style(name, line_by_line(correct), table.summary, convert=correct, is_title_case=True)


TITLE_CASE_STYLES = {name: _style(name, table) for name, table in TITLE_TABLES.items()}
HEADLINE = TITLE_CASE_STYLES["headline"]
