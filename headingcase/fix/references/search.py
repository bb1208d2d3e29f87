"""Collects all that must change along with some headings, and what cannot."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headingcase.base.errors import internal_error
from headingcase.engine.engine import Engine
from headingcase.engine.failures import report_failure
from headingcase.engine.steps import Steps
from headingcase.fix.files import Files
from headingcase.fix.references.markers import update_markers
from headingcase.fix.references.repository import Repository
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading
from headingcase.model.page import Cut, Page
from headingcase.model.place import Place
from headingcase.model.reference import Insertion, Reference, with_copies

if TYPE_CHECKING:
    from headingcase.fix.references.catalogs import Catalog
    from headingcase.fix.references.links import Links
    from headingcase.readers.inline.links import Wording

_WORD = re.compile("[A-Za-z]+")


class Consequences(NamedTuple):
    references: list[Reference]
    insertions: list[Insertion]
    harms: dict[Place, str]
    """Each edit that would break an include or lose a translation, with why."""
    notes: list[str]
    """The links and labels that keep their old case. They still work."""


class ReferenceSearch:
    """Reads the repository once, to try several sets of edits to the same headings."""

    def __init__(
        self, engines: Sequence[Engine], headings: Sequence[Heading], files: Files, *, links: bool
    ) -> None:
        """Without `links`, it finds only what decides whether a fix is safe, which is quicker."""
        self._files, self._repository = files, Repository(files)
        others = list(self._repository.sites_that_show({each.place.path for each in headings}))
        files.sites += others
        self.engines = [*engines, *(Engine(Steps(site)) for site in others)]
        self._sites = [_SiteSearch(engine, headings, files) for engine in self.engines]
        # A link can share its translation with a heading.
        self._with_links = [each for each in self._sites if links or each.catalogs]

    def consequences(self, edits: Edits) -> Consequences:
        found = [each for site in self._with_links for each in site.links.references(edits)]
        links = [each for each in found if self._files.can_write(each)]
        reasons = dict.fromkeys(set(found) - set(links), "a fix cannot write it")
        while True:
            result = self._with(links, with_copies(edits, links))
            # The text of a link may stay as it is. Its address may not, or the link would break.
            texts = (each for each in links if each.kind != "address")
            harmful = {
                each: result.harms[copy.at]
                for each in texts
                for copy in each.copies
                if copy.at in result.harms
            }
            if not harmful:
                break
            reasons |= harmful
            links = [each for each in links if each not in harmful]
        notes = [
            f"{r.at}: the {r.kind} keeps its old case, since {why}." for r, why in reasons.items()
        ]
        return result._replace(notes=sorted(notes))

    def _with(self, links: list[Reference], edits: Edits) -> Consequences:
        markers, harms = update_markers(self._markers, edits, self._files)
        if not (catalogs := [catalog for site in self._sites for catalog in site.catalogs]):
            return Consequences([*links, *markers], [], harms, [])
        from headingcase.fix.references.catalogs import CatalogUpdate

        update = CatalogUpdate(catalogs, edits, self._files)
        references = [*links, *markers, *update.references]
        return Consequences(references, update.insertions, update.harms | harms, [])

    @cached_property
    def _markers(self) -> list[Cut]:
        parsed = [
            each if self._files.is_writable(each.at.path) else each._replace(places=())
            for engine in self.engines
            for each in engine.loader.cuts()
        ]
        return [*parsed, *self._repository.unparsed_markers(parsed)]


class _SiteSearch:
    """One site's links and catalogs. Their modules load slowly, and most checks need neither."""

    def __init__(self, engine: Engine, headings: Sequence[Heading], files: Files) -> None:
        self._engine, self._headings, self._files = engine, headings, files

    @cached_property
    def links(self) -> "Links":
        from headingcase.fix.references.links import Links

        return Links(self._engine, self._pages)

    @cached_property
    def catalogs(self) -> "list[Catalog]":
        site = self._engine.site
        if site.translated_in:
            from headingcase.fix.references.nav_translations import navigation_catalogs

            return list(navigation_catalogs(site))
        if site.catalog_folders:
            from headingcase.fix.references.gettext import gettext_catalogs, may_have_catalogs

            if may_have_catalogs(site):
                return list(gettext_catalogs(site, self._pages, self._files))
        return []

    @cached_property
    def _pages(self) -> "list[tuple[Page, Wording]]":
        return list(self._pages_that_may_refer())

    def _pages_that_may_refer(self) -> "Iterator[tuple[Page, Wording]]":
        """Any text that repeats a heading has its longest word, so other pages are not read."""
        from headingcase.readers.page import read_wording

        site = self._engine.site
        longest = {max(_WORD.findall(each.text), key=len, default="") for each in self._headings}

        def mentions_one(file: Path) -> bool:
            return "" in longest or not longest.isdisjoint(_WORD.findall(site.sources.text(file)))

        for file, page in self._engine.loader.all_pages().items():
            if file.markup and any(map(mentions_one, (page.file, *page.includes))):
                try:
                    wording = read_wording(
                        file.path, file.markup, site.dialect, site.sources, file.container
                    )
                except Exception as error:
                    failure = internal_error(error)
                    if not self._engine.loader.reason_to_skip(file.path):
                        report_failure(self._engine.loaded, Place(file.path, 1), failure)
                    continue
                if file.generated:
                    wording.links.clear()
                yield page, wording
