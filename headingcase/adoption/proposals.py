"""The styles to propose for a site, the settings that each stands for, and what it would report.

The survey and `init` both take their numbers from here, so that the two agree.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.engine.result import SiteResult
from headingcase.engine.voting import auto_groups
from headingcase.settings.options import Settings
from headingcase.styles.auto import AUTO, Votes
from headingcase.styles.case_detection import STYLE_OF


class Styles(NamedTuple):
    """A style for page titles, and one for the other headings. The fields are settings' names."""

    title: str
    headings: str

    @classmethod
    def of(cls, settings: Settings) -> "Styles":
        return cls(settings.title or settings.style, settings.headings or settings.style)

    @classmethod
    def both(cls, style: str) -> "Styles":
        return cls(style, style)

    @property
    def is_mixed(self) -> bool:
        return self.title != self.headings

    def __str__(self) -> str:
        if self.is_mixed:
            return f"{self.title} for page titles and {self.headings} for other headings"
        return self.title


class SiteVotes(NamedTuple):
    """How many page titles, and how many other headings, are in each case."""

    title: Votes
    headings: Votes

    @property
    def total(self) -> Votes:
        return Votes(*map(sum, zip(self.title, self.headings, strict=True)))

    @property
    def differ(self) -> bool:
        """Whether titles clearly follow one case, and the other headings the other."""
        title, headings = self.title.winner, self.headings.winner
        return bool(title and headings and title is not headings)


class Proposal(NamedTuple):
    styles: Styles
    """The styles that were asked for. A style that the site has already set may stay instead."""
    values: dict[str, str]
    """The settings to write. Empty if the proposal is the site's own style."""
    result: SiteResult

    @property
    def effective_styles(self) -> Styles:
        """The styles that the site has once the settings are written."""
        return Styles.of(self.result.site.settings)

    @property
    def without_baseline(self) -> SiteResult:
        return replace(self.result, accepted={})


def has_style(settings: Settings) -> bool:
    return AUTO.name not in Styles.of(settings)


def count_votes(opened: OpenSite, only: FileFilter | None = None) -> SiteVotes:
    """Count the headings that the `title` and `headings` settings apply to, as `auto` does.

    A heading that gets its style from `levels`, `overrides` or its page has no vote, since no
    proposal changes that style.
    """
    undecided = opened.with_changes(settings=Styles.both(AUTO.name)._asdict())
    counts = undecided.count_votes(undecided.configured_pages(only, as_written=True), auto_groups)
    return SiteVotes(*(Votes.of(counts.get(each, Counter())) for each in SiteVotes._fields))


def candidates(settings: Settings, votes: SiteVotes) -> list[Styles]:
    """The styles worth choosing between. The first is the closest to what the site follows."""
    scopes = _scopes_to_set(settings)
    if len(scopes) == 1:
        closest = Styles.both(getattr(votes, scopes[0]).leader.name)
    elif votes.differ:
        closest = Styles(votes.title.leader.name, votes.headings.leader.name)
    else:
        closest = Styles.both(votes.total.leader.name)
    return list(dict.fromkeys([closest, *(Styles.both(each.name) for each in STYLE_OF.values())]))


def propose(opened: OpenSite, styles: Styles, only: FileFilter | None = None) -> Proposal:
    values = _values_for(opened.site.settings, styles)
    return Proposal(styles, values, opened.with_changes(settings=values).judge(only))


def _values_for(settings: Settings, styles: Styles) -> dict[str, str]:
    """The settings that give a site these styles.

    Writing `style` would undo the site's `title`, `headings`, `levels` and `navigation`. So a site
    that has any of those gets `title` and `headings` instead.
    """
    if has_style(settings) and styles == Styles.of(settings):
        return {}
    has_parts = settings.title or settings.headings or settings.levels or settings.navigation
    if has_parts or styles.is_mixed:
        return {scope: getattr(styles, scope) for scope in _scopes_to_set(settings)}
    return {"style": styles.title}


def _scopes_to_set(settings: Settings) -> list[str]:
    """If the site has chosen a style for only titles or only headings, that choice stays."""
    undecided = [scope for scope, own in Styles.of(settings)._asdict().items() if own == AUTO.name]
    return undecided or list(Styles._fields)
