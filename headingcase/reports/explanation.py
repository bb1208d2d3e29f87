"""`headingcase names --explain`: the evidence on a word, and what it decided in each heading."""

from collections.abc import Iterator

from headingcase.base.wording import counted
from headingcase.engine.engine import Outcome
from headingcase.engine.judging import decisions_on
from headingcase.engine.loaded_site import LoadedSite
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.names.evidence import Weighing
from headingcase.names.learned import uses_of
from headingcase.settings.editor.syntax import setting_line
from headingcase.styles.weighing import ALONE, Decision

_EXAMPLES = 8


def explain(outcome: Outcome, text: str) -> Iterator[str]:
    loaded, key = outcome.loaded, fold(" ".join(text.split()))
    yield from _on_the_site(loaded, text, key)
    yield ""
    yield from _uses(loaded, text)
    yield from _in_headings(outcome, key)
    yield ""
    name = loaded.lexicon.spelling(key) or (text.title() if text.islower() else text)
    yield f"To make it a name: {setting_line('names', [name], loaded.site.host)}"
    yield f"To make it ordinary: {setting_line('words', [key], loaded.site.host)}"


def explain_word(outcome: Outcome, heading: Heading, offset: int, word: str) -> Iterator[str]:
    """For the word at this offset of one heading's text."""
    yield from _on_the_site(outcome.loaded, word, fold(word))
    for page in (page for page in outcome.loaded.pages if heading in page.headings):
        for each, decisions in decisions_on(page, outcome.choices):
            for decision in decisions if each == heading else ():
                if 0 <= offset - decision.element.start < len(decision.element.text):
                    yield from ("", "In this heading:", *describe_decision(decision))
                    return


def describe_decision(decision: Decision) -> Iterator[str]:
    element, weighing, threshold = decision
    scores = f"scores {weighing.score:+.1f}, and needs {threshold.score:+.1f}"
    yield f'"{element.text}" {scores}: {threshold.why}'
    yield from _evidence(weighing)


def _on_the_site(loaded: LoadedSite, text: str, key: str) -> Iterator[str]:
    settings, lexicon = loaded.site.settings, loaded.lexicon
    weighing = lexicon.weigh(key)
    if spelling := Spellings(settings.names).by_fold.get(key):
        yield f'"{text}" is a name, spelt "{spelling}": the names setting says so.'
    elif key in folded(settings.words):
        yield f'"{text}" is ordinary: the words setting says so.'
    elif weighing is None:
        yield f'"{text}" is not known as a phrase, so each of its words is weighed by itself.'
    else:
        score = weighing.score
        verdict = (
            "a name" if weighing.is_name else "ordinary" if score < ALONE.score else "in doubt"
        )
        yield f'"{text}" is {verdict} on the site as a whole, with a score of {score:+.1f}:'
        yield from _evidence(weighing)
        if (spelling := lexicon.spelling(key)) and not spelling.islower():
            yield f'Its one spelling is "{spelling}".'


def _evidence(weighing: Weighing) -> Iterator[str]:
    return (f"  {weight:+5.1f}  {why}" for weight, why in weighing.evidence)


def _uses(loaded: LoadedSite, text: str) -> Iterator[str]:
    uses = list(
        uses_of(
            text, dict.fromkeys(passage for each in loaded.pages for passage in each.page.prose)
        )
    )
    for is_capital, label in ((True, "With a capital in mid-sentence"), (False, "In lowercase")):
        some = [use for use in uses if use.is_capital == is_capital]
        plurals = sum(len(use.spelling.split()[-1]) > len(text.split()[-1]) for use in some)
        yield f"{label}: {counted(len(some), 'use')}" + f", {plurals:,} in the plural" * bool(
            plurals
        )
        yield from (f"  {use.place}: {use.spelling}" for use in some[:_EXAMPLES])
        if len(some) > _EXAMPLES:
            yield f"  and {len(some) - _EXAMPLES:,} more"


def _in_headings(outcome: Outcome, key: str) -> Iterator[str]:
    """The verdicts are the check's own. A heading's section and page add their evidence."""
    findings = {found.heading.place: found.finding for found in outcome.reported}
    weighed: dict[Heading, list[Decision]] = {}
    for finding, heading, *_ in outcome.reported:
        if key in fold(finding.text) and any(fold(w.word) in key.split() for w in finding.words):
            weighed[heading] = []
    for page in outcome.loaded.pages:
        if any(key in fold(heading.text) for heading in page.headings):
            for heading, decisions in decisions_on(page, outcome.choices):
                own = [each for each in decisions if each.element.stem in key.split()]
                if own and key in fold(heading.text):
                    weighed[heading] = own
    for heading, decisions in weighed.items():
        reported = findings.get(heading.place)
        yield ""
        yield f"{heading.place}: " + (reported.message if reported else f'"{heading.text}" passes')
        yield from (f"  {line}" for each in decisions for line in describe_decision(each))
