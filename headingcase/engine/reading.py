"""Reads one page, and counts its words."""

import os
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown
from headingcase.base.sources import Lookup, Sources
from headingcase.model.page import Page
from headingcase.readers.dialect import Dialect
from headingcase.sites.site import PageFile
from headingcase.words.counts.page import PageCounts, count_page


class Reading(NamedTuple):
    lookups: tuple[Lookup, ...]
    """What the reader asked of the disk."""
    page: Page | None = None
    problem: str | None = None
    """Why there is no page."""


@dataclass(frozen=True)
class PageReader:
    dialect: Dialect
    sources: Sources

    def __call__(self, file: PageFile) -> tuple[Reading, PageCounts | None]:
        # A run that finds every page in the cache need not load the parsers.
        from headingcase.readers.page import read_page

        path, sources = file.path, self.sources
        if file.markup is None:
            return Reading((), Page(path, path, generated=file.generated)), None
        if os.path.islink(path) and not os.path.exists(path):
            return Reading((), problem=f"{shown(path)}: a broken link to {os.readlink(path)}"), None
        sources.lookups.clear()
        try:
            page = read_page(path, file.markup, self.dialect, sources, file.container)
        except UnreadableError as error:
            return Reading(tuple(sources.lookups), problem=str(error)), None
        lookups = tuple(dict.fromkeys(sources.lookups))
        fingerprint = sha256(ascii((file, [each.answer for each in lookups])).encode()).digest()[
            :16
        ]
        # The counts stand in for the sections. The first one shows if text precedes the title.
        outline = page._replace(sections=page.sections[:1], fingerprint=fingerprint)
        return Reading(lookups, outline), count_page(page)
