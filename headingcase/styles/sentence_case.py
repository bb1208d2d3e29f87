"""Sentence case: the first word and names are capitalized, and everything else is lowercase."""

import re
from collections.abc import Iterator

from headingcase.english import classes, dictionary
from headingcase.styles.configured_names import claim_configured_names
from headingcase.styles.correcting import Corrector
from headingcase.styles.correction import Correction, capitalize, corrected, lowercase
from headingcase.styles.identifiers import keeps_lowercase
from headingcase.styles.letter_a import is_article_a
from headingcase.styles.line import Line
from headingcase.styles.not_prose import prose_words
from headingcase.styles.style import PageLines, Style, Verdict, line_by_line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.weighing import Decision, decide_capitals
from headingcase.styles.words import Form, Opens, Word

_PLAIN_SENTENCE = re.compile(r"[A-Z][a-z]+(?: [a-z]{2,}| a)*")
_LATER_CAPITAL = re.compile(r"[ (/-][A-Z][a-z]")
_LATER_LOWERCASE = re.compile(r" ([a-z]+)")
_FEWEST_IN_TITLE_CASE = 2


def _judge_page(page: PageLines) -> Iterator[Verdict]:
    for position, (_, corrections) in enumerate(_judged(page)):
        if corrections:
            yield Verdict(position, corrections)


def _decide_page(page: PageLines) -> Iterator[list[Decision]]:
    for line, _ in _judged(page):
        words = prose_words(line, page.vocabulary)
        claim_configured_names(words, line, page.vocabulary)
        yield decide_capitals(words, line, page.vocabulary)


def _judged(page: PageLines) -> Iterator[tuple[Line, list[Correction]]]:
    """On a page that is plainly written in title case, a capital needs more evidence."""
    verdicts = [_correct(line, page.vocabulary) for line in page.lines]
    in_title_case = in_sentence_case = 0
    for line, fixes in zip(page.lines, verdicts, strict=True):
        if not classes.MINOR.issuperset(_LATER_LOWERCASE.findall(line.text)):
            in_sentence_case += 1
        elif any(fix.lowers_initial for fix in fixes):
            in_title_case += 1
    is_title_case = in_title_case >= _FEWEST_IN_TITLE_CASE and in_title_case > in_sentence_case
    for line, fixes in zip(page.lines, verdicts, strict=True):
        if is_title_case and _LATER_CAPITAL.search(corrected(line.text, fixes)):
            line = line._replace(among_title_case=True)
            fixes = _correct(line, page.vocabulary)
        yield line, fixes


def _is_plain(line: Line, vocabulary: Vocabulary) -> bool:
    """Most headings are one capital, and then words that cannot be names."""
    has_the_shape = not vocabulary.names and _PLAIN_SENTENCE.fullmatch(line.text)
    return bool(has_the_shape) and all(map(dictionary.is_ordinary, line.text.lower().split()))


def _sentence_rule(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    yield from _first_word_rule(words, line, vocabulary)
    for decision in decide_capitals(words, line, vocabulary):
        if decision.is_needless:
            yield from lowercase(decision.element, "an ordinary word")
    for index, word in enumerate(words):
        if word.text in ("Etc", "Vs") and word.opens is Opens.NOTHING and word.elements:
            yield from lowercase(word.elements[0], "an ordinary word")
        elif word.opens is Opens.SENTENCE:
            yield from _opening(words, index, line, vocabulary, "the start of a sentence")
        elif word.opens is Opens.SUBTITLE and vocabulary.after_colon == "capital":
            yield from _opening(words, index, line, vocabulary, "the first word after a colon")


def _first_word_rule(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    if words and not line.continues_parent:
        yield from _opening(words, 0, line, vocabulary, "the first word")


def _opening(
    words: list[Word], index: int, line: Line, vocabulary: Vocabulary, reason: str
) -> list[Correction]:
    word = words[index]
    if not word.elements or word.elements[0].is_capital or word.cited:
        return []
    is_read = word.elements[0].readable or is_article_a(words, index)
    # Words joined by slashes may be a path, unless all of them are ordinary.
    is_path = word.form is Form.PAIR and not all(
        dictionary.is_ordinary(part.stem) for part in word.elements
    )
    if not is_read or is_path or keeps_lowercase(words, index, line, vocabulary):
        return []
    return capitalize(word.elements[0], reason)


_correct = Corrector(_sentence_rule, title_case=False, plainly_passes=_is_plain)
SENTENCE = Style(
    "sentence",
    _judge_page,
    "Capitals only on the first word and on names",
    convert=_correct,
    decide_page=_decide_page,
)
SENTENCE_FIRST_WORD = Style(
    "sentence-first-word",
    line_by_line(
        Corrector(_first_word_rule, title_case=False, spells_names=False, reads_all_caps=False)
    ),
    "Only asks for a capital on the first word",
    checks_little=True,
    can_fix=False,
)
