"""The dialogue of `review`: its questions and answers, in words."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from headingcase.adoption.questions import Kind, Question
from headingcase.adoption.session import Session
from headingcase.base.errors import HeadingcaseError
from headingcase.base.wording import counted
from headingcase.cli import terminal
from headingcase.cli.terminal import END_MARK, MARK, choose, show
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.workspace import Workspace
from headingcase.words.correction import Correction, corrected
from headingcase.words.evidence.features import AGAINST, FOR

_ALWAYS = {
    "skip": "Decide nothing. The next run asks again.",
    "undo": "Take back the last answer.",
    "quit": "Stop. Every answer is already saved.",
}
_KEEP = "Leave as written, and accept that in the baseline. It is not asked about again."
_ANSWERS: dict[Kind, dict[str, str]] = {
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
    "unsafe": {
        "fix anyway": "Make this fix, despite the harm.",
        "keep": _KEEP,
        **_ALWAYS,
    },
    "baseline": {"yes": "Review them. A fix drops its entry.", **_ALWAYS},
}
"""Each answer, with its help. Its first letter is its key."""


def list_questions(workspace: Workspace) -> None:
    sessions = (Session(workspace, index, terminal.warn) for index in range(len(workspace.sites)))
    questions = [question for session in sessions for question in session.questions()]
    for question in questions:
        show(*_lines_of(question), "")
    advice = 'To answer, run "headingcase review" in a terminal, without --list.'
    terminal.say(advice if questions else "Nothing to review.")


def ask_questions(
    workspace: Workspace, *, all_at_once: bool = False
) -> tuple[Workspace, set[Path]]:
    """Returns the sites after the answers, and the files that those changed."""
    for site in (each.site for each in workspace.sites if each.site.computed):
        raise HeadingcaseError(
            f"{site.computed}, and only --build runs that code. Without it the questions may be "
            "wrong, so nothing was asked. Add --build."
        )
    changed: set[Path] = set()
    for index in range(len(workspace.sites)):
        session = Session(workspace, index, terminal.warn, all_at_once=all_at_once)
        has_quit = not _ask_all(session)
        workspace, changed = session.workspace, changed | session.changed_files
        if has_quit:
            break
    return workspace, changed


def _ask_all(session: Session) -> bool:
    """False if the user quits."""
    while question := session.next_question():
        show("", *_lines_of(question))
        try:
            match choose(_ANSWERS[question.topic.kind]):
                case "quit":
                    return False
                case "undo":
                    session.undo()
                case answer:
                    session.answer(question, answer)
        except HeadingcaseError as error:
            terminal.complain(str(error))
    return True


def _lines_of(question: Question) -> Iterator[str]:
    kind, headings, phrase, number, total, harm = question.topic
    if kind == "baseline":
        yield f"The baseline accepts {counted(len(headings), 'heading')} that nobody has reviewed."
    elif kind == "fixes":
        yield f"{counted(len(question.headings), 'sure fix', 'sure fixes')}, least certain first"
        yield from _rows(question.headings)
    elif kind == "fix":
        yield f"{number:,} of {total:,}"
        yield from _rows(question.headings)
    elif kind == "unsafe":
        yield f"Unsafe fix {number:,} of {total:,}: {harm}."
        yield from _rows(question.headings)
    else:
        yield f'{number:,} of {total:,}  "{phrase}"'
        first = question.headings[0]
        yield from _evidence(first.corrections[0])
        yield from _rows(question.headings, is_doubt=True)
        # A doubt with no score is about how a name is spelt, not whether it is a name. "If
        # ordinary" would mislead there, so the line says what that answer does.
        answer = "If ordinary" if first.corrections[0].score else "To correct it, answer ordinary"
        yield f"  {answer}: {_marked(first)}"
    if question.respelt:
        yield "  As a name, it also corrects:"
        yield from _rows(question.respelt)


def _evidence(word: Correction) -> Iterator[str]:
    in_favour, against = (word.score.facts(side) if word.score else [] for side in (FOR, AGAINST))
    if in_favour:
        yield f"  For a name: {in_favour[0]}."
    yield f"  Against: {against[0] if against else word.reason}."


def _rows(headings: Iterable[JudgedHeading], *, is_doubt: bool = False) -> Iterator[str]:
    for each in headings:
        text = each.heading.text if is_doubt else _marked(each)
        remark = "" if each.finding.fixable else "  (cannot be fixed here)"
        yield f"  {each.heading.place}  {text}{remark}"


def _marked(judged: JudgedHeading) -> str:
    """The heading after its fix."""
    text = judged.heading.text
    letters = zip(text, corrected(text, judged.corrections), strict=True)
    marked = "".join(new if new == old else MARK + new + END_MARK for old, new in letters)
    return marked.replace(END_MARK + MARK, "")
