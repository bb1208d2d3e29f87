"""A site as the checker receives it, from the command or from a plugin."""

from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base.paths import shown, upward
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.model.published import Published
from headingcase.readers.dialect import Container, Dialect, Markup
from headingcase.settings.layers import settings_file
from headingcase.settings.options import Settings
from headingcase.sites.languages import is_english

Host = Literal["sphinx", "mkdocs", "zensical", "none"]
UNREAD_SUFFIXES = (".mdx", ".adoc")
"""Pages in these formats have no reader, and are only counted."""


class PageFile(NamedTuple):
    path: Path
    markup: Markup | None
    """None if the format has no reader, or if the page is not on the disk."""
    language: str | None = None
    container: Container = "text"
    generated: bool = False


@dataclass(frozen=True)
class Site:
    host: Host
    root: Path
    """The folder of the configuration."""
    source: Path
    """The folder of the pages."""
    settings: Settings
    pages: tuple[PageFile, ...]
    config: Path | None = None
    dialect: Dialect = field(default_factory=Dialect)
    project: str = ""
    labels: tuple[Heading, ...] = ()
    """Navigation labels: from the configuration, navigation files, and file or folder names."""
    notes: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """Why some navigation files could not be read."""
    published: Published | None = None
    included_sites: frozenset[Path] = frozenset()
    """The configurations of the sites that are part of this one."""
    named_paths: tuple[Path, ...] = ()
    """For a site with no host: the paths that were asked for."""
    sources: Sources = field(default_factory=Sources)

    # What a change of case could break.
    catalog_folders: tuple[Path, ...] = ()
    catalog_name: str = ""
    """The name of the one catalog for all pages, if `gettext_compact` gives one."""
    translated_in: tuple[Path, ...] = ()
    """The configuration files that have `nav_translations`."""
    anchors_keep_case: bool = False
    titles_in_urls: tuple[Path, ...] = ()
    """The folders of blog posts whose URL keeps the case of their title."""

    def has_cased_anchor(self, heading: Heading) -> bool:
        is_nbsphinx = heading.cell and self.dialect.notebook_host == "nbsphinx"
        keeps_case = self.anchors_keep_case or is_nbsphinx
        return bool(keeps_case and heading.depth and not heading.has_own_anchor)


def settings_folder(root: Path, source: Path) -> Path:
    """Where the search for TOML settings starts."""
    return source if source.is_relative_to(root) else root


def settings_notes(folder: Path) -> tuple[str, ...]:
    """The search for settings passes over a `pyproject.toml` in UTF-16, which TOML forbids."""
    found = settings_file(folder)
    searched = takewhile(lambda each: not found or each != found.parent, upward(folder))
    return tuple(
        f"{shown(file)} could not be read, nor any settings in it; save the file as UTF-8"
        for file in (each / "pyproject.toml" for each in searched)
        if file.is_file() and b"\0" in file.read_bytes()
    )


def reads_alike(one: Site, other: Site) -> bool:
    """Whether both have the same written pages, read in the same way and with the same settings."""

    def essentials(site: Site) -> tuple[object, ...]:
        pages = {
            (file.path, file.markup, file.container, is_english(file.language))
            for file in site.pages
            if file.markup and not file.generated
        }
        return pages, site.settings, site.dialect, site.project

    return essentials(one) == essentials(other)
