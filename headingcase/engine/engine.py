"""One open site: loads its pages, chooses their styles, judges them and applies the baseline."""

import copy
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from headingcase.base.paths import real
from headingcase.engine.baseline import Baseline, Sifted
from headingcase.engine.failures import failing_pages, place_to_skip, without_failed
from headingcase.engine.findings import edited
from headingcase.engine.judging import choose_styles, unread_headings
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.engine.loading.loader import Loader
from headingcase.engine.steps import Steps
from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.unread import Reason, Unread
from headingcase.settings.options import Layer
from headingcase.styles.auto import Choice

Result = TypeVar("Result")


@dataclass(frozen=True)
class Outcome:
    loaded: LoadedSite
    reported: list[FindingWithEdits]
    """The findings that the baseline does not accept."""
    doubts: list[FindingWithEdits]
    """The doubts that it does not accept."""
    unread: list[Unread]
    choices: Mapping[str, Choice]
    baseline: Baseline | None
    sifted: Sifted | None
    """The findings matched against the baseline, if there is one."""


class Engine:
    """Opening a site raises `HeadingcaseError` for a bad page option."""

    def __init__(self, steps: Steps) -> None:
        self.site, self.steps = steps.site, steps
        self.baseline: Baseline | None = None
        self.loader = Loader(steps)
        self.loaded = self.loader.load()
        self._choices: dict[str, Choice] | None = None
        self._has_failed = False

    def use_baseline(self, path: Path | None = None) -> None:
        """Load the baseline at `path`, or else the one in the settings, if any."""
        path = path or self.site.settings.baseline
        self.baseline, self._choices = Baseline.read(path) if path else None, None

    def set_text(self, path: Path, text: str | None) -> None:
        """Take a file's text from memory, or with None from the disk again."""
        file = real(path)
        if text is None:
            self.site.sources.forget(file)
        else:
            self.site.sources.put(file, text)
        self.steps.read_again(file)
        old, self.loaded = self.loaded, self.loader.load()
        # A page that failed is back, and only a new vote shows whether it fails again.
        choices = None if self._has_failed else self._choices
        self._choices, self._has_failed = None, False
        if choices:
            self.guarded(lambda pages: [each.ballots for each in pages], self.loaded.as_written)
            self._choices = choices if self.steps.keeps(choices, old, self.loaded) else None

    def judge(self, only: Callable[[Path], bool] | None = None) -> Outcome:
        """Judge the files that pass `only`, or all."""
        baseline, choices = self.baseline, self.choices()
        picks = functools.cache(only or (lambda file: True))
        pages, found = self.guarded(
            lambda pages: (pages, self.steps.findings(pages, choices)),
            [each for each in self.loaded.pages if not only or any(map(picks, each.files))],
        )
        loaded, found = self.loaded, [each for each in found if picks(each.finding.path)]
        sifted = baseline.sift(found, loaded) if baseline else None
        if sifted:
            new = {each.heading.place for each, _ in sifted.new}
            found = [each for each in found if each.heading.place in new]
            sifted = sifted._replace(stale=[]) if only else sifted
        reported = [each for each in found if not each.finding.doubt]
        doubts = [each for each in found if each.finding.doubt]
        unread = [*loaded.unread, *unread_headings(pages, choices)]
        unread = [each for each in unread if picks(each.place.path)]
        return Outcome(loaded, reported, doubts, unread, choices, baseline, sifted)

    def choices(self) -> dict[str, Choice]:
        if self._choices is None:
            recorded = self.baseline.recorded_styles(self.site) if self.baseline else {}
            self._choices = self.guarded(
                lambda pages: choose_styles(pages, recorded, self.steps.cases),
                self.loaded.as_written,
            )
        return self._choices

    def guarded(
        self, work: Callable[[Sequence[ConfiguredPage]], Result], pages: Sequence[ConfiguredPage]
    ) -> Result:
        """`work(pages)`, without any page on which it fails. Such a page becomes unreadable."""
        try:
            return work(pages)
        except Exception:
            failing = failing_pages(work, pages)
            failures = {place_to_skip(page, self.site): failure for page, failure in failing}
            if not failures:
                raise
        self.loaded, self._has_failed = without_failed(self.loaded, failures), True
        others = [each for each in pages if place_to_skip(each, self.site) not in failures]
        return self.guarded(work, others)

    def recased_labels(self) -> dict[str, str]:
        """The right form of each title and label that `derived_labels` wants re-cased."""
        choices = self.choices()
        pages = [
            replace(each, settings=replace(each.settings, derived_labels="report"))
            for each in self.loaded.as_written
            if each.settings.derived_labels == "recase"
            and any(heading.skip is Reason.DERIVED for heading in each.headings)
        ]
        found = self.guarded(lambda pages: self.steps.findings(pages, choices), pages)
        findings = (each.finding for each in found)
        return {each.text: each.expected for each in findings if not each.doubt}

    def under(self, layer: Layer) -> "Engine":
        """A copy that checks the site as if it had these styles."""
        settings = self.site.settings.under(layer)
        return self._with_pages(lambda page: page.under(settings))

    def after(self, edits: Edits) -> "Engine":
        """A copy that checks the site as if these letters had been changed."""
        files = {place.path for place in edits}

        def changed(page: ConfiguredPage) -> ConfiguredPage:
            headings = (edited(h, edits) if h.place.path in files else h for h in page.headings)
            return replace(page, headings=tuple(headings))

        return self._with_pages(changed)

    def _with_pages(self, change: Callable[[ConfiguredPage], ConfiguredPage]) -> "Engine":
        result, loaded = copy.copy(self), self.loaded
        pages = list(map(change, loaded.pages))
        as_written = list(map(change, loaded.as_written)) if self.site.published else pages
        result.loaded, result._choices = replace(loaded, pages=pages, as_written=as_written), None
        return result
