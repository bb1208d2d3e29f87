"""Lets a host's own parse say which sections exist, and how deep they are."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from headingcase.base import limits
from headingcase.engine.loaded_site import LoadedSite
from headingcase.model.heading import Heading, with_title
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.readers.inline import tidy
from headingcase.readers.markdown.inline import read_markdown_inline
from headingcase.readers.rst.inline import read_rst_inline


class HostTitle(NamedTuple):
    path: str
    line: int
    """Only a hint: it may be the underline's, or be counted from the start of a slice."""
    source: str
    depth: int


def as_built(loaded: LoadedSite, titles: Mapping[Path, Sequence[HostTitle] | None]) -> LoadedSite:
    """The site with each page's outline as its host has it."""

    def headings(page: Page) -> Sequence[Heading]:
        known = titles.get(page.path)
        return page.headings if known is None else _outline(page, known, loaded)

    return loaded.with_headings(headings)


def _outline(page: Page, titles: Sequence[HostTitle], loaded: LoadedSite) -> list[Heading]:
    read: dict[tuple[str, str], deque[Heading]] = defaultdict(deque)
    for heading in page.headings:
        if heading.depth:
            read[_key(str(heading.place.path), heading.source)].append(heading)
    outline = []
    for title in titles:
        matching = read[_key(title.path, title.source)]
        found = matching.popleft() if matching else _located(title, page, loaded)
        if found:
            outline.append(found._replace(scope="section", depth=title.depth))
    return [*(heading for heading in page.headings if not heading.depth), *with_title(outline)]


def _key(path: str, source: str) -> tuple[str, str]:
    return path, " ".join(source.split())


def _located(title: HostTitle, page: Page, loaded: LoadedSite) -> Heading | None:
    """A title that the readers did not see, such as one inside an extension's directive.

    It counts only if it stands in the page's own file, where the host says. Generated ones do not.
    """
    path = page.file
    if title.path != str(path) or not 0 < len(title.source) <= limits.HEADING_CHARACTERS:
        return None
    lines = loaded.site.sources.text(path).split("\n")
    is_rst = next(file.markup for file in loaded.site.pages if file.path == page.path) == "rst"
    for number in (title.line - 1, title.line):
        line = lines[number - 1] if 0 < number <= len(lines) else ""
        if line.strip().removeprefix("#" * line.count("#", 0, 6)).strip() == title.source:
            place = Place(path, number, line.index(title.source) + 1)
            reader = read_rst_inline if is_rst else lambda *at: read_markdown_inline(*at).pieces
            above = " ".join(lines[max(number - 5, 0) : number])
            keep = "headingcase: keep" in above
            return Heading(
                "section", 1, tidy(reader(title.source, place)), place, title.source, keep
            )
    return None
