"""What `review` asks: the doubts by word or phrase, and then the sure fixes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from headingcase.engine.engine import Engine
from headingcase.engine.findings import finding_of, parents_of
from headingcase.engine.judging import verdicts_on
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import fold
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.words.correction import Correction

Kind = Literal["doubt", "fixes", "fix", "unsafe", "baseline"]
"""One phrase; all the sure fixes; one of them; an unsafe fix; or whether to go on."""


class Judged(NamedTuple):
    """A heading with some of its words: the wrong ones, or those of one phrase in doubt."""

    heading: Heading
    words: Sequence[Correction]
    is_fixable: bool = False
    under: tuple[str, ...] = ()
    phrase: str = ""

    @property
    def fix(self) -> FindingWithEdits:
        found = finding_of(self.heading, self.words, "", "warning", self.is_fixable)
        return found._replace(under=self.under)

    @property
    def doubtfulness(self) -> float:
        """The best score among its words. A word that was not weighed is beyond doubt."""
        return max(each.score.total if each.score else float("-inf") for each in self.words)


class Topic(NamedTuple):
    """A question to come. Earlier answers may yet settle some of its headings."""

    kind: Kind
    places: Sequence[Place]
    phrase: str = ""
    number: int = 1
    total: int = 1
    harm: str = ""
    """What an unsafe fix would break."""


class Question(NamedTuple):
    topic: Topic
    headings: Sequence[Judged]
    respelt: Sequence[Judged] = ()
    """The headings that the phrase would correct, as a name."""


def judged(
    engine: Engine, page: ConfiguredPage, headings: tuple[Heading, ...], names: tuple[str, ...]
) -> dict[Place, list[Judged]]:
    """What is wrong or in doubt on the page, if it had these headings and these further names."""
    context = replace(page.settings, names=names).context(page.context)
    page, parents = replace(page, headings=headings, context=context), dict(parents_of(headings))
    result: dict[Place, list[Judged]] = defaultdict(list)
    for heading, style, verdict in verdicts_on(page, engine.choices()):
        is_fixable = style.can_fix and verdict.is_fixable and not heading.skip
        groups = {"": verdict.corrections, **_by_phrase(heading.text, verdict.doubts)}
        for phrase, words in groups.items():
            if words:
                under = parents[heading.place]
                result[heading.place].append(Judged(heading, words, is_fixable, under, phrase))
    return dict(result)


def doubt_topics(headings: Iterable[Judged]) -> Iterator[Topic]:
    """One for each phrase. Those that settle most headings come first."""
    places: dict[str, list[Place]] = defaultdict(list)
    for each in headings:
        if each.phrase:
            places[each.phrase].append(each.heading.place)
    phrases = sorted(places, key=lambda phrase: -len(places[phrase]))
    for number, phrase in enumerate(phrases, 1):
        yield Topic("doubt", places[phrase], phrase, number, len(phrases))


def _by_phrase(text: str, doubts: Iterable[Correction]) -> dict[str, list[Correction]]:
    """Neighbouring capitals are probably one name, or none."""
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
    """The phrase's start. `Case` in `Use Case` is no name alone, but one among lowercase may be."""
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
    """The word, or the phrase that it was weighed in: `Seed Library` for `Library`."""
    phrase = doubt.score.phrase if doubt.score else ""
    start = text.rfind(phrase, 0, doubt.start + len(phrase))
    if start < 0 or start + len(phrase) <= doubt.start:
        return doubt.start, doubt.start + len(doubt.word)
    return start, start + len(phrase)
