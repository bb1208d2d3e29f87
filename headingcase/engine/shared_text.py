"""A heading that stands in one file and shows on several pages is judged once."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from headingcase.model.page import Page
from headingcase.model.place import Place


def each_heading_once(pages: list[Page], is_ignored: Callable[[Path], bool]) -> list[Page]:
    """It belongs to the first page that includes it.

    In the other pages it is marked `keep`, not dropped, since it still shapes their outline.
    """
    included = {path for page in pages for path in page.includes}
    if not included and len({page.file for page in pages}) == len(pages):
        return pages
    ignored = {path for path in included if is_ignored(path)}
    owners: dict[Place, Page] = {}
    for page in sorted(pages, key=lambda page: page.file in included):
        for heading in page.headings:
            owners.setdefault(heading.place, page)

    def with_own_headings(page: Page) -> Page:
        headings = (
            heading
            if owners[heading.place] is page and heading.place.path not in ignored
            else heading._replace(keep=True)
            for heading in page.headings
        )
        return replace(page, headings=tuple(headings))

    return list(map(with_own_headings, pages))
