"""Reads one page, and counts its words."""

import os
from collections.abc import Container
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import UnreadableError, internal_error
from headingcase.base.paths import shown
from headingcase.base.sources import Lookup, Sources
from headingcase.engine.failures import ExcludeSetting
from headingcase.model.page import Page
from headingcase.readers.dialect import Dialect
from headingcase.sites.languages import language_of
from headingcase.sites.site import PageFile
from headingcase.words.counts.page_counts import PageCounts, count_page


class Reading(NamedTuple):
    lookups: tuple[Lookup, ...]
    """The reader's disk lookups. The cached page is valid while their results are unchanged."""
    page: Page | None = None
    """The page with `sections` emptied, since only their word `counts` are needed later."""
    counts: PageCounts | None = None
    problem: str | None = None
    """Why there is no page."""

    def depends_on(self, files: Container[Path]) -> bool:
        return any(each.question == "content" and each.path in files for each in self.lookups)


def read_file(
    file: PageFile, dialect: Dialect, sources: Sources, exclude: ExcludeSetting
) -> Reading:
    # A run that finds every page in the cache need not load the parsers.
    from headingcase.readers.read_page import read_page

    path = file.path
    if file.markup is None:
        return Reading((), Page(path, path, generated=file.generated))
    if os.path.islink(path) and not os.path.exists(path):
        return Reading((), problem=f"{shown(path)}: a broken link to {os.readlink(path)}")
    sources.lookups.clear()
    try:
        page = read_page(path, file.markup, dialect, sources, file.container)
        page = page._replace(language=language_of(page))
        counts = count_page(page)
    except UnreadableError as error:
        return Reading(tuple(sources.lookups), problem=str(error))
    except Exception as error:
        return Reading(tuple(sources.lookups), problem=exclude.problem(path, internal_error(error)))
    lookups = tuple(dict.fromkeys(sources.lookups))
    inputs = ascii((file, [each.answer for each in lookups]))
    fingerprint = sha256(inputs.encode()).digest()[:16]
    return Reading(lookups, page._replace(sections=(), fingerprint=fingerprint), counts)
