"""The evidence for a name in a heading's own shape: dates, expansions, compounds and runs."""

import re
from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import singular, without_possessive
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.site_names import is_site_name, may_be_a_name
from headingcase.words.evidence.table import Row
from headingcase.words.word import Form, Opens, Part, Role, Word

_ACRONYM = re.compile(r"[A-Z][A-Za-z]{0,10}[A-Z]s?")  # NTP, IaaS
_ADJECTIVE_ENDINGS = tuple(
    "ed ing ic ly ble ive ent ant aware free level like ready safe side style wide".split()
)
_ABSTRACT_ENDINGS = ("ion", "ity", "ment", "ure", "er")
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
    joined = [before if before and not before.trail else None, None if word.trail else after]
    if _is_unused(word, heading.site) and any(_is_name(each, heading.site) for each in joined):
        yield Row.BESIDE_A_NAME  # CentOS Stream, Rocky Linux


def is_label_or_literal(word: Word, heading: SplitHeading) -> bool:
    """`Figure 2`, `None`, `Enter`: the capital can be right, whatever the prose does."""
    after = heading.after(word) if word.key in classes.LABEL_NOUNS else None
    if after and after.is_label_value:
        return all(part.role is not Role.ARTICLE_A for part in after.parts)
    return word.key in classes.LITERALS_AND_KEYS


def compound_evidence(word: Word, part: Part, site: SiteContext) -> Iterator[Row]:
    """For one part of a word with hyphens or slashes."""
    parts, counts = word.parts, site.counts
    if _is_known_compound(word, site):
        yield Row.KNOWN_COMPOUND
    elif parts[0].key in classes.PREFIXES and (part is parts[0] or word.form is not Form.PAIR):
        yield from [Row.PREFIX] if part is parts[0] else ()
    elif word.form is Form.PAIR:
        unknown = (p for p in parts if p.is_read and dictionary.look_up(p.stem) is Entry.ABSENT)
        if any(not counts.word(each.stem).lowercase for each in unknown):
            yield Row.UNKNOWN_IN_COMPOUND
    elif all(each.is_capital and each.is_read for each in parts):
        last = parts[-1].stem
        if dictionary.look_up(last) is not Entry.LOWERCASE and not counts.word(last).lowercase:
            yield Row.UNKNOWN_IN_COMPOUND
        elif is_site_name(parts[0].key, site) and not last.endswith(_ADJECTIVE_ENDINGS):
            yield Row.PLUGIN


def run_evidence(heading: SplitHeading) -> Iterator[tuple[list[Word], Row]]:
    """Evidence that each word in a run of capitals gets."""
    words = heading.words
    for word in words:
        if word.key in classes.VENDORS and not word.trail:
            yield _run_from(word.index, words)[1:3], Row.VENDOR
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
    """Phrases that their shape alone shows to be names."""
    words = heading.words
    for word in words:
        if word.lead.endswith("(") and _ACRONYM.fullmatch(word.text):
            yield words[_expansion_start(words, word.index) : word.index], Row.EXPANSION
        if word.key in classes.NAMING_NOUNS and word.text[0].isupper():
            yield words[_institution_start(word.index, heading) : word.index + 1], Row.INSTITUTION


def is_lowercase_major_word(word: Word) -> bool:
    if not word.text.islower() or word.key in classes.MINOR or word.cited:
        return False
    is_later_word = word.form is Form.PLAIN and word.opens is not Opens.HEADING
    return is_later_word and dictionary.is_ordinary(word.parts[0].stem)


def _is_unused(word: Word, site: SiteContext) -> bool:
    """An ordinary word that a site with this much prose would use, if it meant that word."""
    key = word.key
    if len(key) < 3 or key.endswith(_ABSTRACT_ENDINGS) or site.counts.word(key).lowercase:
        return False
    return dictionary.is_ordinary(key) and site.counts.is_large


def _is_name(word: Word | None, site: SiteContext) -> bool:
    if not word or not word.parts or word.text.isupper() or word.text.islower():
        return False
    return not dictionary.is_ordinary(word.key) and may_be_a_name(word.key, site)


def _is_known_compound(word: Word, site: SiteContext) -> bool:
    key, counts = without_possessive(word.key), site.counts
    text, spellings = word.text[: len(key)], counts.spellings(key)
    is_usual = spellings.get(text, 0) * 2 > sum(spellings.values())
    is_in_mid_sentence = counts.count(Use.CAPITAL, key) or counts.count(Use.IN_PHRASE, key)
    if (is_usual and is_in_mid_sentence) or counts.in_code(text):
        return True
    is_listed = key in site.project_keys or key in builtin.names().by_fold
    return is_listed or bool(counts.count(Use.GLOSSARY, singular(key)))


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


def _institution_start(noun: int, heading: SplitHeading) -> int:
    """Where `Penn State University` begins. Past the noun if no name stands near it."""
    words = heading.words

    def is_name(word: Word) -> bool:
        is_capital = word.text[0].isupper() and not word.text.isupper()
        return is_capital and may_be_a_name(word.key, heading.site)

    after = words[noun + 1 : noun + 3]
    if len(after) == 2 and after[0].key == "of" and is_name(after[1]):
        return noun
    for start in reversed(range(max(noun - _WORDS_IN_A_NAME, 0), noun)):
        word = words[start]
        is_connector = word.text in ("of", "with", "and") and start < noun - 1
        if not is_connector and (not word.text[0].isupper() or word.key in classes.FUNCTION_WORDS):
            break
        if is_name(word):
            return start
    return noun + 1


def _expansion_start(words: list[Word], acronym: int) -> int:
    """The index at which the words that spell out `(NTP)` begin, or its own if none do."""
    letters = singular(words[acronym].text).lower()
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
