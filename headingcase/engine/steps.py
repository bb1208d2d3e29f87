"""The slow steps of a check, with no cache. `cache/steps.py` gets the same results sooner."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import UnreadableError, internal_error
from headingcase.base.paths import shown
from headingcase.base.sources import Lookup, Sources
from headingcase.engine.failures import ExcludeSetting
from headingcase.engine.judging import in_order, judge_page
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.model.finding import FindingWithEdits
from headingcase.model.page import Page
from headingcase.readers.dialect import Dialect
from headingcase.sites.languages import language_of
from headingcase.sites.site import PageFile, Site
from headingcase.styles.auto import Ballot, Choice
from headingcase.styles.case_detection import HeadingCase
from headingcase.words.counts.page import PageCounts, count_page
from headingcase.words.counts.site import CountedPage, SiteCounts


class Reading(NamedTuple):
    lookups: tuple[Lookup, ...]
    """The reader's disk lookups, which tell the cache whether the page has changed."""
    page: Page | None = None
    problem: str | None = None
    """Why there is no page."""


def read_file(
    file: PageFile, dialect: Dialect, sources: Sources, exclude: ExcludeSetting
) -> tuple[Reading, PageCounts | None]:
    """Reads one page, and counts its words."""
    # A run that finds every page in the cache need not load the parsers.
    from headingcase.readers.page import read_page

    path = file.path
    if file.markup is None:
        return Reading((), Page(path, path, generated=file.generated)), None
    if os.path.islink(path) and not os.path.exists(path):
        return Reading((), problem=f"{shown(path)}: a broken link to {os.readlink(path)}"), None
    sources.lookups.clear()
    try:
        page = read_page(path, file.markup, dialect, sources, file.container)
        page = page._replace(language=language_of(page))
        counts = count_page(page)
    except UnreadableError as error:
        return Reading(tuple(sources.lookups), problem=str(error)), None
    except Exception as error:
        problem = exclude.problem(path, internal_error(error))
        return Reading(tuple(sources.lookups), problem=problem), None
    lookups = tuple(dict.fromkeys(sources.lookups))
    inputs = ascii((file, [each.answer for each in lookups]))
    fingerprint = sha256(inputs.encode()).digest()[:16]
    # The counts stand in for the sections. The first one shows if text precedes the title.
    outline = page._replace(sections=page.sections[:1], fingerprint=fingerprint)
    return Reading(lookups, outline), counts


class Steps:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.readings: dict[PageFile, Reading] = {}
        self.counts = SiteCounts()
        self._reader = partial(
            read_file, dialect=site.dialect, sources=site.sources, exclude=ExcludeSetting.of(site)
        )

    def read(self, files: Iterable[PageFile]) -> None:
        """Read the files that are not yet in `readings`."""
        for file in files:
            if file not in self.readings:
                self._keep(file, *self._reader(file))

    def read_again(self, changed: Path) -> None:
        """Re-read the pages that were read from the changed file, or that include it."""
        for file, reading in self.readings.items():
            if changed in [each.path for each in reading.lookups if each.question == "content"]:
                self._keep(file, *self._reader(file))

    def count(self, pages: set[CountedPage]) -> None:
        self.counts.update(pages)

    def cases(self, ballots: Collection[Ballot]) -> Iterable[HeadingCase | None]:
        return [ballot.case() for ballot in ballots]

    def keeps(self, choices: Mapping[str, Choice], old: LoadedSite, new: LoadedSite) -> bool:
        """Whether an edit has surely left the choices as they were, though not their votes."""
        return False

    def findings(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice]
    ) -> list[FindingWithEdits]:
        return in_order(found for page in pages for found in judge_page(page, choices))

    def save(self) -> None:
        """The plain steps keep nothing for the next run."""

    def _keep(self, file: PageFile, reading: Reading, counts: PageCounts | None) -> None:
        self.readings[file] = reading
        if reading.page and counts:
            self.counts.pages[reading.page.fingerprint] = counts
