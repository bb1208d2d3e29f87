"""What `init` proposes for a site: a style, and what that would cost."""

from typing import NamedTuple

from headingcase.engine.open_site import OpenSite
from headingcase.engine.result import SiteResult
from headingcase.engine.voting import auto_groups
from headingcase.fix.configuring import is_switched_on
from headingcase.settings.options import Settings
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, Votes
from headingcase.styles.case_detection import STYLE_OF


class Proposal(NamedTuple):
    style: str
    values: dict[str, str]
    """The settings to write."""
    result: SiteResult


def has_style(settings: Settings) -> bool:
    return AUTO.name not in (settings.title or settings.style, settings.headings or settings.style)


def is_set_up(site: Site) -> bool:
    return has_style(site.settings) and is_switched_on(site)


def parent_count(site: Site) -> int:
    """How many files the site may inherit its plugins from."""
    if not site.config or site.host != "mkdocs":
        return 0
    from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

    return len(read_config(site.config).plugins_from) - 1


def votes_of(opened: OpenSite) -> Votes:
    return Votes.of(*opened.count_votes(opened.pages_left_to_auto(), auto_groups).values())


def proposals(opened: OpenSite, style: str | None) -> list[Proposal]:
    """The styles to offer, each with the findings that it would give.

    A site that has a style keeps it. Otherwise the offer is `style`, if given, or else both
    sentence and title case, starting with the one that more headings follow.
    """
    settings = opened.site.settings
    if has_style(settings):
        return [Proposal(settings.headings or settings.style, {}, opened.judge())]
    styles = [style] if style else [s.name for s in (votes_of(opened).leader, *STYLE_OF.values())]
    values = {each: _values_for(settings, each) for each in styles}
    return [
        Proposal(each, own, opened.with_changes(settings=own).judge())
        for each, own in values.items()
    ]


def _values_for(settings: Settings, style: str) -> dict[str, str]:
    """The settings to write to adopt a style.

    If a scope such as `title` already has its own style, writing `style` would undo that. Then only
    the scopes that are still `auto` are set.
    """
    if not (settings.title or settings.headings or settings.levels or settings.navigation):
        return {"style": style}
    own = {"title": settings.title, "headings": settings.headings}
    return {scope: style for scope in own if (own[scope] or settings.style) == AUTO.name}
