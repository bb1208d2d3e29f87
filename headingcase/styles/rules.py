"""Applies a style's rules to headings.

The rules say which case each word should have. A word in the other case still passes if the
evidence shows that it is a name or an identifier.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from headingcase.english import classes
from headingcase.styles.all_caps import undo_all_caps
from headingcase.styles.capitalizing import capitalize
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.correction import Correction, corrected, recase
from headingcase.words.evidence.identifiers import identifier_readings
from headingcase.words.evidence.model import Judgement, Reading, fitted_model
from headingcase.words.evidence.names import Capitals
from headingcase.words.line import Line
from headingcase.words.spelling import misspelt_declared_names, misspelt_known_names
from headingcase.words.word import Opens, Part, Role, Word, parts_in

_MOST_STEPS = 8
_JOINT = re.compile(r"[-/ ]| (?:of|for|in|by|with) (?:the |an? )?")


class Case(Enum):
    CAPITAL = auto()
    """Start with a capital, unless the word is an identifier."""
    LOWERCASE = auto()
    LOWERCASE_UNLESS_A_NAME = auto()


class Demand(NamedTuple):
    """The case that a style requires of a word, and the reason to show the user."""

    case: Case
    reason: str
    is_reported: bool = True
    """If false, the word is corrected only when the heading is reported for another word."""
    harshest: Judgement = Judgement.WRONG
    """The harshest judgement for a word in the wrong case. Anything but WRONG makes it a doubt."""


@dataclass(frozen=True)
class Rules:
    demand: Callable[[Word, Part, SplitHeading], Demand | None]
    """Returns the case required of a word or of one part of a compound. None allows either case."""
    is_title_case: bool
    spelling: Callable[[SplitHeading], Iterable[Correction]] | None = misspelt_known_names
    checks_all_caps: bool = True
    plainly_passes: Callable[[Line, SiteContext], bool] | None = None
    """A fast path: if it returns true, the heading passes without being split into words."""


class Verdict(NamedTuple):
    corrections: Sequence[Correction] = ()
    """The corrections for the words that are wrong."""
    doubts: Sequence[Correction] = ()
    weighed: Sequence[Correction] = ()
    """A correction for every word whose case was questioned, including the words that passed."""
    is_fixable: bool = True


def apply_rules(rules: Rules, line: Line, site: SiteContext) -> Verdict:
    if rules.plainly_passes and rules.plainly_passes(line, site):
        return Verdict()
    heading, unshouted = classify(line, site), []
    if site.reports_all_caps and rules.checks_all_caps and line.text.isupper():
        unshouted = undo_all_caps(heading)
        heading = classify(replace(line, text=corrected(line.text, unshouted)), site)
    spelt = list(misspelt_declared_names(heading, title_case=rules.is_title_case))
    spelt += rules.spelling(heading) if rules.spelling else ()
    is_wrong = Judgement.LIKELY_WRONG if site.guesses else Judgement.WRONG
    settled = [
        part
        for each in spelt
        for part in parts_in(heading.words, each.start, each.start + len(each.word))
        # The case rules skip the parts that a spelling covers. They skip a capitalized part even if
        # its spelling correction is unlikely, so that `Json` is never lowercased to `json`.
        if each.judgement <= Judgement.LIKELY_WRONG or part.is_capital
    ]
    reported, unreported = _recased(rules, heading, settled)
    weighed = [each for each in (*unshouted, *spelt, *reported) if each.word != each.expected]
    if any(each.judgement <= is_wrong for each in weighed):
        weighed += unreported
    wrong = _merged(line.text, [each for each in weighed if each.judgement <= is_wrong])
    doubts = {each.start: each for each in weighed if is_wrong < each.judgement < Judgement.RIGHT}
    return Verdict(wrong, [] if site.guesses else [doubts[at] for at in sorted(doubts)], weighed)


def convert_line(rules: Rules, line: Line, site: SiteContext) -> list[Correction]:
    """Apply the rules repeatedly until the heading passes, as a fix does.

    One correction can change how another word is classified. In `Adding A records`, `A` counts as a
    label only while `records` is in lowercase.
    """
    changes: list[Correction] = []
    for _ in range(_MOST_STEPS):
        verdict = apply_rules(rules, replace(line, text=corrected(line.text, changes)), site)
        if not verdict.corrections:
            break
        changes += verdict.corrections
    return _merged(line.text, changes)


def unmet_demands(
    rules: Rules, heading: SplitHeading, settled: Sequence[Part] = ()
) -> Iterator[tuple[Word, Part, Demand, list[Reading]]]:
    """Each part whose case breaks the rules, with the ways in which it could still be right."""
    capitals = Capitals(heading)
    for word in heading.words:
        if word.opens is Opens.HEADING and heading.line.continues_parent:
            continue
        for part in word.parts:
            if part.role is Role.DECLARED_NAME or part in settled:
                continue
            demand = rules.demand(word, part, heading)
            if not demand or part.is_capital == (demand.case is Case.CAPITAL):
                continue
            if part.role is Role.ORDINARY or demand.case is Case.LOWERCASE:
                yield word, part, demand, []
            elif demand.case is Case.CAPITAL:
                yield word, part, demand, identifier_readings(word, heading)
            else:
                yield word, part, demand, capitals.readings(word, part)


def _recased(
    rules: Rules, heading: SplitHeading, settled: list[Part]
) -> tuple[list[Correction], list[Correction]]:
    """Correct the parts whose case breaks the rules, apart from the `settled` ones.

    Returns two lists: the corrections to report, and those whose demand has `is_reported` off.
    """
    reported: list[Correction] = []
    unreported: list[Correction] = []
    for word, part, demand, readings in unmet_demands(rules, heading, settled):
        if demand.case is Case.CAPITAL:
            correction = capitalize(word, part, heading, demand.reason)
        else:
            correction = recase(part, demand.reason)
        score = fitted_model().score(readings) if readings else None
        judgement = score.judgement if score else Judgement.WRONG
        judgement = max(judgement, demand.harshest, correction.judgement)
        correction = correction._replace(judgement=judgement, score=score)
        (reported if demand.is_reported else unreported).append(correction)
    return _phrases_as_one(reported, heading.line.text), unreported


def _phrases_as_one(corrections: list[Correction], text: str) -> list[Correction]:
    """If one of several capitalized words in a row is in doubt, put the wrong ones in doubt too.

    The words may form one name, such as `Map of the World`, and a fix must not change half of it.
    """
    runs: list[list[Correction]] = []
    for each in corrections:
        last = runs[-1][-1] if runs else None
        is_joined = last and _JOINT.fullmatch(text, last.start + len(last.word), each.start)
        if last and is_joined and _may_be_in_a_name(last) and _may_be_in_a_name(each):
            runs[-1].append(each)
        else:
            runs.append([each])
    return [
        each._replace(judgement=max(each.judgement, Judgement.LIKELY_WRONG)) if has_doubt else each
        for run in runs
        for has_doubt in [any(Judgement.WRONG < other.judgement < Judgement.RIGHT for other in run)]
        for each in run
    ]


def _may_be_in_a_name(correction: Correction) -> bool:
    is_weighed_capital = correction.score is not None and correction.word[0].isupper()
    return is_weighed_capital and correction.word.lower() not in classes.FUNCTION_WORDS


def _merged(original: str, corrections: list[Correction]) -> list[Correction]:
    """Merge the corrections into one per word, in text order.

    A word in an all-caps heading can have two: `ALSO` to `Also`, and then to `also`.
    """
    text = corrected(original, corrections) if corrections else original
    first = {each.start: each for each in reversed(corrections)}
    spans = [(start, start + len(first[start].word)) for start in sorted(first)]
    return [
        first[start]._replace(word=original[start:end], expected=text[start:end])
        for start, end in spans
        if original[start:end] != text[start:end]
    ]
