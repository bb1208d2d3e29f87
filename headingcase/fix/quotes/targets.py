"""Finds the headings to which a link leads."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.quote import Link, words_of
from headingcase.sites.site import Site

_LABEL = re.compile(
    r"""^\.\.[ ]_`?([^`:]+)`?:\s*$                  # .. _label:
      | ^[\s"]*\(([^()]+)\)=                        # (label)=, also in a notebook
      | \{:?[^{}\#]*\#([^\s{}]+)[^{}]*\}            # {#id}
      | <(?:a|span|div)\s[^<>]*?\b(?:id|name)=\\?["']([^"'\\]+)
    """,
    re.VERBOSE,
)
_BETWEEN_LABEL_AND_HEADING = re.compile(r"\s*|([^\w\s`])\1+|\.\. index::.*")  # Or an overline.
_EXPLICIT_NAME = re.compile(r"\.\. _`?([^`:\n]+)`?:|`([^`<]+)<[^`<]*>`_(?!_)|\b_`([^`]+)`")
_NUMBERED = re.compile(r"(.+)[-_](\d{1,4})")  # The anchor of a repeated heading: setup_1


class Targets:
    def __init__(self, site: Site, pages: Sequence[Page]) -> None:
        self._site, self._pages = site, pages
        self._lines = cache(lambda path: site.sources.text(path).split("\n"))
        self._labels = cache(self._labels_of)
        self._by_path = {page.path: page for page in pages}
        for page in pages:
            if page.path.stem in ("index", "README"):
                self._by_path.setdefault(page.path.parent, page)
        self._by_path |= {page.path.with_suffix(""): page for page in pages}

    def of_page(self, path: Path) -> list[Heading]:
        """The headings of the page at `path`, which may lack the suffix, or be a folder."""
        page = self._by_path.get(Path(os.path.normpath(path)))
        return _outline(page) if page else []

    def of_link(self, link: Link, page: Page) -> list[Heading]:
        """One heading or, for a link to a page, all of that page's."""
        name = _name(link.target)
        if link.kind == "url":
            return self._of_address(link, page)
        if link.kind == "doc":
            return self.of_page(self._joined(page.path.parent, link.target))
        if link.kind == "ref":
            return self._site_labels.get(name) or self._of_automatic_label(link.target)
        if labelled := self._labels(page.path).get(name):
            return labelled
        # A target that the page defines hides the section of the same name.
        texts = map(self._site.sources.text, {page.file, *page.includes})
        if any(_name("".join(each)) == name for t in texts for each in _EXPLICIT_NAME.findall(t)):
            return []
        return [each for each in _outline(page) if _name(each.text) == name]

    def is_label(self, anchor: str) -> bool:
        return _name(anchor) in self._site_labels

    def _of_address(self, link: Link, page: Page) -> list[Heading]:
        address, anchor = link.target.removeprefix("project:"), words_of(link.anchor)
        target = self._page_at(address, link, page) if address else page
        found: list[Heading] = []
        if target and anchor:
            found = self._labels(target.path).get(_name(anchor)) or _with_slug(anchor, target)
        elif target:
            found = _outline(target)
        if not found and self._site.host == "sphinx" and not (address and anchor):
            return self._site_labels.get(_name(address or anchor), [])  # MyST tries these too.
        return found

    def _page_at(self, address: str, link: Link, page: Page) -> Page | None:
        folder = page.path.parent
        if self._site.dialect.include_markdown and link.file and link.file != page.file:
            folder = link.file.parent  # That plugin rewrites the links of what it includes.
        is_built_url = self._site.host in ("mkdocs", "zensical") and not Path(address).suffix
        if is_built_url and page.path.stem not in ("index", "README"):
            folder = page.path.with_suffix("")
        path = self._joined(folder, address.removesuffix(".html"))
        return self._by_path.get(Path(os.path.normpath(path)))

    def _joined(self, folder: Path, address: str) -> Path:
        return (self._site.source if address.startswith("/") else folder) / address.lstrip("/")

    def _of_automatic_label(self, target: str) -> list[Heading]:
        """autosectionlabel's `page:Title` and `Title`, or the slug that mkdocs-autorefs takes."""
        document, _, title = target.partition(":")
        if headings := title and self.of_page(self._site.source / document):
            return [each for each in headings if _name(each.text) == _name(title)]
        is_sphinx = self._site.host == "sphinx"
        found = self._by_slug.get(_slug(target), [])
        found = [each for each in found if not is_sphinx or _name(each.text) == _name(target)]
        return found if len(found) == 1 and self._site.host != "none" else []

    @cached_property
    def _by_slug(self) -> dict[str, list[Heading]]:
        headings: dict[str, list[Heading]] = {}
        for heading in {each for page in self._pages for each in page.headings if each.depth}:
            headings.setdefault(_slug(heading.text), []).append(heading)
        return headings

    @cached_property
    def _site_labels(self) -> dict[str, list[Heading]]:
        labels: dict[str, list[Heading]] = {}
        for page in self._pages:
            for name, headings in self._labels(page.path).items():
                labels.setdefault(name, []).extend(headings)
        return labels

    def _labels_of(self, path: Path) -> dict[str, list[Heading]]:
        headings = (each for each in self._by_path[path].headings if each.depth)
        return {_name(name): [each] for each in headings for name in self._labels_at(each)}

    def _labels_at(self, heading: Heading) -> Iterator[str]:
        """The labels on the heading's line, and directly above it."""
        lines, own = self._lines(heading.place.path), heading.place.line - 1
        for row in range(own, -1, -1):
            labels = _LABEL.findall(lines[row])
            is_label = labels and not lines[row].startswith("#")  # Or it is another heading's.
            if row < own and not is_label and not _BETWEEN_LABEL_AND_HEADING.fullmatch(lines[row]):
                return
            yield from map("".join, labels)


def _outline(page: Page) -> list[Heading]:
    return [each for each in page.headings if each.scope in ("title", "section")]


def _with_slug(anchor: str, page: Page) -> list[Heading]:
    headings = [each for each in page.headings if each.depth and not each.has_own_anchor]
    readings = [(anchor, 0)]
    if numbered := _NUMBERED.fullmatch(anchor):
        readings.append((numbered[1], int(numbered[2])))
    for slug, number in readings:
        if found := [each for each in headings if _slug(each.text) == _slug(slug)][number:]:
            return found[:1]
    return []


def _name(text: str) -> str:
    return " ".join(text.lower().split())


@lru_cache(maxsize=10_000)
def _slug(text: str) -> str:
    """What all the hosts' slugs have in common: the letters and digits, without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).lower()
