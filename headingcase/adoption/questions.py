"""The questions of `review`: the doubts by word or phrase, and then the sure fixes."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.engine.judged_heading import JudgedHeading
from headingcase.english import dictionary
from headingcase.english.classes import FUNCTION_WORDS
from headingcase.english.letters import fold
from headingcase.fix.safety import Fix
from headingcase.sites.site import Site
from headingcase.styles.phrases import Phrase, phrases_of
from headingcase.words.correction import Correction

_WORDS_AT_THE_END = re.compile(r"(?<!\S)(?:[^\W\d]\w* ){1,4}\Z")

Kind = Literal["doubt", "one doubt", "fixes", "fix", "unsafe", "baseline"]
"""What a question is about.

- doubt: how one word or phrase is spelt, in all the headings where it is in doubt.
- one doubt: how it is spelt in just one of those headings.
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
    """The other headings that would be corrected if the phrase, as it is written, were a name."""

    @property
    def phrase(self) -> Phrase:
        """The phrase in doubt, after any names that stand before it in all the headings.

        For "Using iA Writer", the user means the name `iA Writer`, and not every `Writer`.
        """
        judged = max(self.headings, key=lambda each: len(each.corrections))
        written, expected, words = phrases_of(judged.heading.text, judged.corrections)[0]
        leads = {_names_before(written, each.heading.text) for each in self.headings}
        lead = leads.pop() if len(leads) == 1 else ""
        return Phrase(lead + written, lead + expected, words)

    @property
    def spellings(self) -> list[str]:
        """The spellings to choose from. The first has the capitals, and the second lacks them.

        A phrase such as `Git Repository` has a third, in which only the first word is a name.
        """
        phrase = self.phrase
        first, *others = (each.word for each in phrase.words)
        if others and not _is_everyday(first) and all(map(_is_everyday, others)):
            end = phrase.written.find(first) + len(first)
            return list(
                dict.fromkeys([*phrase.spellings, phrase.written[:end] + phrase.expected[end:]])
            )
        return list(phrase.spellings)

    def headings_for(self, spelling: str) -> Sequence[JudgedHeading]:
        """The headings, with just the corrections that lead to a spelling."""
        if spelling == self.phrase.expected:
            return self.headings
        narrowed = ((h, [w for w in h.corrections if _is_everyday(w.word)]) for h in self.headings)
        return [judged.only(words) for judged, words in narrowed if words]


def _names_before(phrase: str, text: str) -> str:
    """The words with a capital that lead up to a capitalized phrase, with their spaces."""
    before = text[: max(text.find(phrase), 0)] if phrase[0].isupper() else ""
    match = _WORDS_AT_THE_END.search(before)
    words = match[0].split() if match else []
    # An everyday word may have its capital only because it opens the heading or a clause.
    if match and _is_everyday(words[0]) and not before[: match.start()].rstrip()[-1:].isalpha():
        words = words[1:]
    names = takewhile(
        lambda word: not word.islower() and fold(word) not in FUNCTION_WORDS, reversed(words)
    )
    return "".join(f"{word} " for word in reversed(list(names)))


def _is_everyday(word: str) -> bool:
    return dictionary.is_everyday(fold(word))


def words_by_phrase(judged: JudgedHeading) -> Mapping[str, Sequence[Correction]]:
    """Group a heading's doubts by phrase. The words that are surely wrong have the key ""."""
    sure = {"": judged.corrections} if judged.corrections else {}
    return sure | {each.written: each.words for each in judged.phrases_in_doubt}


def doubt_topics(doubts: Iterable[tuple[HeadingId, str]]) -> Iterator[Topic]:
    """One topic for each phrase in doubt, starting with the phrase in the most headings."""
    headings: dict[str, list[HeadingId]] = defaultdict(list)
    for heading, phrase in doubts:
        headings[phrase].append(heading)
    phrases = sorted(headings, key=lambda phrase: -len(headings[phrase]))
    for number, phrase in enumerate(phrases, 1):
        yield Topic("doubt", headings[phrase], phrase, number, len(phrases))


def one_by_one(question: Question) -> list[Topic]:
    """Split a question into one for each of its headings."""
    phrase, ids = question.topic.phrase, list(dict.fromkeys(map(HeadingId.of, question.headings)))
    kind: Kind = "one doubt" if phrase else "fix"
    return [Topic(kind, [each], phrase, n, len(ids)) for n, each in enumerate(ids, 1)]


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


def paths_to_exclude(question: Question, site: Site) -> list[tuple[Path, int]]:
    """The question's files and their folders, each with its number of the question's headings.

    Those with the most headings come first. The site's own folder and configuration are left out.
    """
    counts: Counter[Path] = Counter()
    for file in (each.heading.place.path for each in question.headings):
        if file != site.config:
            counts.update([file, *(each for each in file.parents if site.source in each.parents)])
    return counts.most_common()
