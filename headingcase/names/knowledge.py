"""The sum of a site's lessons: how its prose and code write each word. It draws no conclusion."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from headingcase.english.letters import without_possessive
from headingcase.names.lesson import Lesson
from headingcase.names.phrase_index import PhraseIndex
from headingcase.names.questions import Counts, Questions
from headingcase.names.totals import Totals, totals_of

_IN_LOWERCASE = "in lowercase: "
"""Starts a question that no table answers, only a search of the prose."""


class Change(NamedTuple):
    """What some pages have added to a site's knowledge, or taken from it."""

    differences: Totals
    gone: list[str]
    new: list[str]

    def affected(self, questions: set[str]) -> set[str]:
        """Those of the questions that may have another answer now."""
        keys = {key for table in self.differences.values() for key in table}
        keys.update(map(_key_of, self.differences["spellings"]))
        gone, new = PhraseIndex(self.gone), PhraseIndex(self.new)
        return (questions & keys) | {
            question
            for question in questions
            if question.startswith(_IN_LOWERCASE)
            for phrase in [question.removeprefix(_IN_LOWERCASE)]
            if gone.lowercase_uses(phrase) != new.lowercase_uses(phrase)
        }


class Knowledge:
    def __init__(
        self, totals: Totals | None = None, lessons: Callable[[], Iterable[Lesson]] = tuple
    ) -> None:
        """`totals` must make a table that it lacks. `lessons` gives those that are counted now."""
        self.totals: Totals = defaultdict(dict) if totals is None else totals
        """For storing and listing. A verdict asks through the other members, which take note."""
        self.questions = Questions()
        self.spellings = self._counts("spellings")
        self.code_tokens = self._counts("code_tokens")
        self.literals = self._counts("literals")
        self.objects = self._counts("objects")
        self.openers = self._counts("openers")
        self.commands = self._counts("commands")
        self.lowercase_subjects = self._counts("lowercase_subjects")
        self.alone = self._counts("alone")
        self.in_phrase = self._counts("in_phrase")
        self.phrases = self._counts("phrases")
        self.opening_phrases = self._counts("opening_phrases")
        self.cited_alone = self._counts("cited_alone")
        self.cited_phrases = self._counts("cited_phrases")
        self._lessons = lessons
        self._other_forms: dict[str, tuple[str, ...]] | None = None
        self._prose: PhraseIndex | None = None

    def forms(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""
        if self._other_forms is None:
            self._other_forms = {}
            _index_forms(self._other_forms, self.totals["spellings"])
        self.questions.asked.add(key)
        counts: dict[str, int] = {}
        for token in sorted([key, *self._other_forms.get(key, ())]):
            if _key_of(token) == key and (uses := self.totals["spellings"].get(token)):
                word = without_possessive(token)
                counts[word] = counts.get(word, 0) + uses
        return counts

    def lowercase_uses(self, phrase: str) -> int:
        """How often the prose has a phrase with one of its major words in lowercase."""
        if self._prose is None:
            parts = (part for lesson in self._lessons() for part in lesson.prose)
            self._prose = PhraseIndex({part.identity: part.text for part in parts}.values())
        self.questions.asked.add(_IN_LOWERCASE + phrase)
        return self._prose.lowercase_uses(phrase)

    def replace(self, old: Iterable[Lesson], new: Iterable[Lesson]) -> Change:
        gone: list[str] = []
        added: list[str] = []
        differences = totals_of(self._counted(lesson, 1, added) for lesson in new)
        for name, counts in totals_of(self._counted(lesson, -1, gone) for lesson in old).items():
            _add(differences[name], counts, -1)
        for name, counts in differences.items():
            if counts:
                _add(self.totals[name], counts, 1)
        if self._other_forms is not None:
            _index_forms(self._other_forms, differences["spellings"])
        if self._prose:
            self._prose.replace(gone, added)
        return Change(differences, gone, added)

    def _counts(self, name: str) -> Counts:
        return Counts(self.totals, name, self.questions)

    def _counted(self, lesson: Lesson, sign: int, texts: list[str]) -> Lesson:
        """Prose that several pages include comes with the first of them, and goes with the last."""
        includers, counted = self.totals["includers"], []
        for prose in lesson.prose:
            was_known = prose.identity in includers
            _add(includers, {prose.identity: 1}, sign)
            if was_known != (prose.identity in includers):
                counted.append(prose)
                texts.append(prose.text)
        return lesson._replace(prose=tuple(counted))


def _key_of(token: str) -> str:
    return without_possessive(token).lower()


def _index_forms(other_forms: dict[str, tuple[str, ...]], tokens: Iterable[str]) -> None:
    for token in tokens:
        if (not token.islower() or token.endswith("'s")) and _key_of(token) != token:
            known = other_forms.get(_key_of(token), ())
            other_forms[_key_of(token)] = known if token in known else (*known, token)


def _add(total: dict[str, int], counts: dict[str, int], sign: int) -> None:
    """A count that reaches zero is dropped."""
    if not total and sign > 0:
        total.update(counts)
        return
    for key, count in counts.items():
        total[key] = total.get(key, 0) + sign * count
        if not total[key]:
            del total[key]
