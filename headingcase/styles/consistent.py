"""The `consistent` style: within one page, the few headings in the other case are reported."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headingcase.styles.classify import STYLE_OF, Case, NameFinder, classify, telling_words
from headingcase.styles.judge import corrected, judge
from headingcase.styles.rules import Correction, Line, Vocabulary, capitalize, lowercase
from headingcase.styles.sentence import unexplained_capitals

MOST_REPORTED = {"strict": 3, "normal": 2, "relaxed": 1}


class Outlier(NamedTuple):
    position: int
    corrections: list[Correction]
    fixable: bool


def outliers(
    sections: Sequence[Line],
    title: Line | None,
    vocabulary: Vocabulary,
    learned: NameFinder,
    strictness: str,
) -> Iterator[Outlier]:
    cases = [classify(line, vocabulary, learned) for line in sections]
    counts = Counter(case for case in cases if case)
    if len(counts) < 2:
        return
    (majority, most), (_, fewest) = counts.most_common()
    sentence, title_case = counts["sentence"], counts["title"]
    reason = (
        f"the page's headings number {sentence} in sentence case and {title_case} in title case"
    )
    if most == fewest:
        tiebreak = classify(title, vocabulary, learned) if title else None
        if not tiebreak:
            return
        majority, reason = tiebreak, f"{reason}, and its title is in {tiebreak} case"
    if fewest > MOST_REPORTED[strictness]:
        return
    for position, (line, case) in enumerate(zip(sections, cases, strict=True)):
        if case not in (None, majority):
            corrections, fixable = _conversion(line, majority, vocabulary, learned)
            if corrections:
                yield Outlier(position, [c._replace(reason=reason) for c in corrections], fixable)


def _conversion(
    line: Line, case: Case, vocabulary: Vocabulary, learned: NameFinder
) -> tuple[list[Correction], bool]:
    """The changes that bring the heading into `case`, and whether a style vouches for them."""
    corrections = judge(STYLE_OF[case], line, vocabulary)
    converted = line._replace(text=corrected(line.text, corrections))
    if corrections and classify(converted, vocabulary, learned) in (case, None):
        return corrections, True
    telling = telling_words(line, vocabulary, learned)
    if case == "title":
        return [fix for element in telling for fix in capitalize(element, "")], False
    # "Shipping to Norway" looks like title case, but sentence case would write it the same.
    unsure = [element for element in unexplained_capitals(line, vocabulary) if element in telling]
    return [fix for element in unsure for fix in lowercase(element, "")], False
