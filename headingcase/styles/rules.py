"""Applies a style's rules to headings. The rules ask for a case, and the evidence may object."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from headingcase.english import classes
from headingcase.words.all_caps import out_of_capitals
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.correction import Correction, corrected, recase
from headingcase.words.evidence.identifiers import is_identifier
from headingcase.words.evidence.names import Capital, in_their_heading, weigh_capitals
from headingcase.words.line import Line
from headingcase.words.spelling import misspelt_declared_names, misspelt_known_names
from headingcase.words.word import Opens, Part, Role, Word, parts_in

_FEWEST_IN_TITLE_CASE = 2
_MOST_STEPS = 8


class Case(Enum):
    CAPITAL = auto()
    """Unless the word is an identifier."""
    LOWERCASE = auto()
    LOWERCASE_UNLESS_A_NAME = auto()


class Demand(NamedTuple):
    case: Case
    reason: str
    is_reported: bool = True
    """If not, it is only met in a heading that is reported for another word."""


@dataclass(frozen=True)
class Rules:
    demand: Callable[[Word, Part, SplitHeading], Demand | None]
    """The case that a word, or a part of a compound, takes. None leaves it open."""
    is_title_case: bool
    spelling: Callable[[SplitHeading], Iterable[Correction]] | None = misspelt_known_names
    reads_all_caps: bool = True
    plainly_passes: Callable[[Line, SiteContext], bool] | None = None
    """A shortcut that spares the splitting into words."""


class Verdict(NamedTuple):
    position: int
    """Which of the page's lines it is about. A later verdict on a line replaces an earlier one."""
    corrections: list[Correction]
    capitals: Sequence[Capital] = ()
    """Those that were weighed, whether they pass or not."""
    is_fixable: bool = True


def apply_rules(rules: Rules, lines: Sequence[Line], site: SiteContext) -> list[Verdict]:
    """The lines are those of one page, since its other headings are evidence too."""
    drafts = {
        position: _Draft(rules, line, site)
        for position, line in enumerate(lines)
        if not (rules.plainly_passes and rules.plainly_passes(line, site))
    }
    in_title_case = sum(draft.is_in_title_case for draft in drafts.values())
    in_sentence_case = sum(map(_has_a_lowercase_word, lines)) if in_title_case else 0
    page_in_title_case = in_title_case >= max(_FEWEST_IN_TITLE_CASE, in_sentence_case + 1)
    return [draft.verdict(position, page_in_title_case) for position, draft in drafts.items()]


def convert_line(rules: Rules, line: Line, site: SiteContext) -> list[Correction]:
    """Like a fix, this goes on until the result passes: `Adding A records` takes two steps."""
    changes: list[Correction] = []
    for _ in range(_MOST_STEPS):
        current = replace(line, text=corrected(line.text, changes))
        more = [c for verdict in apply_rules(rules, [current], site) for c in verdict.corrections]
        if not more:
            break
        changes += more
    return _merged(line.text, changes)


def _has_a_lowercase_word(line: Line) -> bool:
    later_words = (word.strip(".,:;?!)") for word in line.text.split()[1:])
    return any(w[:1].isalpha() and w[0].islower() and w not in classes.MINOR for w in later_words)


class _Draft:
    """All that can be decided from one heading, before its page is taken into account."""

    def __init__(self, rules: Rules, line: Line, site: SiteContext) -> None:
        heading = classify(line, site)
        self._original = line.text
        self._reported: list[Correction] = []
        self._unreported: list[Correction] = []
        if site.reports_all_caps and rules.reads_all_caps and line.text.isupper():
            self._reported = out_of_capitals(heading)
            heading = classify(replace(line, text=corrected(line.text, self._reported)), site)
        spelt = list(misspelt_declared_names(heading, title_case=rules.is_title_case))
        spelt += rules.spelling(heading) if rules.spelling else ()
        self._reported += spelt
        settled = [
            part
            for each in spelt
            for part in parts_in(heading.words, each.start, each.start + len(each.word))
        ]
        self._heading = heading
        self._capitals = weigh_capitals(heading, self._meet_demands(rules, settled))
        self._in_heading = in_their_heading(self._capitals, heading)

    @property
    def is_in_title_case(self) -> bool:
        has_a_slip = any(capital.is_needless for capital in self._in_heading)
        return has_a_slip and not _has_a_lowercase_word(self._heading.line)

    def verdict(self, position: int, page_in_title_case: bool) -> Verdict:
        capitals = self._in_heading
        if page_in_title_case:
            capitals = in_their_heading(self._capitals, self._heading, page_in_title_case=True)
        needless = (recase(each.part, "an ordinary word") for each in capitals if each.is_needless)
        changes = [each for each in (*self._reported, *needless) if each.word != each.expected]
        corrections = _merged(self._original, changes + self._unreported) if changes else []
        return Verdict(position, corrections, capitals)

    def _meet_demands(self, rules: Rules, settled: list[Part]) -> list[tuple[Word, Part]]:
        """Notes the corrections that need no weighing, and returns the capitals that do."""
        heading, to_weigh = self._heading, []
        for word in heading.words:
            if word.opens is Opens.HEADING and heading.line.continues_parent:
                continue
            for part in word.parts:
                is_settled = part.role is Role.DECLARED_NAME or part in settled
                demand = None if is_settled else rules.demand(word, part, heading)
                if demand is None or part.is_capital == (demand.case is Case.CAPITAL):
                    continue
                if demand.case is Case.LOWERCASE_UNLESS_A_NAME:
                    to_weigh.append((word, part))
                elif demand.case is Case.LOWERCASE or not is_identifier(word, heading):
                    corrections = self._reported if demand.is_reported else self._unreported
                    corrections.append(recase(part, demand.reason))
        return to_weigh


def _merged(original: str, corrections: list[Correction]) -> list[Correction]:
    """One for each word, in order. A word that comes out of capitals can have two."""
    text = corrected(original, corrections)
    first = {each.start: each for each in reversed(corrections)}
    spans = [(start, start + len(first[start].word)) for start in sorted(first)]
    return [
        Correction(start, original[start:end], text[start:end], first[start].reason)
        for start, end in spans
        if original[start:end] != text[start:end]
    ]
