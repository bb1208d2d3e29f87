"""Finds site-wide evidence that a word or a phrase is a name: prose, dictionary and name lists."""

from functools import cache

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import fold, singular
from headingcase.words.context import SiteContext
from headingcase.words.counts.prose import Tally, Use, phrase_key
from headingcase.words.counts.site_counts import WordFacts
from headingcase.words.evidence.features import Evidence, Feature
from headingcase.words.evidence.model import Reading, Score, fitted_model, has_support

_ONE_SPELLING_SHARE = 0.9
"""A spelling with this share of the uses is the only right one. The rest are taken as typos."""


def site_score(text: str, site: SiteContext) -> Score | None:
    """Score a word or a phrase, in any case. None for a phrase with no sign of being a name."""
    key = phrase_key(text) if " " in text else fold(text)
    if rule := rule_for(key, site):
        evidence = {rule: 1}
    elif " " not in key:
        evidence = word_evidence(key, site)
    elif has_support(evidence := phrase_support(key, site.counts)):
        evidence = evidence | phrase_objections(key, site.counts)
    else:
        return None
    return fitted_model().score([Reading(evidence)])


def is_site_name(text: str, site: SiteContext) -> bool:
    score = site_score(text, site)
    return score is not None and score.total >= fitted_model().right_from


def rule_for(key: str, site: SiteContext) -> Feature | None:
    """The rule that decides whether a word or a phrase is a name, if there is one."""
    if key in classes.FUNCTION_WORDS:
        return Feature.FUNCTION_WORD
    if key in site.listed or singular(key) in site.listed:
        return Feature.LISTED
    # A site called User Guide does not make every `User` a name.
    if key in site.project_keys and not dictionary.is_everyday(key):
        return Feature.PROJECT
    return Feature.WELL_KNOWN_PHRASE if key in _well_known_phrases() else None


def word_evidence(key: str, site: SiteContext) -> Evidence:
    evidence = site.counts.memoized(_word_evidence, key)
    return evidence | {Feature.WELL_KNOWN: 1} if key in site.project_keys else evidence


def _word_evidence(key: str, counts: WordFacts) -> Evidence:
    entry, name = dictionary.look_up(key), key.capitalize()
    capitals, lowercase = _tally_with_plural(key, counts)
    return {
        Feature.CAPITAL: 1,
        Feature.NOT_IN_DICTIONARY: entry is Entry.ABSENT,
        Feature.DICTIONARY_NAME: entry is Entry.CAPITAL,
        Feature.WELL_KNOWN: builtin.is_name(key),
        Feature.GLOSSARY: counts.count(Use.GLOSSARY, singular(key)) > 0,
        Feature.INFLECTED: dictionary.is_inflected(key) and not builtin.is_name(key),
        Feature.GENRE: singular(key) in classes.GENRE_NOUNS,
        Feature.SITE_CAPITALS: capitals,
        Feature.SITE_LOWERCASE: lowercase,
        Feature.MOSTLY_CAPITALS: capitals > lowercase,
        Feature.SITE_CODE: counts.in_code(name),
    }


def phrase_support(key: str, counts: WordFacts) -> Evidence:
    words = key.split(" ")
    capitals = counts.count(Use.PHRASE, key)
    # Count uses at the start of a sentence only if the second word is ordinary. "Install Helm
    # first" has two capitals without "Install Helm" being a name.
    if dictionary.is_everyday(words[1]):
        capitals += counts.count(Use.OPENING_PHRASE, key)
    hyphenated = counts.spellings("-".join(words))
    return {
        Feature.PHRASE_CAPITALS: capitals,
        Feature.GLOSSARY: counts.count(Use.GLOSSARY, key) > 0,
        Feature.HYPHENATED: bool(hyphenated) and all(map(str.istitle, hyphenated)),
    }


def phrase_objections(key: str, counts: WordFacts) -> Evidence:
    """These take a search of the prose, so they are worked out only for a phrase with support."""
    return {
        Feature.PHRASE: 1,
        Feature.EVERYDAY_WORDS: all(map(dictionary.is_everyday, key.split(" "))),
        Feature.PHRASE_LOWERCASE: counts.lowercase_uses(key),
    }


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


def _tally_with_plural(key: str, counts: WordFacts) -> Tally:
    """The higher of the counts for the word's singular and plural, in each case.

    A well-known name such as `Windows`, or a very short word, is counted only as written.
    """
    one = singular(key)
    forms = [key] if key in builtin.names() or len(key) <= 3 else [one, one + "s"]
    return Tally(*map(max, zip(*map(counts.word, forms), strict=True)))


@cache
def _well_known_phrases() -> frozenset[str]:
    return frozenset(phrase_key(key) for key in builtin.names() if " " in key)
