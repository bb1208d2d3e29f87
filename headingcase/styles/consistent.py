"""The `consistent` style: within one page, the few headings in the other case are reported."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from headingcase.styles.case_detection import (
    STYLE_OF,
    HeadingCase,
    case_of,
    telling_capitals,
    telling_lowercase,
)
from headingcase.styles.rules import Rules, Verdict
from headingcase.styles.style import PageLines, Style
from headingcase.words.classifying import classify
from headingcase.words.correction import Correction, corrected, recase
from headingcase.words.evidence.table import SITE_NAME_ABOVE
from headingcase.words.line import Line

MOST_REPORTED = {"strict": 3, "normal": 2, "relaxed": 1}


def _outliers(page: PageLines) -> Iterator[Verdict]:
    cases = [_case(line, page) for line in page.lines]
    counts = Counter(filter(None, cases))
    if len(counts) < 2 or min(counts.values()) > MOST_REPORTED[page.strictness]:
        return
    reason = (
        f"the page's headings number {counts['sentence']} in sentence case "
        f"and {counts['title']} in title case"
    )
    majority: HeadingCase | None = max(counts, key=counts.__getitem__)
    if counts["sentence"] == counts["title"]:
        majority = _case(page.title, page) if page.title else None
        reason = f"{reason}, and its title is in {majority} case"
    for position, (line, case) in enumerate(zip(page.lines, cases, strict=True)):
        if majority and case not in (None, majority):
            corrections, is_fixable = _conversion(line, majority, page)
            # Under `auto` nobody asked for this style, so it reports only what it can fix.
            if corrections and (is_fixable or not page.chosen_by_auto):
                explained = [each._replace(reason=reason) for each in corrections]
                yield Verdict(position, explained, is_fixable=is_fixable)


def _case(line: Line, page: PageLines) -> HeadingCase | None:
    """This style takes its names from the page. Under `auto`, it counts as the vote does."""
    if page.chosen_by_auto:
        return case_of(classify(Line(line.text, line.links, line.italics), page.site))
    return case_of(classify(line, page.site), by_page=True)


def _conversion(line: Line, case: HeadingCase, page: PageLines) -> tuple[list[Correction], bool]:
    """The changes that bring the heading into `case`, and whether a style vouches for them."""
    verdicts = STYLE_OF[case].judge(page._replace(lines=[line]))
    corrections = [each for verdict in verdicts for each in verdict.corrections]
    converted = replace(line, text=corrected(line.text, corrections))
    if corrections and _case(converted, page) in (case, None):
        return corrections, True
    heading = classify(line, page.site)
    if case == "title":
        return [recase(word.parts[0], "") for word in telling_lowercase(heading)], False
    # "Shipping to Norway" looks like title case, but sentence case would write it the same.
    capitals = (each for verdict in verdicts for each in verdict.capitals)
    unsure = {each.part.start for each in capitals if each.score.total <= SITE_NAME_ABOVE}
    words = telling_capitals(heading, by_page=True)
    return [recase(word.parts[0], "") for word in words if word.start in unsure], False


CONSISTENT = Style(
    "consistent",
    "Only reports the few headings that differ from the rest of their page",
    # By itself, a heading can only misspell a declared name.
    Rules(lambda *_: None, is_title_case=True, spelling=None, reads_all_caps=False),
    _outliers,
    checks_little=True,
    scopes=frozenset(["section"]),
)
