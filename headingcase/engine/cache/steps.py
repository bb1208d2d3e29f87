"""The slow steps of a check, with the results of earlier runs and on several cores."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from typing import Any

from msgspec import structs

from headingcase.engine.cache import store
from headingcase.engine.cache.packing import LazyDict, fingerprint, reuse_paths
from headingcase.engine.cache.pool import Item, MapLike, one_by_one
from headingcase.engine.judging import in_order, judge_page
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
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
        self._stored = stored = store.load(site) if on_disk else store.Stored()
        self._on_disk, self._read_all, self._judge_all = on_disk, read_all, judge_all
        tables = LazyDict[str, dict[str, int]](stored.tables, dict[str, int])
        self.counts = SiteCounts(LazyDict(stored.page_counts, PageCounts), stored.counted, tables)
        self._pages_redone = 0.0
        self._votes_changed = 0  # At most this many, since they were last counted.
        self._context_key = context_key = cache(lambda context: fingerprint(replace(context)))
        self._ballot_key = cache(lambda each: context_key(each.site) + ascii(each[:3]).encode())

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
        for outdated in set(self.counts.pages) - {page.fingerprint for page in known}:
            del self.counts.pages[outdated]
        pages_and_labels = len(self.site.pages) + len(self.site.labels)
        headings = sum([len(page.headings) for page in known])
        self._stored.findings.forget(changed, keep=_VERSIONS_KEPT * (pages_and_labels + headings))
        self._votes_changed += self._stored.cases.forget(changed, keep=_VERSIONS_KEPT * headings)

    def cases(self, ballots: Collection[Ballot]) -> Iterable[HeadingCase | None]:
        memo, keys = self._stored.cases, list(map(self._ballot_key, ballots))
        new = self._add(memo, zip(keys, ballots, strict=True), Ballot.case, HeadingCase | None)
        self._pages_redone += new / _VOTES_PER_PAGE
        return map(memo.results.__getitem__, keys)

    def keeps(self, choices: Mapping[str, Choice], old: LoadedSite, new: LoadedSite) -> bool:
        """Typing changes few votes, and a new count of a large site's would delay each key."""
        changed: set[tuple[str, Ballot, object]] = set()
        for page in set(old.as_written) ^ set(new.as_written):
            for setting, ballots in page.ballots.items():
                changed ^= {(setting, each, page.override_files) for each in ballots.values()}
        self._votes_changed += len(changed)
        settings = {*choices, *(setting for setting, *_ in changed)}
        if all(s in choices and choices[s].survives(self._votes_changed) for s in settings):
            return True
        self._votes_changed = 0
        return False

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

        def judge(page: ConfiguredPage) -> list[FindingWithEdits]:
            return list(judge_page(page, choices))

        memo, keyed = self._stored.findings, {key_of(each): each for each in pages}
        self._pages_redone += self._add(memo, keyed.items(), judge, list[FindingWithEdits])
        found = LazyDict[bytes, list[FindingWithEdits]](memo.results, list[FindingWithEdits])
        return in_order(chain.from_iterable(found[key] for key in keyed))

    def save(self) -> None:
        is_worth_it = self._pages_redone > _CHANGED_SHARE_WORTH_SAVING * len(self.site.pages)
        if self._on_disk and is_worth_it:
            known = self._stored.readings | self.readings
            files = (file for file in self.site.pages if file in known and not known[file].problem)
            readings, counted = {file: known[file] for file in files}, self.counts.counted
            store.save(self.site, structs.replace(self._stored, readings=readings, counted=counted))

    def _add(
        self,
        memo: store.Memo[Any],
        items: Iterable[tuple[bytes, Item]],
        work: Callable[[Item], object],
        kind: Any,
    ) -> int:
        """Adds the results that `memo` lacks, which are of type `kind`, and returns their number.

        An item's key must cover every input of `work` but the site's counts.
        """

        def traced(item: Item) -> tuple[object, list[str], dict[str, int]]:
            """The result, the counts that it looked up, and new phrase counts, which are slow."""
            phrases, looked_up = self.counts.tables["phrases"], self.counts.looked_up
            known = len(phrases)
            looked_up.clear()
            result = work(item)
            new_phrases = islice(reversed(phrases.items()), len(phrases) - known)
            return result, list(looked_up), dict(new_phrases)

        new = {key: item for key, item in items if key not in memo.results}
        done = self._judge_all(traced, list(new.values()), tuple[kind, list[str], dict[str, int]])
        for key, (result, looked_up, phrases) in zip(new, done, strict=True):
            memo.results[key], memo.looked_up[key] = result, looked_up
            self.counts.tables["phrases"].update(phrases)
        return len(new)
