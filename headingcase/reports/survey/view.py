"""One site's survey, arranged for the page's template."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from headingcase.adoption.survey import Change, Survey
from headingcase.base.paths import relative, repository_of
from headingcase.reports.notes import not_read_line
from headingcase.reports.survey import wording
from headingcase.styles.catalog import STYLES


class Segment(NamedTuple):
    now: str
    changed: str


class SiteView:
    def __init__(self, survey: Survey, arguments: str) -> None:
        site = survey.site
        self.survey = survey
        self.size = wording.size(survey)
        self.verdict = wording.verdict(survey)
        self.cost = wording.cost(survey)
        self.remarks = list(wording.remarks(survey))
        self.steps = wording.steps(survey, arguments)
        self.styles = [(STYLES[name], count) for name, count in survey.costs.items()]
        self.changes = [*survey.trial.doubts, *survey.trial.findings]
        self.unread = sorted(survey.trial.unread, key=lambda each: each.place[:2])
        self.not_read = not_read_line(self.unread)
        self._top = repository_of(site.root) or site.root
        self.project = site.project
        is_top = site.source == self._top
        self.name = site.source.name if is_top else relative(site.source, self._top)
        self.path = cache(lambda path: relative(path, site.source))

    @property
    def folders(self) -> list[tuple[str, int]]:
        counts = Counter(folder for each in self.changes for folder in self.folders_of(each))
        return sorted(counts.items())

    def folders_of(self, change: Change) -> list[str]:
        """The folders that hold it, at any depth. A page in none counts for the top level."""
        path = PurePosixPath(self.path(change.heading.place.path))
        return [f"{folder}/" for folder in path.parents[:-1]] or ["(top-level pages)"]

    @property
    def messages(self) -> list[str]:
        """Problems and notes. They name files as a terminal would, which may be in full."""
        loaded = self.survey.loaded
        top = f"{self._top.as_posix()}/"
        return [each.replace(top, "") for each in (*loaded.problems, *loaded.notes)]

    @staticmethod
    def segments(change: Change) -> Iterator[Segment]:
        """The heading, cut before and after each word that would change."""
        text, position = change.heading.text, 0
        for start, word, expected, *_ in change.corrections:
            yield Segment(text[position:start], text[position:start])
            yield Segment(word, expected)
            position = start + len(word)
        yield Segment(text[position:], text[position:])
