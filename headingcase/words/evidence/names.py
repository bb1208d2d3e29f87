"""Gathers the evidence that a capitalized word is a name, from the site, page and heading."""

from collections.abc import Container, Iterator
from functools import cached_property

from headingcase.english import classes, dictionary
from headingcase.english.letters import compose, singular
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import CONNECTORS, phrase_key
from headingcase.words.evidence import name_shapes
from headingcase.words.evidence.features import FOR, Evidence, Feature
from headingcase.words.evidence.model import Reading, has_support
from headingcase.words.evidence.site_names import (
    phrase_objections,
    phrase_support,
    rule_for,
    word_evidence,
)
from headingcase.words.line import Line
from headingcase.words.word import Opens, Part, Word

_ABSTRACT_ENDINGS = ("ing", "ion", "ity", "ment", "nce")


class Capitals:
    """The capitalized words of one heading. What they have in common is worked out once."""

    def __init__(self, heading: SplitHeading) -> None:
        self._heading = heading

    def readings(self, word: Word, part: Part) -> list[Reading]:
        """Every way in which the part could be a name: alone, in a phrase, or in a compound."""
        heading = self._heading
        page = {Feature.TITLE_CASE_HEADINGS: heading.line.title_case_headings}
        shapes = name_shapes.whole_word_shapes(word, heading)
        others = [Reading(evidence, needs_support=True) for evidence in shapes]
        others += [phrase for words, phrase in self._phrases if word in words]
        return [self._alone(word, part), *(r._replace(evidence=r.evidence | page) for r in others)]

    def _alone(self, word: Word, part: Part) -> Reading:
        heading, key = self._heading, part.stem
        if rule := rule_for(key, heading.site):
            return Reading({rule: 1})
        run = name_shapes.run_around(word, heading.words)
        evidence = {
            **word_evidence(key, heading.site),
            **_nearby(key, key.capitalize(), heading.line),
            **name_shapes.neighbour_evidence(word, run, heading),
            **name_shapes.compound_evidence(word, part),
            Feature.IN_ADDRESS: key == singular(key) and key in heading.line.page.hosts,
            Feature.SUBJECT: _is_a_subject(key, heading.line),
        }
        if beside := [heading.line.section.tally(w.key).lowercase for w in run if w is not word]:
            evidence[Feature.NEIGHBOUR_LOWERCASE] = max(beside)
        context = self._context(word)
        if not dictionary.is_everyday(key) or evidence.get(Feature.NAME_IN_COMPOUND):
            # Signs of title case do not count against a likely name, which has a capital anyway.
            return Reading(evidence | {each: n for each, n in context.items() if each.side == FOR})
        return Reading(evidence | context, needs_support=self._looks_like_a_slip(run, evidence))

    def _looks_like_a_slip(self, run: list[Word], evidence: Evidence) -> bool:
        """An everyday word does, unless it is the only one beside a name, as in `CentOS Stream`."""
        is_generic = evidence[Feature.GENRE] or evidence[Feature.INFLECTED]
        has_no_name = all(map(_is_everyday, self._heading.words))
        later_words = [word for word in run if word.opens is Opens.NOTHING]
        return bool(is_generic) or has_no_name or sum(map(_is_everyday, later_words)) > 1

    def _context(self, word: Word) -> Evidence:
        """Signs that the rest of the heading, and the page, are in title case or sentence case.

        Lowercasing another word can only help this one, so one fix never calls for another.
        """
        others = [each.key for each in self._loose_capitals if each is not word]
        has_function_word = not classes.FUNCTION_WORDS.isdisjoint(others)
        # Neither `Import/Export` nor `cost–Benefit` has a capital that stands out.
        stands_out = word.opens is Opens.NOTHING and not has_function_word
        return {
            Feature.AMONG_LOWERCASE: stands_out * self._lowercase_clauses.count(word.clause),
            Feature.CAPITAL_FUNCTION_WORD: has_function_word,
            Feature.TITLE_CASE_HEADINGS: self._heading.line.title_case_headings,
        }

    @cached_property
    def _phrases(self) -> list[tuple[list[Word], Reading]]:
        return list(_phrases(self._heading))

    @cached_property
    def _loose_capitals(self) -> list[Word]:
        """The capitalized words that neither their place nor a spelt-out acronym explains."""
        spelt_out = [w for ws, p in self._phrases if Feature.EXPANSION in p.evidence for w in ws]
        return [
            word
            for word in self._heading.words
            if word.opens is Opens.NOTHING and not (word.after_separator or word.cited)
            if word.parts and word.text.istitle() and word not in spelt_out
        ]

    @cached_property
    def _lowercase_clauses(self) -> list[int]:
        """The clause of each lowercase word that title case would capitalize."""
        return [w.clause for w in self._heading.words if name_shapes.is_lowercase_major_word(w)]


def _is_everyday(word: Word) -> bool:
    """Code, a number, or a script that has no capitals, such as `日本`, suggests no name either."""
    return all(dictionary.is_everyday(p.stem) for p in word.parts if p.key != p.key.upper())


def _nearby(key: str, written: str, line: Line) -> Evidence:
    """How the heading's page and section use a word or a phrase."""
    page = line.page.tally(key)
    section = line.section.tally(key) if any(page) else page
    return {
        Feature.PAGE_CAPITALS: page.capitals,
        Feature.PAGE_LOWERCASE: page.lowercase,
        Feature.SECTION_CAPITALS: section.capitals,
        Feature.SECTION_LOWERCASE: section.lowercase,
        Feature.PAGE_ANYWHERE: line.page.sentences_with(written),
        **_marked_up(written, line),
    }


def _marked_up(written: str, line: Line) -> Evidence:
    return {
        Feature.PAGE_LABEL: written in line.page.labels,
        Feature.PAGE_LINK: line.page.links_to(written),
    }


def _is_a_subject(key: str, line: Line) -> bool:
    """Whether the word opens a sentence with no article, which few ordinary singular nouns can."""
    needs_an_article = singular(key) == key and not key.endswith(_ABSTRACT_ENDINGS)
    return needs_an_article and line.section.has_subject(key.capitalize())


def _phrases(heading: SplitHeading) -> Iterator[tuple[list[Word], Reading]]:
    """Each phrase that may be a name, with those of its words that then keep their capital."""
    line, counts = heading.line, heading.site.counts
    for words, feature in name_shapes.shaped_names(heading):
        yield _major(words), Reading({feature: 1}, _text(words))
    for words, feature in name_shapes.named_before_a_noun(heading):
        # `Landing page` names no control if the page has `landing page`.
        whole = phrase_key(_text([*words, heading.words[words[-1].index + 1]]))
        lowercase = line.page.all_in_lowercase(whole)
        yield words, Reading({feature: 1, Feature.PAGE_LOWERCASE: lowercase}, _text(words))
    for words in name_shapes.capitalized_phrases(heading.words):
        written = _text(words)
        key = phrase_key(written)
        evidence = phrase_support(key, counts) | _marked_up(written, line)
        if rule := rule_for(key, heading.site):
            yield _major(words), Reading({rule: 1}, written)
        elif has_support(evidence):
            evidence |= phrase_objections(key, counts) | _nearby(key, written, line)
            after = heading.after(words[-1])
            if after and singular(after.key) in classes.INTERFACE_NOUNS:
                evidence[Feature.BEFORE_A_CONTROL] = 1
            # The counts ignore the case of a word such as `of`, so only a label vouches for that.
            yield _major(words, CONNECTORS), Reading(evidence, written, needs_support=True)
            if evidence[Feature.PAGE_LABEL]:
                yield words, Reading({Feature.PHRASE: 1, Feature.PAGE_LABEL: 1}, written, True)


def _major(words: list[Word], minor: Container[str] = classes.MINOR) -> list[Word]:
    return [word for word in words if word.key not in minor or word is words[0]]


def _text(words: list[Word]) -> str:
    return compose(" ".join([word.text for word in words]))
