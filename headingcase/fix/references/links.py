"""The link texts, addresses and navigation labels that repeat a heading."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from headingcase.base.errors import UnreadableError
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.open_site import OpenSite
from headingcase.fix.references.targets import Targets, plain_words
from headingcase.fix.tooltips import lost_tooltip
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading, Piece
from headingcase.model.page import Page
from headingcase.model.reference import (
    Link,
    Reference,
    ReferenceKind,
    letters_of,
    reference_to,
    with_copies,
    words_of,
)
from headingcase.model.unread import Reason
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.links import Wording, link_to
from headingcase.sites.site import Site
from headingcase.styles.auto import setting_of

_ADDRESS = re.compile(r"[\w%./:-]*[/.][\w%-]+/?(?:#[\w%-]+)?")  # hull.md#Sanding, /blog/Launch/
_Text = tuple[Piece, ...]


class Links:
    def __init__(self, opened: OpenSite, pages: Sequence[tuple[Page, Wording]]) -> None:
        self._opened, self._site = opened, opened.site
        self._targets = Targets(opened.site, list(opened.all_pages().values()))
        # An included link can lead to another heading from each page that shows it.
        self._texts: dict[_Text, list[Heading]] = defaultdict(list)
        self._addresses: dict[_Text, list[Heading]] = defaultdict(list)
        self._page_of: dict[_Text, Page] = {}
        written = opened.configured_pages(as_written=True)
        checked = {each.page.path for each in written if not each.page.generated}
        for page, wording in pages:
            for link in wording.links:
                skip = link.file and opened.reason_to_skip(link.file)
                if link.text and page.path in checked and not skip:
                    self._page_of[link.text] = page
                    found = self._targets.of_link(link, page)
                    self._texts[link.text] += found.get(plain_words(words_of(link.text)), ())
                # A page that is excluded from the check is still built, so the addresses of its
                # links must be updated too.
                if skip in (None, Reason.EXCLUDED):
                    self._add_address(link, page)
        top = Page(self._site.source / "index", self._site.source / "index")
        for link in _links_in_configuration(self._site):
            self._add_address(link, top)

    def references(self, edits: Edits) -> Iterator[Reference]:
        for text, headings in self._texts.items():
            for each in _if_all_agree("link", headings, text, edits):
                own_edits = with_copies({}, [each])
                if not lost_tooltip(text, self._page_of[text], self._site, own_edits):
                    yield each
        for text, headings in self._addresses.items():
            yield from _if_all_agree("address", headings, text, edits)
        yield from self._labels(edits)

    def _add_address(self, link: Link, page: Page) -> None:
        if link.slug:
            self._addresses[link.slug] += self._targets.of_post(words_of(link.slug))
        if link.anchor and not self._targets.is_label(anchor := words_of(link.anchor)):
            # MyST's slug function can be any Python code, so we cannot tell whether it keeps case.
            # A capital letter in the link's anchor shows that it does.
            is_known = anchor != anchor.lower() or self._site.host != "sphinx"
            found = (h for same in self._targets.of_link(link, page).values() for h in same)
            cased = filter(self._site.has_cased_anchor, found)
            self._addresses[link.anchor] += [
                each for each in cased if is_known or each.cell or self._site.is_from_nbsphinx(each)
            ]

    def _labels(self, edits: Edits) -> Iterator[Reference]:
        """The navigation labels that repeat an edited heading of their page.

        A label is left alone if it has a fix of its own, or if its style differs from the
        heading's.
        """
        files = {place.path for place in edits}
        pages = self._opened.configured_pages()
        edited_pages = self._opened.configured_pages(files.__contains__)
        page_of = {h.place: page for page in edited_pages for h in page.headings if not h.skip}
        for page, label in ((own, heading) for own in pages for heading in own.headings):
            if not label.target or label.skip or label.text_after(edits) != label.text:
                continue
            alike = self._targets.of_page(label.target).get(plain_words(label.text), [])
            titles = [each for each in alike if each.text == label.text]
            style = _style_of(label, page)
            if all(_style_of(each, page_of.get(each.place)) == style for each in titles):
                for reference in _if_all_agree("navigation label", titles, label.pieces, edits):
                    if titles[0].text_after(edits) not in label.sibling_keys:
                        yield reference


def _style_of(heading: Heading, page: ConfiguredPage | None) -> tuple[str, str] | None:
    if page is None:
        return None
    style = page.settings.style_of(heading)
    return style.name, setting_of(heading.scope) if style.is_vote else ""


def _links_in_configuration(site: Site) -> Iterator[Link]:
    """The addresses in redirect maps and in `nav`, which are relative to the docs folder."""
    parents = (file for file in site.sources if file.suffix in (".yml", ".yaml"))
    for file in {site.sources.real(site.config), *parents} if site.config else ():
        with suppress(UnreadableError):  # A conf.py in another encoding.
            text = Excerpt.of(file, site.sources.text(file))
            for address in _ADDRESS.finditer(text.text):
                link = link_to(text.between(*address.span()), ())
                yield link._replace(target=link.target.lstrip("./"))


def _if_all_agree(
    kind: ReferenceKind, headings: Sequence[Heading], copy: _Text, edits: Edits
) -> Iterator[Reference]:
    """Yield the edits to `copy`, if every heading it may refer to ends up with the same text."""
    if len({each.text_after(edits) for each in headings}) == 1:
        original, letters = letters_of(headings[0].pieces), letters_of(copy)
        if kind == "address":  # A repeated heading's anchor ends with a number.
            letters = letters[: len(original)]
        if reference := reference_to(original, letters, kind, edits):
            yield reference
