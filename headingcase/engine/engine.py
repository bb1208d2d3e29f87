"""The one path from a site to its findings, for the plugins, the command and the Python API."""

import copy
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from headingcase.base.paths import real
from headingcase.engine import cache
from headingcase.engine.baseline import Baseline, Sifted
from headingcase.engine.findings import edited
from headingcase.engine.judging import judge_pages, unread_headings
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.loader import Loader
from headingcase.engine.packing import reuse_paths
from headingcase.engine.readings import Readings
from headingcase.engine.speedups import NO_SPEEDUPS, Speedups
from headingcase.engine.teaching import Teaching, lessons_of
from headingcase.engine.verdicts import Verdicts
from headingcase.model.finding import Edits, Finding, FindingWithEdits
from headingcase.model.page import Cut
from headingcase.model.unread import Reason, Unread
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice

_NEWS_WORTH_SAVING = 0.02
"""Pieces of work for each page of the site. Fewer are quicker done again than written down."""


@dataclass(frozen=True)
class Outcome:
    loaded: LoadedSite
    reported: list[FindingWithEdits]
    """Those that the baseline does not accept."""
    unread: list[Unread]
    choices: Mapping[str, Choice]
    baseline: Baseline | None
    sifted: Sifted | None
    """What the baseline made of the findings."""

    @property
    def findings(self) -> list[Finding]:
        return [each.finding for each in self.reported]


class Engine:
    """One open site. Opening it raises `HeadingcaseError` for a bad page option."""

    def __init__(self, site: Site, speedups: Speedups = NO_SPEEDUPS) -> None:
        self.site = site
        self.baseline: Baseline | None = None
        self._uses_cache = speedups.use_cache
        reuse_paths(file.path for file in site.pages)
        stored = cache.load(site) if speedups.use_cache else cache.Stored()
        self._readings = Readings(site, stored.readings)
        self._loader = Loader(site, self._readings, speedups.read_all)
        self._teaching = Teaching(lessons_of(stored.taught, stored.readings), stored.totals)
        questions = self._teaching.knowledge.questions
        self._verdicts = Verdicts(stored.findings, stored.cases, questions, speedups.judge_all)
        self._chosen: tuple[LoadedSite, Baseline | None, dict[str, Choice]] | None = None
        self.loaded = self._caught_up()

    def use_baseline(self, path: Path | None = None) -> None:
        """By default, the one that the settings name, if they name one."""
        path = path or self.site.settings.baseline
        self.baseline = Baseline.read(path) if path else None

    def set_text(self, path: Path, text: str | None) -> None:
        """Take a file's text from memory, or with None from the disk again."""
        file = real(path)
        if text is None:
            self.site.sources.forget(file)
        else:
            self.site.sources.put(file, text)
        self._loader.read_again(file)
        self.loaded = self._caught_up()

    def check(self, only: Callable[[Path], bool] | None = None) -> Outcome:
        """The whole site, or `only` the headings in those files that it picks."""
        loaded, baseline, choices = self.loaded, self.baseline, self._choices()
        picks = functools.cache(only or (lambda file: True))
        pages = [each for each in loaded.pages if not only or any(map(picks, each.files))]
        found = [
            each for each in self._verdicts.findings(pages, choices) if picks(each.finding.path)
        ]
        sifted = baseline.sift(found, loaded) if baseline else None
        if sifted and only:
            sifted = sifted._replace(stale=[])
        reported = [each for each, _ in sifted.new] if sifted else found
        unread = [*loaded.unread, *unread_headings(pages, choices)]
        unread = [each for each in unread if picks(each.place.path)]
        return Outcome(loaded, reported, unread, choices, baseline, sifted)

    def recased_labels(self) -> dict[str, str]:
        """The right form of each title and label that `derived_labels` wants re-cased."""
        pages = [
            each._replace(settings=replace(each.settings, derived_labels="report"))
            for each in self.loaded.as_written
            if each.settings.derived_labels == "recase"
            and any(h.skip is Reason.DERIVED for h in each.headings)
        ]
        return {
            each.finding.text: each.finding.expected for each in judge_pages(pages, self._choices())
        }

    def cuts(self) -> list[Cut]:
        """Where any page's includes cut a file at some text."""
        return list(self._loader.cuts())

    def after(self, edits: Edits) -> "Engine":
        """A copy that checks the site as if these letters had been changed."""
        files = {place.path for place in edits}
        result = copy.copy(self)
        result.loaded = self.loaded.with_headings(
            lambda heading: edited(heading, edits) if heading.place.path in files else heading
        )
        return result

    def save_cache(self) -> None:
        readings, verdicts = self._readings, self._verdicts
        news = readings.news + self._teaching.news + verdicts.news
        if self._uses_cache and news > _NEWS_WORTH_SAVING * len(self.site.pages):
            stored = cache.Stored(
                readings.to_store(),
                self._taught,
                self._teaching.totals.packed(),
                verdicts.of_pages.entries,
                verdicts.of_ballots.entries,
            )
            cache.save(self.site, stored)

    def _caught_up(self) -> LoadedSite:
        self._taught = self._loader.taught()
        if change := self._teaching.change_to(lessons_of(self._taught, self._readings.current)):
            self._verdicts.forget(change)
        loaded = self._loader.loaded_site(self._teaching.knowledge)
        self._verdicts.trim(loaded)
        return loaded

    def _choices(self) -> dict[str, Choice]:
        chosen = self._chosen
        if not (chosen and chosen[0] is self.loaded and chosen[1] is self.baseline):
            recorded = self.baseline.recorded_styles(self.site) if self.baseline else {}
            choices = self._verdicts.choices(self.loaded.as_written, recorded)
            chosen = self._chosen = (self.loaded, self.baseline, choices)
        return chosen[2]
