"""Finds the case that a site follows, and what a style would report on it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from headingcase.adoption.splits import Splits, splits_of, votes_apart, votes_in, voting_headings
from headingcase.engine.cache.pool import MapLike
from headingcase.engine.judging import choose_styles, unread_headings, verdicts_on
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.model.heading import Heading
from headingcase.model.unread import Unread
from headingcase.settings.options import Settings
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, Ballot
from headingcase.styles.case_detection import STYLE_OF
from headingcase.words.correction import Correction


class Change(NamedTuple):
    """A finding or a doubt, with the evidence for each of its words."""

    heading: Heading
    corrections: Sequence[Correction]

    @property
    def uncertainty(self) -> float:
        """The best score of any word as it is written. Without a score, a word is plainly wrong."""
        return max(each.score.total if each.score else -math.inf for each in self.corrections)


class Trial(NamedTuple):
    """The site under some styles. Folders and pages with rules of their own keep them."""

    findings: list[Change]
    doubts: list[Change]
    unread: list[Unread]


@dataclass(frozen=True)
class Survey:
    loaded: LoadedSite
    """The part of the site that the command's path selects."""
    headings: int
    splits: Splits
    styles: dict[str, str]
    """The styles that it follows in place of the site's. Empty if it follows the settings."""
    trial: Trial
    costs: dict[str, int]
    """The number of findings under each style worth choosing between, fewest first."""

    @property
    def site(self) -> Site:
        return self.loaded.site

    @property
    def followed(self) -> dict[str, str]:
        return self.styles or styles_of(self.site.settings)


def survey_site(
    whole: LoadedSite, selection: Selection, do_all: MapLike, style: str | None = None
) -> Survey:
    """For `style`, or else the site's settings, or else the case that the site follows."""
    loaded = _selected(whole, selection)
    splits = splits_of(loaded)
    styles = {"style": style} if style else {}
    if not style and not has_style(loaded.site):
        styles = _recommended(splits)
    trial = _trial(loaded, styles)
    # Each trial takes about as long as judging the site for a check, so there are few.
    costs = {styles["style"]: len(trial.findings)} if "style" in styles else {}
    others = [each.name for each in STYLE_OF.values() if each.name not in costs]
    counts = do_all(lambda name: len(_trial(loaded, {"style": name}).findings), others, int)
    costs.update(zip(others, counts, strict=True))
    fewest_first = dict(sorted(costs.items(), key=lambda item: item[1]))
    return Survey(loaded, len(list(voting_headings(loaded))), splits, styles, trial, fewest_first)


def has_style(site: Site) -> bool:
    return styles_of(site.settings) != {"style": AUTO.name}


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


def _recommended(splits: Splits) -> dict[str, str]:
    """The commoner case. Titles and headings differ only if each has a clear majority."""
    both = votes_in(splits, "titles", "headings")
    titles, headings = votes_apart(splits) or (both, both)
    return styles_of(Settings(title=titles.leader.name, headings=headings.leader.name))


def _trial(loaded: LoadedSite, styles: Mapping[str, str]) -> Trial:
    site_wide = loaded.site.settings.under(styles)

    def restyled(pages: Iterable[ConfiguredPage]) -> list[ConfiguredPage]:
        return [page.under(site_wide) for page in pages]

    pages = restyled(loaded.pages)
    choices = choose_styles(restyled(loaded.as_written), {}, lambda all_: map(Ballot.case, all_))
    verdicts = [each for page in pages for each in verdicts_on(page, choices)]
    return Trial(
        _least_certain_first(Change(heading, each.corrections) for heading, _, each in verdicts),
        _least_certain_first(Change(heading, each.doubts) for heading, _, each in verdicts),
        list(dict.fromkeys([*loaded.unread, *unread_headings(pages, choices)])),
    )


def _least_certain_first(changes: Iterable[Change]) -> list[Change]:
    distinct = {each.heading.place: each for each in changes if each.corrections}
    return sorted(distinct.values(), key=lambda each: (-each.uncertainty, each.heading.place))
