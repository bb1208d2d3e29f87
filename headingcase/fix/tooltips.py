"""The tooltips of Python-Markdown's `abbr` extension, which finds a term by its exact case."""

import re
from collections.abc import Sequence

from headingcase.model.finding import Edits
from headingcase.model.heading import Piece, edited, shape_of
from headingcase.model.page import Page
from headingcase.sites.site import Site

_LOAD_ABBR = frozenset({"abbr", "extra"})


def has_tooltips(site: Site) -> bool:
    return not _LOAD_ABBR.isdisjoint(site.dialect.extensions)


def lost_tooltip(pieces: Sequence[Piece], page: Page, site: Site, edits: Edits) -> str | None:
    """A term in this text that would no longer get its tooltip."""
    if not has_tooltips(site):
        return None
    terms = {term.strip() for term, _ in (*site.dialect.abbreviations, *page.abbreviations)}
    before, after = shape_of(pieces), shape_of(edited(pieces, edits))
    for term in sorted(term for term in terms if term and term in before):
        for match in re.finditer(rf"\b{re.escape(term)}\b", before):
            if after[match.start() : match.end()] not in terms:
                return term
    return None
