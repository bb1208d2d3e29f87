"""Finds the references that must change with some headings, and the edits that would do harm."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headingcase.base.errors import internal_error
from headingcase.engine.open_site import OpenSite
from headingcase.fix.files import Files
from headingcase.fix.references.markers import update_markers
from headingcase.fix.references.repository import Repository
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading
from headingcase.model.page import IncludeMarker, Page
from headingcase.model.place import Place
from headingcase.model.reference import Insertion, Reference, with_copies
from headingcase.model.unread import Reason

if TYPE_CHECKING:
    from headingcase.fix.references.catalogs import Catalog
    from headingcase.fix.references.links import Links
    from headingcase.readers.inline.links import Wording

_WORD = re.compile("[A-Za-z]+")


class Consequences(NamedTuple):
    references: list[Reference]
    insertions: list[Insertion]
    harms: dict[Place, str]
    """The reason why an edit would break an include or lose a translation, by the edit's place."""
    notes: list[str]
    """The links and labels that keep their old case. They still work."""


class ReferenceSearch:
    """Reads the repository once, to try several sets of edits to the same headings."""

    def __init__(
        self, sites: Sequence[OpenSite], headings: Sequence[Heading], files: Files, *, links: bool
    ) -> None:
        """Without `links`, it finds only what decides whether a fix is safe, which is quicker."""
        self._files, self._repository = files, Repository(files)
        others = list(self._repository.sites_that_show({each.place.path for each in headings}))
        files.sites += others
        self.sites = [*sites, *(OpenSite(site, use_baseline=False) for site in others)]
        self._searches = [_SiteSearch(opened, headings, files) for opened in self.sites]
        # A site with catalogs always needs its links, even for a report: a link's text can have the
        # same catalog entry as a heading, which affects whether the fix is safe.
        self._with_links = [each for each in self._searches if links or each.catalogs]

    def consequences(self, edits: Edits) -> Consequences:
        found = [each for site in self._with_links for each in site.links.references(edits)]
        links = [each for each in found if self._files.can_write(each)]
        reasons = dict.fromkeys(set(found) - set(links), "a fix cannot write it")
        while True:
            result = self._consequences_with(links, with_copies(edits, links) if links else edits)
            # If re-casing a link's text would do harm, leave that text and try again: the link
            # still works. An address must change with its heading, or the link would break.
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

    def _consequences_with(self, links: list[Reference], edits: Edits) -> Consequences:
        markers, harms = update_markers(self._markers, edits, self._files)
        if not (catalogs := [catalog for site in self._searches for catalog in site.catalogs]):
            return Consequences([*links, *markers], [], harms, [])
        from headingcase.fix.references.catalogs import CatalogUpdate

        update = CatalogUpdate(catalogs, edits, self._files)
        references = [*links, *markers, *update.references]
        return Consequences(references, update.insertions, update.harms | harms, [])

    @cached_property
    def _markers(self) -> list[IncludeMarker]:
        parsed = [each for opened in self.sites for each in _markers_of(opened, self._files)]
        return [*parsed, *self._repository.unparsed_markers(parsed)]


def _markers_of(opened: OpenSite, files: Files) -> Iterator[IncludeMarker]:
    """The site's include markers. One that a fix may not edit has empty `places`."""
    for file, page in opened.all_pages().items():
        for marker in page.include_markers:
            reasons = {opened.reason_to_skip(path) for path in (file.path, marker.at.path)}
            # A page that is excluded from the check is still built, so its markers are updated.
            is_own = reasons <= {None, Reason.EXCLUDED} and not (file.generated or page.generated)
            yield (
                marker
                if is_own and files.is_writable(marker.at.path)
                else marker._replace(places=())
            )


class _SiteSearch:
    """One site's links and catalogs. Their modules load slowly, and most checks need neither."""

    def __init__(self, opened: OpenSite, headings: Sequence[Heading], files: Files) -> None:
        self._opened, self._headings, self._files = opened, headings, files

    @cached_property
    def links(self) -> "Links":
        from headingcase.fix.references.links import Links

        return Links(self._opened, self._pages)

    @cached_property
    def catalogs(self) -> "list[Catalog]":
        site = self._opened.site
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
        """The pages that may repeat one of the headings, with their links and paragraphs.

        Parsing is slow, so a page is skipped unless it contains some heading's longest word.
        """
        from headingcase.readers.read_page import read_wording

        site = self._opened.site
        longest = {max(_WORD.findall(each.text), key=len, default="") for each in self._headings}

        def mentions_one(file: Path) -> bool:
            return "" in longest or not longest.isdisjoint(_WORD.findall(site.sources.text(file)))

        for file, page in self._opened.all_pages().items():
            if file.markup and any(map(mentions_one, (page.file, *page.includes))):
                try:
                    wording = read_wording(
                        file.path, file.markup, site.dialect, site.sources, file.container
                    )
                except Exception as error:
                    failure = internal_error(error)
                    if not self._opened.reason_to_skip(file.path):
                        self._opened.report_failure(Place(file.path, 1), failure)
                    continue
                if file.generated:
                    wording.links.clear()
                yield page, wording
