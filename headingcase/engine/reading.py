"""Reads one page, and takes its lesson. This is the work that several processes can share."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown
from headingcase.base.sources import Files, Sources
from headingcase.model.page import Page
from headingcase.names.lesson import Lesson, lesson_of
from headingcase.readers.dialect import Dialect
from headingcase.readers.page import read_page
from headingcase.sites.site import PageFile


class Reading(NamedTuple):
    files: Files
    """Each file that the page was read from."""
    page: Page | None = None
    lesson: Lesson | None = None
    problem: str | None = None
    """Why there is no page."""


@dataclass(frozen=True)
class PageReader:
    dialect: Dialect
    sources: Sources

    def __call__(self, file: PageFile) -> Reading:
        sources = self.sources
        sources.accessed.clear()
        if file.markup is None:
            return Reading({}, Page(file.path, file.path, generated=file.generated))
        if os.path.islink(file.path) and not os.path.exists(file.path):
            return Reading(
                {}, problem=f"{shown(file.path)}: a broken link to {os.readlink(file.path)}"
            )
        try:
            page = read_page(file.path, file.markup, self.dialect, sources, file.container)
        except UnreadableError as error:
            return Reading(sources.contents(sources.accessed), problem=str(error))
        return Reading(sources.contents(sources.accessed), page, lesson_of(page))


ReadAll = Callable[[PageReader, Sequence[PageFile]], Iterable[Reading]]
"""`map`, or something that behaves like it."""
