"""What the other headings of a page say about each one, for the `sentence` styles."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from headingcase.english import classes
from headingcase.styles.judge import corrected
from headingcase.styles.rules import Correction, Line
from headingcase.styles.sentence import ORDINARY_WORD

_OPENER = re.compile(r"(?::[\w+-]+:|\W)*+(\w*)")
_MAY_CONTINUE = re.compile(r"(?::[\w+-]+:|\W)*+[a-z]+ ")
_CONTINUERS = classes.PREPOSITIONS | classes.words("for in on to as using")
_LATER_CAPITAL = re.compile(r"[ (/-][A-Z][a-z]")
_LATER_LOWERCASE = re.compile(r" ([a-z]+)")
_FEWEST_IN_TITLE_CASE = 2


def mark_continuations(lines: list[Line], depths: Sequence[int]) -> None:
    """Mark the siblings that all continue their parent: `with pip`, `with Docker`."""
    if not any(map(_MAY_CONTINUE.match, [line.text for line in lines])):
        return
    siblings = defaultdict(list)
    ancestors: list[int] = []
    for index, depth in enumerate(depths):
        if depth:
            while ancestors and depths[ancestors[-1]] >= depth:
                ancestors.pop()
            if ancestors:
                siblings[ancestors[-1]].append(index)
            ancestors.append(index)
    for group in siblings.values():
        openers = {match[1] for index in group if (match := _OPENER.match(lines[index].text))}
        if len(group) > 1 and len(openers) == 1 and openers <= _CONTINUERS:
            for index in group:
                lines[index] = lines[index]._replace(continues_parent=True)


def judge_sentences(
    lines: Sequence[Line], judge: Callable[[Line], list[Correction]]
) -> list[list[Correction]]:
    """On a page that is plainly written in title case, a doubtful capital is one more slip."""
    verdicts = [judge(line) for line in lines]
    in_title_case = in_sentence_case = 0
    for line, fixes in zip(lines, verdicts, strict=True):
        if not classes.MINOR.issuperset(_LATER_LOWERCASE.findall(line.text)):
            in_sentence_case += 1
        elif any(fix.reason == ORDINARY_WORD for fix in fixes):
            in_title_case += 1
    if in_title_case < _FEWEST_IN_TITLE_CASE or in_title_case <= in_sentence_case:
        return verdicts
    return [
        judge(line._replace(among_title_case=True))
        if _LATER_CAPITAL.search(corrected(line.text, fixes))
        else fixes
        for line, fixes in zip(lines, verdicts, strict=True)
    ]
