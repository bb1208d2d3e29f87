"""Finds evidence of names in the heading itself.

It covers dates, spelt-out acronyms, compounds and runs of capitalized words.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import is_acronym, singular, without_possessive
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.site_names import may_be_a_name
from headingcase.words.evidence.table import Row
from headingcase.words.word import Form, Opens, Part, Role, Word

_ACRONYM = re.compile(r"[A-Z][A-Za-z]{0,10}[A-Z](?:s|\d)?")  # NTP, IaaS, EC2
_ADJECTIVE_ENDINGS = tuple(
    "ed ing ic ly ble ive ent ant aware free level like ready safe side style wide".split()
)
_TRADEMARK = re.compile("[™®]")
_CONNECTORS = ("of", "with", "and")
_NAMING_NOUNS = classes.NAMING_NOUNS | classes.LEGAL_NOUNS
_BEFORE_A_MONTH = classes.words("in of for from since until by to the last next early late")
_WORDS_IN_A_LONG_RUN = 3
_WORDS_IN_A_NAME = 4


def neighbour_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    before, after = heading.before(word), heading.after(word)
    if word.key in classes.MONTHS and (
        any(other and other.is_number for other in (before, after))
        or (before and before.key in _BEFORE_A_MONTH)
    ):
        yield Row.MONTH
    if _TRADEMARK.match(word.trail) or (before and _TRADEMARK.fullmatch(before.trail)):
        yield Row.TRADEMARK
    if word.lead == "(":
        yield Row.IN_BRACKETS
    if before and not before.trail and not word.lead:
        if _looks_like_a_name(before):
            yield Row.AFTER_A_NAME  # CentOS Stream
        elif is_acronym(before.text):
            yield Row.AFTER_AN_ACRONYM
    if after and not word.trail and not after.lead:
        if after.is_label_value and after.text.strip("IVX0123456789.") == "":
            yield Row.BEFORE_A_NUMBER  # Cyclone V
        elif singular(after.key) in classes.CODE_NOUNS and heading.site.counts.in_code(word.text):
            yield Row.OBJECT_BEFORE_ITS_KIND  # the Serializer class


def is_label_or_literal(word: Word, heading: SplitHeading) -> bool:
    """Whether the word is a label (`Figure 2`), a literal (`None`) or a key (`Enter`).

    Its capital can then be right even if the prose has the word in lowercase.
    """
    after = heading.after(word) if word.key in classes.LABEL_NOUNS else None
    if after and after.is_label_value:
        return all(part.role is not Role.ARTICLE_A for part in after.parts)
    return word.key in classes.LITERALS_AND_KEYS


def compound_evidence(word: Word, part: Part, site: SiteContext) -> Iterator[Row]:
    """Evidence on one part of a compound with hyphens or slashes, from its other parts."""
    others = [each for each in word.parts if each is not part and each.is_checked]
    unknown = (each for each in others if not dictionary.is_ordinary(each.stem))
    is_name_and_noun = word.text.istitle() and not word.key.endswith(_ADJECTIVE_ENDINGS)
    may_end_in_a_surname = others and dictionary.look_up(word.parts[-1].stem) is Entry.BOTH
    if word.parts[0].key in classes.PREFIXES:
        yield from [Row.ORDINARY_COMPOUND] if dictionary.is_ordinary(part.stem) else ()
    elif is_name_and_noun and any(may_be_a_name(each.stem, site) for each in unknown):
        yield Row.UNKNOWN_IN_COMPOUND  # Flask-Login, Docs/Zorblax
    elif is_name_and_noun and may_end_in_a_surname:
        yield Row.UNKNOWN_IN_COMPOUND  # Miller-Ford
    elif all(dictionary.is_ordinary(each.stem) for each in word.parts if each.is_checked):
        yield Row.ORDINARY_COMPOUND


def whole_compound_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    site, after = heading.site, heading.after(word)
    key, counts = without_possessive(word.key), site.counts
    is_field = word.text.startswith("X-") and len(word.parts) > 2  # X-Forwarded-For
    is_field |= bool(after and singular(after.key) == "header") and not counts.word(key).lowercase
    is_listed = key in site.project_keys or key in site.listed or key in builtin.names()
    if is_listed or is_field or counts.count(Use.GLOSSARY, singular(key)):
        yield Row.KNOWN_COMPOUND
    text, spellings = word.text[: len(key)], counts.spellings(key)
    is_usual = spellings.get(text, 0) * 2 > sum(spellings.values())
    is_in_mid_sentence = counts.count(Use.CAPITAL, key) or counts.count(Use.IN_PHRASE, key)
    if (is_usual and is_in_mid_sentence) or counts.in_code(text):
        yield Row.SITE_COMPOUND


def run_evidence(heading: SplitHeading) -> Iterator[tuple[list[Word], Row]]:
    """Yield runs of capitalized words, each with a row that applies to every word in the run."""
    words = heading.words
    for word in words:
        if word.key in classes.VENDORS and not word.trail:
            yield _run_from(word.index, words)[1:3], Row.VENDOR
        if word.lead == "(" and _ACRONYM.fullmatch(word.text):
            before = takewhile(lambda each: each.text[0].isupper(), reversed(words[: word.index]))
            yield list(before), Row.BEFORE_AN_ACRONYM
    lowercase_clauses = {word.clause for word in words if is_lowercase_major_word(word)}
    start = 1
    while lowercase_clauses and start < len(words):
        first, run = words[start], _run_from(start, words)
        is_inside = first.opens is Opens.NOTHING and not first.after_separator
        is_long = sum(word.text.istitle() for word in run) >= _WORDS_IN_A_LONG_RUN
        if is_long and is_inside and first.clause in lowercase_clauses:
            yield run, Row.LONG_RUN
        start += len(run) or 1


def shaped_names(heading: SplitHeading) -> Iterator[tuple[list[Word], Row]]:
    """Yield phrases that look like names: a spelt-out acronym, or an institution or a law."""
    words = heading.words
    for word in words:
        if _ACRONYM.fullmatch(word.text):
            yield _expansion(word, words), Row.EXPANSION
        elif word.key in _NAMING_NOUNS and word.text[0].isupper():
            yield _institution(word, words), Row.INSTITUTION


def is_lowercase_major_word(word: Word) -> bool:
    if not word.text.islower() or word.key in classes.FUNCTION_WORDS or word.cited:
        return False
    is_later_word = word.form is Form.PLAIN and word.opens is not Opens.HEADING
    return is_later_word and dictionary.is_ordinary(word.parts[0].stem)


def _looks_like_a_name(word: Word) -> bool:
    """Whether the word looks like a name, going only by its spelling and the dictionary."""
    if not word.parts or is_acronym(word.text) or word.text.islower():
        return False
    return dictionary.look_up(word.parts[-1].stem) in (Entry.ABSENT, Entry.CAPITAL)


def _run_from(start: int, words: list[Word]) -> list[Word]:
    """The capitalized words that follow each other from this index on."""
    run = []
    for word in words[start:]:
        if not word.text[0].isupper() or word.key in classes.FUNCTION_WORDS:
            break
        run.append(word)
        if word.trail or word.ends_clause:
            break
    return run


def _institution(noun: Word, words: list[Word]) -> list[Word]:
    """The name of an institution or a law that contains `noun`. Empty if there is none.

    Examples: `Penn State University`, `Freedom of Information Act`, `Certificate of Origin`.
    """
    start, end = noun.index, noun.index + 1
    while start > max(noun.index - _WORDS_IN_A_NAME, 0) and _is_in_a_name(words[start - 1]):
        start -= 1
    has_of = [word.key for word in words[end : end + 1]] == ["of"]
    end += 1 + len(_run_from(end + 1, words)) if has_of else 0
    name = list(dropwhile(lambda word: word.key in _CONNECTORS, words[start:end]))
    major = [word for word in name if word.key not in _CONNECTORS and not word.key.endswith("ing")]
    # "Certificate" usually means a server's certificate, so only "Certificate of ..." is a name.
    if noun.key == "certificate":
        return name if has_of else []
    is_long = len(major) >= _WORDS_IN_A_LONG_RUN and noun.key in classes.LEGAL_NOUNS
    return name if is_long or any(map(_looks_like_a_name, major)) else []


def _is_in_a_name(word: Word) -> bool:
    is_major = word.text[0].isupper() and word.key not in classes.FUNCTION_WORDS
    return not word.trail and (is_major or word.key in _CONNECTORS)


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
