"""Text that stands in one file and shows on several pages is judged and counted once."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from headingcase.model.page import Page, Passage
from headingcase.model.place import Place


def each_text_once(pages: list[Page], is_ignored: Callable[[Path], bool]) -> Iterator[Page]:
    """It belongs to the first page that includes it.

    In the others a heading is marked `keep`, not dropped, since it still shapes their outline.
    """
    included = {path for page in pages for path in page.includes}
    if not included and len({page.file for page in pages}) == len(pages):
        yield from pages
        return
    ignored = {path for path in included if is_ignored(path)}
    owners: dict[Place, int] = {}
    seen_prose: set[Passage] = set()
    ranked = sorted(enumerate(pages), key=lambda item: item[1].file in included)
    for index, page in ranked:
        for heading in page.headings:
            owners.setdefault(heading.place, index)
    for index, page in enumerate(pages):
        headings = tuple(
            heading
            if owners[heading.place] == index and heading.place.path not in ignored
            else heading._replace(keep=True)
            for heading in page.headings
        )
        shared = {each for each in page.prose if each.path in included}
        dropped = {each for each in shared if each in seen_prose or each.path in ignored}
        seen_prose |= shared
        prose = tuple(each for each in page.prose if each not in dropped) if dropped else page.prose
        yield replace(page, headings=headings, prose=prose)
