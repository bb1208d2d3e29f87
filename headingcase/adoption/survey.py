"""Finds the case that a site follows, and what a style would report on it."""

from collections.abc import Iterable, Iterator
from functools import cache

from headingcase.base.paths import relative
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.model.heading import Heading
from headingcase.settings.options import Settings
from headingcase.styles.auto import AUTO, CaseCounts, Votes
from headingcase.styles.case_detection import STYLE_OF

_SCOPE_ROWS = {"title": "titles", "section": "headings", "navigation": "navigation"}


class Survey:
    """The counts and findings for the selected pages of one site.

    When a style is tried out, folders and pages that have their own settings keep them.
    """

    def __init__(
        self, opened: OpenSite, only: FileFilter | None, style: str | None, arguments: str
    ) -> None:
        """`arguments` is appended to suggested commands, so that they select the same pages."""
        self.site, self.arguments, self._only = opened.site, arguments, only
        self._name_of = cache(lambda path: relative(path, self.site.source))
        self.splits = self._count_votes(opened)
        """The number of headings in each case, by table (Scope, Depth, Folder) and then by row."""

        self.own_styles = _styles_of(self.site.settings)
        self.has_style = self.own_styles != {"style": AUTO.name}
        self.styles = {"style": style} if style else {} if self.has_style else self._recommended()
        """The style settings being tried out. Empty if the survey uses the site's own."""
        result = opened.with_changes(settings=self.styles).judge(only)
        self.findings = _least_certain_first(result.wrong)
        self.doubts = _least_certain_first(each.only(each.doubts) for each in result.in_doubt)
        self.unread = list(dict.fromkeys(result.unread))
        self.messages = [*opened.problems, *opened.notes]

        pages = opened.configured_pages(only)
        self.page_count = len({each.page.path for each in pages}) if only else opened.page_count
        self.heading_count = sum(
            self._is_counted(page, each) for page in pages for each in page.headings
        )

        # Trying a style takes about as long as checking the site, so only the main ones are tried.
        costs = {self.styles["style"]: len(self.findings)} if "style" in self.styles else {}
        for name in (each.name for each in STYLE_OF.values() if each.name not in costs):
            costs[name] = len(opened.with_changes(settings={"style": name}).judge(only).wrong)
        self.costs = dict(sorted(costs.items(), key=lambda item: item[1]))
        """The number of findings under each style worth choosing between, fewest first."""

    def votes(self, *scopes: str) -> Votes:
        return Votes.of(*(row for name, row in self.splits["Scope"].items() if name in scopes))

    def votes_apart(self) -> tuple[Votes, Votes] | None:
        """The votes of titles and of other headings, if the two clearly follow different cases."""
        titles, headings = self.votes("titles"), self.votes("headings")
        differ = titles.winner and headings.winner and titles.winner != headings.winner
        return (titles, headings) if differ else None

    def _recommended(self) -> dict[str, str]:
        both = self.votes("titles", "headings")
        titles, headings = self.votes_apart() or (both, both)
        return _styles_of(Settings(title=titles.leader.name, headings=headings.leader.name))

    def _count_votes(self, opened: OpenSite) -> dict[str, dict[str, CaseCounts]]:
        rows = opened.count_votes(opened.configured_pages(self._only), self._rows_of)
        order = {row: str(index) for index, row in enumerate(_SCOPE_ROWS.values())}
        tables: dict[str, dict[str, CaseCounts]] = {"Scope": {}, "Depth": {}, "Folder": {}}
        for table, row in sorted(rows, key=lambda key: order.get(key[1], key[1])):
            tables[table][row] = rows[table, row]
        return tables

    def _is_counted(self, page: ConfiguredPage, heading: Heading) -> bool:
        is_selected = not self._only or self._only(heading.place.path)
        return is_selected and heading.scope in _SCOPE_ROWS and not page.skips(heading)

    def _rows_of(self, page: ConfiguredPage, heading: Heading) -> Iterator[tuple[str, str]]:
        if self._is_counted(page, heading):
            top, slash, _ = self._name_of(heading.place.path).partition("/")
            yield "Scope", _SCOPE_ROWS[heading.scope]
            yield "Folder", top + slash if slash else "(top)"
            if heading.depth:
                yield "Depth", str(heading.depth)


def _styles_of(settings: Settings) -> dict[str, str]:
    """The shortest settings that give titles and headings these styles."""
    title, headings = settings.title or settings.style, settings.headings or settings.style
    return {"style": title} if title == headings else {"title": title, "headings": headings}


def _least_certain_first(headings: Iterable[JudgedHeading]) -> list[JudgedHeading]:
    return sorted(headings, key=lambda each: (-each.doubtfulness, each.heading.place))
