"""Gives each heading of a loaded site its style, and collects the findings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from headingcase.engine.findings import finding_of
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.styles.auto import WITHOUT_MAJORITY, Choice, choose, setting_of
from headingcase.styles.catalog import STYLES
from headingcase.styles.line import Line, line_of
from headingcase.styles.siblings import lines_of
from headingcase.styles.style import PageLines, Style
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.weighing import Decision


def choose_styles(
    pages: Iterable[ConfiguredPage], recorded: Mapping[str, str]
) -> dict[str, Choice]:
    """A choice for each setting that some heading leaves to `auto`."""
    voters: dict[str, list[tuple[Line, Vocabulary]]] = defaultdict(list)
    for each in pages:
        for heading in each.page.headings:
            if not heading.keep and each.settings.style_of(heading).is_vote:
                ballots = voters[setting_of(heading.scope)]
                if heading.scope != "navigation":
                    ballots.append((line_of(heading.pieces), each.vocabulary))
    return {
        setting: Choice(STYLES[recorded[setting]], None)
        if setting in recorded
        else choose(setting, voters[setting])
        for setting in WITHOUT_MAJORITY
        if setting in voters
    }


def judge_pages(
    pages: Iterable[ConfiguredPage], choices: Mapping[str, Choice]
) -> list[FindingWithEdits]:
    return in_order(found for page in pages for found in _judge_page(page, choices))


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


def _judge_page(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[FindingWithEdits]:
    severity = configured.settings.severity
    for style, headings, given in _groups(configured, choices):
        for position, corrections, is_sure in style.judge_page(given):
            yield finding_of(
                headings[position], corrections, style.name, severity, style.can_fix and is_sure
            )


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


def _by_style(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> dict[Style, list[tuple[Heading, Line]]]:
    """The headings that are read at all."""
    headings = configured.page.headings
    lines = lines_of(headings, configured.page)
    groups = defaultdict(list)
    for heading, line in zip(headings, lines, strict=True):
        style = configured.settings.style_of(heading)
        if style.is_vote:
            setting = setting_of(heading.scope)
            style = choices[setting].style if setting in choices else WITHOUT_MAJORITY[setting]
        if not heading.keep and heading.scope in style.scopes:
            groups[style].append((heading, line))
    return groups
