"""The sites that the paths of a command, or of the Python API, lead to."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.wording import counted, first_few
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.judging import in_order
from headingcase.engine.reading import ReadAll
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

    def check(self) -> list[Outcome]:
        return [self.check_site(engine) for engine in self.engines]

    def check_site(self, engine: Engine) -> Outcome:
        """With the findings in the selected files only."""
        outcome = engine.check()
        if self.selection.covers(engine.site):
            return outcome
        selected = [each for each in outcome.reported if self.selection.holds(each.finding.path)]
        return replace(outcome, reported=selected)


def open_workspace(
    paths: Sequence[str | os.PathLike[str]],
    flags: Layer,
    read_all: ReadAll = map,
    *,
    use_baseline: bool = True,
) -> Workspace:
    """Read everything first, so that bad settings stop the run before any finding."""
    selection = Selection.of(paths)
    opened = (Engine(site, read_all) for site in find_sites(selection, flags))
    engines = [engine for engine in opened if _is_selected(engine.site, selection)]
    for engine in engines if use_baseline else ():
        engine.use_baseline()
    sites = [engine.site for engine in engines]
    for folder in selection.folders:
        if not any(_is_selected(site, Selection(frozenset(), (folder,))) for site in sites):
            raise HeadingcaseError(
                f"{shown(folder)}: no pages found. If the site keeps them elsewhere, "
                "set its source option."
            )
    skipped = sorted(f for f in selection.files if not any(f in site.sources for site in sites))
    notes = []
    if skipped:
        names = first_few([shown(file) for file in skipped])
        notes.append(f"skipped {counted(len(skipped), 'file')} that no site publishes: {names}")
    return Workspace(engines, selection, notes)


def distinct(outcomes: Sequence[Outcome]) -> list[FindingWithEdits]:
    """The findings of several sites in order. A file that they share follows the first site."""
    return in_order(found for outcome in reversed(outcomes) for found in outcome.reported)


def _is_selected(site: Site, selection: Selection) -> bool:
    if site.pages and selection.covers(site):
        return True
    if any(file in site.sources for file in selection.files):
        return True
    return any(
        selection.holds(page.path) or selection.holds(real(page.path)) for page in site.pages
    )
