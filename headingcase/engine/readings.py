"""A site's readings: the stored ones where they still hold, and new ones for the rest."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from headingcase.engine.reading import PageReader, Reading
from headingcase.engine.speedups import MapLike, one_by_one
from headingcase.sites.site import PageFile, Site


class Readings:
    def __init__(self, site: Site, stored: Mapping[PageFile, Reading]) -> None:
        self._site, self._stored = site, stored
        self._read = PageReader(site.dialect, site.sources)
        self.current: dict[PageFile, Reading] = {}
        self.news = 0
        """How many pages were read that the store lacks."""

    def load(self, files: Iterable[PageFile], read_all: MapLike = one_by_one) -> None:
        wanted = (file for file in files if file not in self.current)
        stale = [file for file in wanted if not self._accept(file, self._stored.get(file))]
        for file, reading in zip(stale, read_all(self._read, stale, Reading), strict=True):
            # For another process's reading, this loads the files, which may have changed since.
            if not self._accept(file, reading):
                self.current[file] = self._read(file)
            self.news += not reading.problem

    def read_again(self, changed: Path) -> None:
        """Only the pages that were read from this file."""
        stale = [file for file, reading in self.current.items() if changed in reading.files]
        self.current.update({file: self._read(file) for file in stale})

    def to_store(self) -> dict[PageFile, Reading]:
        """With the stored readings of those pages that this run had no need for."""
        known = {**self._stored, **self.current}
        return {
            file: reading
            for file in self._site.pages
            if (reading := known.get(file)) and not reading.problem
        }

    def _accept(self, file: PageFile, reading: Reading | None) -> bool:
        if reading is None or not self._site.sources.still_give(reading.lookups):
            return False
        self.current[file] = reading
        return True
