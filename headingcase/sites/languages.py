"""Tells a page in another language from one in English."""

import re
from functools import cache

# ISO 639-1 without English, and the longer codes that Sphinx and MkDocs' themes have.
_OTHER_LANGUAGES = frozenset(
    """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da
    de dv dz ee el eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia
    id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo
    lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl
    ps pt qu rm rn ro ru rw sa sc sd se sg sh si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti
    tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
    ast cak ckb fil kab yue""".split()
)


@cache
def is_english(language: str | None) -> bool:
    """An unknown code, such as Material's `custom` or `python`, counts as English."""
    return re.split(r"[-_@]", (language or "").lower())[0] not in _OTHER_LANGUAGES


def language_code(value: object) -> str:
    """YAML reads Norwegian, `no`, as false."""
    return "no" if value is False else str(value or "en")
