"""The `consistent` style: within one page, the few headings in the other case are reported."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from headingcase.styles.case_detection import (
    STYLE_OF,
    HeadingCase,
    case_of,
    telling_lowercase,
)
from headingcase.styles.rules import Rules, Verdict
from headingcase.styles.style import PageLines, Style
from headingcase.words.classifying import classify
from headingcase.words.correction import corrected, recase
from headingcase.words.line import Line

MOST_REPORTED = {"strict": 3, "normal": 2, "relaxed": 1}


def _outliers(page: PageLines, towards: Collection[HeadingCase] = STYLE_OF) -> dict[int, Verdict]:
    cases = [_case(line, page) for line in page.lines]
    counts = Counter(filter(None, cases))
    if len(counts) < 2 or min(counts.values()) > MOST_REPORTED[page.strictness]:
        return {}
    reason = (
        f"the page's headings number {counts['sentence']} in sentence case "
        f"and {counts['title']} in title case"
    )
    majority: HeadingCase | None = max(counts, key=counts.__getitem__)
    if counts["sentence"] == counts["title"]:
        majority = _case(page.title, page) if page.title else None
        reason = f"{reason}, and its title is in {majority} case"
    if majority is None or majority not in towards:
        return {}
    outliers = (i for i, case in enumerate(cases) if case not in (None, majority))
    verdicts = {i: _conversion(page.lines[i], majority, page) for i in outliers}
    return {
        position: verdict._replace(
            corrections=[each._replace(reason=reason) for each in verdict.corrections]
        )
        for position, verdict in verdicts.items()
        if verdict.corrections or verdict.doubts
    }


def _case(line: Line, page: PageLines) -> HeadingCase | None:
    """Detect a heading's case, with the names that its own page shows.

    If `auto` chose this style, the names come from the whole site instead, so that the heading has
    the same case here as in the vote.
    """
    if page.chosen_by_auto:
        return case_of(classify(Line(line.text, line.links, line.italics), page.site))
    return case_of(classify(line, page.site), by_page=True)


def _conversion(line: Line, case: HeadingCase, page: PageLines) -> Verdict:
    """The corrections that convert the heading to `case`.

    The verdict of the `sentence` or `headline` style is used if its changes leave the heading no
    longer in the other case. Otherwise the lowercase words that break title case are reported
    without a fix.
    """
    (verdict,) = STYLE_OF[case].judge(page._replace(lines=[line]))
    changes = [*verdict.corrections, *verdict.doubts]
    if changes and _case(replace(line, text=corrected(line.text, changes)), page) in (case, None):
        return verdict
    # The user did not choose the style that `auto` falls back on, so it reports only what it can
    # fix. Capitals that `sentence` leaves are names: "Shipping to Norway" is right in both cases.
    if page.chosen_by_auto or case == "sentence":
        return Verdict()
    words = telling_lowercase(classify(line, page.site))
    return Verdict([recase(word.parts[0], "") for word in words], is_fixable=False)


CONSISTENT = Style(
    "consistent",
    "Only reports the few headings that differ from the rest of their page",
    # These rules demand no case. Outside the comparison, only the spelling of configured names is
    # checked.
    Rules(lambda *_: None, is_title_case=True, spelling=None, checks_all_caps=False),
    _outliers,
    checks_little=True,
    scopes=frozenset(["section"]),
)


def consistent_towards(case: HeadingCase | None) -> Style:
    """The variant that `auto` uses: it checks only pages whose majority is in `case`.

    With None, it compares the headings of no page.
    """
    return replace(CONSISTENT, compare=partial(_outliers, towards=[case] if case else []))
