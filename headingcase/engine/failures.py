"""When headingcase's own code fails on a page, that page is reported and the others are checked."""

from pathlib import Path
from typing import NamedTuple

from headingcase.base.globs import pattern_for
from headingcase.base.paths import shown
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.editor.syntax import setting_line
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder


class ExcludeSetting(NamedTuple):
    """Where a site can exclude a page, and which host's syntax that file has."""

    file: Path
    host: str

    @classmethod
    def of(cls, site: Site) -> "ExcludeSetting":
        toml = settings_file(settings_folder(site.root, site.source))
        # A book may not have the extension on, and its build then refuses our settings.
        if site.config and site.syntax in ("sphinx", "mkdocs") and not toml:
            return cls(site.config, site.host)
        return cls(toml or site.root / OWN_FILE, "none")

    def problem(self, page: Path, failure: str) -> str:
        """The message for a page on which our code failed."""
        line = setting_line("exclude", [pattern_for(page, self.file.parent)], self.host)
        where = "headingcase's settings in " if self.file.name != OWN_FILE else ""
        return (
            f"{shown(page)}: {failure}. To skip the page, add {line} to {where}{shown(self.file)}"
        )


def place_to_skip(page: ConfiguredPage, site: Site) -> Place:
    """The file that a user would exclude. For a label in the configuration, its own line."""
    file = page.override_files[0]
    return page.headings[0].place if file == site.config else Place(file, 1)


def problem_at(place: Place, failure: str, site: Site) -> str:
    if place.path == site.config:
        return f'{place}: {failure}. To skip the label, end its line with "# headingcase: keep"'
    return ExcludeSetting.of(site).problem(place.path, failure)


def unreadable_at(place: Place, site: Site) -> Unread:
    return Unread(Reason.UNREADABLE, "label" if place.path == site.config else "page", place)
