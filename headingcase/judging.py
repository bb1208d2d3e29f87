"""Gives each heading of a loaded site its style, and collects the slips."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from headingcase.findings import Slip, line_of, slip_of
from headingcase.loading import LoadedSite, Unit
from headingcase.model import Heading
from headingcase.names import english
from headingcase.styles.auto import Votes, count_votes, names_on_site
from headingcase.styles.classify import names_in_prose
from headingcase.styles.consistent import outliers
from headingcase.styles.judge import judge
from headingcase.styles.rules import Line, Vocabulary

UNDECIDED = {"title": "any", "headings": "consistent"}
"""The two scopes of `auto`, by their settings' names, and what each gets with no majority."""

_CONTINUERS = english.PREPOSITIONS | english.words("for in on to as using")


class Choice(NamedTuple):
    """What `auto` means for one scope."""

    style: str
    votes: Votes | None
    """None when a baseline made the choice."""


def choose_styles(loaded: LoadedSite, recorded: Mapping[str, str]) -> dict[str, Choice]:
    """A choice for each scope in which some heading is left to `auto`."""
    voters: dict[str, list[tuple[Line, Vocabulary]]] = defaultdict(list)
    for unit in loaded.units:
        for heading in unit.page.headings:
            if not heading.keep and unit.settings.style_of(heading) == "auto":
                ballots = voters[_auto_scope(heading)]
                if heading.scope != "navigation":
                    ballots.append((line_of(heading.pieces), unit.vocabulary))
    choices = {}
    for scope in (scope for scope in UNDECIDED if scope in voters):
        if scope in recorded:
            choices[scope] = Choice(recorded[scope], None)
        else:
            votes = count_votes(voters[scope])
            choices[scope] = Choice(votes.winner or UNDECIDED[scope], votes)
    return choices


def find_slips(loaded: LoadedSite, choices: Mapping[str, Choice]) -> list[Slip]:
    judge_once = cache(judge)  # Real sites repeat their headings a lot.
    slips = {}
    for unit in loaded.units:
        headings = unit.page.headings
        compared = []
        for heading, line in zip(headings, _lines(headings), strict=True):
            style = _style(heading, unit, choices)
            if (
                heading.keep
                or style == "any"
                or (style == "consistent" and heading.scope != "section")
            ):
                continue
            if corrections := judge_once(style, line, unit.vocabulary):
                fixable = style != "sentence-first-word"
                slip = slip_of(heading, corrections, style, unit.settings.severity, fixable)
                slips[heading.place] = slip
            if style == "consistent":
                compared.append((heading, line))
        slips |= {slip.heading.place: slip for slip in _inconsistent(unit, compared)}
    return [slips[place] for place in sorted(slips, key=lambda at: (at.path.as_posix(), at[1:]))]


def _auto_scope(heading: Heading) -> str:
    return "headings" if heading.scope == "section" else "title"


def _style(heading: Heading, unit: Unit, choices: Mapping[str, Choice]) -> str:
    style, scope = unit.settings.style_of(heading), _auto_scope(heading)
    if style != "auto":
        return style
    return choices[scope].style if scope in choices else UNDECIDED[scope]


def _inconsistent(unit: Unit, compared: Sequence[tuple[Heading, Line]]) -> Iterator[Slip]:
    if len(compared) < 2:
        return
    settings, vocabulary = unit.settings, unit.vocabulary
    titles = [line_of(each.pieces) for each in unit.page.headings if each.scope == "title"]
    is_auto = settings.style_of(compared[0][0]) == "auto"
    learned = names_on_site(vocabulary) if is_auto else names_in_prose(unit.page)
    lines = [line for _, line in compared]
    title = titles[-1] if titles else None
    for position, fixes, fixable in outliers(
        lines, title, vocabulary, learned, settings.strictness
    ):
        # Nobody asked for `consistent` here, so report only what a style vouches for.
        if fixable or not is_auto:
            yield slip_of(compared[position][0], fixes, "consistent", settings.severity, fixable)


def _lines(headings: Sequence[Heading]) -> list[Line]:
    """Each heading's text, marked where siblings all continue their parent: `with pip`."""
    lines = [line_of(heading.pieces) for heading in headings]
    siblings = defaultdict(list)
    ancestors: list[int] = []
    for index, heading in enumerate(headings):
        if heading.depth:
            while ancestors and headings[ancestors[-1]].depth >= heading.depth:
                ancestors.pop()
            if ancestors:
                siblings[ancestors[-1]].append(index)
            ancestors.append(index)
    for group in siblings.values():
        openers = {lines[index].text.partition(" ")[0] for index in group}
        if len(group) > 1 and len(openers) == 1 and openers <= _CONTINUERS:
            for index in group:
                lines[index] = lines[index]._replace(continues_parent=True)
    return lines
