"""Detects whether a page is in English or in another language."""

import re
from functools import cache

from headingcase.english.detection import (
    are_english_headings,
    has_foreign_majority,
    is_foreign_prose,
)
from headingcase.model.heading import shape_of
from headingcase.model.page import Page

# ISO 639-1 without English, and the longer codes that Sphinx and MkDocs' themes have.
_OTHER_LANGUAGES = frozenset(
    """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da
    de dv dz ee el eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia
    id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo
    lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl
    ps pt qu rm rn ro ru rw sa sc sd se sg sh si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti
    tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
    ast cak ckb fil kab mis yue""".split()
)
# In front matter, these may name a programming language or a file type, such as shell or C#.
_ALSO_CODE = frozenset(
    "as be cr cs cu el es fy gd gv ha hy ik io mk ml ms nb pl ps sc sh ss st sv ti ts tt".split()
)
_UNKNOWN_LANGUAGE = "mis"  # ISO 639-2's code for "uncoded languages".


@cache
def is_english(language: str | None) -> bool:
    """An unknown code, such as Material's `custom` or `python`, counts as English."""
    return _without_region(language) not in _OTHER_LANGUAGES


def language_of(page: Page) -> str | None:
    """The page's language, from its text or front matter. None means the site's language."""
    prose = [passage.text for passage in page.prose]
    headings = [shape_of(heading.pieces) for heading in page.headings]
    # An English page may be mostly a quotation, or a table of translations.
    if is_foreign_prose(prose) and not are_english_headings(headings):
        return _UNKNOWN_LANGUAGE
    stated = (page.language or "").lower()
    if stated in _ALSO_CODE and not has_foreign_majority([*headings, *prose]):
        return None
    return (
        stated if _without_region(stated) in ("en", "english") or not is_english(stated) else None
    )


def _without_region(language: str | None) -> str:
    return re.split(r"[-_@]", (language or "").lower())[0]


def language_code(value: object) -> str:
    """A configured language as a string. YAML parses `no`, the code for Norwegian, as false."""
    return "no" if value is False else str(value or "en")
