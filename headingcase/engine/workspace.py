"""Opens the sites that some paths belong to. The command and the API start here."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.wording import counted, first_few
from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.engine.result import SiteResult
from headingcase.settings.options import Layer
from headingcase.sites.discovery import find_sites
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site

Opener = Callable[[Site], OpenSite]


@dataclass(frozen=True)
class Workspace:
    sites: Sequence[OpenSite]
    selection: Selection
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, opened: OpenSite) -> "Workspace":
        """One whole site."""
        return cls([opened], Selection(frozenset(), (opened.site.source,)))

    @property
    def problems(self) -> list[str]:
        return [problem for opened in self.sites for problem in opened.problems]

    def judge(self) -> list[SiteResult]:
        return [opened.judge(self.selected_in(opened)) for opened in self.sites]

    def selected_in(self, opened: OpenSite) -> FileFilter | None:
        """None if the whole site is selected."""
        return None if self.selection.covers(opened.site) else cache(self.selection.holds)

    def with_changes(self, texts: Mapping[Path, str | None]) -> "Workspace":
        return replace(self, sites=[opened.with_changes(texts) for opened in self.sites])

    def save_cache(self) -> None:
        for opened in self.sites:
            opened.save_cache()


def open_workspace(
    paths: Sequence[str | os.PathLike[str]],
    flags: Layer,
    open_site: Opener = OpenSite,
    *,
    build: bool = False,
) -> Workspace:
    """Read everything first, so that bad settings stop the run before any finding."""
    selection = Selection.of(paths)
    found = find_sites(selection, flags)
    if build:
        from headingcase.engine.host_process import built_site

        # Builds are slow, so build only the sites known to have a selected path. If there are none,
        # build them all, since a plugin may publish the file.
        selected = [site for site in found if _is_selected(site, selection)]
        found = [built_site(site, flags) for site in selected or found]
    opened = [each for site in found if (each := _opened_if_selected(site, selection, open_site))]
    sites = [each.site for each in opened]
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
    return Workspace(opened, selection, notes)


def _opened_if_selected(site: Site, selection: Selection, open_site: Opener) -> OpenSite | None:
    """Open the site. None if it has no selected path, in which case its errors are ignored."""
    try:
        opened = open_site(site)
    except HeadingcaseError:
        if _is_selected(site, selection):
            raise
        return None
    return opened if _is_selected(site, selection) else None


def _is_selected(site: Site, selection: Selection) -> bool:
    if site.pages and selection.covers(site):
        return True
    if any(file in site.sources for file in selection.files):
        return True
    return any(
        selection.holds(page.path) or selection.holds(real(page.path)) for page in site.pages
    )
