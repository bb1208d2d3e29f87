"""What `init` needs to know about a site before it sets the site up."""

from headingcase.adoption.proposals import (
    Proposal,
    SiteVotes,
    Styles,
    candidates,
    has_style,
    propose,
)
from headingcase.engine.open_site import OpenSite
from headingcase.fix.configuring import is_switched_on
from headingcase.sites.site import Site
from headingcase.styles.auto import ANY


def is_set_up(site: Site) -> bool:
    return has_style(site.settings) and is_switched_on(site)


def parent_count(site: Site) -> int:
    """How many files the site may inherit its plugins from."""
    if not site.config or site.host != "mkdocs":
        return 0
    from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

    return len(read_config(site.config).plugins_from) - 1


def offers(opened: OpenSite, votes: SiteVotes, wanted: Styles | None) -> list[Proposal]:
    """The styles to offer, each with the findings that it would give.

    A site that has a style keeps it. Otherwise the offer is `wanted`, if given, or else the styles
    of the survey, starting with the one that it recommends.
    """
    settings = opened.site.settings
    if has_style(settings):
        wanted = Styles.of(settings)
    return [propose(opened, each) for each in ([wanted] if wanted else candidates(settings, votes))]


def has_unchecked_captions(opened: OpenSite) -> bool:
    """Whether the site has tab titles, admonition titles or the like, and no style for them."""
    return opened.site.settings.captions == ANY.name and any(
        heading.scope == "caption" and not page.skips(heading)
        for page in opened.configured_pages()
        if page.settings.captions == ANY.name
        for heading in page.headings
    )
