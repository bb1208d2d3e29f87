"""The title-case styles, one table each. `title_case.py` applies them."""

from dataclasses import dataclass, replace

from headingcase.english.classes import (
    ARTICLES,
    CONJUNCTIONS,
    EITHER,
    LOWER,
    PREFIXES,
    PREPOSITIONS,
    SUBORDINATORS,
    words,
)

_VS = words("vs")
_PREFIXES = PREFIXES | words(
    "bi counter cyber extra hyper infra macro mega meta micro mid mini neo pro proto super tri"
)
_CONJUNCTIONS_WITH_A_CAPITAL = SUBORDINATORS - words("if")


@dataclass(frozen=True)
class TitleTable:
    """A word in neither `lower` nor `either` is major: it always takes a capital."""

    summary: str
    lower: frozenset[str] = LOWER | _VS
    """Lowercase in the middle of a heading."""
    either: frozenset[str] = EITHER
    """Accepted in either case in the middle of a heading."""
    capital_at_end: bool = True
    """Whether a word of `lower` or `either` needs a capital as the last word.

    If not, both cases are accepted there.
    """
    prefixes: frozenset[str] = _PREFIXES
    """After these prefixes, the second part of a compound may have either case: `Pre-built`."""
    capitalized_by_fix: frozenset[str] = _CONJUNCTIONS_WITH_A_CAPITAL | words("using")
    """Words of `either` that a fix capitalizes, if the heading is reported for another word."""
    reports_pairs: bool = True
    """Whether `publish/subscribe` is reported. If not, only a fix capitalizes it."""
    reports_particles: bool = True
    """Whether `Set up a Server` is reported. If not, only a fix capitalizes the particle."""
    capital_after_dash: bool = False
    strict_compounds: bool = False
    """Whether `Follow-up` and `30-day` need a second capital. If not, either case passes."""
    is_cautious: bool = False
    """Do not report `In`, `On` or `A`, a word beside a full stop, or a misspelt well-known name."""
    spares_infinitive: bool = False
    """Accept `To` where it may start an infinitive: unless an article or a possessive follows."""
    spares_particles: bool = False
    """Accept a capital on a word of `lower` that follows a verb that takes it: `Look For`."""


def _shorter_than(letters: int, group: frozenset[str]) -> frozenset[str]:
    return frozenset(word for word in group if len(word) < letters)


def _capital_from(letters: int) -> TitleTable:
    return TitleTable("", _shorter_than(letters, LOWER) | _VS, _shorter_than(letters, EITHER))


_AS, _IF = words("as"), words("if")
_FROM_FOUR = replace(_capital_from(4), either=_shorter_than(4, EITHER) - words("how"))
_WITH_SELF = _PREFIXES | words("self")
_IN_EVERY_VARIANT = ARTICLES | CONJUNCTIONS | _shorter_than(4, PREPOSITIONS) | words("to")

TITLE_TABLES = {
    "headline": TitleTable(
        "Title case, asking only what all the guides agree on",
        lower=_IN_EVERY_VARIANT,
        either=(LOWER | EITHER) - _IN_EVERY_VARIANT,
        capital_at_end=False,
        prefixes=_WITH_SELF,
        spares_infinitive=True,
        spares_particles=True,
        reports_pairs=False,
        reports_particles=False,
    ),
    "chicago-headline": TitleTable(
        "Chicago, 17th edition: every preposition in lowercase",
        capitalized_by_fix=SUBORDINATORS | words("using"),
        lower=LOWER,
        reports_pairs=False,
        reports_particles=False,
        is_cautious=True,
    ),
    "chicago18-headline": replace(
        _capital_from(5),
        summary="Chicago, 18th edition: prepositions get a capital from five letters",
        capitalized_by_fix=SUBORDINATORS,
        strict_compounds=True,
    ),
    "apa-title": replace(
        _FROM_FOUR,
        summary="APA: a capital on every word from four letters",
        lower=_FROM_FOUR.lower | _IF,
        either=_FROM_FOUR.either - _IF,
        capital_at_end=False,
        prefixes=frozenset(),
        capital_after_dash=True,
        strict_compounds=True,
    ),
    "ap-title": replace(
        _FROM_FOUR,
        summary="AP: like APA, and the last word always gets a capital",
        strict_compounds=True,
        spares_infinitive=True,
        spares_particles=True,
    ),
    "ieee-title": replace(
        _FROM_FOUR,
        summary="IEEE: like AP, with a capital on If",
        lower=_FROM_FOUR.lower - _AS,
        either=_FROM_FOUR.either - _IF | _AS,
    ),
    "mla-title": TitleTable(
        "MLA: every preposition in lowercase, a capital on If",
        lower=LOWER - _AS | _VS,
        either=EITHER - SUBORDINATORS | _AS,
        strict_compounds=True,
    ),
    "springer-headline": TitleTable(
        "Springer LNCS: every preposition in lowercase, the last word left open",
        capital_at_end=False,
        prefixes=_WITH_SELF,
        capitalized_by_fix=words("how"),
        reports_particles=False,
    ),
}
