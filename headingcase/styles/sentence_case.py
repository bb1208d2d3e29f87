"""Sentence case: the first word and names are capitalized, and everything else is lowercase."""

import re
from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import compose
from headingcase.names.lexicon import Standing
from headingcase.styles.correcting import Corrector
from headingcase.styles.correction import Correction, capitalize, corrected, lowercase
from headingcase.styles.line import Line
from headingcase.styles.multiword_names import standing_in_context
from headingcase.styles.style import PageLines, Style, Verdict, line_by_line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Element, Form, Opens, Word, is_article_a, split_words

_LATER_CAPITAL = re.compile(r"[ (/-][A-Z][a-z]")
_LATER_LOWERCASE = re.compile(r" ([a-z]+)")
_FEWEST_IN_TITLE_CASE = 2
_PLAIN_SENTENCE = re.compile(r"[A-Z][a-z ]*")


def judge_page(page: PageLines) -> Iterator[Verdict]:
    """On a page that is plainly written in title case, a doubtful capital is reported too."""
    verdicts = [correct(line, page.vocabulary) for line in page.lines]
    in_title_case = in_sentence_case = 0
    for line, fixes in zip(page.lines, verdicts, strict=True):
        if not classes.MINOR.issuperset(_LATER_LOWERCASE.findall(line.text)):
            in_sentence_case += 1
        elif any(fix.lowers_initial for fix in fixes):
            in_title_case += 1
    is_title_case = in_title_case >= _FEWEST_IN_TITLE_CASE and in_title_case > in_sentence_case
    for position, (line, fixes) in enumerate(zip(page.lines, verdicts, strict=True)):
        if is_title_case and _LATER_CAPITAL.search(corrected(line.text, fixes)):
            fixes = correct(line._replace(among_title_case=True), page.vocabulary)
        if fixes:
            yield Verdict(position, fixes)


def correct(line: Line, vocabulary: Vocabulary) -> list[Correction]:
    if _is_plainly_right(line, vocabulary):
        return []
    return Corrector(judge_sentence, title_case=False)(line, vocabulary)


def _is_plainly_right(line: Line, vocabulary: Vocabulary) -> bool:
    """A shortcut for most headings: one capital, then plain words, none of them a brand."""
    if vocabulary.names or not _PLAIN_SENTENCE.fullmatch(line.text):
        return False
    return not any(map(vocabulary.lexicon.brand, line.text.lower().split()))


def judge_sentence(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    readable = (word for word in words if word.elements)
    brands = {fix.start: fix for word in readable for fix in _misspelt_brands(word, vocabulary)}
    yield from brands.values()
    corrections = [
        *judge_first_word(words, line, vocabulary),
        *_stray_capitals(words, line, vocabulary),
    ]
    if vocabulary.after_colon == "capital":
        for word in (word for word in words if word.opens is Opens.SUBTITLE):
            corrections += _opening(words, word, vocabulary, "the first word after a colon")
    yield from (correction for correction in corrections if correction.start not in brands)


def judge_first_word(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    if words and not line.continues_parent:
        yield from _opening(words, words[0], vocabulary, "the first word")


def _opening(
    words: list[Word], word: Word, vocabulary: Vocabulary, reason: str
) -> list[Correction]:
    if not word.elements or word.elements[0].is_capital or word.cited:
        return []
    is_read = word.elements[0].readable or is_article_a(words, words.index(word))
    if not is_read or not _is_readable_pair(word) or vocabulary.keeps_lowercase(word):
        return []
    return capitalize(word.elements[0], reason)


def _is_readable_pair(word: Word) -> bool:
    """Words joined by slashes may be a path, unless all of them are ordinary."""
    return word.form is not Form.PAIR or all(
        dictionary.is_ordinary(part.stem) for part in word.elements
    )


def _misspelt_brands(word: Word, vocabulary: Vocabulary) -> Iterator[Correction]:
    lexicon = vocabulary.lexicon
    if word.cited or word.is_name or (word.text.islower() and len(word.elements) > 1):
        return
    for element in word.elements:
        stem = element.stem
        brand = lexicon.brand(stem)
        if not brand:
            continue
        written = element.text[: len(stem)]
        if brand == written or written.isupper() or stem in vocabulary.words:
            continue
        # Only the built-in list is sure enough to overrule a writer's own inner capitals.
        is_read = element.readable or (stem in builtin.names().by_fold and written[1:] != stem[1:])
        is_command = written.islower() and lexicon.in_code(written)
        if is_read and not is_command and written.lower() == brand.lower():
            yield Correction(element.start, written, brand, "a name with one spelling")


def unexplained_capitals(line: Line, vocabulary: Vocabulary) -> list[Element]:
    """The capitals that neither their place nor a known name accounts for."""
    weighed = _weighed(split_words(line.text, line.links), vocabulary)
    return [element for _, element, standing in weighed if standing is not Standing.NAME]


def _weighed(words: list[Word], vocabulary: Vocabulary) -> list[tuple[int, Element, Standing]]:
    capitals = list(_capitals(words, vocabulary))
    floors = standing_in_context(words, vocabulary) if capitals else []
    return [
        (index, element, _standing(words[index], element, floors[index], vocabulary))
        for index, element in capitals
    ]


def _stray_capitals(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    weighed = _weighed(words, vocabulary)
    if not weighed:
        return
    ordinary = [element for _, element, standing in weighed if standing is Standing.ORDINARY]
    # Where the evidence is mixed, the rest of the heading decides, and then the page.
    in_title_case = any(element.key in classes.FUNCTION_WORDS for element in ordinary)
    lowercase_parts = {word.part for word in words if _is_lowercase_major_word(word)}
    for index, element, standing in weighed:
        if words[index].part in lowercase_parts and not in_title_case:
            reported = Standing.ORDINARY
        else:
            reported = Standing.DOUBTFUL if ordinary or line.among_title_case else Standing.UNLIKELY
        if standing <= reported:
            yield from lowercase(element, "an ordinary word")


def _capitals(words: list[Word], vocabulary: Vocabulary) -> Iterator[tuple[int, Element]]:
    """The capitals that only a name could justify, each with its word's index."""
    for index, word in enumerate(words):
        if word.cited or not word.elements or word.text.islower():
            continue
        starts_afresh = word.after_separator or word.opens is not Opens.NOTHING
        if word.opens is Opens.SUBTITLE and vocabulary.after_colon == "lower":
            starts_afresh = False
        elif word.opens is Opens.PART and words[index - 1].key == "vs":
            starts_afresh = words[index - 1].trail != "."
        for element in word.elements[1 if starts_afresh else 0 :]:
            is_read = element.readable or is_article_a(words, index)
            if element.is_capital and is_read and not element.key.startswith("i'"):
                yield index, element


def _standing(word: Word, element: Element, floor: Standing, vocabulary: Vocabulary) -> Standing:
    lexicon = vocabulary.lexicon
    if element.stem in vocabulary.words:
        return floor if floor is Standing.NAME else Standing.ORDINARY
    if len(word.elements) > 1 and _is_compound_name(word, vocabulary):
        return Standing.NAME
    return max(floor, lexicon.word(element.stem).standing)


def _is_compound_name(word: Word, vocabulary: Vocabulary) -> bool:
    """Whether the site writes the whole compound just so: `Flask-Login`, `Content-Type`."""
    lexicon, text = vocabulary.lexicon, compose(word.text)
    if word.form is Form.PAIR and not all(
        part.stem.isalpha()
        and (dictionary.is_ordinary(part.stem) or lexicon.listing(part.stem) or not part.readable)
        for part in word.elements
    ):
        return True
    forms = lexicon.knowledge.forms(word.key)
    tally = lexicon.counts(word.key)
    in_prose = forms.get(text, 0) * 2 > sum(forms.values()) and tally.capitals + tally.weak_capitals
    return bool(in_prose or lexicon.listing(word.key) or lexicon.in_code(text))


def _is_lowercase_major_word(word: Word) -> bool:
    if (
        word.form is not Form.PLAIN
        or word.cited
        or word.opens is Opens.HEADING
        or not word.text.islower()
    ):
        return False
    return word.key not in classes.MINOR and dictionary.is_ordinary(word.elements[0].stem)


SENTENCE = Style("sentence", judge_page, convert=correct)
SENTENCE_FIRST_WORD = Style(
    "sentence-first-word",
    line_by_line(Corrector(judge_first_word, title_case=False)),
    can_fix=False,
)
