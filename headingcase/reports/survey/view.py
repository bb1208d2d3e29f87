"""One site's survey, arranged for the page's template."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from headingcase.base.paths import relative, repository_of
from headingcase.english.letters import MARKS
from headingcase.reports.slots import slot_of
from headingcase.reports.survey import wording
from headingcase.reports.unread import not_read_line
from headingcase.settings import values
from headingcase.styles.catalog import STYLES
from headingcase.styles.style import Style
from headingcase.survey.review import review_of
from headingcase.survey.survey import Survey

_WORD = re.compile(rf"[\w{MARKS}]+(?:['’][\w{MARKS}]+)*")
_RECOMMENDED_FOR = {
    "style": "Recommended",
    "title": "Recommended for titles",
    "headings": "Recommended for headings",
}


class Segment(NamedTuple):
    text: str
    is_marked: bool


class StyleRow(NamedTuple):
    style: Style
    findings: int
    badge: str


class ListSetting(NamedTuple):
    """A line of the settings that the page's script keeps in step with what is ticked."""

    name: str
    opening: str
    stated: list[str]
    line: str


class SiteView:
    def __init__(self, survey: Survey, arguments: str) -> None:
        self.survey = survey
        self.findings = survey.recommended.findings
        self.size = wording.size(survey)
        self.verdict = wording.verdict(survey)
        self.cost = wording.cost(survey)
        self.remarks = list(wording.remarks(survey))
        self.steps = wording.steps(survey, arguments)
        self.review = review_of(survey)
        self.unread = sorted(survey.unread, key=lambda each: each.place[:2])
        self.not_read = not_read_line(self.unread)
        site = survey.site
        self._top = repository_of(site.root) or site.root
        self.project = site.project
        self.name = self._from_the_top(site.source)
        self.path = cache(self._path)
        self.settings, self.lists = self._settings()

    @property
    def styles(self) -> list[StyleRow]:
        badges = {
            name: _RECOMMENDED_FOR[key] for key, name in self.survey.recommended.styles.items()
        }
        return [
            StyleRow(STYLES[name], count, badges.get(name, ""))
            for name, count in self.survey.costs.items()
        ]

    @property
    def folders(self) -> list[tuple[str, int]]:
        """Each folder at any depth, with the number of findings in it and below."""
        paths = (PurePosixPath(self.path(finding.path)) for finding in self.findings)
        counts = Counter(folder for path in paths for folder in path.parents[:-1])
        return [(f"{folder}/", count) for folder, count in sorted(counts.items())]

    @property
    def messages(self) -> list[str]:
        """Problems and notes. They name files as a terminal would, which may be in full."""
        loaded = self.survey.loaded
        top = f"{self._top.as_posix()}/"
        return [each.replace(top, "") for each in (*loaded.problems, *loaded.notes)]

    @staticmethod
    def changes(text: str, other: str) -> list[Segment]:
        """The text, with each word marked that is different in the other."""
        words = (
            word.span() for word in _WORD.finditer(text) if word[0] != other[slice(*word.span())]
        )
        return list(_segments(text, words))

    @staticmethod
    def marked(text: str, start: int, end: int) -> list[Segment]:
        return list(_segments(text, [(start, end)]))

    def _path(self, path: Path) -> str:
        return relative(path, self.survey.site.source)

    def _from_the_top(self, path: Path) -> str:
        return path.name if path == self._top else relative(path, self._top)

    def _settings(self) -> tuple[list[str], list[ListSetting]]:
        """A list that the file has already is repeated, since the pasted one takes its place."""
        slot, settings = slot_of(self.survey.site), self.survey.site.settings
        file = settings.names_file
        in_file = set(values.names_in_file(file, values.Where("", file.parent)) if file else ())
        lists = {
            "names": [name for name in dict.fromkeys(settings.names) if name not in in_file],
            "words": list(dict.fromkeys(settings.words)),
        }
        stated = {name: lists[name] for name in lists if name in (*slot.stated, *slot.rewritten)}
        block = slot.block(self.survey.recommended.styles | stated, self._from_the_top(slot.file))
        return block[: len(block) - len(stated)], [
            ListSetting(
                name,
                slot.line(name, []).removesuffix("[]"),
                stated.get(name, []),
                slot.line(name, stated[name]) if name in stated else "",
            )
            for name in lists
        ]


def _segments(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[Segment]:
    position = 0
    for start, end in spans:
        yield from (Segment(text[position:start], False), Segment(text[start:end], True))
        position = end
    yield Segment(text[position:], False)
