"""Checks each heading against its style. The layers above the engine only use the results."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from headingcase.base.errors import internal_error
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.model.heading import Heading, parents_of
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.options import Settings
from headingcase.styles.auto import WITHOUT_MAJORITY, Choice, setting_of
from headingcase.styles.rules import Verdict
from headingcase.styles.style import PageLines, Style
from headingcase.words.line import Line, line_of, lines_of

_NOUNS = {"title": "title", "section": "heading", "navigation": "label", "caption": "caption"}


class JudgedPage(NamedTuple):
    headings: Sequence[JudgedHeading] = ()
    """The headings with a word whose case was questioned, even if it passed."""
    unread: Sequence[Unread] = ()
    failure: str = ""
    """The internal error, if our code failed on the page."""


def judge_page(page: ConfiguredPage, choices: Mapping[str, Choice]) -> JudgedPage:
    try:
        return JudgedPage(list(_judged(page, choices)), list(_unread(page, choices)))
    except Exception as error:
        return JudgedPage(failure=internal_error(error))


def _judged(page: ConfiguredPage, choices: Mapping[str, Choice]) -> Iterator[JudgedHeading]:
    parents: dict[Place, tuple[str, ...]] = {}
    for heading, style, verdict in _verdicts(page, choices):
        reported = {each.start for each in (*verdict.corrections, *verdict.doubts)}
        if reported and not parents:
            parents = dict(parents_of(page.headings))
        if reported or verdict.weighed:
            yield JudgedHeading(
                heading,
                style.name,
                verdict.corrections,
                verdict.doubts,
                [each for each in verdict.weighed if each.start not in reported],
                can_fix=style.can_fix and verdict.is_fixable and not heading.skip,
                severity=page.settings.severity,
                lists_doubts=page.settings.doubts == "list",
                under=parents[heading.place] if reported else (),
            )


def _verdicts(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[tuple[Heading, Style, Verdict]]:
    page, settings, context = configured.page, configured.settings, configured.context
    groups: dict[Style, list[tuple[Heading, Line]]] = defaultdict(list)
    lines = lines_of(configured.headings, page, configured.counts)
    for heading, line in zip(configured.headings, lines, strict=True):
        style = _style_of(heading, settings, choices)
        if heading.scope in style.scopes and not configured.skips(heading):
            groups[style].append((heading, line))
    titles = [each for each in page.headings if each.scope == "title"]
    title = replace(line_of(titles[-1].pieces), page=lines[0].page) if titles and lines else None
    for style, group in groups.items():
        headings, own_lines = zip(*group, strict=True)
        by_auto = settings.style_of(headings[0]).is_vote
        given = PageLines(own_lines, title, context, settings.strictness, by_auto)
        yield from zip(headings, repeat(style), style.judge(given))


def _unread(page: ConfiguredPage, choices: Mapping[str, Choice]) -> Iterator[Unread]:
    settings = page.settings
    for heading in page.headings:
        reason = page.skips(heading)
        if reason is None and heading.scope not in _style_of(heading, settings, choices).scopes:
            reason = Reason.AUTO if settings.style_of(heading).is_vote else Reason.STYLE
        # Captions are opt-in, and a re-cased label is correct, so neither counts as unread.
        is_exempt = (heading.scope == "caption" and not settings.style_of(heading).scopes) or (
            reason is Reason.DERIVED and settings.derived_labels == "recase"
        )
        if reason and reason is not Reason.JUDGED_ELSEWHERE and not is_exempt:
            yield Unread(reason, _NOUNS[heading.scope], heading.place, heading.text)


def _style_of(heading: Heading, settings: Settings, choices: Mapping[str, Choice]) -> Style:
    style, setting = settings.style_of(heading), setting_of(heading.scope)
    if not style.is_vote:
        return style
    return choices[setting].style if setting in choices else WITHOUT_MAJORITY[setting]
