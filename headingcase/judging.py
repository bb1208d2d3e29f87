"""Gives each heading of a loaded site its style, and collects the slips."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from headingcase.findings import line_of, slip_of
from headingcase.loading import LoadedSite, Unit
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.styles.auto import Votes, count_votes, names_on_site
from headingcase.styles.classify import names_in_prose
from headingcase.styles.consistent import outliers
from headingcase.styles.judge import judge
from headingcase.styles.page import judge_sentences, mark_continuations
from headingcase.styles.rules import Line, Vocabulary

UNDECIDED = {"title": "any", "headings": "consistent"}
"""The two scopes of `auto`, by their settings' names, and what each gets with no majority."""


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


def find_slips(loaded: LoadedSite, choices: Mapping[str, Choice]) -> list[FindingWithEdits]:
    judge_once = cache(judge)  # Real sites repeat their headings a lot.
    slips = {}
    for unit in loaded.units:
        for style, group in _by_style(unit, choices).items():
            judge_line = partial(judge_once, style, vocabulary=unit.vocabulary)
            lines = [line for _, line in group]
            is_sentence = style == "sentence"
            verdicts = judge_sentences(lines, judge_line) if is_sentence else map(judge_line, lines)
            for (heading, _), fixes in zip(group, verdicts, strict=True):
                if fixes:
                    fixable = style != "sentence-first-word"
                    slip = slip_of(heading, fixes, style, unit.settings.severity, fixable)
                    slips[heading.place] = slip
            if style == "consistent":
                slips |= {slip.heading.place: slip for slip in _inconsistent(unit, group)}
    return in_order(slips.values())


def in_order(slips: Iterable[FindingWithEdits]) -> list[FindingWithEdits]:
    return sorted(slips, key=lambda slip: (slip.finding.path.as_posix(), slip.heading.place[1:]))


def _by_style(unit: Unit, choices: Mapping[str, Choice]) -> dict[str, list[tuple[Heading, Line]]]:
    """The headings that are read at all."""
    headings = unit.page.headings
    lines = [line_of(heading.pieces) for heading in headings]
    mark_continuations(lines, [heading.depth for heading in headings])
    groups = defaultdict(list)
    for heading, line in zip(headings, lines, strict=True):
        style = _style(heading, unit, choices)
        is_unread = style == "any" or (style == "consistent" and heading.scope != "section")
        if not heading.keep and not is_unread:
            groups[style].append((heading, line))
    return groups


def _auto_scope(heading: Heading) -> str:
    return "headings" if heading.scope == "section" else "title"


def _style(heading: Heading, unit: Unit, choices: Mapping[str, Choice]) -> str:
    style, scope = unit.settings.style_of(heading), _auto_scope(heading)
    if style != "auto":
        return style
    return choices[scope].style if scope in choices else UNDECIDED[scope]


def _inconsistent(
    unit: Unit, compared: Sequence[tuple[Heading, Line]]
) -> Iterator[FindingWithEdits]:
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
