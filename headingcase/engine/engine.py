"""The one path from a site to its findings, for the plugins, the command and the Python API."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from headingcase.base.paths import real
from headingcase.engine.baseline import Baseline, Sifted
from headingcase.engine.findings import edited
from headingcase.engine.judging import choose_styles, judge_pages, unread_headings
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.loader import Loader
from headingcase.engine.reading import ReadAll
from headingcase.model.finding import Edits, Finding, FindingWithEdits
from headingcase.model.page import Cut
from headingcase.model.unread import Reason, Unread
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice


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

    def __init__(self, site: Site, read_all: ReadAll = map) -> None:
        self.site = site
        self.baseline: Baseline | None = None
        self._loader = Loader(site, read_all)
        self.loaded = self._loader.loaded_site()
        self._last: Outcome | None = None
        self._chosen: tuple[LoadedSite, Baseline | None, dict[str, Choice]] | None = None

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
        self.loaded = self._loader.loaded_site()

    def check(self, only: Path | None = None) -> Outcome:
        """The whole site, or `only` the headings that stand in one file."""
        if only:
            return self._check(real(only))
        last = self._last
        if not (last and last.loaded is self.loaded and last.baseline is self.baseline):
            last = self._last = self._check(None)
        return last

    def _check(self, file: Path | None) -> Outcome:
        loaded, baseline, choices = self.loaded, self.baseline, self._choices()
        pages = loaded.pages
        if file:
            name = str(file)  # Paths are slow to compare.
            pages = [p for p in pages if any(str(h.place.path) == name for h in p.headings)]
        found = [each for each in judge_pages(pages, choices) if file in (None, each.finding.path)]
        sifted = baseline.sift(found, loaded) if baseline else None
        if sifted and file:
            sifted = sifted._replace(stale=[])
        reported = [each for each, _ in sifted.new] if sifted else found
        unread = [*loaded.unread, *unread_headings(pages, choices)]
        unread = [each for each in unread if file in (None, each.place.path)]
        return Outcome(loaded, reported, unread, choices, baseline, sifted)

    def recased_labels(self) -> dict[str, str]:
        """The right form of each title and label that `derived_labels` wants re-cased."""
        pages = [
            replace(each, settings=replace(each.settings, derived_labels="report"))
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

    def _choices(self) -> dict[str, Choice]:
        chosen = self._chosen
        if not (chosen and chosen[0] is self.loaded and chosen[1] is self.baseline):
            recorded = self.baseline.recorded_styles(self.site) if self.baseline else {}
            choices = choose_styles(self.loaded.as_written, recorded)
            chosen = self._chosen = (self.loaded, self.baseline, choices)
        return chosen[2]
