"""A heading that stands in one file and shows on several pages is judged once."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.unread import Reason


def each_heading_once(
    pages: list[Page], reason_to_skip: Callable[[Path], Reason | None]
) -> list[Page]:
    """It belongs to the first page that includes it, and only if its own file is not skipped."""
    included = {path for page in pages for path in page.includes}
    counts = Counter(page.file for page in pages)

    def shares(page: Page) -> bool:
        return bool(page.includes) or page.file in included or counts[page.file] > 1

    owners: dict[Place, Page] = {}
    for page in sorted(
        filter(shares, pages), key=lambda page: (page.generated, page.file in included)
    ):
        for heading in page.headings:
            owners.setdefault(heading.place, page)

    def marked(heading: Heading, page: Page) -> Heading:
        if owners[heading.place] is not page:
            return heading._replace(skip=Reason.JUDGED_ELSEWHERE)
        reason = reason_to_skip(heading.place.path) if heading.place.path != page.file else None
        return heading._replace(skip=reason) if reason else heading

    return [
        page._replace(headings=tuple(marked(each, page) for each in page.headings))
        if shares(page)
        else page
        for page in pages
    ]
