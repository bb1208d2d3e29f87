"""One run of the command or the Python API: from paths to loaded sites."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.wording import counted, first_few
from headingcase.baseline import Baseline
from headingcase.checker import Outcome, check_site
from headingcase.judging import in_order
from headingcase.loading import LoadedSite, ReadAll, load_site
from headingcase.model.finding import FindingWithEdits
from headingcase.settings.options import Layer
from headingcase.sites.discovery import Selection, find_sites


@dataclass(frozen=True)
class Target:
    """A site, and the part of it that the paths select."""

    loaded: LoadedSite
    baseline: Baseline | None
    selection: Selection

    def check(self) -> Outcome:
        outcome = check_site(self.loaded, self.baseline)
        return Outcome(self.selected(outcome.slips), outcome.notes)

    def selected(self, slips: list[FindingWithEdits]) -> list[FindingWithEdits]:
        if self.selection.covers(self.loaded.site):
            return slips
        return [slip for slip in slips if self.selection.holds(slip.finding.path)]


@dataclass(frozen=True)
class Run:
    targets: list[Target]
    notes: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[str]:
        return [problem for target in self.targets for problem in target.loaded.problems]


def open_run(
    paths: Sequence[str | os.PathLike[str]],
    flags: Layer,
    read_all: ReadAll = map,
    *,
    use_baseline: bool = True,
) -> Run:
    """Read everything first, so that bad settings stop the run before any finding."""
    selection = Selection.of(paths)
    targets = []
    for site in find_sites(selection, flags):
        loaded = load_site(site, read_all)
        if _is_selected(loaded, selection):
            targets.append(Target(loaded, Baseline.of(site) if use_baseline else None, selection))
    sites = [target.loaded.site for target in targets]
    for folder in selection.folders:
        only = Selection(frozenset(), (folder,))
        if not any(_is_selected(target.loaded, only) for target in targets):
            raise HeadingcaseError(
                f"{shown(folder)}: no pages found. If the site keeps them elsewhere, "
                "set its source option."
            )
    skipped = sorted(f for f in selection.files if not any(f in site.sources for site in sites))
    notes = []
    if skipped:
        names = first_few([shown(file) for file in skipped])
        notes.append(f"skipped {counted(len(skipped), 'file')} that no site publishes: {names}")
    return Run(targets, notes)


def distinct(outcomes: Sequence[Outcome]) -> list[FindingWithEdits]:
    """The slips of several sites in order, and only once where they share a file."""
    slips = {slip.heading.place: slip for each in reversed(outcomes) for slip in each.slips}
    return in_order(slips.values())


def _is_selected(loaded: LoadedSite, selection: Selection) -> bool:
    site = loaded.site
    if site.pages and selection.covers(site):
        return True
    if any(file in site.sources for file in selection.files):
        return True
    return any(
        selection.holds(page.path) or selection.holds(real(page.path)) for page in site.pages
    )
