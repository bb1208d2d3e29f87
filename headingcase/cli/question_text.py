"""How a question of `review` looks on the screen."""

from collections.abc import Iterator, Sequence

from headingcase.adoption.prose_uses import uses_of_spelling
from headingcase.adoption.questions import Question
from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.cli.terminal import END_MARK, MARK
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import OpenSite
from headingcase.fix.configuring import baseline_of
from headingcase.words.correction import corrected


def lines_of(question: Question, opened: OpenSite) -> Iterator[str]:
    kind, headings, _, number, total, harm = question.topic
    if kind == "baseline":
        name, accepted = shown(baseline_of(opened.site)), counted(len(headings), "heading")
        yield f"{name} accepts {accepted} that nobody has reviewed. Review them now?"
    elif kind == "fixes":
        fixes = counted(len(question.headings), "sure fix", "sure fixes")
        order = ", the least certain first" * (len(question.headings) > 1)
        yield f"{fixes}{order}. This is the new text, with its changes marked:"
        width = len(str(len(question.headings)))
        rows = _rows(question.headings, [_marked(each) for each in question.headings])
        yield from (f"  {number:>{width}}{row}" for number, row in enumerate(rows, 1))
        yield "Links, navigation labels and translations that repeat a heading change with it."
    elif kind == "fix":
        yield f"Fix {number:,} of {total:,}"
        yield from _before_and_after(question.headings[0])
    elif kind == "unsafe":
        yield f"Unsafe fix {number:,} of {total:,}: {harm}."
        yield from _before_and_after(question.headings[0])
    else:
        yield from _doubt(question, opened)


def change_rows(headings: Sequence[JudgedHeading]) -> list[str]:
    return _rows(headings, [f"{each.heading.text}  →  {_marked(each)}" for each in headings])


def _doubt(question: Question, opened: OpenSite) -> Iterator[str]:
    topic, phrase = question.topic, question.phrase
    if topic.kind == "doubt":
        yield f"{topic.number:,} of {topic.total:,}  How do you write this?"
    else:
        yield f"Heading {topic.number:,} of {topic.total:,}  How do you write it here?"
    yield from _rows(question.headings, [each.heading.text for each in question.headings])
    yield from _in_the_prose(question, opened)
    if question.respelt:
        key, others = question.spellings.index(phrase.written) + 1, len(question.respelt)
        yield (
            f'  Answer {key} makes "{phrase.written}" a name, so it also changes '
            f"{counted(others, 'other heading')}. Answers e and k change no others."
        )
        yield from (f"  {row}" for row in change_rows(question.respelt))


def _in_the_prose(question: Question, opened: OpenSite) -> Iterator[str]:
    near = {each.heading.place.path for each in question.headings}
    uses = {each: uses_of_spelling(opened, each, near) for each in question.spellings}
    found = [f'"{each}" {_times(own.sentences)}' for each, own in uses.items() if own.sentences]
    if not found:
        yield "  Your prose has neither spelling."
        return
    examples = [own.example for own in uses.values() if own.example]
    # The counts leave out labels and quotations, but an example may show one.
    quoted = " ".join(sentence for _, sentence in examples)
    missing = [f'never "{s}"' for s, own in uses.items() if not (own.sentences or s in quoted)]
    yield f"  Your prose has {', and '.join(found + missing)}{':' if examples else '.'}"
    width = max((len(str(place)) for place, _ in examples), default=0)
    yield from (f"    {place!s:<{width}}  {sentence}" for place, sentence in examples)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def _before_and_after(judged: JudgedHeading) -> Iterator[str]:
    yield from _rows([judged], [judged.heading.text])
    yield f"  {'becomes':>{len(str(judged.heading.place))}}  {_marked(judged)}"


def _rows(headings: Sequence[JudgedHeading], texts: Sequence[str]) -> list[str]:
    places = [str(each.heading.place) for each in headings]
    width = max(map(len, places))
    return [
        f"  {place:<{width}}  {text}" + "  (must be edited by hand)" * (not judged.finding.fixable)
        for judged, place, text in zip(headings, places, texts, strict=True)
    ]


def _marked(judged: JudgedHeading) -> str:
    """The heading after its fix."""
    text = judged.heading.text
    letters = zip(text, corrected(text, judged.corrections), strict=True)
    marked = "".join(new if new == old else MARK + new + END_MARK for old, new in letters)
    return marked.replace(END_MARK + MARK, "")
