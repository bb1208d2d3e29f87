"""The slow steps of a check, with the results of earlier runs and on several cores."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from headingcase.engine.cache import store
from headingcase.engine.cache.memo import Memo
from headingcase.engine.cache.packing import LazyDict, fingerprint, reuse_paths
from headingcase.engine.cache.pool import MapLike, one_by_one
from headingcase.engine.judging import in_order, judge_page
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.engine.steps import Reading, Steps
from headingcase.model.finding import FindingWithEdits
from headingcase.sites.site import PageFile, Site
from headingcase.styles.auto import Ballot, Choice
from headingcase.styles.case_detection import HeadingCase
from headingcase.words.counts.page import PageCounts
from headingcase.words.counts.site import CountedPage, SiteCounts

_CHANGED_SHARE_WORTH_SAVING = 0.02
"""Writing the cache takes about as long as reading and judging this share of the pages again."""
_VOTES_PER_PAGE = 20  # This many votes take about as long as one page.
_VERSIONS_KEPT = 3  # A site may be checked in turn with different flags, or on different branches.


class CachedSteps(Steps):
    def __init__(
        self,
        site: Site,
        *,
        on_disk: bool = True,
        read_all: MapLike = one_by_one,
        judge_all: MapLike = one_by_one,
    ) -> None:
        """Without `on_disk`, results are only remembered within this process."""
        super().__init__(site)
        reuse_paths(file.path for file in site.pages)
        stored = store.load(site) if on_disk else store.Stored()
        self._on_disk, self._read_all, self._stored = on_disk, read_all, stored
        self._page_counts = LazyDict[bytes, PageCounts](stored.page_counts, PageCounts)
        self._tables = LazyDict[str, dict[str, int]](stored.tables, dict[str, int])
        self.counts = SiteCounts(self._page_counts, stored.counted, self._tables)
        self._findings = Memo[list[FindingWithEdits]](
            stored.findings, list[FindingWithEdits], self.counts, judge_all
        )
        self._cases = Memo[HeadingCase | None](
            stored.cases, HeadingCase | None, self.counts, judge_all
        )
        self._pages_redone = 0
        self._context_key = cache(lambda context: fingerprint(replace(context)))
        self._ballot_key = cache(
            lambda each: self._context_key(each.site) + ascii(each[:3]).encode()
        )

    def read(self, files: Iterable[PageFile]) -> None:
        are_unchanged, stale = self.site.sources.are_unchanged, []
        for file in (file for file in files if file not in self.readings):
            reading = self._stored.readings.pop(file, None)
            if reading and are_unchanged(reading.lookups):
                self.readings[file] = reading
            else:
                stale.append(file)
        results = self._read_all(self._reader, stale, tuple[Reading, PageCounts | None])
        for file, (reading, counts) in zip(stale, results, strict=True):
            # This loads the files that a worker has read. They may have changed since.
            if are_unchanged(reading.lookups):
                self._keep(file, reading, counts)
            self._pages_redone += not reading.problem
        super().read(stale)

    def count(self, pages: set[CountedPage]) -> None:
        self._pages_redone += len(pages ^ self.counts.counted)
        changed = self.counts.update(pages)
        readings = [*self.readings.values(), *self._stored.readings.values()]
        known = [each.page for each in readings if each.page]
        for outdated in set(self._page_counts) - {page.fingerprint for page in known}:
            del self._page_counts[outdated]
        pages_and_labels = len(self.site.pages) + len(self.site.labels)
        headings = sum([len(page.headings) for page in known])
        self._findings.forget(changed, keep=_VERSIONS_KEPT * (pages_and_labels + headings))
        self._cases.forget(changed, keep=_VERSIONS_KEPT * headings)

    def cases(self, ballots: Collection[Ballot]) -> Iterable[HeadingCase | None]:
        keyed = dict(zip(map(self._ballot_key, ballots), ballots, strict=True))
        return self._cases.results(Ballot.case, keyed)

    def findings(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice]
    ) -> list[FindingWithEdits]:
        styles = {setting: (each.style.name, each.lean) for setting, each in choices.items()}
        # Hash each shared `Settings` once, without its globs, which have already been applied.
        settings_keys = {
            identity: fingerprint(replace(settings, exclude=(), overrides=()))
            for identity, settings in {id(each.settings): each.settings for each in pages}.items()
        }
        as_read = {r.page.fingerprint: r.page.headings for r in self.readings.values() if r.page}

        def key_of(each: ConfiguredPage) -> bytes:
            # The page's fingerprint covers its headings, unless the engine has changed them.
            page, both = each.page, (each.headings, each.page.headings)
            headings = [None if some is as_read.get(page.fingerprint) else some for some in both]
            rules = (settings_keys[id(each.settings)], self._context_key(each.context), styles)
            return fingerprint((page.path, page.fingerprint, headings, rules))

        keyed = {key_of(each): each for each in pages}
        found = self._findings.results(lambda each: list(judge_page(each, choices)), keyed)
        return in_order(chain.from_iterable(found))

    def save(self) -> None:
        redone = self._pages_redone + self._findings.misses + self._cases.misses / _VOTES_PER_PAGE
        if not self._on_disk or redone <= _CHANGED_SHARE_WORTH_SAVING * len(self.site.pages):
            return
        known = self._stored.readings | self.readings
        readings = (file for file in self.site.pages if file in known and not known[file].problem)
        stored = store.Stored(
            {file: known[file] for file in readings},
            self._page_counts.packable,
            self.counts.counted,
            self._tables.packable,
            self._findings.stored,
            self._cases.stored,
        )
        store.save(self.site, stored)
