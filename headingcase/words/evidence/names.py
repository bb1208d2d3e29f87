"""Scores a capitalized word as a name, on evidence from the site, the page and the heading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from headingcase.english import classes, dictionary
from headingcase.english.letters import compose, singular
from headingcase.english.word_list import has_word
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import LONGEST_PHRASE, Tally, phrase_key
from headingcase.words.evidence import name_shapes
from headingcase.words.evidence.site_names import is_site_name, phrase_evidence, word_evidence
from headingcase.words.evidence.table import (
    PAGE,
    PAIR,
    SECTION,
    SITE,
    WRONG_BELOW,
    Counted,
    Evidence,
    Row,
    Score,
    score,
)
from headingcase.words.line import Line
from headingcase.words.word import Form, Opens, Part, Word, words_in

_QUESTION_WORDS = classes.words("how what when where why")


def name_scores(heading: SplitHeading, parts: Sequence[tuple[Word, Part]]) -> list[list[Score]]:
    """Score each capitalized part under every reading, or way in which it could be a name.

    The first score is for the word by itself. The others are for the phrases that contain it, and
    for the word as a label, a literal or a whole compound.
    """
    in_runs: dict[Word, list[Row]] = defaultdict(list)
    for words, row in name_shapes.run_evidence(heading):
        for word in words:
            in_runs[word].append(row)
    in_phrases: dict[Word, list[Score]] = defaultdict(list)
    for words, phrase in (*_phrases(heading), *_labels(heading)):
        for word in words:
            in_phrases[word].append(phrase)
    return [
        [
            score([*_part_evidence(word, part, heading), *in_runs[word]]),
            *in_phrases[word],
            *(score([row]) for row in _other_readings(word, heading)),
        ]
        for word, part in parts
    ]


def weigh_capitals(heading: SplitHeading, parts: Sequence[tuple[Word, Part]]) -> list[Score]:
    """The best score of each capitalized part, with evidence from the rest of the heading."""
    if not parts:
        return []
    readings = name_scores(heading, parts)
    # Leave out the words within a spelt-out acronym, a known compound or an interface label. Their
    # capitals do not show that the heading is in title case.
    loose = [p for (_, p), own in zip(parts, readings, strict=True) if not _is_accounted_for(own)]
    has_function_word = any(part.key in classes.FUNCTION_WORDS for part in loose)
    of_heading = list(_heading_evidence(heading))
    lowercase = [each for each in heading.words if name_shapes.is_lowercase_major_word(each)]
    best = []
    for (word, part), (own, *others) in zip(parts, readings, strict=True):
        if has_function_word:
            context = [*of_heading, Row.CAPITAL_FUNCTION_WORD]
        else:
            context = [*of_heading, *_case_around(word, lowercase, heading.line)]
        # Signs of title case count against an ordinary word, since they explain its capital. A
        # likely name would have its capital in either case, so it gets only the positive rows.
        in_favor = [row for row in context if row.weight > 0]
        is_plain = dictionary.is_ordinary(part.stem) and (
            _SIGNS_OF_A_NAME.isdisjoint(own.evidence) or _is_common_noun(word, heading)
        )
        own = own.plus(context if is_plain else in_favor)
        # The search for pairs is slow and can only lower the score, so skip it if the word is
        # already wrong.
        if own.total >= WRONG_BELOW:
            own = own.plus(_pair_evidence(word, heading))
        is_literal = word.key in classes.LITERALS_AND_KEYS  # Returning None
        others = [s.plus(in_favor if s.phrase or is_literal else context) for s in others]
        best.append(best_of([own, *others]))
    return best


def best_of(readings: list[Score]) -> Score:
    return max(readings, key=lambda each: (each.judgement, each.total))


def _is_common_noun(word: Word, heading: SplitHeading) -> bool:
    """Whether the word follows an article and ends its noun phrase, as a common noun does.

    In `Removing the Rust` it is corrosion, but in `the Rust compiler` it may be the language.
    """
    before, after = heading.before(word), heading.after(word)
    ends_its_phrase = not after or after.key in classes.FUNCTION_WORDS
    return bool(before and before.key in classes.ARTICLES and ends_its_phrase and not word.trail)


def _is_accounted_for(readings: list[Score]) -> bool:
    return any(each.evidence[0] in _WHOLE_NAMES for each in readings[1:])


_SIGNS_OF_A_NAME = {Row.WELL_KNOWN, Row.UNKNOWN_IN_COMPOUND, Row.TRADEMARK}
_WHOLE_NAMES = (Row.EXPANSION, Row.KNOWN_COMPOUND, Row.INTERFACE_LABEL)


def _heading_evidence(heading: SplitHeading) -> Iterator[Row]:
    line, first = heading.line, heading.words[0].key
    if line.is_title:
        yield Row.SERIES if line.in_series else Row.PAGE_TITLE
    if first.endswith(("ing", "ed")) or first in _QUESTION_WORDS:
        yield Row.VERB_PHRASE
    prose = (each for each in heading.words if each.form is not Form.OPAQUE)
    if all(len(each.parts) == 1 and _is_everyday(each.key) for each in prose):
        yield Row.ONLY_ORDINARY_WORDS


def _case_around(word: Word, lowercase: list[Word], line: Line) -> Iterator[Row]:
    """Evidence from the case of the other words in the clause, or else of the page's headings.

    Lowercasing other words can only raise this weight, so fixing them never counts against this
    word.
    """
    in_clause = sum(each.clause == word.clause for each in lowercase)
    # Neither `Import/Export` nor `cost–Benefit` has a capital that stands out.
    if in_clause and word.opens is Opens.NOTHING:
        yield Row.BESIDE_LOWERCASE if in_clause == 1 else Row.AMONG_LOWERCASE
    elif line.among_title_case:
        yield Row.PAGE_IN_TITLE_CASE


def _is_everyday(key: str) -> bool:
    """Whether the word is ordinary and in the dictionary proper, not just our list of modern words.

    A word too new for the dictionary, such as `autoscaler`, often names a product.
    """
    return dictionary.is_ordinary(key) and has_word(key)


def _pair_evidence(word: Word, heading: SplitHeading) -> Iterator[Evidence]:
    """Evidence from prose that has the word and its neighbour in lowercase.

    For example, `error handling` in the prose suggests that `Error Handling` is not a name.
    """
    near = heading.words[max(word.index - 1, 0) : word.index + 2]
    pairs = [
        phrase_key(f"{first.text} {second.text}")
        for first, second in pairwise(near)
        if first.parts and second.parts and not first.trail
        if classes.FUNCTION_WORDS.isdisjoint((first.key, second.key))
    ]
    if pairs:
        yield PAIR.weigh(Tally(0, max(map(heading.site.counts.lowercase_uses, pairs))))


def _other_readings(word: Word, heading: SplitHeading) -> Iterator[Row]:
    if name_shapes.is_label_or_literal(word, heading):
        yield Row.LABEL_OR_LITERAL
    if len(word.parts) > 1:
        yield from name_shapes.whole_compound_evidence(word, heading)


def _part_evidence(word: Word, part: Part, heading: SplitHeading) -> Iterator[Evidence]:
    yield from word_evidence(part.stem, heading.site)
    if word.text[0].isupper():
        yield from name_shapes.neighbour_evidence(word, heading)
    if part.stem not in classes.FUNCTION_WORDS:
        yield from _word_nearby(part.stem, heading.line)
    if len(word.parts) > 1:
        yield from name_shapes.compound_evidence(word, part, heading.site)


def _word_nearby(key: str, line: Line) -> Iterator[Evidence]:
    on_page = line.page.tally(key)
    yield PAGE.weigh(on_page)
    yield SECTION.weigh(line.section.tally(key) if any(on_page) else on_page)
    if on_page.capitals:
        yield Row.PAGE_SOMETIMES if on_page.lowercase else Row.PAGE_ALWAYS
    name = key.capitalize()
    if name in line.objects:
        yield Row.PAGE_OBJECT
    elif name in line.page.literals and name in line.section.literals:
        yield Row.SECTION_LITERAL
    if line.page.links_to(name):
        yield Row.PAGE_LINK


def _phrases(heading: SplitHeading) -> Iterator[tuple[list[Word], Score]]:
    """Each phrase that may be a name, with those of its words that then keep their capital."""
    line, site = heading.line, heading.site
    for words, row in name_shapes.shaped_names(heading):
        yield _major(words), score([row], _text(words))
    for words in _capitalized_phrases(heading.words):
        written = _text(words)
        key = phrase_key(written)
        evidence = phrase_evidence(key, site)
        links = [Row.PAGE_LINK] if line.page.links_to(written) else []
        if line.section.links_to_package(written) and any(is_site_name(w.key, site) for w in words):
            links.append(Row.PACKAGE_LINK)
        if evidence or links:
            evidence = evidence or [
                Row.PHRASE,
                SITE.weigh(Tally(0, site.counts.lowercase_uses(key))),
            ]
            nearby = [PAGE.weigh(line.page.tally(key)), SECTION.weigh(line.section.tally(key))]
            is_fragile = not any(map(_survives_one_edit, evidence))
            yield _major(words), score([*evidence, *nearby, *links], written, is_fragile=is_fragile)


def _survives_one_edit(evidence: Evidence) -> bool:
    """Whether the evidence would still support the phrase if any one sentence were removed."""
    return (
        evidence.tally.capitals > 1 if isinstance(evidence, Counted) else evidence.worst_weight > 0
    )


def _labels(heading: SplitHeading) -> Iterator[tuple[list[Word], Score]]:
    """Score words of the heading that the page also has in emphasis, in quotes or as a label.

    The case must match exactly. Minor words keep their capitals too, as in `Sign In`.
    """
    text = heading.line.text
    for label in heading.line.page.labels:
        start = text.find(label)
        words = words_in(heading.words, start, start + len(label)) if start > 0 else []
        if words and _text(words) == label:
            after = heading.after(words[-1])
            is_control = after and singular(after.key) in classes.INTERFACE_NOUNS
            row = Row.INTERFACE_LABEL if is_control else Row.PAGE_LABEL
            if is_control or len(words) > 1:
                yield words, score([row], label, is_fragile=True)


def _major(words: list[Word]) -> list[Word]:
    return [word for word in words if word.key not in classes.MINOR or word is words[0]]


def _text(words: list[Word]) -> str:
    return compose(" ".join([word.text for word in words]))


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
