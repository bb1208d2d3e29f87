"""The evidence that the whole site, the dictionary and the built-in list give on a word."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import fold
from headingcase.names.capitals import phrase_key
from headingcase.names.evidence import CERTAIN, SITE, Evidence, Tally, Weighing
from headingcase.names.knowledge import Knowledge

DICTIONARY = {
    Entry.LOWERCASE: -1.0,
    Entry.BOTH: 0.0,
    Entry.COINED: -1.0,
    Entry.ABSENT: 1.0,
    Entry.CAPITAL: 4.0,
}
PROJECT = 5.0
BUILT_IN = 3.0
BUILT_IN_PHRASE = 6.0
GLOSSARY = 3.0
OBJECT = 0.5
LINK_TEXT = 1.0
INFLECTED = -2.0
UNKNOWN_PHRASE = Weighing.of([Evidence(-2.0, "most phrases are no name")])
EVERYDAY_WORDS = -1.0
HYPHENATED = 4.0
ONE_SPELLING_SHARE = 0.9
"""A spelling is the only right one when it has this share of the uses: prose has typos too."""

_WORDS_OF_A_LARGE_SITE = 1000

_KIND_OF_SITE = re.compile(r"\s+(?:docs?|documentation|manual|handbook|guide|wiki)$", re.IGNORECASE)


class Lexicon:
    """What one site knows about words, apart from its settings. Keys are in folded form."""

    def __init__(self, knowledge: Knowledge | None = None, projects: Sequence[str] = ()) -> None:
        self.knowledge = knowledge or Knowledge()
        totals, cached = self.knowledge.totals, self.knowledge.questions.cached
        self.is_large = len(totals["spellings"]) >= _WORDS_OF_A_LARGE_SITE
        # The site "Lantern Docs" is about Lantern.
        names = [name.strip() for name in projects]
        names += [_KIND_OF_SITE.sub("", name) for name in names]
        self.projects = [name for name in dict.fromkeys(names) if name]
        terms = [term for term in sorted(totals["terms"]) if not term.islower()]
        self.declared = {
            fold(term): (term, Evidence(GLOSSARY, "it is a glossary term")) for term in terms
        }
        for name in self.projects:
            self.declared[fold(name)] = (name, Evidence(PROJECT, "it is the project's name"))
        self._declared_phrases = {
            phrase_key(key.split()): evidence
            for key, (_, evidence) in self.declared.items()
            if " " in key
        }
        self.fingerprint = (self.projects, terms, self.is_large)
        """All that it knows without a question to the knowledge."""
        # Per instance, so that the answers go when the site does.
        self.word = cached(self._word)
        self.phrase = cached(self._phrase)
        self.spelling = cached(self._spelling)

    def weigh(self, text: str) -> Weighing | None:
        """A word or a phrase, in any case. None for words that nothing shows to be one name."""
        words = fold(text).split()
        return self.phrase(phrase_key(words)) if len(words) > 1 else self.word(fold(text))

    def tally(self, key: str) -> Tally:
        spellings = self.knowledge.spellings
        return Tally(self.knowledge.alone[key], spellings[key] + spellings[key + "'s"])

    def in_code(self, token: str) -> bool:
        return token in self.knowledge.code_tokens

    def _word(self, key: str) -> Weighing:
        if key in classes.FUNCTION_WORDS:
            return Weighing.of([Evidence(-CERTAIN, "it is a function word")])
        return Weighing.of(self._word_evidence(key))

    def _word_evidence(self, key: str) -> Iterator[Evidence]:
        knowledge, entry = self.knowledge, dictionary.look_up(key)
        yield Evidence(DICTIONARY[entry], f"the dictionary {entry.value}")
        tally = self.tally(key)
        if not any(tally) and len(key) > 3:  # Then its singular or plural speaks for it.
            tally = self.tally(key.removesuffix("s") if key.endswith("s") else key + "s")
        yield SITE.evidence(tally)
        if key in self.declared:
            yield self.declared[key][1]
        # No style reads an acronym, and it says nothing about the word: REST, Rest.
        if not builtin.names().by_fold.get(key, "A").isupper():
            yield Evidence(BUILT_IN, "it is a built-in name")
        if key.capitalize() in knowledge.objects or key.capitalize() in knowledge.literals:
            yield Evidence(OBJECT, "the site's code has an object of that name")
        if knowledge.cited_alone[key] > tally.lowercase:
            yield Evidence(LINK_TEXT, "links to other sites capitalize it")
        if not any(tally) and entry is Entry.LOWERCASE and dictionary.is_inflected(key):
            yield Evidence(INFLECTED, "it is an inflected form, as few names are")

    def _phrase(self, key: str) -> Weighing | None:
        """None if nothing suggests that these words are one name."""
        knowledge, words = self.knowledge, key.split(" ")
        capitals = knowledge.phrases[key]
        # In "Install Helm first", the capital of "Install" is the sentence's.
        if dictionary.is_ordinary(words[1]) and words[1] not in builtin.names().by_fold:
            capitals += knowledge.opening_phrases[key]
        evidence = list(self._phrase_evidence(key))
        if not capitals and not evidence:
            return None
        prose = SITE.evidence(Tally(capitals, knowledge.lowercase_uses(key)))
        if all(self.word(word).score < DICTIONARY[Entry.LOWERCASE] for word in words):
            evidence.append(
                Evidence(EVERYDAY_WORDS, "the prose has each of its words in lowercase")
            )
        return UNKNOWN_PHRASE.plus([prose, *evidence])

    def _phrase_evidence(self, key: str) -> Iterator[Evidence]:
        if key in self._declared_phrases:
            yield self._declared_phrases[key]
        if key in _built_in_phrases():
            yield Evidence(BUILT_IN_PHRASE, "it is a built-in name")
        if self.knowledge.cited_phrases[key]:
            yield Evidence(LINK_TEXT, "links to other sites capitalize it")
        forms = self.knowledge.forms(key.replace(" ", "-"))
        if forms and all(form.istitle() for form in forms):
            yield Evidence(HYPHENATED, f'the prose has it as "{min(forms)}"')

    def _spelling(self, key: str) -> str | None:
        """The one right spelling of a word that is not also ordinary: GitHub, JSON, Linux."""
        if dictionary.is_ordinary(key) or not key.isalpha():
            return None
        if listed := builtin.names().by_fold.get(key):
            return listed
        forms = self.knowledge.forms(key)
        spelling = max(forms, key=forms.__getitem__, default="")
        uses = forms.get(spelling, 0)
        return spelling if uses >= max(2, ONE_SPELLING_SHARE * sum(forms.values())) else None


@cache
def _built_in_phrases() -> frozenset[str]:
    return frozenset(phrase_key(key.split()) for key in builtin.names().by_fold if " " in key)
