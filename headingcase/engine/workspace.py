"""The one path from sites to their findings, for the command, the API, builds and the editor."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.wording import counted, first_few
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.judging import in_order
from headingcase.engine.steps import Steps
from headingcase.model.finding import Finding, FindingWithEdits
from headingcase.settings.options import Layer
from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site

StepsFor = Callable[[Site], Steps]


class Checked(NamedTuple):
    reported: list[FindingWithEdits]
    """The findings of all sites in order. `fix/safety.py` may yet refuse their fixes."""
    doubts: list[FindingWithEdits]
    outcomes: list[Outcome]

    @property
    def findings(self) -> list[Finding]:
        return [each.finding for each in self.reported]

    @property
    def shown(self) -> list[FindingWithEdits]:
        """The findings, with the doubts that the settings want listed."""
        listed = [each for each in self.doubts if each.is_shown]
        return in_order([*self.reported, *listed]) if listed else self.reported


@dataclass(frozen=True)
class Workspace:
    engines: list[Engine]
    selection: Selection
    notes: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[str]:
        return [problem for engine in self.engines for problem in engine.loaded.problems]

    def check(self) -> Checked:
        outcomes = [self.judge(engine) for engine in self.engines]
        # For a file that two sites share, the first site's findings win.
        found = in_order(each for outcome in reversed(outcomes) for each in outcome.reported)
        doubts = in_order(each for outcome in reversed(outcomes) for each in outcome.doubts)
        return Checked(found, doubts, outcomes)

    def judge(self, engine: Engine) -> Outcome:
        """Judge the selected files of one site."""
        return engine.judge(None if self.selection.covers(engine.site) else self.selection.holds)

    def save_cache(self) -> None:
        for engine in self.engines:
            engine.steps.save()


def open_workspace(
    paths: Sequence[str | os.PathLike[str]],
    flags: Layer,
    steps_for: StepsFor = Steps,
    *,
    use_baseline: bool = True,
    build: bool = False,
) -> Workspace:
    """Read everything first, so that bad settings stop the run before any finding."""
    selection = Selection.of(paths)
    found = find_sites(selection, flags)
    if build:
        from headingcase.engine.host_process import built_site

        # A build takes long, so other sites are built only if no site plainly holds a named file.
        selected = [site for site in found if _is_selected(site, selection)]
        found = [built_site(site, flags) for site in selected or found]
    engines = [
        engine for site in found if (engine := _opened_if_selected(site, selection, steps_for))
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


def _opened_if_selected(site: Site, selection: Selection, steps_for: StepsFor) -> Engine | None:
    """Open the site. None if it has no selected path, in which case its errors are ignored."""
    try:
        engine = Engine(steps_for(site))
    except HeadingcaseError:
        if _is_selected(site, selection):
            raise
        return None
    return engine if _is_selected(site, selection) else None


def _is_selected(site: Site, selection: Selection) -> bool:
    if site.pages and selection.covers(site):
        return True
    if any(file in site.sources for file in selection.files):
        return True
    return any(
        selection.holds(page.path) or selection.holds(real(page.path)) for page in site.pages
    )
