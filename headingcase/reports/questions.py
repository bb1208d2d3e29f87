"""The wording of `review`'s questions."""

from collections.abc import Iterable, Iterator

from headingcase.adoption.questions import Judged, Kind, Question
from headingcase.base.wording import counted, printable
from headingcase.words.correction import Correction, corrected

MARK, END_MARK = "\x02", "\x03"
"""These enclose a changed letter. `printable` keeps them out of users' text."""

_ALWAYS = {
    "skip": "Decide nothing. The next run asks again.",
    "undo": "Take back the last answer.",
    "quit": "Stop. Every answer is already saved.",
}
_KEEP = "Leave as written, and accept that in the baseline. It is not asked about again."
ANSWERS: dict[Kind, dict[str, str]] = {
    "doubt": {
        "name": "It is right as written. Add it to the names.",
        "ordinary": "Change its case, in these headings only.",
        "keep these headings": _KEEP,
        **_ALWAYS,
    },
    "fixes": {"all": "Make all these fixes.", "each in turn": "Go through them.", **_ALWAYS},
    "fix": {
        "fix": "Make this fix.",
        "keep": _KEEP,
        "all the rest": "Make this fix and those that follow.",
        **_ALWAYS,
    },
    "baseline": {"yes": "Review them. A fix drops its entry.", **_ALWAYS},
}
"""Each answer, with its help. Its first letter is its key."""


def lines_of(question: Question) -> Iterator[str]:
    kind, places, phrase, number, total = question.topic
    if kind == "baseline":
        yield f"The baseline accepts {counted(len(places), 'heading')} that nobody has reviewed."
    elif kind == "fixes":
        yield f"{counted(len(question.headings), 'sure fix', 'sure fixes')}, least certain first"
        yield from _rows(question.headings)
    elif kind == "fix":
        yield f"{number:,} of {total:,}"
        yield from _rows(question.headings)
    else:
        yield printable(f'{number:,} of {total:,}  "{phrase}"')
        yield from map(printable, _evidence(question.headings[0].words[0]))
        yield from _rows(question.headings, is_doubt=True)
        first = question.headings[0]
        # A doubt with no score is about a name's spelling, where "ordinary" alone would mislead.
        answer = "If ordinary" if first.words[0].score else "To correct it, answer ordinary"
        yield f"  {answer}: {_marked(first)}"
    if question.respelt:
        yield "  As a name, it also corrects:"
        yield from _rows(question.respelt)


def _evidence(word: Correction) -> Iterator[str]:
    evidence = sorted(word.score.evidence if word.score else [], key=lambda each: each.weight)
    if evidence and evidence[-1].weight > 0:
        yield f"  For a name: {evidence[-1].why}."
    yield f"  Against: {evidence[0].why if evidence and evidence[0].weight < 0 else word.reason}."


def _rows(headings: Iterable[Judged], *, is_doubt: bool = False) -> Iterator[str]:
    for each in headings:
        text = printable(each.heading.text) if is_doubt else _marked(each)
        remark = "" if each.fix.edits else "  (cannot be fixed here)"
        yield f"  {printable(str(each.heading.place))}  {text}{remark}"


def _marked(judged: Judged) -> str:
    """The heading after its fix."""
    text = judged.heading.text
    letters = zip(printable(text), printable(corrected(text, judged.words)), strict=True)
    marked = "".join(new if new == old else MARK + new + END_MARK for old, new in letters)
    return marked.replace(END_MARK + MARK, "")
