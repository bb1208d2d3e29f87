"""The dialogue of `review`: the answers to each question, and what they set off."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from headingcase.adoption.possible_names import possible_names
from headingcase.adoption.questions import Question, Topic, paths_to_exclude
from headingcase.adoption.session import Session
from headingcase.adoption.tally import Tally
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.cli import terminal
from headingcase.cli.question_text import change_rows, lines_of
from headingcase.cli.terminal import ask_for_line, ask_for_numbers, choose, choose_numbered, show
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.workspace import Workspace
from headingcase.reports.fixes import references_line

_MOST_OPTIONS = 9
_KEEP = "Leave it as it is written, and accept that in the baseline. It is not asked about again."
_NAME = "Choose a word or phrase of a heading, and add it to the names."


class _Answer(NamedTuple):
    help: str
    action: Callable[[], None]


def list_questions(workspace: Workspace) -> None:
    has_questions = False
    for index in range(len(workspace.sites)):
        session = Session(workspace, index, terminal.warn)
        for question in session.questions():
            has_questions = True
            show(*lines_of(question, session.opened))
            if question.topic.kind == "doubt":
                show("  ".join(_spelling_labels(question)))
            show("")
    advice = 'To answer, run "headingcase review" in a terminal, without --list.'
    terminal.say(advice if has_questions else "Nothing to review.")


def ask_questions(workspace: Workspace, *, all_at_once: bool = False) -> tuple[Workspace, Tally]:
    """Returns the sites after the answers, and what those did."""
    for site in (each.site for each in workspace.sites if each.site.computed):
        raise HeadingcaseError(
            f"{site.computed}, and only --build runs that code. Without it the questions may be "
            "wrong, so nothing was asked. Add --build."
        )
    tally = Tally()
    for index in range(len(workspace.sites)):
        session = Session(workspace, index, terminal.warn, all_at_once=all_at_once)
        tally.has_quit = not _ask_all(session)
        workspace = session.workspace
        tally.add(session.tally)
        if tally.has_quit:
            break
    return workspace, tally


def _ask_all(session: Session) -> bool:
    """False if the user quits."""
    last: Topic | None = None
    while question := session.next_question():
        topic = question.topic
        is_same_series = last and (last.kind, last.total) == (topic.kind, topic.total)
        if last and is_same_series and (skipped := topic.number - last.number - 1) > 0:
            show(f"Your answers have also settled {counted(skipped, 'question')} here.")
        last = topic
        show("", *lines_of(question, session.opened))
        answers = _answers(question, session)
        helps = {label: each.help for label, each in answers.items()}
        label = choose(helps | {"quit": "Stop. Every answer is already saved."})
        if label == "quit":
            return False
        before = session.tally
        try:
            answers[label].action()
            _confirm(before, session.tally)
        except HeadingcaseError as error:
            terminal.complain(str(error))
    return True


def _confirm(before: Tally, after: Tally) -> None:
    """Say what an answer did that its question did not show."""
    show(*(f'"{name}" is now a name.' for name in after.names[len(before.names) :]))
    show(*(f"{shown(path)} is now excluded." for path in after.excluded[len(before.excluded) :]))
    if after.kept > before.kept:
        show(f"The baseline now accepts {counted(after.kept - before.kept, 'more heading')}.")
    show(*filter(None, [references_line(after.references - before.references)]))


def _answers(question: Question, session: Session) -> dict[str, _Answer]:
    """Each answer by its label, in the order shown."""
    answers = {
        **_own_answers(question, session),
        "skip": _Answer(
            "Decide nothing. The next run asks again.", partial(session.skip, question)
        ),
    }
    if paths_to_exclude(question, session.opened.site):
        exclude = partial(_exclude, question, session)
        answers["[x] exclude…"] = _Answer("Stop checking a file or a folder.", exclude)
    return answers | {"undo": _Answer("Take back the last answer.", session.undo)}


def _own_answers(question: Question, session: Session) -> dict[str, _Answer]:
    fix, split = partial(session.fix, question), partial(session.split, question)
    keep = _Answer(_KEEP, partial(session.keep, question, question.headings))
    could_be_named = not question.topic.phrase and any(map(possible_names, question.headings))
    name = {"name": _Answer(_NAME, partial(_name, question, session))} if could_be_named else {}
    match question.topic.kind:
        case "doubt":
            each = _Answer("Choose the spelling for one heading at a time.", split)
            return {**_spellings(question, session), "each heading": each, "keep as is": keep}
        case "one doubt":
            return {**_spellings(question, session), "keep as is": keep}
        case "fixes":
            some = partial(_keep_some, question, session)
            return {
                "all": _Answer("Make all these fixes.", fix),
                "each in turn": _Answer("Take or refuse one fix at a time.", split),
                "keep some unfixed…": _Answer("Refuse some fixes, by their numbers.", some),
                **name,
            }
        case "fix":
            rest = partial(session.fix_the_rest, question)
            return {
                "fix": _Answer("Make this fix.", fix),
                "keep": keep,
                **name,
                "all the rest": _Answer("Make this fix and those that follow.", rest),
            }
        case "unsafe":
            anyway = _Answer("Make this fix, despite the harm.", fix)
            return {"fix anyway": anyway, "keep": keep, **name}
        case "baseline":
            review = partial(session.review_the_baseline, question)
            return {"yes, review them": _Answer("Go through these headings too.", review)}


def _spelling_labels(question: Question) -> list[str]:
    return [f"[{number}] {each}" for number, each in enumerate(question.spellings, 1)]


def _spellings(question: Question, session: Session) -> dict[str, _Answer]:
    answers = {}
    for label, spelling in zip(_spelling_labels(question), question.spellings, strict=True):
        if spelling != question.phrase.written:
            help = f'Write "{spelling}" here, and in the links and translations that repeat it.'
        elif question.topic.kind == "doubt":
            help = f'"{spelling}" is right. Add it to the names.'
        else:
            help = f'"{spelling}" is right here. Accept this heading in the baseline.'
        answers[label] = _Answer(help, partial(session.spell, question, spelling))
    return answers


def _keep_some(question: Question, session: Session) -> None:
    if headings := _picked(question.headings, "Type the numbers of the fixes to refuse"):
        session.keep(question, headings)
        show(*(f'Kept as it is: "{each.heading.text}"' for each in headings))


def _name(question: Question, session: Session) -> None:
    headings = _picked(question.headings, "Which heading has the name? Type its number")
    if not headings:
        return
    show(*(f"  {each.heading.place}  {each.heading.text}" for each in headings))
    names = list(dict.fromkeys(name for each in headings for name in possible_names(each)))
    names = names[: _MOST_OPTIONS - 1]
    respelt = {name: others for name in names if (others := session.respelt_by(name))}
    if len(names) == 1 and not respelt:
        session.declare(names[0])
        return
    for name, others in respelt.items():
        show(f'As a name, "{name}" also changes:', *change_rows(others))
    show("Which is the name?")
    index = choose_numbered([*names, "another part of the heading, which you type"])
    if index == len(names):
        _name_as_typed(headings, session)
    elif index is not None:
        session.declare(names[index])


def _name_as_typed(headings: Sequence[JudgedHeading], session: Session) -> None:
    name = " ".join(ask_for_line("Type the name as the heading has it").split())
    if not any(map(str.isalpha, name)) or not any(name in each.heading.text for each in headings):
        show(f'The heading does not have "{name}", so no name was added.')
        return
    if others := session.respelt_by(name):
        show("It also changes these. To take that back, press u.", *change_rows(others))
    session.declare(name)


def _exclude(question: Question, session: Session) -> None:
    paths = paths_to_exclude(question, session.opened.site)[:_MOST_OPTIONS]
    show("Exclude which? None of its headings is then checked, and no names are learned from it.")
    options = [
        f"{shown(path)}{'/' * path.is_dir()}  (has {count:,} of the headings above)"
        for path, count in paths
    ]
    if (index := choose_numbered(options)) is not None:
        session.exclude(paths[index][0])


def _picked(headings: Sequence[JudgedHeading], prompt: str) -> Sequence[JudgedHeading]:
    if len(headings) == 1:
        return headings
    return [headings[index] for index in ask_for_numbers(prompt, len(headings))]
