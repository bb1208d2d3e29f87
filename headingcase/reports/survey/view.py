"""One site's survey, arranged for the page's template."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from headingcase.adoption.review import review_of
from headingcase.adoption.survey import Survey
from headingcase.base.paths import relative, repository_of
from headingcase.english.letters import MARKS
from headingcase.fix.configuring import file_for, lines_to_paste
from headingcase.reports.notes import not_read_line
from headingcase.reports.survey import wording
from headingcase.settings import values
from headingcase.settings.layers import toml_layer
from headingcase.sites.site import Site, settings_folder
from headingcase.styles.catalog import STYLES
from headingcase.styles.style import Style

_WORD = re.compile(rf"[\w{MARKS}]+(?:['’][\w{MARKS}]+)*")
_PLACEHOLDER = "-placeholder"
_LIST = rf'\["(names|words){_PLACEHOLDER}"\]'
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
    """A list in the settings that the page's script keeps in step with what is ticked."""

    name: str
    opening: str
    """The start of its line, if it has one to itself. That line is hidden while it is empty."""
    stated: list[str]

    @property
    def literal(self) -> str:
        return json.dumps(self.stated, ensure_ascii=False)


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
        self.settings = self._settings()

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

    def _settings(self) -> list[list[str | ListSetting]]:
        """The lines to paste, in parts. A placeholder finds the spot for each list."""
        site, file = self.survey.site, file_for(self.survey.site)
        lists = _lists_in(file, site)
        # With the suffix, a style that is set already counts as a change, so its line is shown.
        styles = {key: name + _PLACEHOLDER for key, name in self.survey.recommended.styles.items()}
        placeholders = {name: [name + _PLACEHOLDER] for name in lists}
        lines = lines_to_paste(site, styles | placeholders, self._from_the_top(file))
        return [list(_parts(line, lists)) for line in lines]


def _parts(line: str, lists: dict[str, list[str]]) -> Iterator[str | ListSetting]:
    if alone := re.fullmatch(rf"( *\w+(?: =|:) ){_LIST}", line):
        yield ListSetting(alone[2], alone[1], lists[alone[2]])
        return
    for index, part in enumerate(re.split(_LIST, line)):
        yield ListSetting(part, "", lists[part]) if index % 2 else part.replace(_PLACEHOLDER, "")


def _lists_in(file: Path, site: Site) -> dict[str, list[str]]:
    """A pasted list takes the place of the file's own, so it has to repeat that."""
    settings, folder = site.settings, settings_folder(site.root, site.source)
    elsewhere = dict(toml_layer(folder)) if file == site.config else {}
    if names_file := settings.names_file:
        in_file = values.names_in_file(names_file, values.Where("", names_file.parent))
        elsewhere["names"] = (*elsewhere.get("names", ()), *in_file)
    return {
        name: [each for each in dict.fromkeys(items) if each not in elsewhere.get(name, ())]
        for name, items in (("names", settings.names), ("words", settings.words))
    }


def _segments(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[Segment]:
    position = 0
    for start, end in spans:
        yield from (Segment(text[position:start], False), Segment(text[start:end], True))
        position = end
    yield Segment(text[position:], False)
