"""When headingcase's own code fails on a page, that page is reported and the others are checked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import internal_error
from headingcase.base.paths import relative, shown
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.editor.syntax import setting_line
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder

_GLOB_ESCAPES = str.maketrans({char: "\\" + char for char in "\\*?[]"})


class ExcludeSetting(NamedTuple):
    """Where a site can exclude a page, and which host's syntax that file has."""

    file: Path
    host: str

    @classmethod
    def of(cls, site: Site) -> "ExcludeSetting":
        toml = settings_file(settings_folder(site.root, site.source))
        if site.config and site.host in ("sphinx", "mkdocs") and not toml:
            return cls(site.config, site.host)
        return cls(toml or site.root / OWN_FILE, "none")

    def problem(self, page: Path, failure: str) -> str:
        """The message for a page on which our code failed."""
        glob = "./" + relative(page, self.file.parent).translate(_GLOB_ESCAPES)
        line = setting_line("exclude", [glob], self.host)
        where = "headingcase's settings in " if self.file.name != OWN_FILE else ""
        return (
            f"{shown(page)}: {failure}. To skip the page, add {line} to {where}{shown(self.file)}"
        )


def failing_pages(
    work: Callable[[Sequence[ConfiguredPage]], object],
    pages: Sequence[ConfiguredPage],
) -> Iterator[tuple[ConfiguredPage, str]]:
    """Finds by bisection the pages on which `work` fails, each with its error."""
    try:
        work(pages)
    except Exception as error:
        failure, middle = internal_error(error), len(pages) // 2
    else:
        return
    if middle:
        yield from failing_pages(work, pages[:middle])
        yield from failing_pages(work, pages[middle:])
    elif pages:
        yield pages[0], failure


def place_to_skip(page: ConfiguredPage, site: Site) -> Place:
    """The file that a user would exclude. For a label in the configuration, its own line."""
    file = page.override_files[0]
    return page.headings[0].place if file == site.config else Place(file, 1)


def report_failure(loaded: LoadedSite, place: Place, failure: str) -> None:
    """Copies of a site share `problems` and `unread`, so a failure in one is reported by all."""
    noun, problem = "page", ExcludeSetting.of(loaded.site).problem(place.path, failure)
    if place.path == loaded.site.config:
        advice = 'To skip the label, end its line with "# headingcase: keep"'
        noun, problem = "label", f"{place}: {failure}. {advice}"
    if (unread := Unread(Reason.UNREADABLE, noun, place)) not in loaded.unread:
        loaded.unread.append(unread)
        loaded.problems.append(problem)


def without_failed(loaded: LoadedSite, failures: Mapping[Place, str]) -> LoadedSite:
    """Reports the failures, and returns the site without those pages."""
    for place, failure in failures.items():
        report_failure(loaded, place, failure)

    def others(pages: list[ConfiguredPage]) -> list[ConfiguredPage]:
        return [each for each in pages if place_to_skip(each, loaded.site) not in failures]

    read = {Place(each.page.path, 1) for each in loaded.pages if each.page.fingerprint}
    return replace(
        loaded,
        pages=others(loaded.pages),
        as_written=others(loaded.as_written),
        page_count=loaded.page_count - len(read.intersection(failures)),
    )
