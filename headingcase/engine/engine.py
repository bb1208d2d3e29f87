"""The one path from a site to its findings, for the plugins, the command and the Python API."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from headingcase.base.paths import real
from headingcase.engine.baseline import Baseline, Entry
from headingcase.engine.findings import edited
from headingcase.engine.judging import choose_styles, judge_pages
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.loader import Loader
from headingcase.engine.published import HostTitle, as_built
from headingcase.engine.reading import ReadAll
from headingcase.model.finding import Edits, Finding, FindingWithEdits
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice


@dataclass(frozen=True)
class Outcome:
    loaded: LoadedSite
    reported: list[FindingWithEdits]
    """Those that the baseline does not accept."""
    choices: Mapping[str, Choice]
    baseline: Baseline | None
    accepted: int
    stale: list[Entry]
    """The baseline's entries that no longer match."""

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

    def check(
        self,
        only: Path | None = None,
        published: Mapping[Path, Sequence[HostTitle] | None] | None = None,
    ) -> Outcome:
        """The whole site, or `only` the headings that stand in one file.

        A host that knows the outline better than the readers passes it as `published`. The votes
        of `auto` always come from the readers, or they would differ between callers.
        """
        loaded, baseline = self.loaded, self.baseline
        choices = choose_styles(
            loaded.pages, baseline.recorded_styles(self.site) if baseline else {}
        )
        pages = (as_built(loaded, published) if published else loaded).pages
        file = only and real(only)
        if file:
            pages = [each for each in pages if file in {each.page.file, *each.page.includes}]
        found = [each for each in judge_pages(pages, choices) if file in (None, each.finding.path)]
        reported, stale = baseline.sift(found, loaded) if baseline else (found, [])
        accepted = len(found) - len(reported)
        return Outcome(loaded, reported, choices, baseline, accepted, [] if file else stale)

    def after(self, edits: Edits) -> "Engine":
        """A copy that checks the site as if these letters had been changed."""
        files = {place.path for place in edits}
        result = copy.copy(self)
        result.loaded = self.loaded.with_headings(
            lambda page: (
                edited(each, edits) if each.place.path in files else each for each in page.headings
            )
        )
        return result
