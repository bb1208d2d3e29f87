"""Weighs each capital of a heading: all the evidence on it, against what the heading demands."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import compose
from headingcase.names.capitals import LONGEST_PHRASE, phrase_key
from headingcase.names.evidence import CERTAIN, Evidence, Weighing
from headingcase.names.lexicon import UNKNOWN_PHRASE
from headingcase.styles.letter_a import is_article_a
from headingcase.styles.line import Line
from headingcase.styles.name_shapes import (
    compound_evidence,
    is_lowercase_major_word,
    other_readings,
    shape_evidence,
)
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Element, Opens, Word, follows_abbreviation


class Threshold(NamedTuple):
    """A capital passes from this score."""

    score: float
    why: str


IN_TITLE_CASE = Threshold(1.0, "the heading is plainly in title case")
BESIDE_A_SLIP = Threshold(0.5, "the heading or its page has other needless capitals")
ALONE = Threshold(-0.5, "the rest of the heading shows no case")
BESIDE_LOWERCASE = Threshold(-2.5, "another word is in lowercase, so the capital may be meant")
AMONG_LOWERCASE = Threshold(
    -3.5, "several other words are in lowercase, so the capital is likely meant"
)


class Decision(NamedTuple):
    element: Element
    weighing: Weighing
    threshold: Threshold

    @property
    def is_needless(self) -> bool:
        return self.weighing.score < self.threshold.score


def decide_capitals(words: list[Word], line: Line, vocabulary: Vocabulary) -> list[Decision]:
    """One decision for each capital that only a name could justify."""
    weighed = weigh_capitals(words, line, vocabulary)
    if not weighed:
        return []
    ordinary = [element for _, element, weighing in weighed if weighing.score < ALONE.score]
    lowercase = Counter(word.part for word in words if is_lowercase_major_word(word))

    def threshold(word: Word) -> Threshold:
        if any(element.key in classes.FUNCTION_WORDS for element in ordinary):
            return IN_TITLE_CASE
        # Neither `Import/Export` nor `cost–Benefit` has a capital that stands out.
        if lowercase[word.part] and word.opens is not Opens.HEADING and not word.after_dash:
            return BESIDE_LOWERCASE if lowercase[word.part] == 1 else AMONG_LOWERCASE
        if len(ordinary) > 1:
            return IN_TITLE_CASE
        return BESIDE_A_SLIP if ordinary or line.among_title_case else ALONE

    return [Decision(element, weighing, threshold(word)) for word, element, weighing in weighed]


def weigh_capitals(
    words: list[Word], line: Line, vocabulary: Vocabulary
) -> list[tuple[Word, Element, Weighing]]:
    capitals = list(_capitals(words, vocabulary))
    if not capitals:
        return []
    weigher = Weigher(words, line, vocabulary)
    return [
        (words[i], words[i].elements[position], weigher.weigh(i, position))
        for i, position in capitals
    ]


class Weigher:
    def __init__(self, words: list[Word], line: Line, vocabulary: Vocabulary) -> None:
        self._words, self._line, self._vocabulary = words, line, vocabulary
        self._shapes = shape_evidence(words, vocabulary.lexicon)
        self._phrases: list[list[Weighing]] = [[] for _ in words]
        for start, end, weighing in self._weigh_phrases():
            for index in range(start, end):
                if words[index].key not in classes.MINOR or index == start:
                    self._phrases[index].append(weighing)

    def weigh(self, index: int, position: int = 0) -> Weighing:
        """A word is as much of a name as it is by itself, or as the best phrase that holds it."""
        word, lexicon = self._words[index], self._vocabulary.lexicon
        key, local = word.elements[position].stem, list(self._shapes[index])
        if key in self._vocabulary.words:
            own = Weighing.of([Evidence(-CERTAIN, "the words setting has it")])
        else:
            if key not in classes.FUNCTION_WORDS:
                local += self._line.nearby.word(key)
            if len(word.elements) > 1:
                local += compound_evidence(word, position, lexicon)
            own = lexicon.word(key).plus(local)
        return max(
            [own, *self._phrases[index], *other_readings(self._words, index)],
            key=lambda weighing: weighing.score,
        )

    def _weigh_phrases(self) -> Iterator[tuple[int, int, Weighing]]:
        for start, end in _capitalized_phrases(self._words):
            texts = [compose(word.text) for word in self._words[start:end]]
            key, written = phrase_key(texts), " ".join(texts)
            if written.lower() in self._vocabulary.words:
                continue
            nearby, on_site = self._line.nearby, self._vocabulary.lexicon.phrase(key)
            near = (
                list(nearby.phrase(key, written))
                if on_site or nearby.page.links_to(written)
                else []
            )
            if nearby.section.links_to_package(written) and any(
                self._vocabulary.lexicon.word(each.lower()).is_name for each in texts
            ):
                near.append(Evidence(CERTAIN, "this section links to a package of that name"))
            if on_site or near:
                evidence = (on_site or UNKNOWN_PHRASE).plus(near).evidence
                yield (
                    start,
                    end,
                    Weighing.of(
                        Evidence(weight, f'as part of "{written}": {why}')
                        for weight, why in evidence
                    ),
                )


def _capitals(words: list[Word], vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    """The index of each word with such a capital, and the position of that part in the word."""
    for index, word in enumerate(words):
        if word.cited or not word.elements or word.text.islower():
            continue
        starts_afresh = word.after_separator or word.opens is not Opens.NOTHING
        if word.opens is Opens.SUBTITLE and vocabulary.after_colon == "lower":
            starts_afresh = False
        if word.opens is Opens.PART and _goes_on(words, index):
            starts_afresh = False
        for position, element in enumerate(word.elements):
            is_read = element.readable or is_article_a(words, index)
            if (
                element.is_capital
                and is_read
                and not element.key.startswith("i'")
                and (position or not starts_afresh)
            ):
                yield index, position


def _goes_on(words: list[Word], index: int) -> bool:
    """Whether the phrase continues past a dash, or past the stop of an abbreviation."""
    word, before = words[index], words[index - 1]
    if word.after_dash:
        return bool(before.elements) and before.key not in classes.LABEL_NOUNS
    return follows_abbreviation(words, index)


def _capitalized_phrases(words: list[Word]) -> Iterator[tuple[int, int]]:
    for start, first in enumerate(words):
        if not first.text[0].isupper():
            continue
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
            before, last = words[end - 2 : end]
            if before.trail or last.lead or last.opens is not Opens.NOTHING:
                break
            if last.text[0].isupper():
                yield start, end
            elif last.key not in classes.MINOR:
                break
