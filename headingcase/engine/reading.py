"""Reads one page, and takes its lesson. This is the work that several processes can share."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown
from headingcase.base.sources import Lookup, Sources
from headingcase.engine.packing import Compressed, Packed, Unpacking, fingerprint
from headingcase.model.page import Page, Section
from headingcase.names.lesson import Lesson, lesson_of
from headingcase.readers.dialect import Dialect
from headingcase.sites.site import PageFile


@dataclass
class Reading:
    lookups: tuple[Lookup, ...]
    outline: Packed[Page] | None = None
    """The page without its sections, which are most of it and are seldom needed."""
    sections: Compressed[Sequence[Section]] | None = None
    lesson: Packed[Lesson] | None = None
    problem: str | None = None
    """Why there is no page."""

    @cached_property
    def page(self) -> Page | None:
        if self.outline and self.sections:
            return self.outline.unpack()._replace(sections=Unpacking(self.sections))
        return self.outline.unpack() if self.outline else None

    @cached_property
    def files(self) -> set[Path]:
        """Each file that the page was read from."""
        return {each.path for each in self.lookups if each.question == "content"}


@dataclass(frozen=True)
class PageReader:
    dialect: Dialect
    sources: Sources

    def __call__(self, file: PageFile) -> Reading:
        # A run that finds every page in the cache need not load the parsers.
        from headingcase.readers.page import read_page

        path, sources = file.path, self.sources
        if file.markup is None:
            return Reading((), Packed(Page(path, path, generated=file.generated), Page))
        if os.path.islink(path) and not os.path.exists(path):
            return Reading((), problem=f"{shown(path)}: a broken link to {os.readlink(path)}")
        sources.lookups.clear()
        try:
            page = read_page(path, file.markup, self.dialect, sources, file.container)
        except UnreadableError as error:
            return Reading(tuple(sources.lookups), problem=str(error))
        lookups = tuple(dict.fromkeys(sources.lookups))
        outline = page._replace(sections=(), fingerprint=fingerprint((file, lookups)))
        return Reading(
            lookups,
            Packed(outline, Page),
            Compressed(page.sections, Sequence[Section]),
            Packed(lesson_of(page), Lesson),
        )
