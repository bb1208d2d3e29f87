"""Words that are names only in company: phrases, expansions, institutions, dates and labels."""

import re
from collections.abc import Iterator

from headingcase.english import classes
from headingcase.english.letters import compose
from headingcase.names.capitals import LONGEST_PHRASE, phrase_key
from headingcase.names.lexicon import Standing
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Opens, Word, is_article_a

_ACRONYM = re.compile(r"[A-Z][A-Za-z]{0,10}[A-Z]s?")  # NTP, IaaS


def standing_in_context(words: list[Word], vocabulary: Vocabulary) -> list[Standing]:
    """The least standing of each word, from the phrase that it is a part of."""
    floors = [Standing.ORDINARY] * len(words)
    for start, end, standing in _phrases(words, vocabulary):
        for index in range(start, end):
            if words[index].key not in classes.MINOR or index == start:
                floors[index] = max(floors[index], standing)
    for index, word in enumerate(words):
        neighbours = words[max(index - 1, 0) : index + 2]
        if word.key in classes.MONTHS and any(other.is_number for other in neighbours):
            floors[index] = Standing.NAME
        elif word.key in classes.LABEL_NOUNS and _has_label_value(words, index):
            floors[index] = max(floors[index], Standing.DOUBTFUL)
    return floors


def _has_label_value(words: list[Word], index: int) -> bool:
    following = index + 1
    if following == len(words):
        return False
    return words[following].is_label_value and not is_article_a(words, following)


def _phrases(words: list[Word], vocabulary: Vocabulary) -> Iterator[tuple[int, int, Standing]]:
    texts = [compose(word.text) for word in words]
    for start, first in enumerate(words):
        if first.lead.endswith("(") and _ACRONYM.fullmatch(first.text):
            yield _expansion_start(words, start), start, Standing.NAME
        if not first.text[0].isupper():
            continue
        if first.key in classes.INSTITUTION_NOUNS:
            yield _institution_start(words, start, vocabulary), start + 1, Standing.NAME
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
            before, last = words[end - 2 : end]
            if before.trail or last.lead or last.opens is not Opens.NOTHING:
                break
            if last.text[0].isupper():
                phrase = texts[start:end]
                if " ".join(phrase).lower() not in vocabulary.words:
                    yield start, end, vocabulary.lexicon.phrase(phrase_key(phrase)).standing
            elif last.key not in classes.MINOR:
                break


def _institution_start(words: list[Word], noun: int, vocabulary: Vocabulary) -> int:
    """Where `Penn State University` begins. Past the noun if no name stands near it."""

    def is_name(word: Word) -> bool:
        return (
            word.text[0].isupper()
            and vocabulary.lexicon.word(word.key).standing > Standing.DOUBTFUL
        )

    after = words[noun + 1 : noun + 3]
    if len(after) == 2 and after[0].key == "of" and is_name(after[1]):
        return noun
    for start in reversed(range(max(noun - 3, 0), noun)):
        if not words[start].text[0].isupper() or words[start].key in classes.FUNCTION_WORDS:
            break
        if is_name(words[start]):
            return start
    return noun + 1


def _expansion_start(words: list[Word], acronym: int) -> int:
    """The index at which the words that spell out `(NTP)` begin, or its own if none do."""
    letters = words[acronym].text.removesuffix("s").lower()
    for start in reversed(range(max(acronym - len(letters) - 2, 0), acronym)):
        parts = [part for word in words[start:acronym] for part in re.split("[-/]", word.text)]
        if words[start].key not in classes.MINOR and _spells(parts, letters):
            return start
    return acronym


def _spells(parts: list[str], letters: str) -> bool:
    """Each word gives its initial and perhaps later letters; a minor word may give none."""
    offsets = {0}
    for part in (part.lower() for part in parts if part):
        reached = set(offsets) if part in classes.MINOR else set()
        for offset in (offset for offset in offsets if letters.startswith(part[0], offset)):
            remaining = iter(part)
            while offset < len(letters) and letters[offset] in remaining:
                offset += 1
                reached.add(offset)
        offsets = reached
    return len(letters) in offsets and sum(part.lower() not in classes.MINOR for part in parts) > 1
