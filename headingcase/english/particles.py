"""Verbs that take a particle, which a title-case style may then write with a capital."""

from collections.abc import Sequence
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
    "up": """back break bring build catch clean come end fire follow free give hook keep line
        look make mix open pick pop scale set show sign speed spin split start sum take tidy
        turn wake warm wire wrap""",
    "down": "break bring cut drill lock narrow scale shut slow spin take tear track turn write",
    "out": """break carry check figure fill filter find get go help lay leave lock log map opt print
        reach roll run scale sign sort test time try turn work write""",
    "off": "back cut hand kick log power shut sign switch take turn",
    "over": "carry fail hand roll start switch take",
}
_IRREGULAR = {
    "break": "broke broken",
    "bring": "brought",
    "build": "built",
    "catch": "caught",
    "come": "came",
    "dig": "dug",
    "find": "found",
    "get": "got gotten",
    "make": "made",
    "run": "ran",
    "write": "wrote written",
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

_SURELY_BEFORE_IN_OR_ON = {"in": ("log", "sign", "opt"), "on": ("log", "turn", "switch")}
_PARTICLES = ("in", "on", "up", "down", "out", "off", "over")
_ADJECTIVES_WITH_ON = ("always", "hands", "head")


def is_final_particle(key: str) -> bool:
    """Whether the last part of a compound is a particle: `follow-up`, `trade-offs`."""
    return key.removesuffix("s") in _PARTICLES


def is_inner_preposition(before: str, key: str) -> bool:
    """Whether a middle `in` or `on` is a preposition: `just-in-time`, not `built-in-test`."""
    is_bound = before in verbs_taking(key) or (key == "on" and before in _ADJECTIVES_WITH_ON)
    return key in ("in", "on") and not is_bound


def is_particle(keys: Sequence[str], index: int) -> bool:
    """Whether the word at `index` belongs to a verb before it: `setting it up`, `how to log in`."""
    key, before, is_last = keys[index], keys[:index], index == len(keys) - 1
    if key in ("up", "down", "out", "off", "over") and before:
        # These words are seldom prepositions. The exceptions are "over", and a following "of" or
        # "to", as in "out of" and "up to".
        is_adverb = key != "over" and (is_last or keys[index + 1] not in ("of", "to"))
        return is_adverb or before[-1] in verbs_taking(key)
    if key not in ("in", "on") or not before:
        return False
    if is_last:
        return not verbs_taking(key).isdisjoint(before)
    # "Logging in Python" has a preposition, and "logging in to a server" a particle.
    sure = {form for verb in _SURELY_BEFORE_IN_OR_ON[key] for form in forms_of(verb)}
    return before[-1] in sure and (
        key == "on" or keys[index + 1] in ("to", "with", "as", "and", "or")
    )


@cache
def verbs_taking(particle: str) -> frozenset[str]:
    """Every form of the verbs that take this particle."""
    return frozenset(form for verb in _VERBS.get(particle, "").split() for form in forms_of(verb))


def forms_of(verb: str) -> list[str]:
    """The verb with each of its endings: `sign`, `signs`, `signed`, `signing`."""
    # This also generates forms that do not exist, such as "loged". They do no harm, because the
    # forms are only used for look-ups.
    stems = (verb, verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    regular = [stem + ending for stem in stems for ending in ("es", "ed", "ing")]
    return [verb, verb + "s", *regular, *_IRREGULAR.get(verb, "").split()]
