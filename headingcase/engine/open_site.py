"""An open site: its pages are read and counted, and it can be judged."""

import copy
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from headingcase.base.sources import reading_unsaved
from headingcase.engine.baseline import Baseline
from headingcase.engine.cache.store import Store
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.failures import ExcludeSetting, place_to_skip, problem_at, unreadable_at
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.judging import JudgedPage, judge_page
from headingcase.engine.loading.configuring import Configurer
from headingcase.engine.loading.selecting import reason_before_reading, select_content
from headingcase.engine.reading import Reading, read_file
from headingcase.engine.result import SiteResult
from headingcase.engine.voting import (
    Group,
    Grouping,
    Vote,
    auto_groups,
    ballots_by_group,
    settings_left_to_auto,
    vote_on,
)
from headingcase.engine.workers import ONE_PROCESS, Workers
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.unread import Unread
from headingcase.settings.options import Layer
from headingcase.sites.discovery import read_site
from headingcase.sites.ownership import Ownership
from headingcase.sites.site import PageFile, Site
from headingcase.styles.auto import Ballot, CaseCounts, Choice, choose
from headingcase.styles.catalog import STYLES
from headingcase.words.context import SiteContext
from headingcase.words.counts.site_counts import SiteCounts

FileFilter = Callable[[Path], bool]

_OPTIONS_THAT_SELECT_PAGES = frozenset({"exclude", "generated", "overrides"})


class OpenSite:
    """A snapshot of a site. To apply edits or other settings, `with_changes` makes a new one.

    Opening a site raises `HeadingcaseError` for a bad page option or a damaged baseline. A page
    that cannot be read raises nothing, and is listed in `problems`.
    """

    def __init__(
        self,
        site: Site,
        store: Store | None = None,
        workers: Workers = ONE_PROCESS,
        *,
        use_baseline: bool = True,
    ) -> None:
        self.site, self._store, self._workers = site, store, workers
        self._counts = store.counts if store else SiteCounts()
        """The word counts, shared with the copies that `with_changes` makes.

        Call `_sync_counts` before using them, since they may hold the totals of another copy.
        """
        self._readings: dict[PageFile, Reading] = {}
        self._choices: Mapping[str, Choice] | None = None
        self._apply_exclusions()
        self._select_pages()
        self._configurer = self._new_configurer()
        self.baseline = self._read_baseline() if use_baseline else None

    def with_changes(
        self, texts: Mapping[Path, str | None] | None = None, settings: Layer | None = None
    ) -> "OpenSite":
        """A copy of the site in which files have the given `texts`, and `settings` override its
        own.

        A file whose text is None is read from disk again. Settings are not reloaded from the
        configuration file, so a change to them must be passed in `settings`.
        """
        texts, settings = texts or {}, settings or {}
        other, site = copy.copy(self), self.site
        other.site = replace(
            site, settings=site.settings.under(settings), sources=site.sources.with_texts(texts)
        )
        if any(label.place.path in texts for label in site.labels):
            other.site = replace(other.site, labels=_read_again(other.site).labels)
        other._readings, other._choices = dict(self._readings), None
        stale = [file for file, each in self._readings.items() if texts and each.depends_on(texts)]
        other._read(stale)
        selects_other_pages = not _OPTIONS_THAT_SELECT_PAGES.isdisjoint(settings)
        if selects_other_pages:
            other._apply_exclusions()
        if selects_other_pages or stale or any(path in site.sources for path in texts):
            other._select_pages()
        if settings or other._content.listed_names != self._content.listed_names:
            other._configurer = other._new_configurer()
        if "baseline" in settings or (self.baseline and self.baseline.is_among(texts)):
            other.baseline = other._read_baseline()
        return other

    def judge(
        self, only: FileFilter | None = None, choices: Mapping[str, Choice] | None = None
    ) -> SiteResult:
        """Judge the headings in the files that pass `only`, or in all.

        `choices` from an earlier result spare a new count of the votes for `auto`.
        """
        pages = self.configured_pages(only)
        if choices is None:
            choices = self.choices() if any(each.settings.has_vote for each in pages) else {}
        judged = self.judge_pages(pages, choices)
        headings = [each for page in judged for each in page.headings]
        unread = [*self.unread, *(each for page in judged for each in page.unread)]
        if only:
            headings = [each for each in headings if only(each.heading.place.path)]
            unread = [each for each in unread if only(each.place.path)]
        if self.site.published:
            headings = self._marked_if_only_built(headings)
        baseline, accepted, stale = self.baseline, {}, []
        if baseline:
            accepted = baseline.match(
                headings, lambda: [p.headings for p in self.configured_pages()]
            )
            # An entry for a page that could not be read may still match.
            stale = [] if only or self.problems else baseline.unmatched(accepted, self.site)
        return SiteResult(
            self.site,
            headings,
            choices,
            baseline,
            accepted,
            stale,
            unread,
            self.notes,
            self.page_count,
        )

    def judge_pages(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice]
    ) -> Sequence[JudgedPage]:
        """`pages` come from `configured_pages`, perhaps with fewer headings or other settings."""
        self._sync_counts()
        if self._store:
            judged = self._store.verdicts(pages, choices, self._workers.judge)
        else:
            judge = partial(judge_page, choices=choices)
            judged = list(self._workers.judge(judge, pages, JudgedPage))
        for page, result in zip(pages, judged, strict=True):
            if result.failure:
                self._report_page(page, result.failure)
        return judged

    def count_votes(
        self, pages: Iterable[ConfiguredPage], groups_of: Grouping[Group]
    ) -> dict[Group, CaseCounts]:
        """For each group: how many headings are in sentence case, in title case, or in either."""
        groups = ballots_by_group(pages, groups_of, self._report_page)
        ballots = list(dict.fromkeys(ballot for group in groups.values() for ballot in group))
        votes = dict(zip(ballots, self._votes_on(ballots), strict=True))
        for ballot in (ballot for ballot, vote in votes.items() if vote.failure):
            for page in (group[ballot] for group in groups.values() if ballot in group):
                self._report_page(page, votes[ballot].failure)
        return {name: Counter(votes[each].case for each in group) for name, group in groups.items()}

    def choices(self) -> Mapping[str, Choice]:
        """The style that `auto` chooses for `title` and for `headings`, where they use `auto`."""
        if self._choices is None:
            pages = self.pages_left_to_auto()
            count = partial(self._choose, pages)
            self._choices = self._store.choices(pages, count) if self._store else count()
        return self._choices

    def pages_left_to_auto(self) -> list[ConfiguredPage]:
        """The pages that use `auto`.

        They are taken from the source and not from the build, so that the command and the plugins
        count the same votes.
        """
        return [each for each in self.configured_pages(as_written=True) if each.settings.has_vote]

    def configured_pages(
        self, only: FileFilter | None = None, *, as_written: bool = False
    ) -> list[ConfiguredPage]:
        """The pages and labels that may have headings in the files that pass `only`."""
        self._sync_counts()
        content = self._content
        pages = self._configurer.configure(content.written if as_written else content.built, only)
        if self._failures:
            return [each for each in pages if place_to_skip(each, self.site) not in self._failures]
        return pages

    def all_pages(self) -> dict[PageFile, Page]:
        """Every page as it was read, even one that is skipped, since a fix can break that too."""
        self._read([file for file in self.site.pages if file not in self._readings])
        return {file: page for file in self.site.pages if (page := self._readings[file].page)}

    def report_failure(self, place: Place, failure: str) -> None:
        """Record an internal error on a page or label, which then counts as unreadable."""
        self._failures.setdefault(place, failure)

    def save_cache(self) -> None:
        if self._store and self._store.is_worth_saving():
            self._sync_counts()
            self._store.save(self._readings)

    @property
    def context(self) -> SiteContext:
        """The site's counts, with the site-wide settings."""
        self._sync_counts()
        return self._configurer.site_context

    @property
    def notes(self) -> Sequence[str]:
        return self._content.notes

    @property
    def problems(self) -> list[str]:
        """Why some files could not be read. Judging can add to them."""
        failed = (problem_at(*each, self.site) for each in self._failures.items())
        return [*self._content.problems, *failed]

    @property
    def unread(self) -> list[Unread]:
        """The pages and includes that were not read."""
        return [*self._content.unread, *(unreadable_at(each, self.site) for each in self._failures)]

    @property
    def page_count(self) -> int:
        pages = self._content.built.pages
        failed = (page for page in pages if Place(page.path, 1) in self._failures)
        return len(pages) - (len(list(failed)) if self._failures else 0)

    def _report_page(self, page: ConfiguredPage, failure: str) -> None:
        self.report_failure(place_to_skip(page, self.site), failure)

    def _apply_exclusions(self) -> None:
        self.reason_to_skip = cache(Ownership(self.site).reason_to_skip)
        reason_of = partial(reason_before_reading, self.site, self.reason_to_skip)
        self._skipped = {file: reason_of(file) for file in self.site.pages}
        self._read(
            [f for f, reason in self._skipped.items() if not reason and f not in self._readings]
        )

    def _read(self, files: Sequence[PageFile]) -> None:
        site, store, missing = self.site, self._store, []
        for file in files:
            if reading := store and store.reading(file, site.sources):
                self._readings[file] = reading
            else:
                missing.append(file)
        if not missing:
            return
        exclude = ExcludeSetting.of(site)
        read = partial(read_file, dialect=site.dialect, sources=site.sources, exclude=exclude)
        for file, reading in zip(missing, self._workers.read(read, missing, Reading), strict=True):
            # This loads the files that a worker has read, and they may have changed since.
            is_current = site.sources.are_unchanged(reading.lookups)
            self._readings[file] = reading if is_current else read(file)
            if store:
                store.note_reading(self._readings[file])

    def _select_pages(self) -> None:
        self._content = select_content(
            self.site, self._skipped, self._readings, self.reason_to_skip
        )
        self._failures = dict(self._content.failures)
        """Internal errors by place. Copies from `with_changes` share this until they reselect
        pages.
        """

    def _new_configurer(self) -> Configurer:
        facts = self._store.facts if self._store else self._counts
        return Configurer(self.site, facts, self._content.listed_names)

    def _read_baseline(self) -> Baseline | None:
        path = self.site.settings.baseline
        return Baseline.read(path) if path else None

    def _sync_counts(self) -> None:
        if self._counts.counted is not self._content.counted:
            changes = self._counts.update(self._content.counted)
            if self._store:
                self._store.note_changes(changes)

    def _choose(self, pages: Sequence[ConfiguredPage]) -> dict[str, Choice]:
        recorded = self.baseline.recorded_styles(self.site) if self.baseline else {}
        votes = cache(lambda: self.count_votes(pages, auto_groups))
        return {
            setting: choose(setting, votes, STYLES.get(recorded.get(setting, "")))
            for setting in settings_left_to_auto(pages)
        }

    def _votes_on(self, ballots: Sequence[Ballot]) -> Iterable[Vote]:
        self._sync_counts()
        if self._store:
            return self._store.votes(ballots, self._workers.judge)
        return self._workers.judge(vote_on, ballots, Vote)

    def _marked_if_only_built(self, headings: Sequence[JudgedHeading]) -> list[JudgedHeading]:
        """Set `needs_build` on the headings that the build has but the source does not."""
        pages = self.configured_pages(as_written=True)
        written = {heading.place for page in pages for heading in page.headings}
        return [each._replace(needs_build=each.heading.place not in written) for each in headings]


def _read_again(site: Site) -> Site:
    """Only a site with a configuration has labels."""
    assert site.config
    with reading_unsaved(site.sources.unsaved_texts()):
        return read_site(site.config, {"source": site.source})
