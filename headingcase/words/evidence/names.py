"""Is this capital a name? Adds the evidence of the page and of the heading to that of the site."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import compose
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import LONGEST_PHRASE, phrase_key
from headingcase.words.evidence import name_shapes
from headingcase.words.evidence.site_names import is_site_name, phrase_evidence, word_evidence
from headingcase.words.evidence.table import (
    KEEP_CAPITAL_FROM,
    PAGE,
    SECTION,
    Evidence,
    Row,
    Score,
    score,
)
from headingcase.words.line import Line
from headingcase.words.word import Opens, Part, Role, Word


class Capital(NamedTuple):
    """A capital that only a name could justify, with its score."""

    word: Word
    part: Part
    score: Score

    @property
    def is_needless(self) -> bool:
        return self.part.role is Role.ORDINARY or self.score.total < KEEP_CAPITAL_FROM


def weigh_capitals(heading: SplitHeading, parts: Sequence[tuple[Word, Part]]) -> list[Capital]:
    """A word is as much of a name as it is by itself, or as the best phrase that holds it."""
    if not parts:
        return []
    in_runs: dict[Word, list[Row]] = defaultdict(list)
    for words, row in name_shapes.run_evidence(heading):
        for word in words:
            in_runs[word].append(row)
    in_phrases: dict[Word, list[Score]] = defaultdict(list)
    for words, evidence in _phrases(heading):
        phrase = score(evidence, " ".join(word.text for word in words))
        for word in words:
            if word.key not in classes.MINOR or word is words[0]:
                in_phrases[word].append(phrase)
    capitals = []
    for word, part in parts:
        own = score([*_part_evidence(word, part, heading), *in_runs[word]])
        others = list(in_phrases[word])
        if name_shapes.is_label_or_literal(word, heading):
            others.append(score([Row.LABEL_OR_LITERAL]))
        best = max([own, *(each for each in others if each.evidence)], key=lambda each: each.total)
        capitals.append(Capital(word, part, best))
    return capitals


def in_their_heading(
    capitals: list[Capital], heading: SplitHeading, *, page_in_title_case: bool = False
) -> list[Capital]:
    """Adds what the case of the heading's other words says about each capital."""
    if not capitals:
        return []
    needless = [each.part for each in capitals if each.is_needless]
    lowercase = Counter(w.clause for w in heading.words if name_shapes.is_lowercase_major_word(w))

    def evidence(word: Word) -> list[Row]:
        if any(part.key in classes.FUNCTION_WORDS for part in needless):
            return [Row.IN_TITLE_CASE]
        # Neither `Import/Export` nor `cost–Benefit` has a capital that stands out.
        if lowercase[word.clause] and word.opens is not Opens.HEADING and not word.after_dash:
            return [Row.BESIDE_LOWERCASE if lowercase[word.clause] == 1 else Row.AMONG_LOWERCASE]
        if len(needless) > 1:
            return [Row.IN_TITLE_CASE]
        return [Row.BESIDE_A_SLIP] if needless or page_in_title_case else []

    return [
        Capital(word, part, score([*own.evidence, *evidence(word)], own.phrase))
        for word, part, own in capitals
    ]


def _part_evidence(word: Word, part: Part, heading: SplitHeading) -> Iterator[Evidence]:
    yield from word_evidence(part.stem, heading.site)
    if word.text[0].isupper():
        yield from name_shapes.neighbour_evidence(word, heading)
    if part.stem not in classes.FUNCTION_WORDS:
        yield from _word_nearby(part.stem, heading.line)
    if len(word.parts) > 1:
        yield from name_shapes.compound_evidence(word, part, heading.site)


def _word_nearby(key: str, line: Line) -> Iterator[Evidence]:
    if any(on_page := line.page.word(key)):
        yield PAGE.weigh(on_page)
        yield SECTION.weigh(line.section.word(key))
        if not on_page.lowercase:
            yield Row.PAGE_ALWAYS
    name = key.capitalize()
    if name in line.objects:
        yield Row.PAGE_OBJECT
    elif name in line.page.literals and name in line.section.literals:
        yield Row.SECTION_LITERAL
    if line.page.links_to(name):
        yield Row.PAGE_LINK


def _phrases(heading: SplitHeading) -> Iterator[tuple[list[Word], list[Evidence]]]:
    for words, row in name_shapes.shaped_names(heading):
        yield words, [row]
    line, site = heading.line, heading.site
    for words in _capitalized_phrases(heading.words):
        written = compose(" ".join([word.text for word in words]))
        if written.lower() in site.words:
            continue
        key = phrase_key(written)
        on_site, is_linked = phrase_evidence(key, site), line.page.links_to(written)
        nearby: list[Evidence] = [Row.PAGE_LINK] if is_linked else []
        # Writers capitalize many a phrase once, so one use counts only for the site.
        if (on_site or is_linked) and (on_page := line.page.phrase(key)).capitals != 1:
            nearby += [PAGE.weigh(on_page), SECTION.weigh(line.section.phrase(key))]
        if line.section.links_to_package(written) and any(is_site_name(w.key, site) for w in words):
            nearby.append(Row.PACKAGE_LINK)
        if on_site or nearby:
            yield words, (on_site or [Row.PHRASE]) + nearby


def _capitalized_phrases(words: list[Word]) -> Iterator[list[Word]]:
    for start, first in enumerate(words):
        if not first.text[0].isupper():
            continue
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
            before, last = words[end - 2 : end]
            if before.trail or last.lead or last.opens is not Opens.NOTHING:
                break
            if last.text[0].isupper():
                yield words[start:end]
            elif last.key not in classes.MINOR:
                break
