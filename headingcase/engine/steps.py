"""The slow steps of a check, done the plain way. `cache/steps.py` gets the same results sooner."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from headingcase.engine.judging import judge_pages
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.engine.reading import PageReader, Reading
from headingcase.model.finding import FindingWithEdits
from headingcase.sites.site import PageFile, Site
from headingcase.styles.auto import Ballot, Choice
from headingcase.styles.case_detection import HeadingCase
from headingcase.words.counts.page import PageCounts
from headingcase.words.counts.site import CountedPage, SiteCounts


class Steps:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.readings: dict[PageFile, Reading] = {}
        self.counts = SiteCounts()
        self._reader = PageReader(site.dialect, site.sources)

    def read(self, files: Iterable[PageFile]) -> None:
        """Adds the files that `readings` lacks."""
        for file in files:
            if file not in self.readings:
                self._keep(file, *self._reader(file))

    def read_again(self, changed: Path) -> None:
        """Only the pages that were read from this file."""
        for file, reading in self.readings.items():
            if changed in [each.path for each in reading.lookups if each.question == "content"]:
                self._keep(file, *self._reader(file))

    def count(self, pages: set[CountedPage]) -> None:
        self.counts.update(pages)

    def cases(self, ballots: Collection[Ballot]) -> Iterable[HeadingCase | None]:
        return [ballot.case() for ballot in ballots]

    def findings(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice]
    ) -> list[FindingWithEdits]:
        return judge_pages(pages, choices)

    def save(self) -> None:
        """The plain steps keep nothing for the next run."""

    def _keep(self, file: PageFile, reading: Reading, counts: PageCounts | None) -> None:
        self.readings[file] = reading
        if reading.page and counts:
            self.counts.pages[reading.page.fingerprint] = counts
