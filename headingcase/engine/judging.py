"""Gives each heading of a loaded site its style, and collects the findings."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from headingcase.engine.findings import finding_of, parents_of
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.options import Settings
from headingcase.styles.auto import (
    WITHOUT_MAJORITY,
    Ballot,
    Choice,
    cases_of,
    choose,
    distinct,
    setting_of,
)
from headingcase.styles.case_detection import Case
from headingcase.styles.catalog import STYLES
from headingcase.styles.line import Line, line_of
from headingcase.styles.siblings import lines_of
from headingcase.styles.style import PageLines, Style
from headingcase.styles.weighing import Decision

_NOUNS = {"title": "title", "section": "heading", "navigation": "label", "caption": "caption"}


def choose_styles(
    pages: Iterable[ConfiguredPage],
    recorded: Mapping[str, str],
    cases: Callable[[Sequence[Ballot]], Iterable[Case | None]] = cases_of,
) -> dict[str, Choice]:
    """A choice for each setting that some heading leaves to `auto`."""
    voters: dict[str, list[Ballot]] = defaultdict(list)
    for each in (each for each in pages if each.settings.has_vote):
        for heading in each.headings:
            if not each.skips(heading) and each.settings.style_of(heading).is_vote:
                ballots = voters[setting_of(heading.scope)]
                if heading.scope in ("title", "section") and not heading.skip:
                    ballots.append((line_of(heading.pieces), each.vocabulary))
    return {
        setting: Choice(STYLES[recorded[setting]], None)
        if setting in recorded
        else choose(setting, cases(distinct(voters[setting])))
        for setting in WITHOUT_MAJORITY
        if setting in voters
    }


def judge_pages(
    pages: Iterable[ConfiguredPage], choices: Mapping[str, Choice]
) -> list[FindingWithEdits]:
    return in_order(found for page in pages for found in judge_page(page, choices))


def in_order(findings: Iterable[FindingWithEdits]) -> list[FindingWithEdits]:
    """Sorted by place. Of several findings on one heading, the last stays."""
    distinct = {found.heading.place: found for found in findings}
    places = sorted(distinct, key=lambda place: (place.path.as_posix(), place.line, place.column))
    return [distinct[place] for place in places]


def decisions_on(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[tuple[Heading, list[Decision]]]:
    """Each heading whose style weighs names, with the decision on each of its capitals."""
    for style, headings, given in _groups(configured, choices):
        if style.decide_page:
            yield from zip(headings, style.decide_page(given), strict=True)


def judge_page(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[FindingWithEdits]:
    severity = configured.settings.severity
    parents: dict[Place, tuple[str, ...]] = {}
    for style, headings, given in _groups(configured, choices):
        for position, corrections, is_sure in style.judge_page(given):
            heading = headings[position]
            fixable = style.can_fix and is_sure and not heading.skip
            found = finding_of(heading, corrections, style.name, severity, fixable)
            parents = parents or dict(parents_of(configured.headings))
            yield found._replace(under=parents[heading.place])


def _groups(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[tuple[Style, list[Heading], PageLines]]:
    page, settings = configured.page, configured.settings
    for style, group in _by_style(configured, choices).items():
        headings, lines = [heading for heading, _ in group], [line for _, line in group]
        by_auto = settings.style_of(headings[0]).is_vote
        yield (
            style,
            headings,
            PageLines(lines, page, configured.vocabulary, settings.strictness, by_auto),
        )


def unread_headings(
    pages: Iterable[ConfiguredPage], choices: Mapping[str, Choice]
) -> Iterator[Unread]:
    for configured in pages:
        settings = configured.settings
        for heading in configured.headings:
            reason = configured.skips(heading)
            if reason is None and heading.scope not in _style_of(heading, settings, choices).scopes:
                reason = Reason.AUTO if settings.style_of(heading).is_vote else Reason.STYLE
            # A caption is no heading until its option says so, and a re-cased label is right.
            is_no_loss = (heading.scope == "caption" and not settings.style_of(heading).scopes) or (
                reason is Reason.DERIVED and settings.derived_labels == "recase"
            )
            if reason and reason is not Reason.JUDGED_ELSEWHERE and not is_no_loss:
                yield Unread(reason, _NOUNS[heading.scope], heading.place, heading.text)


def _style_of(heading: Heading, settings: Settings, choices: Mapping[str, Choice]) -> Style:
    style, setting = settings.style_of(heading), setting_of(heading.scope)
    if not style.is_vote:
        return style
    return choices[setting].style if setting in choices else WITHOUT_MAJORITY[setting]


def _by_style(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> dict[Style, list[tuple[Heading, Line]]]:
    """The headings that are read at all."""
    groups = defaultdict(list)
    lines = lines_of(configured.headings, configured.page)
    for heading, line in zip(configured.headings, lines, strict=True):
        style = _style_of(heading, configured.settings, choices)
        if heading.scope in style.scopes and not configured.skips(heading):
            groups[style].append((heading, line))
    return groups
