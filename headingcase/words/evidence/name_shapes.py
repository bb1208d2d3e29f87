"""Finds evidence of names in the heading itself: its neighbours, compounds and shapes of phrase."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import is_acronym, singular, without_possessive
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import LONGEST_PHRASE, Use
from headingcase.words.evidence.features import Evidence, Feature
from headingcase.words.evidence.site_names import rule_for
from headingcase.words.word import Form, Opens, Part, Word

_ACRONYM = re.compile(r"[A-Z][A-Za-z]{0,10}[A-Z](?:s|\d)?")  # NTP, IaaS, EC2
_ADJECTIVE_ENDINGS = tuple(
    "ed ing ic ly ble ive ent ant aware free level like ready safe side style wide".split()
)
_TRADEMARK_SIGNS = ("™", "®")
_IN_AN_INSTITUTION = ("of", "with", "and")
_NAMING_NOUNS = classes.NAMING_NOUNS | classes.LEGAL_NOUNS
_BEFORE_A_MONTH = classes.words("in of for from since until by to the last next early late")
_BEFORE_A_PRODUCT = classes.words("for from in on to using via with")
_WORDS_OF_A_LAW = 3
_WORDS_IN_A_NAME = 4


def neighbour_evidence(word: Word, run: list[Word], heading: SplitHeading) -> Evidence:
    """`run` is the run of capitalized words that holds `word`."""
    before, after = heading.before(word), heading.after(word)
    before = None if not before or before.trail or word.lead else before
    is_branded = run[0].key in classes.VENDORS and word in run[1:3]  # Azure Key Vault
    is_branded |= bool(word.index) and heading.words[word.index - 1].trail in _TRADEMARK_SIGNS
    beyond = None if run[-1].trail else heading.after(run[-1])
    beside = (singular(each.key) for each in run if each is not word and each.index)
    return {
        Feature.AFTER_A_NAME: bool(before and _looks_like_a_name(before)),  # CentOS Stream
        Feature.AFTER_A_VENDOR: is_branded,
        Feature.AFTER_AN_ACRONYM: bool(before and is_acronym(before.text)),
        Feature.AFTER_A_PREPOSITION: bool(before and before.key in _BEFORE_A_PRODUCT and not after),
        Feature.BEFORE_LOWERCASE: bool(beyond and is_lowercase_major_word(beyond)),
        Feature.BESIDE_A_GENRE: not classes.GENRE_NOUNS.isdisjoint(beside),
    }


def compound_evidence(word: Word, part: Part) -> Evidence:
    """Evidence on one part of a compound with hyphens or slashes, from its other parts."""
    if len(word.parts) == 1:
        return {}
    if word.parts[0].key in classes.PREFIXES or word.key.endswith(_ADJECTIVE_ENDINGS):
        return {Feature.ORDINARY_COMPOUND: dictionary.is_ordinary(part.stem)}
    others = [each.stem for each in word.parts if each is not part and each.is_checked]
    has_a_name = any(dictionary.look_up(key) in (Entry.ABSENT, Entry.CAPITAL) for key in others)
    may_end_in_a_surname = others and dictionary.look_up(word.parts[-1].stem) is Entry.BOTH
    has_a_name |= any(_has_an_inner_capital(each.text) for each in word.parts)
    has_only_capitals = all(each.is_capital for each in word.parts)
    if has_only_capitals and (has_a_name or may_end_in_a_surname):  # PyQt-Login, Miller-Ford
        return {Feature.NAME_IN_COMPOUND: 1}
    return {Feature.ORDINARY_COMPOUND: all(map(dictionary.is_ordinary, [part.stem, *others]))}


def whole_word_shapes(word: Word, heading: SplitHeading) -> Iterator[Evidence]:
    """The ways in which a word can be a name with all its parts, however the prose writes those."""
    before, after = heading.before(word), heading.after(word)
    is_dated = any(other and other.is_number for other in (before, after))
    if word.key in classes.MONTHS and (is_dated or (before and before.key in _BEFORE_A_MONTH)):
        yield {Feature.MONTH: 1}
    if without_possessive(word.text) in heading.line.objects:
        yield {Feature.DECLARED: 1}
    if _is_label_or_literal(word, after):
        yield {Feature.LABEL_OR_LITERAL: 1}
    if heading.line.under_a_control:
        yield {Feature.UNDER_A_CONTROL: 1}
    if len(word.parts) == 1:
        return
    key, counts = without_possessive(word.key), heading.site.counts
    if rule := rule_for(key, heading.site):
        yield {rule: 1}
    text, tally = word.text[: len(key)], counts.word(key)
    capitals = tally.capitals + counts.count(Use.IN_PHRASE, key)
    is_field = text.startswith("X-") and len(word.parts) > 2  # X-Forwarded-For
    evidence = {
        Feature.HEADER_FIELD: is_field or bool(after and singular(after.key) == "header"),
        Feature.KNOWN_COMPOUND: key in builtin.names()
        or counts.count(Use.GLOSSARY, singular(key)) > 0,
        Feature.SITE_COMPOUND: min(capitals, counts.spellings(key).get(text, 0))
        + counts.in_code(text),
    }
    if any(evidence.values()):
        yield evidence | {Feature.PHRASE_LOWERCASE: tally.lowercase}


def shaped_names(heading: SplitHeading) -> Iterator[tuple[list[Word], Feature]]:
    """Yield the phrases that look like names, whatever the prose says."""
    words = heading.words
    for word in words:
        if word.trail.startswith(_TRADEMARK_SIGNS):  # Cloud Fleece™
            yield run_around(word, words)[-2:], Feature.TRADEMARK
        if _ACRONYM.fullmatch(word.text):
            yield _expansion(word, words), Feature.EXPANSION
        elif word.key in _NAMING_NOUNS and word.text[0].isupper():
            yield _institution(word, words), Feature.INSTITUTION


def named_before_a_noun(heading: SplitHeading) -> Iterator[tuple[list[Word], Feature]]:
    """Yield the capitalized words that say which one is meant: `Save As dialog`, `Hill equation`.

    A capital on the noun too, as in `Side Menu`, shows title case instead.
    """
    for word, noun in pairwise(heading.words):
        if singular(noun.text) in classes.INTERFACE_NOUNS and _is_in_a_label(word):
            label = takewhile(_is_in_a_label, reversed(heading.words[: noun.index]))
            yield list(label)[::-1], Feature.CONTROL
        is_surname = word.key.endswith("'s") or (noun.text.islower() and word.key[-3:] != "ing")
        if noun.key in classes.EPONYM_NOUNS and is_surname and _is_major(word) and not word.trail:
            yield [word], Feature.EPONYM


def capitalized_phrases(words: list[Word]) -> Iterator[list[Word]]:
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


def run_around(word: Word, words: list[Word]) -> list[Word]:
    """The word, with the capitalized words on both sides of it."""
    start = end = word.index
    while start and _are_in_a_run(words[start - 1], words[start]):
        start -= 1
    while end + 1 < len(words) and _are_in_a_run(words[end], words[end + 1]):
        end += 1
    return words[start : end + 1]


def is_lowercase_major_word(word: Word) -> bool:
    if not word.text.islower() or word.key in classes.FUNCTION_WORDS or word.cited:
        return False
    is_later_word = word.form is Form.PLAIN and word.opens is not Opens.HEADING
    return is_later_word and dictionary.is_ordinary(word.parts[0].stem)


def _has_an_inner_capital(text: str) -> bool:
    return not (text.istitle() or text.islower() or is_acronym(text))


def _looks_like_a_name(word: Word) -> bool:
    """Whether the word looks like a name, going only by its spelling and the dictionary."""
    if not word.parts or is_acronym(word.text) or word.text.islower():
        return False
    return dictionary.look_up(word.parts[-1].stem) in (Entry.ABSENT, Entry.CAPITAL)


def _is_in_a_label(word: Word) -> bool:
    is_determiner = word.key in classes.ARTICLES or word.key in classes.POSSESSIVES
    return word.text[0].isupper() and not (word.trail or word.ends_clause or is_determiner)


def _is_label_or_literal(word: Word, after: Word | None) -> bool:
    if after and after.is_number and after.is_label_value:
        return word.key in classes.LABEL_NOUNS or word.trail == "."  # Figure 2, Art. 4
    return word.key in classes.LITERALS_AND_KEYS


def _are_in_a_run(first: Word, second: Word) -> bool:
    return _is_major(first) and _is_major(second) and not (first.trail or first.ends_clause)


def _is_major(word: Word) -> bool:
    return word.text[0].isupper() and word.key not in classes.FUNCTION_WORDS


def _institution(noun: Word, words: list[Word]) -> list[Word]:
    """The name of an institution or a law that contains `noun`. Empty if there is none.

    Examples: `Penn State University`, `Freedom of Information Act`, `Certificate of Origin`.
    """
    start, end = noun.index, noun.index + 1
    while start > max(noun.index - _WORDS_IN_A_NAME, 0) and _is_in_a_name(words[start - 1]):
        start -= 1
    has_of = [word.key for word in words[end : end + 1]] == ["of"]
    if has_of and end + 1 < len(words):
        end = run_around(words[end + 1], words)[-1].index + 1
    name = list(dropwhile(lambda word: word.key in _IN_AN_INSTITUTION, words[start:end]))
    major = [
        word for word in name if word.key not in _IN_AN_INSTITUTION and not word.key.endswith("ing")
    ]
    # "Certificate" usually means a server's certificate, so only "Certificate of ..." is a name.
    if noun.key == "certificate":
        return name if has_of else []
    is_long = len(major) >= _WORDS_OF_A_LAW and noun.key in classes.LEGAL_NOUNS
    return name if is_long or any(map(_looks_like_a_name, major)) else []


def _is_in_a_name(word: Word) -> bool:
    return not word.trail and (_is_major(word) or word.key in _IN_AN_INSTITUTION)


def _expansion(acronym: Word, words: list[Word]) -> list[Word]:
    """The words that spell the acronym out, before or after it. Empty if none do."""
    letters = singular(acronym.text).lower().rstrip("0123456789")
    for start, first in enumerate(words):
        if first is acronym or first.key[0] != letters[0] or first.key in classes.MINOR:
            continue
        for end in range(min(start + len(letters) + 2, len(words)), start + 1, -1):
            parts = [part for word in words[start:end] for part in re.split("[-/]", word.text)]
            if acronym not in words[start:end] and _spells(parts, letters):
                return words[start:end]
    return []


def _spells(parts: list[str], letters: str) -> bool:
    """Whether the words spell out the acronym `letters`.

    Each word supplies its initial, and may supply later letters too, as `Hypertext` does in HTML. A
    minor word may supply none.
    """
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
