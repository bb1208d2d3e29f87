"""Finds the headings to which a link leads."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.reference import Link, words_of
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


Found = Mapping[str, list[Heading]]
"""Headings keyed by `plain_words`, so that a link's text can look up the heading it repeats."""


class Targets:
    """Every search goes through an index, since a site can have as many links as headings."""

    def __init__(self, site: Site, pages: Sequence[Page]) -> None:
        self._site, self._pages = site, pages
        self._lines = cache(lambda path: site.sources.text(path).split("\n"))
        self._by_path = {page.path: page for page in pages}
        for page in pages:
            if page.path.stem in ("index", "README"):
                self._by_path.setdefault(page.path.parent, page)
        self._by_path |= {page.path.with_suffix(""): page for page in pages}
        self._labels = cache(self._labels_of)
        self._explicit_names = cache(self._explicit_names_of)
        self._outline = cache(lambda path: _by_words(_outline(self._by_path[path])))
        self._named = cache(lambda path: _by_text(_outline(self._by_path[path]), _name))
        self._slugs = cache(
            lambda path: _by_text(_with_generated_anchor(self._by_path[path]), _slug)
        )

    def of_page(self, path: Path) -> Found:
        """The headings of the page at `path`, which may lack the suffix, or be a folder."""
        page = self._by_path.get(Path(os.path.normpath(path)))
        return self._outline(page.path) if page else {}

    def of_link(self, link: Link, page: Page) -> Found:
        """The heading that the link points to. For a link to a whole page, all its headings."""
        name = _name(link.target)
        if link.kind == "url":
            return self._of_address(link, page)
        if link.kind == "doc":
            return self.of_page(self._joined(page.path.parent, link.target))
        if link.kind == "ref":
            return _by_words(self._site_labels.get(name) or self._of_automatic_label(link.target))
        if labelled := self._labels(page.path).get(name):
            return _by_words(labelled)
        if name in self._explicit_names(page.path):  # An explicit target overrides a section.
            return {}
        return _by_words(self._named(page.path).get(name, ()))

    def of_post(self, slug: str) -> list[Heading]:
        """The titles of the blog posts with this slug, where the URL keeps the title's case."""
        return self._posts.get(_slug(slug), [])

    def is_label(self, anchor: str) -> bool:
        return _name(anchor) in self._site_labels

    def _of_address(self, link: Link, page: Page) -> Found:
        address, anchor = link.target.removeprefix("project:"), words_of(link.anchor)
        target = self._page_at(address, link, page) if address else self._by_path.get(page.path)
        found: Found = {}
        if target and anchor:
            labelled = self._labels(target.path).get(_name(anchor))
            found = _by_words(labelled or self._with_slug(anchor, target))
        elif target:
            found = self._outline(target.path)
        if not found and self._site.host in ("sphinx", "mystmd") and not (address and anchor):
            return _by_words(self._site_labels.get(_name(address or anchor), ()))  # As MyST does.
        return found

    def _with_slug(self, anchor: str, page: Page) -> list[Heading]:
        readings = [(anchor, 0)]
        if numbered := _NUMBERED.fullmatch(anchor):
            readings.append((numbered[1], int(numbered[2])))
        for slug, number in readings:
            if found := self._slugs(page.path).get(_slug(slug), [])[number : number + 1]:
                return found
        return []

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
        """Resolve a label that a plugin generates from a heading.

        Sphinx's autosectionlabel makes `page:Title` or `Title`. mkdocs-autorefs uses the slug.
        """
        document, _, title = target.partition(":")
        path = Path(os.path.normpath(self._site.source / document))
        if page := title and self._by_path.get(path):
            return self._named(page.path).get(_name(title), [])
        found = self._by_slug.get(_slug(target), [])
        if self._site.host != "sphinx":
            return found if self._site.host != "none" else []
        found = [each for each in found if _name(each.text) == _name(target)]
        return found if len(found) == 1 else []

    @cached_property
    def _by_slug(self) -> dict[str, list[Heading]]:
        return _by_text({h for page in self._pages for h in page.headings if h.depth}, _slug)

    @cached_property
    def _posts(self) -> dict[str, list[Heading]]:
        pages = self._pages if self._site.titles_in_urls else ()
        titles = (h for page in pages for h in page.headings if self._site.is_in_url(h, page))
        return _by_text(titles, _slug)

    @cached_property
    def _site_labels(self) -> dict[str, list[Heading]]:
        labels: dict[str, list[Heading]] = {}
        for page in self._pages:
            for name, headings in self._labels(page.path).items():
                labels.setdefault(name, []).extend(headings)
        return labels

    def _explicit_names_of(self, path: Path) -> set[str]:
        page = self._by_path[path]
        texts = map(self._site.sources.text, {page.file, *page.includes})
        return {_name("".join(each)) for text in texts for each in _EXPLICIT_NAME.findall(text)}

    def _labels_of(self, path: Path) -> dict[str, list[Heading]]:
        headings = (each for each in self._by_path[path].headings if each.depth)
        return {_name(name): [each] for each in headings for name in self._labels_at(each)}

    def _labels_at(self, heading: Heading) -> Iterator[str]:
        """The labels on the heading's line, and directly above it."""
        lines, own = self._lines(heading.place.path), heading.place.line - 1
        for row in range(own, -1, -1):
            labels = _LABEL.findall(lines[row])
            # A label on a line that starts with "#" belongs to the heading on that line.
            is_label = labels and not lines[row].startswith("#")
            if row < own and not is_label and not _BETWEEN_LABEL_AND_HEADING.fullmatch(lines[row]):
                return
            yield from map("".join, labels)


def plain_words(text: str) -> str:
    """Collapse whitespace and drop backticks, in which a link may differ from its heading."""
    return " ".join(text.split()).replace("`", "")


def _outline(page: Page) -> list[Heading]:
    return [each for each in page.headings if each.scope in ("title", "section")]


def _with_generated_anchor(page: Page) -> list[Heading]:
    return [each for each in page.headings if each.depth and not each.has_own_anchor]


def _by_words(headings: Iterable[Heading]) -> Found:
    return _by_text(headings, plain_words)


def _by_text(headings: Iterable[Heading], key: Callable[[str], str]) -> dict[str, list[Heading]]:
    groups: dict[str, list[Heading]] = {}
    for heading in headings:
        groups.setdefault(key(heading.text), []).append(heading)
    return groups


def _name(text: str) -> str:
    return " ".join(text.lower().split())


@lru_cache(maxsize=10_000)
def _slug(text: str) -> str:
    """What all the hosts' slugs have in common: the letters and digits, without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).lower()
