"""Finds site-wide evidence that a word or a phrase is a name: prose, dictionary and name lists."""

from collections.abc import Iterator
from functools import cache

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import fold, singular
from headingcase.words.context import SiteContext
from headingcase.words.counts.prose import Tally, Use, phrase_key
from headingcase.words.evidence.table import SITE, SITE_NAME_ABOVE, Evidence, Row, Score, score

_DICTIONARY = {
    Entry.LOWERCASE: Row.DICTIONARY_WORD,
    Entry.COINED: Row.COINED_WORD,
    Entry.ABSENT: Row.NOT_IN_DICTIONARY,
    Entry.CAPITAL: Row.DICTIONARY_NAME,
}
_ABSTRACT_ENDINGS = ("ion", "ity", "ment", "ure", "ing", "nce")
_SEVERAL = 3
_RARELY = 10
"""A case is rare when the other is this many times as common."""
_ONE_SPELLING_SHARE = 0.9
"""A spelling with this share of the uses is the only right one. The rest are taken as typos."""


def site_score(text: str, site: SiteContext) -> Score | None:
    """Score a word or a phrase, in any case. None for a phrase with no sign of being a name."""
    if " " not in text:
        return score(word_evidence(fold(text), site))
    evidence = phrase_evidence(phrase_key(text), site)
    return score(evidence) if evidence else None


def is_site_name(key: str, site: SiteContext) -> bool:
    return score(word_evidence(key, site)).total > SITE_NAME_ABOVE


def may_be_a_name(key: str, site: SiteContext) -> bool:
    """Like `is_site_name`, but also true for a score exactly at the threshold.

    The site's Vale vocabularies and abbreviation lists are ignored, so that adding a word to one
    cannot cause a finding.
    """
    evidence = (each for each in word_evidence(key, site) if each is not Row.LISTED)
    return score(evidence).total >= SITE_NAME_ABOVE


def word_evidence(key: str, site: SiteContext) -> Iterator[Evidence]:
    if key in classes.FUNCTION_WORDS:
        yield Row.FUNCTION_WORD
        return
    counts, entry = site.counts, dictionary.look_up(key)
    if entry in _DICTIONARY:
        yield _DICTIONARY[entry]
    tally = _tally_with_plural(key, site)
    yield SITE.weigh(tally)
    yield from _usage(tally)
    if tally.capitals >= _SEVERAL and tally.capitals * _RARELY >= tally.lowercase:
        yield Row.OFTEN_CAPITALS
    if tally.lowercase >= _SEVERAL and not (tally.capitals or counts.count(Use.IN_PHRASE, key)):
        yield Row.NEVER_CAPITALS
    yield from _listing_evidence(key, site)
    # A well-known acronym is no evidence: `REST` does not make `Rest` a name. The default "A" makes
    # an unlisted word fail this test too.
    if not builtin.names().get(key, "A").isupper():
        yield Row.WELL_KNOWN
    if counts.count(Use.OBJECT, key.capitalize()) or counts.count(Use.LITERAL, key.capitalize()):
        yield Row.SITE_OBJECT
    if counts.count(Use.LINK_TEXT, key) > tally.lowercase:
        yield Row.SITE_LINK
    if counts.count(Use.IN_PHRASE, key) > tally.lowercase:
        yield Row.IN_LONGER_NAMES
    if entry in (Entry.LOWERCASE, Entry.COINED):
        yield from [Row.INFLECTED] if dictionary.is_inflected(key) else ()
        yield from [Row.ABSTRACT] if singular(key).endswith(_ABSTRACT_ENDINGS) else ()


def _tally_with_plural(key: str, site: SiteContext) -> Tally:
    """The higher of the counts for the word's singular and plural, in each case.

    A well-known name such as `Windows`, or a very short word, is counted only as written.
    """
    one = singular(key)
    forms = [key] if key in builtin.names() or len(key) <= 3 else [one, one + "s"]
    return Tally(*map(max, zip(*map(site.counts.word, forms), strict=True)))


def phrase_evidence(key: str, site: SiteContext) -> list[Evidence]:
    """Empty if nothing suggests that these words are one name."""
    counts, words = site.counts, key.split(" ")
    capitals = counts.count(Use.PHRASE, key)
    # Count uses at the start of a sentence only if the second word is ordinary. "Install Helm
    # first" has two capitals without "Install Helm" being a name.
    if dictionary.is_ordinary(words[1]) and words[1] not in builtin.names():
        capitals += counts.count(Use.OPENING_PHRASE, key)
    evidence: list[Evidence] = [*_listing_evidence(key, site)]
    if key in _well_known_phrases():
        evidence.append(Row.WELL_KNOWN_PHRASE)
    if counts.count(Use.LINK_TEXT, key):
        evidence.append(Row.SITE_LINK)
    if capitals >= _SEVERAL:
        evidence.append(Row.OFTEN_AS_PHRASE)
    hyphenated = counts.spellings(key.replace(" ", "-"))
    if hyphenated and all(spelling.istitle() for spelling in hyphenated):
        evidence.append(Row.HYPHENATED)
    if not capitals and not evidence:
        return []
    if all(dictionary.is_ordinary(w) and w not in builtin.names() for w in words):
        evidence.append(Row.EVERYDAY_WORDS)
    tally = Tally(capitals, counts.lowercase_uses(key))
    return [Row.PHRASE, SITE.weigh(tally), *_usage(tally), *evidence]


def _usage(tally: Tally) -> Iterator[Row]:
    if tally.capitals and not tally.lowercase:
        yield Row.SITE_ALWAYS
    # STEADY must still hold if an edit adds one lowercase use, hence the + 1.
    if tally.capitals >= _RARELY * (tally.lowercase + 1):
        yield Row.STEADY
    elif tally.capitals >= max(2 * _SEVERAL, _RARELY * tally.lowercase - 1):
        yield Row.BARELY_STEADY


def one_spelling(key: str, site: SiteContext) -> str | None:
    """The one right spelling of a word that is not also ordinary: GitHub, JSON, Linux."""
    if dictionary.is_ordinary(key) or not key.isalpha():
        return None
    if listed := builtin.names().get(key):
        return listed
    uses = site.counts.spellings(key)
    commonest = max(uses, key=uses.__getitem__, default="")
    is_usual = uses.get(commonest, 0) >= max(2, _ONE_SPELLING_SHARE * sum(uses.values()))
    return commonest if is_usual else None


def _listing_evidence(key: str, site: SiteContext) -> Iterator[Row]:
    if key in site.listed or singular(key) in site.listed:
        yield Row.LISTED
    elif key in site.project_keys:
        yield Row.PROJECT
    elif site.counts.count(Use.GLOSSARY, singular(key)):
        yield Row.GLOSSARY


@cache
def _well_known_phrases() -> frozenset[str]:
    return frozenset(phrase_key(key) for key in builtin.names() if " " in key)
