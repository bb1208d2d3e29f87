"""Counts how a site's prose and code write each word and phrase. It draws no conclusion."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

from headingcase.model import CITE_CLOSE, CITE_OPEN, HIDDEN, STRESS_CLOSE, STRESS_OPEN, Page
from headingcase.names import english
from headingcase.names.spellings import compose

LONGEST_PHRASE = 5
CONNECTORS = ("of", "for", "the", "and")
"""Lowercase words that can stand inside a name: `Read the Docs`."""

_RUN_IN_LABEL = re.compile(
    rf"{STRESS_OPEN}(?<![^|]{STRESS_OPEN})[^{STRESS_CLOSE}|]{{0,200}}+{STRESS_CLOSE}(?! [a-z])"
)
_QUOTED = re.compile(r'"(?<!\w")[^\s"][^"|]{0,200}"|“[^“”|]{0,200}”|‘[^‘’|]{0,200}’')
_NOT_PROSE = re.compile(
    r"\[[^\[\]|]{0,200}\]|\{\{[^{}]{0,200}\}\}|\{%[^{}]{0,200}%\}|'(?<!\S')\w[^'|]{0,80}'(?!\w)"
)
_CITATION = re.compile(f"{CITE_OPEN}([^{CITE_OPEN}{CITE_CLOSE}]*){CITE_CLOSE}")
_CLAUSE = re.compile(r"[^.!?:;|]+(?:[.:](?=\w)[^.!?:;|]+)*+[.!?]?")
_CAPITAL_WORD = r"[A-ZÀ-ÖØ-ÞĀ-ЯΑ-Ω][\w]*+(?:['-]\w++)*+(?![./@]\w)"
_RUN = re.compile(
    rf"(?=[A-ZÀ-Я])(?<![\w./@'-]){_CAPITAL_WORD}"
    rf"(?: (?:(?:{'|'.join(CONNECTORS)}) ){{0,2}}{_CAPITAL_WORD})*+"
)
_CAPITAL_PAIR = re.compile(rf"\b({_CAPITAL_WORD}) (?=({_CAPITAL_WORD}))")
_FOLLOWS_A_WORD = re.compile(rf"(?:[^\W\d_]\d*|[^\W\d_]\)?,|{HIDDEN},|\s\d+,?) +\(?\Z")
_BEFORE_A_NUMBER = re.compile(r" #?\d")
_TOKEN = re.compile(r"[-./@$#]?\w+(?:[./@'-]\w+)*|[^\w\s]")
_CODE_TOKEN = re.compile(r"[-.]*\w+(?:[./-]\w+)*")
_CLASS_NAME = re.compile(r"[A-Z](?:(?<=\w\..)|(?<=class .)|(?=[a-z]+(?:\(|\.[a-z_]+\()))[a-z]+\b")
_PUNCTUATION = ".,:;?!()"
_PHRASE_TAILS = [plural + mark for plural in ("", "s") for mark in ("", *".,:;?)")]
_LOWERCASE_WORD = re.compile(r"(?<!\S)[a-z]+")


class Run(NamedTuple):
    """Capitalized words in a row."""

    text: str
    opens_sentence: bool
    before_number: bool


class Tally(NamedTuple):
    capitals: int = 0
    """Uses with a capital in mid-sentence, not as part of a longer phrase."""
    lowercase: int = 0
    weak_capitals: int = 0
    """Capitals that prove less: a word's within a phrase, a phrase's within link text."""


def without_possessive(word: str) -> str:
    return word.removesuffix("'s")


def phrase_key(words: Iterable[str]) -> tuple[str, ...]:
    """Folded, and the same for the singular, the plural and the possessive."""
    *head, last = (word.lower() for word in words)
    return (*head, without_possessive(last).removesuffix("s"))


def sentences_of(passages: Iterable[str]) -> tuple[str, list[str]]:
    """The running text, with labels, quotes and links hidden; and the text of those links."""
    text = compose("|" + "|".join(passages)).replace("\n", " ").replace("\xa0", " ")
    text = _RUN_IN_LABEL.sub("|", text).replace(STRESS_OPEN, "").replace(STRESS_CLOSE, "")
    citations = _CITATION.findall(text)
    text = _NOT_PROSE.sub(HIDDEN, _QUOTED.sub(HIDDEN, _CITATION.sub(HIDDEN, text)))
    return text, citations


def runs_in(text: str) -> Iterator[Run]:
    for clause in _CLAUSE.findall(text):
        clause = clause.strip()
        if clause[1:].islower() or not _is_running_text(clause):
            continue
        for match in _RUN.finditer(clause):
            start = match.start()
            follows_word = start and _FOLLOWS_A_WORD.search(clause, max(start - 8, 0), start)
            numbered = _BEFORE_A_NUMBER.match(clause, match.end())
            yield Run(match[0], not follows_word, bool(numbered))


def tokens_in(text: str) -> list[str]:
    return _TOKEN.findall(text)


def _is_running_text(clause: str) -> bool:
    """A label or a table header in title case has no full stop and no lowercase major word."""
    return clause.endswith((".", "!", "?")) or not english.MINOR.issuperset(
        _LOWERCASE_WORD.findall(clause)
    )


class Capitals:
    """What runs of capitals say about single words and about phrases."""

    def __init__(self, runs: Counter[Run]) -> None:
        self.alone: Counter[str] = Counter()
        self.in_phrase: Counter[str] = Counter()
        self.phrases: Counter[tuple[str, ...]] = Counter()
        self.opening_phrases: Counter[tuple[str, ...]] = Counter()
        self.whole_phrases: Counter[tuple[str, ...]] = Counter()
        for run, uses in runs.items():
            self._add(run, uses)

    def _add(self, run: Run, uses: int) -> None:
        words = run.text.split(" ")
        if run.before_number and words[-1].lower() in english.LABEL_NOUNS:
            words.pop()
        opens = run.opens_sentence
        if opens and words and words[0].lower() in english.FUNCTION_WORDS:
            words, opens = words[1:], False
        self._add_phrases(words, opens, uses)
        # The capital that opens a sentence proves nothing, unless the word has another inside.
        if opens and words and words[0][1:].islower():
            words = words[1:]
        for group in (f" {' '.join(words)} ").split(" and "):
            members = group.split()
            for index, word in enumerate(members):
                # An acronym after it does not make a phrase: "the Raft API".
                is_alone = not index and not any(other[1:].islower() for other in members[1:2])
                if word not in CONNECTORS:
                    counts = self.alone if is_alone else self.in_phrase
                    counts[without_possessive(word).lower()] += uses

    def _add_phrases(self, words: list[str], opens: bool, uses: int) -> None:
        for start, first in enumerate(words):
            is_opening = opens and start == 0
            if first in CONNECTORS or (is_opening and words[1:2] and words[1] in CONNECTORS):
                continue
            for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
                if words[end - 1] not in CONNECTORS:
                    counts = self.opening_phrases if is_opening else self.phrases
                    counts[phrase_key(words[start:end])] += uses
        if 1 < len(words) <= LONGEST_PHRASE and not {words[0], words[-1]} & set(CONNECTORS):
            self.whole_phrases[(*words[:-1], without_possessive(words[-1]))] += uses


class Prose:
    """The counts for some pages. Each table is made on first need."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages

    def word(self, key: str) -> Tally:
        lowercase = self.spellings[key] + self.spellings[key + "'s"]
        return Tally(self.capitals.alone[key], lowercase, self.capitals.in_phrase[key])

    def phrase(self, key: tuple[str, ...]) -> Tally:
        lowercase = 0
        for window, uses in self._windows.get(key[-2:], ()):
            words = [word.strip(_PUNCTUATION) for word in window[-len(key) :]]
            if phrase_key(words) == key and any(w.islower() and w not in CONNECTORS for w in words):
                lowercase += uses
        return Tally(self.capitals.phrases[key], lowercase, self._cited.phrases[key])

    def forms(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""
        return self._forms.get(key, {})

    @cached_property
    def capitals(self) -> Capitals:
        return Capitals(Counter(run for text, _ in self._texts for run in runs_in(text)))

    @cached_property
    def spellings(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for text, _ in self._texts:
            counts.update(text.split())
        return _split_further(counts, _TOKEN)

    @cached_property
    def code_tokens(self) -> frozenset[str]:
        chunks: set[str] = set()
        for page in self.pages:
            chunks.update(page.code.split())
        return frozenset(_CODE_TOKEN.findall(compose(" ".join(chunks))))

    @cached_property
    def classes(self) -> frozenset[str]:
        """Capitalized identifiers in code, folded."""
        names = {match[0] for page in self.pages for match in _CLASS_NAME.finditer(page.code)}
        return frozenset(map(str.lower, names))

    @cached_property
    def commands(self) -> frozenset[tuple[str, ...]]:
        """The first two words of each line of code."""
        lines = {line for page in self.pages for line in page.code.split("\n")}
        return frozenset(tuple(line.lstrip(" $>").split(maxsplit=2)[:2]) for line in lines)

    @cached_property
    def _texts(self) -> list[tuple[str, list[str]]]:
        return [sentences_of([passage.text for passage in page.prose]) for page in self.pages]

    @cached_property
    def _cited(self) -> Capitals:
        texts = Counter(text for _, citations in self._texts for text in citations)
        runs: Counter[Run] = Counter()
        for text, uses in texts.items():
            for match in _RUN.finditer(text):
                runs[Run(match[0], False, False)] += uses
        return Capitals(runs)

    @cached_property
    def _forms(self) -> dict[str, dict[str, int]]:
        forms: dict[str, Counter[str]] = defaultdict(Counter)
        for token, uses in self.spellings.items():
            word = without_possessive(token)
            forms[word.lower()][word] += uses
        return dict(forms)

    @cached_property
    def _windows(self) -> dict[tuple[str, ...], list[tuple[tuple[str, ...], int]]]:
        """Each stretch of prose that ends like a capitalized phrase, by its last two words.

        Only these are counted, and inside iterators: a loop over every word would take seconds.
        """
        seen = {*self.capitals.phrases, *self.capitals.opening_phrases, *self._cited.phrases}
        titles = "|".join({heading.text for page in self.pages for heading in page.headings})
        seen.update(map(phrase_key, _CAPITAL_PAIR.findall(compose(titles))))
        endings = {(before, last + tail) for *_, before, last in seen for tail in _PHRASE_TAILS}
        windows: Counter[tuple[str, ...]] = Counter()
        for text, _ in self._texts:
            spaced = "| " * LONGEST_PHRASE + text.replace("|", " | ")
            words, folded = spaced.split(), spaced.lower().split()
            pairs = zip(folded[LONGEST_PHRASE - 2 :], folded[LONGEST_PHRASE - 1 :], strict=False)
            starts = compress(count(), map(endings.__contains__, pairs))
            windows.update(tuple(words[start : start + LONGEST_PHRASE]) for start in starts)
        by_ending = defaultdict(list)
        for window, uses in windows.items():
            by_ending[phrase_key([window[-2], window[-1].strip(_PUNCTUATION)])].append(
                (window, uses)
            )
        return by_ending


def _split_further(chunks: Counter[str], token: re.Pattern[str]) -> Counter[str]:
    """Tokenizing each distinct chunk once is far cheaper than tokenizing the text."""
    counts: Counter[str] = Counter()
    for chunk, uses in chunks.items():
        for word in (chunk,) if chunk.isalpha() else token.findall(chunk):
            counts[word] += uses
    return counts
