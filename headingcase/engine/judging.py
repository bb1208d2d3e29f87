"""Gives each heading of a loaded site its style, and collects the findings."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import repeat

from headingcase.engine.findings import finding_of, parents_of
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.options import Settings
from headingcase.styles.auto import WITHOUT_MAJORITY, Ballot, Choice, choose, setting_of
from headingcase.styles.case_detection import HeadingCase
from headingcase.styles.catalog import STYLES
from headingcase.styles.rules import Verdict
from headingcase.styles.style import PageLines, Style
from headingcase.words.line import Line, line_of, lines_of

_NOUNS = {"title": "title", "section": "heading", "navigation": "label", "caption": "caption"}


def choose_styles(
    pages: Iterable[ConfiguredPage],
    recorded: Mapping[str, str],
    cases: Callable[[Collection[Ballot]], Iterable[HeadingCase | None]],
) -> dict[str, Choice]:
    """A choice for each setting that some heading leaves to `auto`."""
    voters: dict[str, dict[str, Ballot]] = defaultdict(dict)
    for page in (page for page in pages if page.settings.has_vote):
        for setting, ballots in page.ballots.items():
            voters[setting] |= ballots
    return {
        setting: choose(
            setting, partial(cases, voters[setting].values()), STYLES.get(recorded.get(setting, ""))
        )
        for setting in WITHOUT_MAJORITY
        if setting in voters
    }


def in_order(findings: Iterable[FindingWithEdits]) -> list[FindingWithEdits]:
    """Sorted by place. Of several findings on one heading, or several doubts, the last is kept."""
    distinct = {
        (place.path.as_posix(), place.line, place.column, found.finding.doubt): found
        for found in findings
        for place in [found.heading.place]
    }
    return [distinct[key] for key in sorted(distinct)]


def judge_page(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[FindingWithEdits]:
    """A heading can have a finding and, for other words, a doubt."""
    settings = configured.settings
    parents: dict[Place, tuple[str, ...]] = {}
    for heading, style, verdict in verdicts_on(configured, choices):
        if not (verdict.corrections or verdict.doubts):
            continue
        fixable = style.can_fix and verdict.is_fixable and not heading.skip
        parents = parents or dict(parents_of(configured.headings))
        if verdict.corrections:
            found = finding_of(heading, verdict.corrections, style.name, settings.severity, fixable)
            yield found._replace(under=parents[heading.place])
        if verdict.doubts:
            explained = [each._replace(reason=each.both_sides) for each in verdict.doubts]
            found = finding_of(heading, explained, style.name, "info", fixable)
            yield found._replace(
                finding=replace(found.finding, doubt=True, fixable=False),
                under=parents[heading.place],
                is_shown=settings.doubts == "list",
            )


def verdicts_on(
    configured: ConfiguredPage, choices: Mapping[str, Choice]
) -> Iterator[tuple[Heading, Style, Verdict]]:
    page, settings, context = configured.page, configured.settings, configured.context
    groups: dict[Style, list[tuple[Heading, Line]]] = defaultdict(list)
    lines = lines_of(configured.headings, page, context.counts)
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


def unread_headings(
    pages: Iterable[ConfiguredPage], choices: Mapping[str, Choice]
) -> Iterator[Unread]:
    for configured in pages:
        settings = configured.settings
        for heading in configured.headings:
            reason = configured.skips(heading)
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
