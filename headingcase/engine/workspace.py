"""The sites that the paths of a command, or of the Python API, lead to."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.wording import counted, first_few
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.judging import in_order
from headingcase.engine.speedups import NO_SPEEDUPS, Speedups
from headingcase.model.finding import FindingWithEdits
from headingcase.settings.options import Layer
from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site


@dataclass(frozen=True)
class Workspace:
    engines: list[Engine]
    selection: Selection
    notes: list[str]

    @property
    def problems(self) -> list[str]:
        return [problem for engine in self.engines for problem in engine.loaded.problems]

    def site_that_read(self, file: Path) -> Site:
        """The first that has, or else the first of all."""
        sites = [engine.site for engine in self.engines]
        return next((site for site in sites if file in site.sources), sites[0])

    def check(self) -> list[Outcome]:
        return [self.check_site(engine) for engine in self.engines]

    def check_site(self, engine: Engine) -> Outcome:
        """With the findings in the selected files only."""
        return engine.check(None if self.selection.covers(engine.site) else self.selection.holds)

    def save_cache(self) -> None:
        for engine in self.engines:
            engine.save_cache()


def open_workspace(
    paths: Sequence[str | os.PathLike[str]],
    flags: Layer,
    speedups: Speedups = NO_SPEEDUPS,
    *,
    use_baseline: bool = True,
    build: bool = False,
) -> Workspace:
    """Read everything first, so that bad settings stop the run before any finding."""
    selection = Selection.of(paths)
    found = find_sites(selection, flags)
    if build:
        from headingcase.engine.host_process import built_site

        found = [
            built_site(site, flags) for site in found if _may_be_selected(site, selection, found)
        ]
    engines = [
        engine for site in found if (engine := opened_if_selected(site, selection, speedups))
    ]
    for engine in engines if use_baseline else ():
        engine.use_baseline()
    sites = [engine.site for engine in engines]
    for folder in selection.folders:
        if not any(_is_selected(site, Selection(frozenset(), (folder,))) for site in sites):
            raise HeadingcaseError(
                f"{shown(folder)}: no pages found. If the site keeps them elsewhere, "
                "set its source option."
            )
    unread = {file for file in selection.files if not any(file in s.sources for s in sites)}
    listed = {real(page.path) for site in sites for page in site.pages} if unread else set()
    skipped = sorted(unread - listed)
    notes = []
    if skipped:
        names = first_few([shown(file) for file in skipped])
        files = counted(len(skipped), "file")
        more = "" if build else " If a plugin publishes one, --build sees that."
        notes.append(f"skipped {files} in which no site's headings were found: {names}.{more}")
    return Workspace(engines, selection, notes)


def distinct(outcomes: Sequence[Outcome]) -> list[FindingWithEdits]:
    """The findings of several sites in order. A file that they share follows the first site."""
    return in_order(found for outcome in reversed(outcomes) for found in outcome.reported)


def opened_if_selected(site: Site, selection: Selection, speedups: Speedups) -> Engine | None:
    """None for a site that turns out to hold none of the paths. Its mistakes do not matter then."""
    try:
        engine = Engine(site, speedups)
    except HeadingcaseError:
        if _is_selected(site, selection):
            raise
        return None
    return engine if _is_selected(site, selection) else None


def _may_be_selected(site: Site, selection: Selection, sites: Sequence[Site]) -> bool:
    """A build takes long, so other sites are built only if no site plainly holds a named file."""
    return _is_selected(site, selection) or not any(_is_selected(each, selection) for each in sites)


def _is_selected(site: Site, selection: Selection) -> bool:
    if site.pages and selection.covers(site):
        return True
    if any(file in site.sources for file in selection.files):
        return True
    return any(
        selection.holds(page.path) or selection.holds(real(page.path)) for page in site.pages
    )
