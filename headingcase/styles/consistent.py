"""The `consistent` style: within one page, the few headings in the other case are reported."""

from collections import Counter
from collections.abc import Iterator

from headingcase.styles.case_detection import (
    STYLE_OF,
    Case,
    NameFinder,
    classify,
    names_in_prose,
    names_on_site,
    telling_words,
)
from headingcase.styles.correcting import Corrector
from headingcase.styles.correction import Correction, capitalize, corrected, lowercase
from headingcase.styles.line import Line, line_of
from headingcase.styles.not_prose import prose_words
from headingcase.styles.style import PageLines, Style, Verdict, line_by_line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.weighing import weigh_capitals

MOST_REPORTED = {"strict": 3, "normal": 2, "relaxed": 1}


def judge_page(page: PageLines) -> Iterator[Verdict]:
    # By itself, a heading can only misspell a configured name.
    yield from line_by_line(
        Corrector(lambda *_: (), title_case=True, spells_names=False, reads_all_caps=False)
    )(page)
    if len(page.lines) < 2:
        return
    if page.chosen_by_auto:
        # Nobody asked for `consistent` here, so report only what a style vouches for.
        yield from (
            each for each in _outliers(page, names_on_site(page.vocabulary)) if each.is_sure
        )
    else:
        yield from _outliers(page, names_in_prose(page.page))


def _outliers(page: PageLines, learned: NameFinder) -> Iterator[Verdict]:
    sections, vocabulary = page.lines, page.vocabulary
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
        titles = [heading for heading in page.page.headings if heading.scope == "title"]
        tiebreak = classify(line_of(titles[-1].pieces), vocabulary, learned) if titles else None
        if not tiebreak:
            return
        majority, reason = tiebreak, f"{reason}, and its title is in {tiebreak} case"
    if fewest > MOST_REPORTED[page.strictness]:
        return
    for position, (line, case) in enumerate(zip(sections, cases, strict=True)):
        if case not in (None, majority):
            corrections, fixable = _conversion(line, majority, vocabulary, learned)
            if corrections:
                yield Verdict(position, [c._replace(reason=reason) for c in corrections], fixable)


def _conversion(
    line: Line, case: Case, vocabulary: Vocabulary, learned: NameFinder
) -> tuple[list[Correction], bool]:
    """The changes that bring the heading into `case`, and whether a style vouches for them."""
    convert = STYLE_OF[case].convert
    corrections = convert(line, vocabulary) if convert else []
    converted = line._replace(text=corrected(line.text, corrections))
    if corrections and classify(converted, vocabulary, learned) in (case, None):
        return corrections, True
    telling = telling_words(line, vocabulary, learned)
    if case == "title":
        return [fix for element in telling for fix in capitalize(element, "")], False
    # "Shipping to Norway" looks like title case, but sentence case would write it the same.
    weighed = weigh_capitals(prose_words(line, vocabulary), line, vocabulary)
    unsure = [each for _, each, weighing in weighed if not weighing.is_name and each in telling]
    return [fix for element in unsure for fix in lowercase(element, "")], False


CONSISTENT = Style(
    "consistent",
    judge_page,
    "Only reports the few headings that differ from the rest of their page",
    checks_little=True,
    scopes=frozenset(["section"]),
)
