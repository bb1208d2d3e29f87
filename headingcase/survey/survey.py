"""Counts a site's headings by case, and tries each style on it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path

from headingcase.base.paths import relative
from headingcase.engine.judging import choose_styles, judge_pages
from headingcase.engine.loaded_site import LoadedSite
from headingcase.model.finding import Finding
from headingcase.settings.options import Settings
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, Votes
from headingcase.styles.case_detection import STYLE_OF, case_on_site
from headingcase.styles.catalog import STYLES
from headingcase.styles.line import line_of

Split = Counter[str | None]
"""How many headings are in "sentence" case, in "title" case, or could be either (None)."""

_SCOPE_ROWS = {"title": "titles", "section": "headings", "navigation": "navigation"}
_COMPARED_STYLES = [name for name, style in STYLES.items() if style.scopes and not style.is_vote]


@dataclass(frozen=True)
class Survey:
    site: Site
    pages: int
    splits: dict[str, dict[str, Split]]
    """For "Scope", "Depth" and "Folder", the split in each row."""
    costs: dict[str, int]
    """The number of findings under each style, fewest first."""
    recommended: dict[str, str]
    findings: list[Finding]
    """Those that the recommended settings bring."""
    cheaper: tuple[dict[str, str], int] | None
    """Different styles for titles and headings, where that brings fewer findings."""

    @property
    def reason(self) -> str:
        both = sum(self.splits["Scope"].values(), Counter())
        counts = f"{both['sentence']:,} in sentence case, {both['title']:,} in title case"
        if "style" not in self.recommended:
            return "Titles and other headings each follow a case of their own."
        if Votes(both["sentence"], both["title"]).winner:
            return f"The site mostly follows one case: {counts}."
        return f"No case clearly leads ({counts}), so either is a fair choice."

    @property
    def is_configured(self) -> bool:
        """Whether the site already has the recommended settings."""
        settings = self.site.settings
        wanted = Settings().under(self.recommended)
        return all(
            (getattr(settings, scope) or settings.style) == (getattr(wanted, scope) or wanted.style)
            for scope in ("title", "headings")
        )

    @property
    def total(self) -> int:
        return sum(split.total() for split in self.splits["Scope"].values())


def survey_site(whole: LoadedSite, selection: Selection) -> Survey:
    loaded = _selected(whole, selection)
    splits = _splits(loaded)
    costs = {style: len(_findings(loaded, {"style": style})) for style in _COMPARED_STYLES}
    recommended = _recommend(splits["Scope"])
    findings = _findings(loaded, recommended)
    mixes = ({"title": a.name, "headings": b.name} for a, b in permutations(STYLE_OF.values()))
    best_mix = min(((mix, len(_findings(loaded, mix))) for mix in mixes), key=lambda pair: pair[1])
    return Survey(
        loaded.site,
        loaded.page_count,
        splits,
        dict(sorted(costs.items(), key=lambda item: item[1])),
        recommended,
        findings,
        best_mix if best_mix[1] < len(findings) else None,
    )


def folder_of(path: Path, site: Site) -> str:
    """The folder just below the site's top, which is as fine as a survey can usefully be."""
    top, slash, _ = relative(path, site.source).partition("/")
    return "(outside)" if top == ".." else top + slash if slash else "(top)"


def _selected(loaded: LoadedSite, selection: Selection) -> LoadedSite:
    if selection.covers(loaded.site):
        return loaded
    pages = [each for each in loaded.pages if selection.holds(each.settled_by[0])]
    return replace(loaded, pages=pages, page_count=len({each.settled_by[0] for each in pages}))


def _splits(loaded: LoadedSite) -> dict[str, dict[str, Split]]:
    tables: dict[str, dict[str, Split]] = defaultdict(lambda: defaultdict(Counter))
    for each in loaded.pages:
        for heading in (h for h in each.headings if not each.skips(h) and h.scope in _SCOPE_ROWS):
            case = case_on_site(line_of(heading.pieces), each.vocabulary)
            tables["Scope"][_SCOPE_ROWS[heading.scope]][case] += 1
            tables["Folder"][folder_of(heading.place.path, loaded.site)][case] += 1
            if heading.depth:
                tables["Depth"][str(heading.depth)][case] += 1
    order = {row: str(index) for index, row in enumerate(_SCOPE_ROWS.values())}
    return {
        name: dict(sorted(tables[name].items(), key=lambda item: order.get(item[0], item[0])))
        for name in ("Scope", "Depth", "Folder")
    }


def _recommend(scopes: dict[str, Split]) -> dict[str, str]:
    """The commoner case, for titles and headings apart only where each clearly has its own."""
    titles, headings = scopes.get("titles", Counter()), scopes.get("headings", Counter())
    clear = [Votes(split["sentence"], split["title"]).winner for split in (titles, headings)]
    if clear[0] and clear[1] and clear[0] != clear[1]:
        return {"title": clear[0].name, "headings": clear[1].name}
    both = titles + headings
    return {"style": Votes(both["sentence"], both["title"]).leader.name}


def _findings(loaded: LoadedSite, styles: dict[str, str]) -> list[Finding]:
    """With these as the site's styles. Folders and pages with rules of their own keep them."""
    site_wide = loaded.site.settings.under({"style": AUTO.name}).under(styles)
    trial = [page.under(site_wide) for page in loaded.pages]
    return [each.finding for each in judge_pages(trial, choose_styles(trial, {}))]
