"""The sites of an editor's open files, kept in step with their unsaved text and with the disk."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import upward
from headingcase.base.sources import reading_unsaved
from headingcase.engine.cache.store import Store
from headingcase.engine.loading.vocabularies import VALE_CONFIGS
from headingcase.engine.open_site import OpenSite
from headingcase.server.watcher import Watcher, names_in
from headingcase.sites.changelogs import TOOL_CONFIGS
from headingcase.sites.discovery import CONFIG_NAMES, find_sites
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.sites.tree import GitIgnore, is_own_folder, walk

_SETTINGS_NAMES = {
    *CONFIG_NAMES,
    *TOOL_CONFIGS,
    "pyproject.toml",
    ".gitignore",
    *VALE_CONFIGS,
}


class _WatchedSite:
    """The latest version of one site, or the error that keeps it from opening."""

    def __init__(self, site: Site, texts: Mapping[Path, str], *, caches_on_disk: bool) -> None:
        self.site, self.opened, self.error = site, None, ""
        self._unapplied: set[Path] = set()
        with reading_unsaved(texts) as asked_for:
            try:
                self.opened = OpenSite(site, Store(site, on_disk=caches_on_disk, for_editor=True))
                self.opened.save_cache()
            except (HeadingcaseError, OSError) as error:
                self.error = str(error)
        pages = (site.sources.real(page.path) for page in site.pages)
        self.files = {*pages, *site.sources, *asked_for}

    def apply(self, changed: set[Path], texts: Mapping[Path, str]) -> set[Path]:
        """Apply the changes to these files. Returns the files that the site now newly includes."""
        self._unapplied |= changed
        with reading_unsaved(texts) as asked_for:
            try:
                if self.opened:
                    self.opened = self.opened.with_changes(
                        {f: texts.get(f) for f in self._unapplied}
                    )
                    self.error, self._unapplied = "", set()
            except HeadingcaseError as error:  # A bad page option, perhaps half typed.
                self.error = str(error)
        gained = asked_for - self.files
        self.files |= gained
        return gained

    def folders(self) -> Iterator[Path]:
        """The folders in which a new page would count, though they may have none yet."""
        ignores = GitIgnore(self.site.source).ignores_folder
        for top in self.site.named_paths or [self.site.source]:
            found = walk(top, lambda each: is_own_folder(each) and not ignores(each), strict=False)
            yield from (folder for folder, _ in found)


class OpenSites:
    def __init__(self) -> None:
        self.texts: Mapping[Path, str] = {}
        self.caches_on_disk = False
        self._watcher = Watcher()
        self._changed_on_disk: set[Path] = set()
        self._sites: list[_WatchedSite] = []
        self._searched: dict[Path, str] = {}
        """The files whose site has been looked for, each with the error of that search."""
        self._reload_triggers: set[Path] = set()
        """Folders, settings and navigation files. A change to one of them reloads all sites."""

    @property
    def errors(self) -> list[str]:
        """Bad settings, and files that cannot be read."""
        errors = [self._searched.get(file, "") for file in self.texts]
        for each in filter(None, map(self._watched_site_of, self.texts)):
            errors += [each.error, *(each.opened.problems if each.opened else ())]
        return [error for error in dict.fromkeys(errors) if error]

    def site_of(self, file: Path) -> OpenSite | None:
        """The first site that has the file, unless that site has an error."""
        watched = self._watched_site_of(file)
        return watched.opened if watched and not watched.error else None

    def look_at_disk(self) -> bool:
        """Poll the disk. Returns whether the next `update` has a change to apply."""
        self._changed_on_disk |= self._watcher.changes()
        return bool(self._changed_on_disk)

    def update(self, texts: Mapping[Path, str]) -> None:
        """`texts` has the text of every open file."""
        edited = {file for file in {*texts, *self.texts} if texts.get(file) != self.texts.get(file)}
        saved, self._changed_on_disk, self.texts = self._changed_on_disk, set(), texts
        # Unsaved edits to a Python file such as `conf.py` cause no reload. Saving it does.
        if self._reload_triggers & (saved | {file for file in edited if file.suffix != ".py"}):
            self.forget()
        for watched in self._sites:
            if changed := watched.files & (saved | edited):
                self._watch(watched.apply(changed, texts))
        for file in texts:
            if file not in self._searched and not self._watched_site_of(file) and file.is_file():
                self._search(file)

    def forget(self) -> None:
        """The next `update` opens every site again."""
        self._sites, self._searched, self._reload_triggers = [], {}, set()

    def _watched_site_of(self, file: Path) -> _WatchedSite | None:
        return next((watched for watched in self._sites if file in watched.files), None)

    def _search(self, file: Path) -> None:
        sites, self._searched[file] = [], ""
        with reading_unsaved(self.texts) as triggers:
            try:
                sites = find_sites(Selection(frozenset({file}), ()), {})
            except (HeadingcaseError, OSError) as error:
                self._searched[file] = str(error)
        known = [(each.site.config, each.site.pages) for each in self._sites]
        sites = [site for site in sites if (site.config, site.pages) not in known]
        new = [_WatchedSite(site, self.texts, caches_on_disk=self.caches_on_disk) for site in sites]
        # If no site has the file, watch all that were found, since any of them may include it
        # later.
        for watched in [each for each in new if file in each.files] or new:
            self._sites.append(watched)
            self._watch(watched.files, watched.folders())
            triggers |= _settings_above(watched.site.source)
            triggers.update(filter(None, [watched.site.config, watched.site.settings.baseline]))
            # If the site failed to open, a change to any of its files may fix the error.
            triggers.update(() if watched.opened else watched.files)
        self._reload_triggers |= triggers | _settings_above(file.parent)
        self._watcher.watch(self._reload_triggers)

    def _watch(self, files: set[Path], page_folders: Iterable[Path] = ()) -> None:
        existing = set(filter(os.path.isfile, files))
        triggers = files - existing  # Such as an include that is still missing.
        for folder in {*page_folders, *(file.parent for file in existing)} - self._reload_triggers:
            triggers |= {folder, *(folder / name for name in names_in(folder) & _SETTINGS_NAMES)}
        self._reload_triggers |= triggers
        self._watcher.watch(files | triggers)


def _settings_above(folder: Path) -> set[Path]:
    """The paths at which a settings file could be, in this folder and its parents.

    They are watched instead of the folders themselves, since unrelated files often come and go in a
    parent such as the home directory.
    """
    return {each / name for each in upward(folder) for name in _SETTINGS_NAMES}
