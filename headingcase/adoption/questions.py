"""The questions of `review`: the doubts by word or phrase, and then the sure fixes."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.engine.judged_heading import JudgedHeading
from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import fold
from headingcase.fix.safety import Fix
from headingcase.words.correction import Correction

Kind = Literal["doubt", "fixes", "fix", "unsafe", "baseline"]
"""What a question is about.

- doubt: whether one word or phrase is a name.
- fixes: all the sure fixes at once.
- fix: one of those fixes.
- unsafe: one unsafe fix.
- baseline: whether to review the headings that the baseline accepts.
"""


class HeadingId(NamedTuple):
    """Identifies a heading throughout a review, even after answers have edited its file."""

    file: Path
    position: Hashable

    @classmethod
    def of(cls, judged: JudgedHeading) -> "HeadingId":
        heading = judged.heading
        if heading.scope == "navigation":  # A new setting in mkdocs.yml moves the labels below it.
            return cls(heading.place.path, (fold(heading.text), judged.under))
        return cls(heading.place.path, heading.place[1:])


class Topic(NamedTuple):
    """A planned question. Earlier answers may settle some of its headings before it is asked."""

    kind: Kind
    headings: Sequence[HeadingId]
    phrase: str = ""
    """The words in doubt. Empty for a question about the words that are surely wrong."""
    number: int = 1
    total: int = 1
    harm: str = ""
    """What an unsafe fix would break."""


class Question(NamedTuple):
    topic: Topic
    headings: Sequence[JudgedHeading]
    """Their `corrections` are only the words that the question is about."""
    respelt: Sequence[JudgedHeading] = ()
    """The headings that would be corrected if the phrase were a name."""


def words_by_phrase(judged: JudgedHeading) -> Mapping[str, Sequence[Correction]]:
    """Group a heading's doubts by phrase. The words that are surely wrong have the key ""."""
    sure = {"": judged.corrections} if judged.corrections else {}
    return {**sure, **_by_phrase(judged.heading.text, judged.doubts)} if judged.doubts else sure


def doubt_topics(doubts: Iterable[tuple[HeadingId, str]]) -> Iterator[Topic]:
    """One topic for each phrase in doubt, starting with the phrase in the most headings."""
    headings: dict[str, list[HeadingId]] = defaultdict(list)
    for heading, phrase in doubts:
        headings[phrase].append(heading)
    phrases = sorted(headings, key=lambda phrase: -len(headings[phrase]))
    for number, phrase in enumerate(phrases, 1):
        yield Topic("doubt", headings[phrase], phrase, number, len(phrases))


def unsafe_topics(
    headings: Sequence[JudgedHeading], fixes: Sequence[Fix], phrase: str = ""
) -> list[Topic]:
    """One topic for each heading whose fix was not made because it is unsafe."""
    pairs = zip(headings, fixes, strict=True)
    left = [(each, harm) for each, fix in pairs if not fix.edits and (harm := fix.finding.unsafe)]
    return [
        Topic("unsafe", [HeadingId.of(each)], phrase, number, len(left), harm)
        for number, (each, harm) in enumerate(left, 1)
    ]


def _by_phrase(text: str, doubts: Iterable[Correction]) -> dict[str, list[Correction]]:
    """Group adjacent capitalized words into one phrase, so that they get one question.

    In "Visit the Seed Library", either both "Seed" and "Library" are part of a name, or neither is.
    """
    runs: list[tuple[int, int, list[Correction]]] = []
    for doubt in doubts:
        (start, end), words = _span(text, doubt), [doubt]
        while runs and _are_joined(text, *runs[-1][:2], start):
            first, last, earlier = runs.pop()
            start, end, words = min(first, start), max(last, end), earlier + words
        runs.append((start, end, words))
    phrases: dict[str, list[Correction]] = defaultdict(list)
    for start, end, words in runs:
        start = _with_first_word(text, start, end, words[0].word)
        phrases[text[start:end].removesuffix("'s").removesuffix("’s")] += words
    return phrases


def _with_first_word(text: str, start: int, end: int, word: str) -> int:
    """Where the phrase starts, after extending it to the heading's first word if that fits.

    The first word has a capital anyway, so it is not among the doubts. But for the heading "Use
    Case", the useful question is about "Use Case", not "Case". The phrase is not extended if a
    lowercase word follows, as in "Use Case for builds", where "Case" alone may be a name.
    """
    first, key = re.fullmatch(r"[\W\d]*([A-Z]\w*)(?<!ing)[ -]", text[:start]), fold(word)
    if not first or fold(first[1]) in classes.FUNCTION_WORDS:
        return start
    is_plain = word.istitle() and dictionary.is_ordinary(key) and key not in builtin.names()
    is_alone = text[start:end] == word and not text[end + 1 : end + 2].islower()
    return first.start(1) if is_plain and (is_alone or text[start - 1] == "-") else start


def _are_joined(text: str, start: int, end: int, following: int) -> bool:
    are_capitals = text[start].isupper() and text[following].isupper()
    return following < end or (are_capitals and text[end:following] in (" ", "-"))


def _span(text: str, doubt: Correction) -> tuple[int, int]:
    """The offsets of the word, or of the phrase it was scored in: `Seed Library` for `Library`."""
    phrase = doubt.score.phrase if doubt.score else ""
    start = text.rfind(phrase, 0, doubt.start + len(phrase))
    if start < 0 or start + len(phrase) <= doubt.start:
        return doubt.start, doubt.start + len(doubt.word)
    return start, start + len(phrase)
