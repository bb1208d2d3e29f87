"""Verbs that take a particle, which a title-case style may then write with a capital."""

from functools import cache

_VERBS = {
    "in": """break bring build cash check chime chip clock come dial dig dive drop factor fade fill
        fit give hand hook join jump kick let lock log mix move opt pass phase plug pull put settle
        sign sink slide slot step swap take trade tune turn weigh wire zoom""",
    "on": """add bring carry catch come go hang hold keep log move pass power press put sign switch
        take toggle try turn""",
    "for": "account apply ask call care hope look pay search stand wait watch",
    "at": "aim look",
    "by": "come drop get go pass stand stop",
    "of": "think",
}
_IRREGULAR = {
    "break": "broke broken",
    "bring": "brought",
    "build": "built",
    "catch": "caught",
    "come": "came",
    "dig": "dug",
    "get": "got gotten",
    "give": "gave given",
    "go": "went gone",
    "hang": "hung",
    "hold": "held",
    "keep": "kept",
    "pay": "paid",
    "sink": "sank sunk",
    "slide": "slid",
    "stand": "stood",
    "take": "took taken",
    "think": "thought",
}


@cache
def verbs_taking(particle: str) -> frozenset[str]:
    """Every form of the verbs that take this particle."""
    return frozenset(form for verb in _VERBS.get(particle, "").split() for form in _forms(verb))


def _forms(verb: str) -> list[str]:
    # Spellings that English does not use are harmless here.
    stems = (verb, verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    regular = [stem + ending for stem in stems for ending in ("es", "ed", "ing")]
    return [verb, verb + "s", *regular, *_IRREGULAR.get(verb, "").split()]
