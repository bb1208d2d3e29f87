"""Headings, with the settings and the context that they are judged by."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.unread import Reason
from headingcase.settings.options import Settings
from headingcase.words.context import SiteContext
from headingcase.words.counts.page_counts import PageCounts


@dataclass(eq=False)
class ConfiguredPage:
    """Headings that share their settings: those of a page or an included file, or one label."""

    page: Page
    """The page that has the headings, or that the label links to."""
    counts: PageCounts | None
    """The words of that page."""
    headings: Sequence[Heading]
    settings: Settings
    context: SiteContext
    override_files: tuple[Path, ...]
    """The files whose `overrides` apply. The first is the one that a user would exclude."""

    def skips(self, heading: Heading) -> Reason | None:
        """Why the heading is not judged, whatever its style."""
        is_wanted = (heading.skip is Reason.GENERATED and self.settings.generated == "report") or (
            heading.skip is Reason.DERIVED and self.settings.derived_labels == "report"
        )
        return None if is_wanted else heading.skip
