"""The link texts, anchors and navigation labels that quote a heading."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from headingcase.engine.engine import Engine
from headingcase.engine.findings import edited
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.fix.quotes.targets import Targets
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading, Piece
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.quote import Link, Quote, QuoteKind, letters_of, quote_of, words_of
from headingcase.model.unread import Reason
from headingcase.styles.auto import setting_of


def link_quotes(
    engine: Engine, targets: Targets, links: Sequence[tuple[Page, Link]], edits: Edits
) -> Iterator[Quote]:
    checked = {each.page.path for each in engine.loaded.as_written if not each.page.generated}
    # An included link can lead to another heading from each page that shows it.
    texts: dict[tuple[Piece, ...], list[Heading]] = defaultdict(list)
    anchors: dict[tuple[Piece, ...], list[Heading]] = defaultdict(list)
    for page, link in links:
        headings, words = targets.of_link(link, page), _shown(link.text)
        if link.text and page.path in checked:
            texts[link.text] += [each for each in headings if _shown(each.pieces) == words]
        if link.anchor and not targets.is_label(anchor := words_of(link.anchor)):
            # MyST's slug function is any code, so only a capital shows that it keeps case.
            is_known = anchor != anchor.lower() or engine.site.host != "sphinx"
            cased = filter(engine.site.has_cased_anchor, headings)
            anchors[link.anchor] += [each for each in cased if is_known or each.cell]
    for pieces, headings in texts.items():
        if not engine.loader.reason_to_skip(pieces[0].place.path):
            yield from _agreed("link", headings, pieces, edits)
    for pieces, headings in anchors.items():
        # An excluded page is still the site's own, and its link would break.
        if engine.loader.reason_to_skip(pieces[0].place.path) in (None, Reason.EXCLUDED):
            yield from _agreed("anchor", headings, pieces, edits)


def label_quotes(engine: Engine, targets: Targets, edits: Edits) -> Iterator[Quote]:
    """A label that has a fix of its own, or another style, does not follow."""
    pages = {h.place: page for page in engine.loaded.pages for h in page.headings if not h.skip}
    for page in engine.loaded.pages:
        for label in page.headings:
            if not label.target or label.skip or edited(label, edits) != label:
                continue
            titles = [each for each in targets.of_page(label.target) if each.text == label.text]
            if all(_style(each, pages) == _style(label, pages) for each in titles):
                for quote in _agreed("navigation label", titles, label.pieces, edits):
                    if edited(titles[0], edits).text not in label.sibling_keys:
                        yield quote


def _shown(pieces: Sequence[Piece]) -> str:
    return words_of(pieces).replace("`", "")


def _style(heading: Heading, pages: Mapping[Place, ConfiguredPage]) -> tuple[str, str] | None:
    if heading.place not in pages:
        return None
    style = pages[heading.place].settings.style_of(heading)
    return style.name, setting_of(heading.scope) if style.is_vote else ""


def _agreed(
    kind: QuoteKind, headings: Sequence[Heading], copy: Sequence[Piece], edits: Edits
) -> Iterator[Quote]:
    """The quote, if all the headings that the copy may stand for change alike."""
    if len({edited(each, edits).text for each in headings}) == 1:
        original, letters = letters_of(headings[0].pieces), letters_of(copy)
        if kind == "anchor":  # A repeated heading's anchor ends with a number.
            letters = letters[: len(original)]
        if quote := quote_of(kind, original, letters, edits):
            yield quote
