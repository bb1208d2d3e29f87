"""Finds the case that a site follows, and what a style would report on it."""

from collections.abc import Iterable, Iterator
from functools import cache

from headingcase.adoption.proposals import Styles, candidates, count_votes, has_style, propose
from headingcase.base.paths import relative
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.model.heading import Heading
from headingcase.styles.auto import CaseCounts, Votes

KIND, LEVEL, FOLDER = "Kind", "Level", "Folder"
TOP_LEVEL = "(top-level pages)"
_KINDS = {"title": "Page titles", "section": "Other headings", "navigation": "Navigation labels"}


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
        self.votes = count_votes(opened, only)
        self.splits = self._count_cases(opened)
        """The number of headings in each case, by table (Kind, Level, Folder) and then by row."""

        settings = self.site.settings
        self.has_style = has_style(settings)
        usual = candidates(settings, self.votes)
        self.recommended = None if self.has_style else usual[0]
        asked = [Styles.both(style)] if style else []
        own = [Styles.of(settings)] if self.has_style else []
        # Trying a style takes about as long as checking the site, so only the main ones are tried.
        tried = [propose(opened, each, only) for each in dict.fromkeys([*asked, *own, *usual])]
        self.shown = tried[0]
        """The proposal whose findings are listed."""
        self.proposals = sorted(tried, key=lambda each: len(each.result.wrong))

        result = self.shown.result
        self.findings = _least_certain_first(result.wrong)
        self.doubts = [each.only(each.doubts) for each in result.in_doubt]
        self.unread = list(dict.fromkeys(result.unread))
        self.messages = [*opened.problems, *opened.notes]

        pages = opened.configured_pages(only)
        # A navigation label that links to no page gets a stand-in, which must not count as one.
        files = {each.page.path for each in pages} & {each.path for each in self.site.pages}
        self.page_count = len(files) if only else opened.page_count
        self.is_partial = self.page_count < opened.page_count
        self.heading_count = sum(
            self._is_counted(page, each) for page in pages for each in page.headings
        )

    def cases_of(self, *scopes: str) -> Votes:
        """The cases of all the headings of these scopes, also of those that have no vote."""
        kinds = [_KINDS[each] for each in scopes]
        return Votes.of(*(row for kind, row in self.splits[KIND].items() if kind in kinds))

    def _count_cases(self, opened: OpenSite) -> dict[str, dict[str, CaseCounts]]:
        rows = opened.count_votes(opened.configured_pages(self._only), self._rows_of)
        order = {row: str(index) for index, row in enumerate(_KINDS.values())}
        tables: dict[str, dict[str, CaseCounts]] = {KIND: {}, LEVEL: {}, FOLDER: {}}
        for table, row in sorted(rows, key=lambda key: order.get(key[1], key[1])):
            tables[table][row] = rows[table, row]
        return tables

    def _is_counted(self, page: ConfiguredPage, heading: Heading) -> bool:
        is_selected = not self._only or self._only(heading.place.path)
        return is_selected and heading.scope in _KINDS and not page.skips(heading)

    def _rows_of(self, page: ConfiguredPage, heading: Heading) -> Iterator[tuple[str, str]]:
        if self._is_counted(page, heading):
            top, slash, _ = self._name_of(heading.place.path).partition("/")
            yield KIND, _KINDS[heading.scope]
            yield FOLDER, top + slash if slash else TOP_LEVEL
            if heading.depth:
                yield LEVEL, f"Level {heading.depth}"


def _least_certain_first(headings: Iterable[JudgedHeading]) -> list[JudgedHeading]:
    return sorted(headings, key=lambda each: (-each.doubtfulness, each.heading.place))
