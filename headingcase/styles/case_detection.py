"""Tells whether a heading is in sentence case or title case, for `consistent` and `auto`."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import without_possessive
from headingcase.model.page import Page
from headingcase.names.nearby import NOWHERE
from headingcase.names.running_text import count_runs, running_text
from headingcase.styles.configured_names import claim
from headingcase.styles.identifiers import is_identifier
from headingcase.styles.line import Line
from headingcase.styles.not_prose import prose_words
from headingcase.styles.sentence_case import SENTENCE
from headingcase.styles.style import Style
from headingcase.styles.title_case import HEADLINE
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.weighing import Weigher
from headingcase.styles.words import Element, Form, Word

Case = Literal["sentence", "title"]
NameFinder = Callable[[list[Word], Line], Iterable[Word]]
"""Picks out the words of a heading that are learned names."""

STYLE_OF: dict[Case, Style] = {"sentence": SENTENCE, "title": HEADLINE}

_LABEL = re.compile(
    r"""\W*(?:
        [A-Z]\w*\s+(?:\d{1,3}|[IVXLC]+)\s*(?:[.:)—–-](?!\w)|(?=[(\[—–]))   # Article 3:
      | (?:[a-zA-Z]|[ivxlc]+|[IVXLC]+)[.)](?=\s)                          # b.  iv)
    )""",
    re.VERBOSE,
)
_SAME_IN_BOTH = classes.words(
    "a an the and as at but by for from if in is nor of on or to v via vs with"
) | (classes.WEEKDAYS | classes.MONTHS) - classes.words("march may august mar")


def classify(line: Line, vocabulary: Vocabulary, learned: NameFinder) -> Case | None:
    telling = telling_words(line, vocabulary, learned)
    if len(telling) < 2:
        return None
    return "title" if all(element.is_capital for element in telling) else "sentence"


def telling_words(line: Line, vocabulary: Vocabulary, learned: NameFinder) -> list[Element]:
    """The words that would look different in the other case."""
    label = _LABEL.match(line.text)
    text = " " * label.end() + line.text[label.end() :] if label else line.text
    line = line._replace(text=text)
    words = prose_words(line, vocabulary)
    for start, end in _listed_names(text, vocabulary):
        claim(words, start, end)
    for word in list(learned(words, line)):
        if word.text[0].isupper():
            claim(words, word.start, word.end)
    return [word.elements[0] for word in words if _tells(word, line, vocabulary)]


def names_in_prose(page: Page) -> NameFinder:
    """A name is whatever this one page's prose capitalizes in mid-sentence."""
    names: set[str] = set()
    for run in count_runs([running_text(passage.text for passage in page.prose).text]):
        words = run.text.split(" ")[run.opens_sentence : -1 if run.before_number else None]
        names.update(without_possessive(word).lower() for word in words if word[0].isupper())
    return lambda words, line: (
        word for word in words if word.elements and {word.key, word.elements[0].stem} & names
    )


def _tells(word: Word, line: Line, vocabulary: Vocabulary) -> bool:
    if word.form is not Form.PLAIN or not word.elements[0].readable:
        return False
    if word.key in _SAME_IN_BOTH or word.key.startswith("i'"):
        return False
    if word.elements[0].is_capital:
        return True
    is_minor = word.key in classes.MINOR or word.key in vocabulary.minor_words
    return not is_minor and not is_identifier(word, line, vocabulary)


def _listed_names(text: str, vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    for mention in vocabulary.names.mentions(text):
        yield mention.start, mention.end
    for mention in builtin.names().mentions(text):
        is_phrase = " " in mention.name and text.startswith(mention.spelling, mention.start)
        if is_phrase or not (" " in mention.name or dictionary.is_ordinary(mention.name.lower())):
            yield mention.start, mention.end


def case_on_site(line: Line, vocabulary: Vocabulary) -> Case | None:
    return classify(line, vocabulary, names_on_site(vocabulary))


def names_on_site(vocabulary: Vocabulary) -> NameFinder:
    def learned(words: list[Word], line: Line) -> list[Word]:
        capitals = [i for i, word in enumerate(words) if word.elements and word.text[0].isupper()]
        if len(capitals) == 1 and not capitals[0]:  # The commonest heading needs no phrases.
            return words[:1] if vocabulary.lexicon.word(words[0].elements[0].stem).is_name else []
        # The votes must not depend on the page, or a repeated heading would not count once.
        weigher = Weigher(words, line._replace(nearby=NOWHERE), vocabulary)
        return [words[index] for index in capitals if weigher.weigh(index).is_name]

    return learned
