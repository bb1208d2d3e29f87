"""The closing lines of `review` and `init`: what was done, what is left, and how to go on."""

from collections.abc import Iterator, Sequence

from headingcase.adoption.tally import Tally, unreviewed
from headingcase.base.paths import shown
from headingcase.base.wording import counted, first_few
from headingcase.engine.result import SiteResult, all_in_doubt, all_wrong
from headingcase.reports.notes import cited


def done_lines(tally: Tally) -> Iterator[str]:
    yield f"Fixed {counted(tally.fixed, 'heading')}." if tally.fixed else "No heading was changed."
    if tally.names:
        yield f"Added {counted(len(tally.names), 'name')}: {first_few(tally.names)}"
    if tally.kept:
        yield f"Kept {counted(tally.kept, 'heading')} as written, in the baseline."
    if tally.excluded:
        yield f"Excluded: {first_few([shown(each) for each in tally.excluded])}"


def left_lines(results: Sequence[SiteResult], arguments: str) -> Iterator[str]:
    """`arguments` makes the suggested command work on the same pages."""
    wrong, doubts, accepted = all_wrong(results), all_in_doubt(results), unreviewed(results)
    if wrong:
        yield f"Left: {counted(len(wrong), 'finding')}, so a strict build fails."
    if doubts:
        yield f"Left in doubt: {counted(len(doubts), 'heading')}. A doubt fails nothing."
    if accepted:
        yield (
            f"Left unreviewed: {counted(accepted, 'heading')}, accepted by the baseline. "
            "Only new findings fail a build."
        )
    if wrong or doubts or accepted:
        yield f"To go on, run {cited(f'headingcase review{arguments}')}."
    else:
        yield "Nothing is left to review."
