"""`headingcase names --explain`: the evidence on a word, and what it decided in each heading."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headingcase.adoption.prose_uses import passages_of
from headingcase.base.wording import counted
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.loading.learned_names import uses_of
from headingcase.engine.open_site import OpenSite
from headingcase.engine.result import SiteResult
from headingcase.english.letters import fold, without_possessive
from headingcase.reports.notes import add_name_command, cited, path_argument
from headingcase.settings.editor.syntax import setting_line
from headingcase.words.context import SiteContext
from headingcase.words.correction import Correction
from headingcase.words.evidence.features import AGAINST, FOR, Feature
from headingcase.words.evidence.model import Judgement, Score
from headingcase.words.evidence.site_names import is_site_name, one_spelling, site_score

_EXAMPLES = 8
_JUDGEMENTS = {
    Judgement.WRONG: "wrong",
    Judgement.LIKELY_WRONG: "in doubt, and likely wrong",
    Judgement.LIKELY_RIGHT: "in doubt, and likely right",
    Judgement.RIGHT: "right",
}


class _Reach(NamedTuple):
    """A body of prose, with the features that count a word's or a phrase's uses in it."""

    name: str
    capitals: list[Feature]
    lowercase: list[Feature]


_REACHES = (
    _Reach(
        "The site",
        [Feature.SITE_CAPITALS, Feature.PHRASE_CAPITALS],
        [Feature.SITE_LOWERCASE, Feature.PHRASE_LOWERCASE],
    ),
    _Reach("This page", [Feature.PAGE_CAPITALS], [Feature.PAGE_LOWERCASE]),
    _Reach("This section", [Feature.SECTION_CAPITALS], [Feature.SECTION_LOWERCASE]),
)


def explain(opened: OpenSite, text: str) -> Iterator[str]:
    result, key = opened.judge(), fold(" ".join(text.split()))
    yield from _on_the_site(opened.context, text, key)
    yield ""
    yield from _uses(opened, key)
    yield from _in_headings(result, key)
    yield ""
    yield from _remedies(result, opened.context, text, key)


def _is_part(word: str, key: str) -> bool:
    return without_possessive(fold(word)) in key.split()


def _remedies(result: SiteResult, context: SiteContext, text: str, key: str) -> Iterator[str]:
    """How to change the verdict: `review` for a doubt, or a setting for a sure verdict."""
    in_doubt = (each for each in result.in_doubt if key in fold(each.heading.text))
    if any(_is_part(doubt.word, key) for each in in_doubt for doubt in each.doubts):
        review = cited(f"headingcase review{path_argument(result.site)}")
        yield f"Settle it with {review}."
        return
    if key in context.names.by_fold or key in context.words.by_fold:
        yield "To change that, remove it from the setting."
        return
    is_reported = any(word.word == text for each in result.wrong for word in each.corrections)
    as_given = is_reported or not text.islower()
    name = one_spelling(key, context) or (text if as_given else text.title())
    yield f"To make it a name, run: {add_name_command(name, result.site)}"
    yield f"To declare it ordinary, set: {setting_line('words', [key], result.site.syntax)}"


def explain_word(
    judged: JudgedHeading | None, context: SiteContext, offset: int, word: str
) -> Iterator[str]:
    """Explain the word at this offset of one heading's text."""
    yield from _on_the_site(context, word, fold(word))
    for weighed in judged.weighed if judged else ():
        if 0 <= offset - weighed.start < len(weighed.word):
            yield from ("", "In this heading:", *_described(weighed))
            return


def _described(weighed: Correction) -> Iterator[str]:
    verdict, score = f'"{weighed.word}" is {_JUDGEMENTS[weighed.judgement]}', weighed.score
    if score is None:
        yield f'{verdict}. As {weighed.reason}, it is written "{weighed.expected}".'
        return
    phrase = f' as part of "{score.phrase}"' if score.phrase else ""
    yield f"{verdict}{phrase}:"
    yield from _evidence(score, _REACHES)
    if weighed.judgement > score.judgement:
        yield "  It is in doubt because of its place, or of the word beside it."
    elif score.is_fragile:
        yield "  It is in doubt because the evidence rests on a single sentence."


def _on_the_site(site: SiteContext, text: str, key: str) -> Iterator[str]:
    if spelling := site.names.by_fold.get(key):
        yield f'"{text}" is a name, spelt "{spelling}": the names setting says so.'
    elif key in site.words.by_fold:
        yield f'"{text}" is ordinary: the words setting says so.'
    elif (score := site_score(key, site)) is None:
        yield f'"{text}" is not a phrase that the prose uses, so each word is judged alone.'
    else:
        verdict = "in doubt" if score.is_likely_right else "ordinary"
        verdict = "a name" if is_site_name(key, site) else verdict
        yield f'"{text}" is {verdict} on the site as a whole:'
        yield from _evidence(score, _REACHES[:1])
        if (spelling := one_spelling(key, site)) and not spelling.islower():
            yield f'Its one spelling is "{spelling}".'


def _evidence(score: Score, reaches: Sequence[_Reach]) -> Iterator[str]:
    """How often the prose writes the word each way, and then the other facts."""
    counts = dict(score.evidence)
    if Feature.CAPITAL in counts or Feature.PHRASE in counts:
        for reach in reaches:
            capitals = counted(sum(counts.pop(each, 0) for each in reach.capitals), "sentence")
            lowercase = sum(counts.pop(each, 0) for each in reach.lowercase)
            yield f"  {reach.name} capitalizes it in {capitals} and lowercases it in {lowercase:,}."
    others = score._replace(evidence=counts)
    yield from (f"  For leaving it: {fact}." for fact in others.facts(FOR))
    yield from (f"  For changing it: {fact}." for fact in others.facts(AGAINST))


def _uses(opened: OpenSite, key: str) -> Iterator[str]:
    uses = list(uses_of(key, dict.fromkeys(passages_of(opened))))
    for side, label in enumerate(("With a capital in mid-sentence", "In lowercase")):
        places = [place for place, tally in uses if tally[side]]
        yield f"{label}: {sum(tally[side] for _, tally in uses):,}"
        yield from (f"  {place}" for place in places[:_EXAMPLES])
        if len(places) > _EXAMPLES:
            yield f"  and {len(places) - _EXAMPLES:,} more paragraphs"


def _in_headings(result: SiteResult, key: str) -> Iterator[str]:
    """The check's verdict on the word in each heading that has it.

    It can differ from the site-wide verdict, since the heading's section and page add evidence.
    """
    for judged in result.headings:
        heading, weighed = judged.heading, [w for w in judged.weighed if _is_part(w.word, key)]
        if weighed and key in fold(heading.text):
            message = f'"{heading.text}" passes'
            if judged.corrections or judged.doubts:
                message = (judged.finding if judged.corrections else judged.doubt).message
            yield from ("", f"{heading.place}: {message}")
            yield from (f"  {line}" for each in weighed for line in _described(each))
