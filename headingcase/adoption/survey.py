"""Finds the case that a site follows, and tries each style on it."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from headingcase.adoption.splits import Splits, ballots_of, splits_of, votes_apart, votes_in
from headingcase.engine.cache.pool import MapLike
from headingcase.engine.judging import choose_styles, judge_pages, unread_headings
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.model.finding import Finding
from headingcase.model.unread import Unread
from headingcase.settings.options import Settings
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, Ballot, Choice
from headingcase.styles.case_detection import STYLE_OF
from headingcase.styles.catalog import STYLES
from headingcase.styles.style import Style

_COMPARED_STYLES = [name for name, style in STYLES.items() if style.scopes and not style.is_vote]


class Trial(NamedTuple):
    """The site under other styles. Folders and pages with rules of their own keep them."""

    styles: dict[str, str]
    pages: list[ConfiguredPage]
    choices: dict[str, Choice]
    findings: list[Finding]


@dataclass(frozen=True)
class Survey:
    loaded: LoadedSite
    """The part of the site that the command's path selects."""
    headings: int
    splits: Splits
    costs: dict[str, int]
    """The number of findings under each style, fewest first."""
    recommended: Trial
    cheaper: Trial | None
    """Different styles for titles and headings, where that brings fewer findings."""

    @property
    def site(self) -> Site:
        return self.loaded.site

    @cached_property
    def unread(self) -> list[Unread]:
        trial = self.recommended
        return list(
            dict.fromkeys([*self.loaded.unread, *unread_headings(trial.pages, trial.choices)])
        )

    @property
    def is_configured(self) -> bool:
        """Whether the site already has the recommended settings."""
        return styles_of(self.site.settings) == styles_of(Settings().under(self.recommended.styles))


def survey_site(whole: LoadedSite, selection: Selection, do_all: MapLike) -> Survey:
    loaded = _selected(whole, selection)
    splits = splits_of(loaded)

    def cost(style: str) -> int:
        return len(_trial(loaded, {"style": style}).findings)

    costs = dict(zip(_COMPARED_STYLES, do_all(cost, _COMPARED_STYLES, int), strict=True))
    recommended = _trial(loaded, _recommend(splits, loaded.site.settings))
    mixes = ({"title": a.name, "headings": b.name} for a, b in permutations(STYLE_OF.values()))
    best_mix = min((_trial(loaded, mix) for mix in mixes), key=lambda trial: len(trial.findings))
    return Survey(
        loaded,
        sum(1 for _ in ballots_of(loaded)),
        splits,
        dict(sorted(costs.items(), key=lambda item: item[1])),
        recommended,
        best_mix if len(best_mix.findings) < len(recommended.findings) else None,
    )


def styles_of(settings: Settings) -> dict[str, str]:
    """The shortest settings that give titles and headings these styles."""
    title, headings = settings.title or settings.style, settings.headings or settings.style
    return {"style": title} if title == headings else {"title": title, "headings": headings}


def _selected(loaded: LoadedSite, selection: Selection) -> LoadedSite:
    if selection.covers(loaded.site):
        return loaded
    pages = [each for each in loaded.pages if selection.holds(each.override_files[0])]
    return replace(
        loaded,
        pages=pages,
        page_count=len({each.override_files[0] for each in pages}),
        unread=[each for each in loaded.unread if selection.holds(each.place.path)],
    )


def _recommend(splits: Splits, settings: Settings) -> dict[str, str]:
    """The commoner case. Titles and headings differ only if each has a clear majority."""
    both = votes_in(splits, "titles", "headings")
    titles, headings = votes_apart(splits) or (both, both)

    def variant(leader: Style, own: str | None) -> str:
        """A site that has chosen a variant of title case keeps that variant."""
        stated = STYLES[own or settings.style]
        return stated.name if leader.is_title_case and stated.is_title_case else leader.name

    return styles_of(
        Settings(
            title=variant(titles.leader, settings.title),
            headings=variant(headings.leader, settings.headings),
        )
    )


def _trial(loaded: LoadedSite, styles: dict[str, str]) -> Trial:
    site_wide = loaded.site.settings.under({"style": AUTO.name}).under(styles)
    pages = [page.under(site_wide) for page in loaded.pages]
    choices = choose_styles(pages, {}, lambda ballots: map(Ballot.case, ballots))
    findings = (each.finding for each in judge_pages(pages, choices))
    return Trial(styles, pages, choices, [each for each in findings if not each.doubt])
