"""One site's results from earlier runs: its pages as read, their counts, votes and verdicts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from headingcase.base.serialization import reuse_paths
from headingcase.base.sources import Sources
from headingcase.engine.cache import files
from headingcase.engine.cache.choices import LastChoices
from headingcase.engine.cache.records import (
    LazyDict,
    Packed,
    Stored,
    StoredPage,
    fingerprint,
    for_storing,
)
from headingcase.engine.cache.tracking import Memo, TrackedFacts, keys_of
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.judging import JudgedPage, judge_page
from headingcase.engine.reading import Reading
from headingcase.engine.voting import Vote, vote_on
from headingcase.engine.workers import MapLike
from headingcase.model.heading import Heading
from headingcase.settings.options import Settings
from headingcase.sites.site import PageFile, Site
from headingcase.styles.auto import Ballot, Choice
from headingcase.words.context import SiteContext
from headingcase.words.counts.page_counts import PageCounts
from headingcase.words.counts.site_counts import Changes, SiteCounts

_CHANGED_SHARE_WORTH_SAVING = 0.02
"""Writing the cache takes about as long as reading and judging this share of the pages again."""
_VOTES_PER_PAGE = 20  # This many votes take about as long as one page.
_VERSIONS_KEPT = 3  # A site may be checked in turn with different flags, or on different branches.


class Store:
    def __init__(self, site: Site, *, on_disk: bool = True, for_editor: bool = False) -> None:
        """Without `on_disk`, results are only remembered within this process.

        With `for_editor`, `auto` keeps its choice while too few votes have changed to move it. The
        numbers of votes may then be out of date, but an editor does not show them.
        """
        reuse_paths(file.path for file in site.pages)
        self._site, self._on_disk, self._for_editor = site, on_disk, for_editor
        self._stored = stored = files.load(site) if on_disk else Stored()
        self._pages = {each.file: each for each in stored.pages}
        self._page_counts: dict[bytes, Any] = {
            key: Packed(raw, PageCounts) for key, raw in stored.page_counts.items()
        }
        self.counts = SiteCounts(
            {each: self._page_counts[each.fingerprint] for each in stored.counted},
            LazyDict(stored.tables, dict[str, int]),
        )
        self.facts = TrackedFacts(self.counts)
        self._verdicts = Memo[JudgedPage](stored.verdicts, JudgedPage, self.facts)
        self._votes = Memo[Vote](stored.votes, Vote, self.facts)
        self._last_choices: LastChoices | None = None
        self._headings_as_read: dict[Path, Sequence[Heading]] = {}
        self._pages_read = 0
        self._most_verdicts = self._most_votes = 0

    def reading(self, file: PageFile, sources: Sources) -> Reading | None:
        """The page as it was read before, unless one of its files has changed."""
        stored = self._pages.get(file)
        if not stored or not sources.are_unchanged(stored.lookups):
            return None
        headings: Any = Packed(stored.headings, tuple[Heading, ...])
        self._headings_as_read[file.path] = headings
        counts = self._page_counts.get(stored.page.fingerprint)
        return Reading(stored.lookups, stored.page._replace(headings=headings), counts)

    def note_reading(self, reading: Reading) -> None:
        if reading.page:
            self._headings_as_read[reading.page.path] = reading.page.headings
            self._pages_read += 1

    def note_changes(self, changes: Changes | None) -> None:
        """Invalidate the results that depend on `changes`, which `SiteCounts.update` returned."""
        keys = changes and keys_of(changes)
        for memo in (self._verdicts, self._votes):
            memo.note(keys)

    def verdicts(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice], map_all: MapLike
    ) -> list[JudgedPage]:
        styles = {setting: (each.style.name, each.lean) for setting, each in choices.items()}
        # Many pages share one `Settings`, which is slow to compare, so they go by identity.
        distinct = {id(each.settings): each.settings for each in pages}
        settings_keys = {identity: _settings_key(each) for identity, each in distinct.items()}

        def key_of(each: ConfiguredPage) -> bytes:
            # The page's fingerprint covers its headings, unless the engine has changed them.
            page, as_read = each.page, self._headings_as_read.get(each.page.path)
            headings = [None if own is as_read else own for own in (each.headings, page.headings)]
            rules = (settings_keys[id(each.settings)], _context_key(each.context))
            chosen = styles if each.settings.has_vote else None
            return fingerprint((page.path, page.fingerprint, headings, rules, chosen))

        keys = list(map(key_of, pages))
        judge = partial(judge_page, choices=choices)
        found = self._verdicts.results(dict(zip(keys, pages, strict=True)), judge, map_all)
        whole_site = len(self._site.pages) + len(self._site.labels)
        self._most_verdicts = max(self._most_verdicts, whole_site, len(found))
        return [found[key] for key in keys]

    def votes(self, ballots: Sequence[Ballot], map_all: MapLike) -> list[Vote]:
        keys = [_context_key(each.site) + ascii(each[:3]).encode() for each in ballots]
        found = self._votes.results(dict(zip(keys, ballots, strict=True)), vote_on, map_all)
        self._most_votes = max(self._most_votes, len(found))
        return [found[key] for key in keys]

    def choices(
        self, pages: Sequence[ConfiguredPage], choose: Callable[[], Mapping[str, Choice]]
    ) -> Mapping[str, Choice]:
        if not self._for_editor:
            return choose()
        last = self._last_choices
        if not last or not last.still_hold(pages, self._votes.drop_outdated()):
            self._last_choices = last = LastChoices(choose(), pages)
        return last.choices

    def is_worth_saving(self) -> bool:
        redone = self._pages_read + self._verdicts.computed + self._votes.computed / _VOTES_PER_PAGE
        return self._on_disk and redone > _CHANGED_SHARE_WORTH_SAVING * len(self._site.pages)

    def save(self, readings: Mapping[PageFile, Reading]) -> None:
        """`counts` must be the sum of these readings."""
        pages = {file: self._pages[file] for file in self._site.pages if file in self._pages}
        page_counts = dict(self._page_counts)
        for file, (lookups, page, counts, _) in readings.items():
            pages.pop(file, None)
            if page:
                headings = for_storing(page.headings)
                pages[file] = StoredPage(file, lookups, page._replace(headings=()), headings)
                page_counts[page.fingerprint] = counts
        fingerprints = (each.page.fingerprint for each in pages.values())
        stored = self._stored
        stored.pages, stored.counted = list(pages.values()), list(self.counts.counted)
        stored.page_counts = {key: for_storing(page_counts[key]) for key in fingerprints if key}
        for memo, needed in (
            (self._verdicts, self._most_verdicts),
            (self._votes, self._most_votes),
        ):
            memo.drop_outdated()
            if needed:
                memo.keep_newest(_VERSIONS_KEPT * needed)
        files.save(self._site, stored)


def _settings_key(settings: Settings) -> bytes:
    """A hash of the settings, leaving out `exclude` and `overrides`, which are already applied."""
    return fingerprint(replace(settings, exclude=(), overrides=()))


@lru_cache(maxsize=1000)
def _context_key(context: SiteContext) -> bytes:
    return fingerprint(replace(context))  # The copy has no cached properties.
