"""Keeps a site's knowledge equal to the sum of the lessons that count."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from headingcase.engine.packing import Packed
from headingcase.engine.reading import Reading
from headingcase.names.knowledge import Change, Knowledge
from headingcase.names.lesson import Lesson
from headingcase.names.totals import Totals
from headingcase.sites.site import PageFile


class Taught(NamedTuple):
    """Which lesson is counted."""

    page: bytes
    """The page's fingerprint."""
    skipped: tuple[str, ...]
    """The included files whose prose is not the site's own."""


Lessons = Mapping[Taught, Packed[Lesson]]
PackedTotals = dict[str, Packed[dict[str, int]]]


class _Tables(Totals):
    """Unpacks a table on first need. A small change needs few of them."""

    def __init__(self, stored: PackedTotals) -> None:
        self._stored = stored

    def __missing__(self, name: str) -> dict[str, int]:
        self[name] = self._stored[name].unpack() if name in self._stored else {}
        return self[name]

    def packed(self) -> PackedTotals:
        return self._stored | {name: Packed(table, dict[str, int]) for name, table in self.items()}


def lessons_of(taught: Mapping[PageFile, Taught], readings: Mapping[PageFile, Reading]) -> Lessons:
    return {each: lesson for file, each in taught.items() if (lesson := readings[file].lesson)}


class Teaching:
    def __init__(self, lessons: Lessons, totals: PackedTotals) -> None:
        """`totals` is the sum of `lessons`."""
        self.lessons = lessons
        self.news = 0
        """How many lessons have been added or taken away."""
        self.totals = _Tables(totals)
        self.knowledge = Knowledge(self.totals, lambda: _unpacked(self.lessons))

    def change_to(self, lessons: Lessons) -> Change | None:
        old = {taught: each for taught, each in self.lessons.items() if taught not in lessons}
        new = {taught: each for taught, each in lessons.items() if taught not in self.lessons}
        self.lessons = lessons
        self.news += len(old) + len(new)
        return self.knowledge.replace(_unpacked(old), _unpacked(new)) if old or new else None


def _unpacked(lessons: Lessons) -> Iterator[Lesson]:
    return (_without(lesson.unpack(), taught.skipped) for taught, lesson in lessons.items())


def _without(lesson: Lesson, files: tuple[str, ...]) -> Lesson:
    return lesson._replace(prose=tuple(part for part in lesson.prose if part.file not in files))
