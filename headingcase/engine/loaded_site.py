"""A site in memory: each page with the settings and the vocabulary that it is judged by."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.unread import Reason, Unread
from headingcase.names.lexicon import Lexicon
from headingcase.settings.layers import page_layer
from headingcase.settings.options import Settings
from headingcase.sites.site import Site
from headingcase.styles.vocabulary import Vocabulary


class ConfiguredPage(NamedTuple):
    """Headings that share their settings: a whole page, a label or an included file."""

    page: Page
    """The one that they stand on, or that they lead to."""
    headings: tuple[Heading, ...]
    settings: Settings
    vocabulary: Vocabulary
    settled_by: tuple[Path, ...]
    """The files whose `overrides` apply."""
    options_of: Page | None
    """The page whose options apply."""

    @property
    def files(self) -> Collection[Path]:
        """Those that its headings can stand in."""
        if len(self.headings) == 1:
            return (self.headings[0].place.path,)
        return (self.page.file, *self.page.includes)

    def under(self, site_wide: Settings) -> "ConfiguredPage":
        """The same headings, if the site's styles were these."""
        return self._replace(settings=settings_for(site_wide, self.settled_by, self.options_of))

    def skips(self, heading: Heading) -> Reason | None:
        """Why the heading is not judged, whatever its style."""
        is_wanted = (heading.skip is Reason.GENERATED and self.settings.generated == "report") or (
            heading.skip is Reason.DERIVED and self.settings.derived_labels == "report"
        )
        return None if is_wanted else heading.skip


@dataclass(frozen=True)
class LoadedSite:
    site: Site
    pages: list[ConfiguredPage]
    as_written: list[ConfiguredPage]
    """The same before the host had its say. `auto` counts these, so that all callers agree."""
    lexicon: Lexicon
    page_count: int
    notes: list[str]
    problems: list[str]
    """Why some files could not be read."""
    unread: list[Unread]
    """The pages and includes that were not read."""

    def with_headings(self, change: Callable[[Heading], Heading]) -> "LoadedSite":
        def changed(pages: Iterable[ConfiguredPage]) -> list[ConfiguredPage]:
            return [each._replace(headings=tuple(map(change, each.headings))) for each in pages]

        pages = changed(self.pages)
        return replace(
            self, pages=pages, as_written=changed(self.as_written) if self.site.published else pages
        )


def settings_for(settings: Settings, files: Iterable[Path], page: Page | None) -> Settings:
    """Raises `HeadingcaseError` for a bad page option."""
    for file in files:
        settings = settings.for_file(file)
    for options in page.options if page else ():
        settings = settings.narrowed(page_layer(options))
    return settings
