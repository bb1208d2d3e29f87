"""The sites of an editor's open files, kept in step with their unsaved text and with the disk."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.sources import reading_unsaved
from headingcase.engine.engine import Engine
from headingcase.engine.steps import Steps
from headingcase.engine.workspace import StepsFor, opened_if_selected
from headingcase.sites.discovery import CONFIG_NAMES, find_sites
from headingcase.sites.selection import Selection

_Version = str | tuple[int, int] | None
"""A file's unsaved text, or its time and size on the disk. None if there is no such file."""


@dataclass
class _OpenSite:
    engine: Engine
    config_files: set[str]
    """Settings and navigation files. When one changes, the site is opened afresh."""
    versions: dict[str, _Version]
    """The version of each of the site's files when the engine last read it."""
    error: str = ""


class OpenSites:
    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self.steps_for: StepsFor = Steps
        self._sites: list[_OpenSite] = []
        self._without_site: dict[Path, str] = {}
        """Open files that are in no site, each with the error that may be the cause."""

    @property
    def errors(self) -> list[str]:
        """Bad settings, and files that cannot be read."""
        unreadable = (each for site in self._sites for each in site.engine.loaded.problems)
        errors = (*self._without_site.values(), *(site.error for site in self._sites), *unreadable)
        return [each for each in dict.fromkeys(errors) if each]

    def engine_of(self, file: Path) -> Engine | None:
        """The engine of the first site that has the file, unless that site has an error."""
        site = self._site_of(file)
        return site.engine if site and not site.error else None

    def note_created(self, files: Iterable[Path]) -> None:
        """Close the sites that gain a file. Known files are ignored: saving may re-create one."""
        for file in (file for file in files if not self._site_of(file)):
            self._without_site.clear()
            self._sites = [s for s in self._sites if not file.is_relative_to(s.engine.site.source)]

    def refresh(self) -> None:
        self._sites = [site for site in self._sites if self._catch_up(site)]
        self._without_site = {
            file: ""
            for file, error in self._without_site.items()
            if file in self.texts and not error
        }
        for file in self.texts:
            if file not in self._without_site and not self._site_of(file) and file.is_file():
                try:
                    self._open(file)
                except (HeadingcaseError, OSError) as error:
                    self._without_site[file] = str(error)

    def _site_of(self, file: Path) -> _OpenSite | None:
        return next((site for site in self._sites if str(file) in site.versions), None)

    def _open(self, file: Path) -> None:
        selection = Selection(frozenset({file}), ())
        with reading_unsaved(self.texts) as config_files:
            sites = find_sites(selection, {})
        for site in sites:
            with reading_unsaved(self.texts):
                engine = opened_if_selected(site, selection, self.steps_for)
                if engine is None:
                    continue
                engine.use_baseline()
            engine.steps.save()
            config_files |= {site.root / name for name in (*CONFIG_NAMES, "pyproject.toml")}
            config_files |= set(filter(None, (site.config, site.settings.baseline)))
            files = [*config_files, *site.sources, *(page.path for page in site.pages)]
            versions = self._versions(map(str, files))
            opened = _OpenSite(engine, set(map(str, config_files)), versions)
            # A new page belongs to a site that is already open.
            others = (each for each in self._sites if not _is_same_site(each.engine, engine))
            self._sites = [*others, opened]
        if not self._site_of(file):
            self._without_site[file] = ""

    def _catch_up(self, site: _OpenSite) -> bool:
        """Give the engine the changed files. False if the site must be reopened instead."""
        versions = self._versions(site.versions)
        changed = [name for name, version in versions.items() if version != site.versions[name]]
        if any(name in site.config_files or versions[name] is None for name in changed):
            self._without_site.clear()
            return False
        for file in map(Path, changed):
            try:
                with reading_unsaved(self.texts):
                    site.engine.set_text(file, self.texts.get(file))
                site.error = ""
            except HeadingcaseError as error:  # A bad page option, perhaps half typed.
                site.error = str(error)
        included = (name for name in map(str, site.engine.site.sources) if name not in versions)
        site.versions = versions | self._versions(included)
        return True

    def _versions(self, names: Iterable[str]) -> dict[str, _Version]:
        unsaved = {str(file): text for file, text in self.texts.items()}
        return {name: _version(name, unsaved) for name in names}


def _version(name: str, unsaved: Mapping[str, str]) -> _Version:
    try:
        status = os.stat(name)
    except OSError:
        return None
    return unsaved.get(name, (status.st_mtime_ns, status.st_size))


def _is_same_site(one: Engine, other: Engine) -> bool:
    is_alike = (one.site.config, one.site.root) == (other.site.config, other.site.root)
    return is_alike and not set(one.site.pages).isdisjoint(other.site.pages)
