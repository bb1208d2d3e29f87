"""Weighs the evidence on whether a capitalized word or phrase is a name."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import fold
from headingcase.names.capitals import phrase_key
from headingcase.names.knowledge import Knowledge

NAME_SHARE = 0.5
"""With this share of capitals in mid-sentence, a word is a name."""
DOUBT_SHARE = 0.2
"""Below this share, its capitals are taken for slips and labels."""
CLASS_SHARE = 0.05
"""Unless the word is also a class in the site's code; then this share leaves some doubt."""
BRAND_SHARE = 0.95
"""A mixed-case spelling is the only one when the others are this rare: prose has typos too."""
SETTLED = 3
"""This many lowercase uses, and no capital, outweigh a list."""

_GLOSSARY = "a glossary term"
_KIND_OF_SITE = re.compile(r"\s+(?:docs?|documentation|manual|handbook|guide|wiki)$", re.IGNORECASE)


class Standing(IntEnum):
    ORDINARY = 0
    """Its capital is always reported."""
    UNLIKELY = 1
    """Reported, unless lowercase neighbours set the capital apart."""
    DOUBTFUL = 2
    """Reported only where the rest of the heading is in title case."""
    UNKNOWN = 3
    NAME = 4


class Tally(NamedTuple):
    capitals: int = 0
    """Uses with a capital in mid-sentence, not as part of a longer phrase."""
    lowercase: int = 0
    weak_capitals: int = 0
    """Capitals that prove less: a word's within a phrase, a phrase's within link text."""


class Verdict(NamedTuple):
    standing: Standing
    why: str


class Lexicon:
    """What one site knows about words, apart from its settings."""

    def __init__(self, knowledge: Knowledge | None = None, projects: Sequence[str] = ()) -> None:
        self.knowledge = knowledge or Knowledge()
        # The site "Lantern Docs" is about Lantern.
        both = (
            name
            for site in projects
            for name in (site.strip(), _KIND_OF_SITE.sub("", site.strip()))
        )
        self.projects = [name for name in dict.fromkeys(both) if name]
        terms = [term for term in sorted(self.knowledge.terms) if not term.islower()]
        self.declared = {fold(term): (term, _GLOSSARY) for term in terms}
        self.declared |= {fold(name): (name, "the project's name") for name in self.projects}
        self._listed_phrases = {
            phrase_key(key.split()): (name, source)
            for key, (name, source) in (self.declared | _builtin_entries()).items()
            if " " in key
        }
        # Per instance, so that the answers go when the site does.
        self.word = cache(self._weigh_word)
        self.phrase = cache(self._weigh_phrase)
        self.brand = cache(self._brand)
        self.is_lowercase_name = cache(self._is_lowercase_name)

    def _weigh_word(self, key: str) -> Verdict:
        if key in classes.FUNCTION_WORDS:
            return Verdict(Standing.ORDINARY, "a function word")
        tally, entry = self._tally(key), dictionary.look_up(key)
        if listed := self.listing(key):
            return self._weigh_listed(key, listed[1], tally, entry)
        if tally.capitals and _share(tally) >= NAME_SHARE:
            return Verdict(Standing.NAME, "the prose capitalizes it in mid-sentence")
        if entry is Entry.CAPITAL and (tally.capitals or tally.lowercase < SETTLED):
            return Verdict(Standing.NAME, "the dictionary has it only with a capital")
        if entry is Entry.ABSENT and (
            not tally.lowercase or tally.capitals > 1 or _share(tally) >= DOUBT_SHARE
        ):
            return Verdict(Standing.UNKNOWN, "nothing shows that it is an ordinary word")
        if _share(tally) >= DOUBT_SHARE:
            standing = Standing.DOUBTFUL if tally.capitals > 1 else Standing.UNLIKELY
            return Verdict(standing, "the prose writes it both ways")
        if tally.weak_capitals and not tally.lowercase:
            return Verdict(Standing.DOUBTFUL, "the prose has it only within names")
        return self._weigh_by_lowercase(key, tally, entry)

    def _weigh_by_lowercase(self, key: str, tally: Tally, entry: Entry) -> Verdict:
        """For a word that the prose hardly ever capitalizes."""
        if key in classes.LITERALS_AND_KEYS:
            return Verdict(Standing.DOUBTFUL, "it can be a literal or a key")
        if _share(tally) >= CLASS_SHARE and self._is_class(key):
            return Verdict(Standing.UNLIKELY, "the site's code has a class of that name")
        if entry is Entry.LOWERCASE:
            return Verdict(Standing.ORDINARY, "the dictionary has it only in lowercase")
        if entry is Entry.BOTH and not tally.lowercase:
            return Verdict(Standing.DOUBTFUL, "the dictionary has it both ways")
        if entry is Entry.BOTH:
            standing = Standing.ORDINARY if tally.lowercase > 1 else Standing.UNLIKELY
        else:
            may_be_a_command = tally.lowercase < SETTLED and self.in_code(key)
            standing = Standing.DOUBTFUL if may_be_a_command else Standing.UNLIKELY
        return Verdict(standing, "the prose has it in lowercase")

    def _is_class(self, key: str) -> bool:
        return not self.knowledge.classes.keys().isdisjoint((key, key.removesuffix("s")))

    def _weigh_listed(self, key: str, source: str, tally: Tally, entry: Entry) -> Verdict:
        is_word_too = entry in (Entry.LOWERCASE, Entry.BOTH)
        overruled = tally.lowercase >= SETTLED and _share(tally) < DOUBT_SHARE
        # Where code has the word too, lowercase in prose is the command: `docker`, `python`.
        if is_word_too and overruled and (key in self.declared or not self.in_code(key)):
            standing = Standing.DOUBTFUL if tally.capitals else Standing.UNLIKELY
            return Verdict(standing, f"{source}, but the prose has it in lowercase")
        return Verdict(Standing.NAME, source)

    def _weigh_phrase(self, key: tuple[str, ...]) -> Verdict:
        tally = self._phrase_tally(key)
        # In "Install Helm first", the capital of "Install" is the sentence's.
        openings = self.knowledge.capitals.opening_phrases[key]
        if openings and self._opener_belongs(key):
            tally = tally._replace(capitals=tally.capitals + openings)
        _, source = self._listed_phrases.get(key, ("", ""))
        if source and not (source == _GLOSSARY and tally.lowercase > tally.capitals):
            return Verdict(Standing.NAME, source)
        if tally.capitals > max(1, 2 * tally.lowercase):
            return Verdict(Standing.NAME, "the prose capitalizes it in mid-sentence")
        if tally.capitals and _share(tally) >= NAME_SHARE:
            is_everyday = all(self._tally(word).lowercase >= SETTLED for word in key)
            standing = Standing.UNLIKELY if tally.lowercase or is_everyday else Standing.DOUBTFUL
            return Verdict(standing, "the prose capitalizes it, but not often enough to be sure")
        if tally.weak_capitals >= max(tally.lowercase, 1):
            has_name = any(self.word(word).standing >= Standing.UNKNOWN for word in key[:-1])
            standing = Standing.DOUBTFUL if has_name else Standing.UNLIKELY
            return Verdict(standing, "links to other sites capitalize it")
        if key[0] in classes.VENDORS and self._may_be_product(key):
            return Verdict(Standing.DOUBTFUL, "it looks like a product of that maker")
        return Verdict(Standing.ORDINARY, "the prose does not mostly capitalize this phrase")

    def counts(self, key: str) -> Tally:
        spellings, capitals = self.knowledge.spellings, self.knowledge.capitals
        lowercase = spellings[key] + spellings[key + "'s"]
        return Tally(capitals.alone[key], lowercase, capitals.in_phrase[key])

    def _phrase_tally(self, key: tuple[str, ...]) -> Tally:
        knowledge = self.knowledge
        capitals, cited = knowledge.capitals.phrases[key], knowledge.cited_capitals.phrases[key]
        # Searching the prose takes time, and matters only where something speaks for a name.
        is_disputed = (
            capitals
            or cited
            or knowledge.capitals.opening_phrases[key]
            or key in self._listed_phrases
        )
        return Tally(capitals, knowledge.lowercase_uses(key) if is_disputed else 0, cited)

    def _may_be_product(self, key: tuple[str, ...]) -> bool:
        if not classes.FUNCTION_WORDS.isdisjoint(key):
            return False
        return not any(self.knowledge.lowercase_uses(phrase_key(pair)) for pair in pairwise(key))

    def _opener_belongs(self, key: tuple[str, ...]) -> bool:
        second = key[1]
        return dictionary.is_ordinary(second) and not self.listing(second)

    def _tally(self, key: str) -> Tally:
        """A word's own counts, or those of its singular or plural when it never stands alone."""
        tally = self.counts(key)
        if tally.capitals or tally.lowercase or len(key) < 4:
            return tally
        other = self.counts(key.removesuffix("s") if key.endswith("s") else key + "s")
        return other._replace(weak_capitals=other.weak_capitals + tally.weak_capitals)

    def listing(self, key: str) -> tuple[str, str] | None:
        """The spelling and the source of a name that needs no prose."""
        return self.declared.get(key) or _builtin_entries().get(key)

    def in_code(self, token: str) -> bool:
        return token in self.knowledge.code_tokens

    def _brand(self, key: str) -> str | None:
        """The one mixed-case spelling of a word that is not also ordinary."""
        listed = builtin.names().by_fold.get(key)
        forms = {listed: SETTLED} if listed else self.knowledge.forms(key)
        spelling = max(forms, key=forms.__getitem__, default="")
        count = forms.get(spelling, 0)
        if count < BRAND_SHARE * sum(forms.values()):
            return None
        inner = spelling[1:].removesuffix("s")
        is_mixed = inner != inner.lower() and not spelling.removesuffix("s").isupper()
        is_word = spelling.isalpha() and count >= 2
        return spelling if is_mixed and is_word and not dictionary.is_ordinary(key) else None

    def _is_lowercase_name(self, key: str) -> bool:
        if key in builtin.lowercase_names() or key in map(fold, self.projects):
            return True
        if "-" in key or dictionary.is_ordinary(key):
            return False
        tally = self.counts(key)
        if tally.capitals + tally.weak_capitals > tally.lowercase * DOUBT_SHARE:
            return False
        # Code lowercases everything, `linux` too, so it vouches only for an unknown word.
        return bool(tally.lowercase) or (
            dictionary.look_up(key) is Entry.ABSENT and self.in_code(key)
        )


def _share(tally: Tally) -> float:
    return tally.capitals / (tally.capitals + tally.lowercase or 1)


@cache
def _builtin_entries() -> dict[str, tuple[str, str]]:
    # No style reads an acronym, and it says nothing about the word with one capital: REST, Rest.
    names = builtin.names().by_fold.items()
    return {key: (name, "a built-in name") for key, name in names if not name.isupper()}
