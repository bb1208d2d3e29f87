"""The sum of a site's lessons: how its prose and code write each word. It draws no conclusion."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from headingcase.english.letters import without_possessive
from headingcase.names.capitals import Capitals, Key
from headingcase.names.lesson import Lesson, ProseLesson
from headingcase.names.running_text import CONNECTORS

Item = TypeVar("Item")


class Knowledge:
    def __init__(self, lessons: Iterable[Lesson] = ()) -> None:
        self.spellings: Counter[str] = Counter()
        self.code_tokens: Counter[str] = Counter()
        self.classes: Counter[str] = Counter()
        self.commands: Counter[str] = Counter()
        self.terms: Counter[str] = Counter()
        self.capitals = Capitals()
        self.cited_capitals = Capitals()
        self._prose: dict[tuple[str, str], ProseLesson] = {}
        self._includers: Counter[tuple[str, str]] = Counter()
        self._forms: dict[str, set[str]] = {}
        for lesson in lessons:
            self.add(lesson)

    def add(self, lesson: Lesson) -> None:
        for total, items in self._code_totals(lesson):
            total.update(items)
        for prose in lesson.prose:
            # Text that several pages include counts once.
            self._includers[prose.file, prose.text] += 1
            if self._includers[prose.file, prose.text] == 1:
                self._prose[prose.file, prose.text] = prose
                for token in prose.spellings.keys() - self.spellings.keys():
                    self._forms.setdefault(without_possessive(token).lower(), set()).add(token)
                self._count(prose, 1)

    def remove(self, lesson: Lesson) -> None:
        for total, items in self._code_totals(lesson):
            _add_counts(total, dict.fromkeys(items, 1), -1)
        for prose in lesson.prose:
            _add_counts(self._includers, {(prose.file, prose.text): 1}, -1)
            if (prose.file, prose.text) not in self._includers:
                self._count(self._prose.pop((prose.file, prose.text)), -1)

    def forms(self, key: str) -> Counter[str]:
        """Every spelling of a word in the prose, with its count."""
        counts: Counter[str] = Counter()
        for token in sorted(self._forms.get(key, ())):
            if token in self.spellings:
                counts[without_possessive(token)] += self.spellings[token]
        return counts

    def lowercase_uses(self, key: Key) -> int:
        """How often the prose has a phrase with one of its major words in lowercase."""
        tokens = [self._forms.get(word, set()) for word in key[:-1]]
        tokens.append(self._forms.get(key[-1], set()) | self._forms.get(key[-1] + "s", set()))
        holders: Iterable[ProseLesson] = self._prose.values()
        for group in sorted(tokens, key=lambda group: sum(map(self.spellings.__getitem__, group))):
            holders = [prose for prose in holders if not prose.spellings.keys().isdisjoint(group)]
        return sum(
            any(word.islower() and word not in CONNECTORS for word in written.split())
            for prose in holders
            for written in _occurrences(" ".join(key), prose.text)
        )

    def _code_totals(self, lesson: Lesson) -> list[tuple[Counter[str], tuple[str, ...]]]:
        return [
            (self.code_tokens, lesson.code_tokens),
            (self.classes, lesson.classes),
            (self.commands, lesson.commands),
            (self.terms, lesson.terms),
        ]

    def _count(self, prose: ProseLesson, sign: int) -> None:
        _add_counts(self.spellings, prose.spellings, sign)
        self.capitals.count(prose.runs, sign)
        self.cited_capitals.count(prose.cited_runs, sign)


def _add_counts(total: dict[Item, int], counts: Mapping[Item, int], sign: int) -> None:
    for item, count in counts.items():
        if left := total.get(item, 0) + sign * count:
            total[item] = left
        else:
            del total[item]


def _occurrences(phrase: str, text: str) -> Iterator[str]:
    """Each use of a folded phrase, or of its plural or possessive, as the text writes it."""
    lowered = text.lower()
    start = lowered.find(phrase)
    while start != -1:
        end = start + len(phrase)
        ending = lowered[end : end + 5].partition(" ")[0].rstrip(".,:;?)")
        if lowered[start - 1] == " " and ending in ("", "s", "'s"):
            yield text[start:end]
        start = lowered.find(phrase, end)
