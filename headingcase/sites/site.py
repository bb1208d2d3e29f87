"""A site as the checker receives it, from the command or from a plugin."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base.paths import shown, upward
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.published import Published
from headingcase.readers.dialect import Container, Dialect, Markup
from headingcase.settings.editor.syntax import BOOK, BOOK_CONFIG
from headingcase.settings.layers import settings_file
from headingcase.settings.options import Settings
from headingcase.sites.languages import is_english

Host = Literal["sphinx", "mkdocs", "zensical", "mystmd", "none"]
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

    # The remaining fields help to decide whether a fix is safe: changing a heading's case can break
    # translations, anchors and URLs.
    computed: str = ""
    """A message such as "conf.py:12 computes locale_dirs", or empty.

    It is set if a fix depends on a setting that cannot be known without running `conf.py`.
    """
    catalog_folders: tuple[Path, ...] = ()
    """The folders that may hold gettext catalogs."""
    names_catalog_folders: bool = False
    """Whether `conf.py` sets `locale_dirs`, which suggests that the site is translated."""
    catalog_name: str = ""
    """The name of the one catalog for all pages, if `gettext_compact` gives one."""
    translated_in: tuple[Path, ...] = ()
    """The configuration files that have `nav_translations`."""
    anchors_keep_case: bool = False
    tab_anchors_keep_case: bool = False
    titles_in_urls: tuple[Path, ...] = ()
    """The folders of blog posts whose URL keeps the case of their title."""

    @property
    def is_book(self) -> bool:
        """Whether Jupyter Book 1 configures this Sphinx site."""
        return self.host == "sphinx" and self.config is not None and self.config.name == BOOK_CONFIG

    @property
    def syntax(self) -> str:
        """How a setting is written for this site, as `setting_line` takes it."""
        return BOOK if self.is_book else self.host

    @property
    def has_cased_addresses(self) -> bool:
        """Whether any anchor or URL can change with the case of a heading."""
        has_cased_anchors = self.anchors_keep_case or self.tab_anchors_keep_case
        is_nbsphinx = self.dialect.notebook_host == "nbsphinx"
        return has_cased_anchors or is_nbsphinx or bool(self.titles_in_urls)

    def has_cased_anchor(self, heading: Heading) -> bool:
        if heading.scope == "caption":
            return self.tab_anchors_keep_case
        is_nbsphinx = self.is_from_nbsphinx(heading)
        is_rst = heading.place.path.suffix == ".rst"  # docutils makes its own ids, in lowercase.
        keeps_case = (self.anchors_keep_case and not is_rst) or is_nbsphinx
        return bool(keeps_case and heading.depth and not heading.has_own_anchor)

    def is_from_nbsphinx(self, heading: Heading) -> bool:
        """Whether nbsphinx converts the heading's file, which is a notebook or a script."""
        if self.dialect.notebook_host != "nbsphinx":
            return False
        return bool(heading.cell) or heading.place.path in self._notebook_scripts

    @cached_property
    def _notebook_scripts(self) -> set[Path]:
        return {self.sources.real(each.path) for each in self.pages if each.container == "script"}

    def is_in_url(self, heading: Heading, page: Page) -> bool:
        """Whether the heading is a blog post's title, and the post's URL preserves its case."""
        if page.has_own_slug or not any(map(page.path.is_relative_to, self.titles_in_urls)):
            return False
        titles = (each for each in page.headings if each.scope == "title" or each.depth == 1)
        return heading.place == next(titles, heading).place and heading.depth <= 1


def site_that_read(file: Path, sites: Sequence[Site]) -> Site:
    """The first site that has read the file, or else the first of all."""
    return next((site for site in sites if file in site.sources), sites[0])


def settings_folder(root: Path, source: Path) -> Path:
    """Where the search for TOML settings starts."""
    return source if source.is_relative_to(root) else root


def settings_notes(folder: Path) -> tuple[str, ...]:
    """A note for each `pyproject.toml` that the search for settings skipped as unreadable.

    A NUL byte suggests that the file is in UTF-16, which TOML forbids.
    """
    found = settings_file(folder)
    searched = takewhile(lambda each: not found or each != found.parent, upward(folder))
    return tuple(
        f"{shown(file)} could not be read, nor any settings in it; save the file as UTF-8"
        for file in (each / "pyproject.toml" for each in searched)
        if file.is_file() and b"\0" in file.read_bytes()
    )


def reads_alike(one: Site, other: Site) -> bool:
    """Whether two sites have the same source pages, markup dialect, settings and project name."""

    def essentials(site: Site) -> tuple[object, ...]:
        pages = {
            (file.path, file.markup, file.container, is_english(file.language))
            for file in site.pages
            if file.markup and not file.generated
        }
        return pages, site.settings, site.dialect, site.project

    return essentials(one) == essentials(other)
