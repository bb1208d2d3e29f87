"""A site in memory: each page with the settings and the context that it is judged by."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.unread import Reason, Unread
from headingcase.settings.layers import page_layer
from headingcase.settings.options import Settings
from headingcase.sites.site import Site
from headingcase.styles.auto import Ballot, ballot_of, setting_of
from headingcase.words.context import SiteContext


@dataclass(eq=False)
class ConfiguredPage:
    """Headings that share their settings: a whole page, a label or an included file."""

    page: Page
    """The page that has the headings, or that a label links to."""
    headings: tuple[Heading, ...]
    settings: Settings
    context: SiteContext
    override_files: tuple[Path, ...]
    """The files whose `overrides` apply."""
    options_of: Page | None
    """The page whose options apply."""

    @cached_property
    def ballots(self) -> dict[str, dict[str, Ballot]]:
        """For each setting that is left to `auto`, the headings' ballots by their pattern."""
        ballots: dict[str, dict[str, Ballot]] = {}
        for heading in self.headings:
            if not self.skips(heading) and self.settings.style_of(heading).is_vote:
                own = ballots.setdefault(setting_of(heading.scope), {})
                if heading.scope in ("title", "section") and not heading.skip:
                    ballot = ballot_of(heading, self.context)
                    own[ballot.pattern] = ballot
        return ballots

    @property
    def files(self) -> Collection[Path]:
        """The files that may contain these headings."""
        if len(self.headings) == 1:
            return (self.headings[0].place.path,)
        return (self.page.file, *self.page.includes)

    def under(self, site_wide: Settings) -> "ConfiguredPage":
        """A copy, with `site_wide` in place of the site's settings."""
        return replace(self, settings=settings_for(site_wide, self.override_files, self.options_of))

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
    """The pages before a build changed them. `auto` counts these, so that all callers agree."""
    context: SiteContext
    """The site's counts, with the site-wide settings."""
    page_count: int
    notes: list[str]
    problems: list[str]
    """Why some files could not be read."""
    unread: list[Unread]
    """The pages and includes that were not read."""


def settings_for(settings: Settings, files: Iterable[Path], page: Page | None) -> Settings:
    """Raises `HeadingcaseError` for a bad page option."""
    for file in files:
        settings = settings.for_file(file)
    for options in page.options if page else ():
        settings = settings.narrowed(page_layer(options))
    return settings
