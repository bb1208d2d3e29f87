"""Finds the case that a site follows, and what a style would report on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from headingcase.adoption.questions import Judged
from headingcase.base.paths import relative
from headingcase.engine.engine import Engine
from headingcase.engine.judging import unread_headings, verdicts_on
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.engine.workspace import Workspace
from headingcase.model.heading import Heading
from headingcase.settings.options import Settings
from headingcase.styles.auto import AUTO, Ballot, Votes, ballot_of
from headingcase.styles.case_detection import STYLE_OF

Split = Counter[str | None]
"""How many headings are in "sentence" case, in "title" case, or could be either (None)."""

_SCOPE_ROWS = {"title": "titles", "section": "headings", "navigation": "navigation"}


class Survey:
    """Of the selected part of a site. Folders and pages with rules of their own keep them."""

    def __init__(
        self, workspace: Workspace, engine: Engine, style: str | None, arguments: str
    ) -> None:
        """`arguments` select the same pages in another command."""
        self.site, self.loaded, self.arguments = engine.site, engine.loaded, arguments
        is_whole = workspace.selection.covers(self.site)
        self._holds = (lambda path: True) if is_whole else cache(workspace.selection.holds)
        self.heading_count, self.splits = engine.guarded(self._count_votes, self._pages(engine))

        self.own_styles = _styles_of(self.site.settings)
        self.has_style = self.own_styles != {"style": AUTO.name}
        self.styles = {"style": style} if style else {} if self.has_style else self._recommended()
        """The styles that it follows in place of the site's. Empty if it follows the settings."""
        self._judge(styled := engine.under(self.styles))
        paths = {each.page.path for each in self._pages(styled)}
        self.page_count = styled.loaded.page_count if is_whole else len(paths)

        # Each style takes about as long as a check of the site, so there are few.
        costs = {self.styles["style"]: len(self.findings)} if "style" in self.styles else {}
        for name in (each.name for each in STYLE_OF.values() if each.name not in costs):
            costs[name] = len(workspace.judge(engine.under({"style": name})).reported)
        self.costs = dict(sorted(costs.items(), key=lambda item: item[1]))
        """The number of findings under each style worth choosing between, fewest first."""

    def votes(self, *scopes: str) -> Votes:
        total = sum((self.splits["Scope"].get(scope, Counter()) for scope in scopes), Counter())
        return Votes(total["sentence"], total["title"])

    def votes_apart(self) -> tuple[Votes, Votes] | None:
        """The votes of titles and of other headings, if each clearly has a case of its own."""
        titles, headings = self.votes("titles"), self.votes("headings")
        differ = titles.winner and headings.winner and titles.winner != headings.winner
        return (titles, headings) if differ else None

    def _recommended(self) -> dict[str, str]:
        both = self.votes("titles", "headings")
        titles, headings = self.votes_apart() or (both, both)
        return _styles_of(Settings(title=titles.leader.name, headings=headings.leader.name))

    def _pages(self, engine: Engine) -> list[ConfiguredPage]:
        return [each for each in engine.loaded.pages if any(map(self._holds, each.files))]

    def _count_votes(
        self, pages: Iterable[ConfiguredPage]
    ) -> tuple[int, dict[str, dict[str, Split]]]:
        voters = [
            (heading, ballot_of(heading, page.context))
            for page in pages
            for heading in page.headings
            if self._holds(heading.place.path)
            if heading.scope in _SCOPE_ROWS and not page.skips(heading)
        ]
        return len(voters), _splits(voters, self.site.source)

    def _judge(self, engine: Engine) -> None:
        """Unlike `Engine.judge`, this keeps the evidence for each word."""
        choices = engine.choices()
        judged = engine.guarded(
            lambda pages: [each for page in pages for each in verdicts_on(page, choices)],
            self._pages(engine),
        )
        pages = self._pages(engine)
        verdicts = [(h, verdict) for h, _, verdict in judged if self._holds(h.place.path)]
        self.findings = _least_certain_first(Judged(h, v.corrections) for h, v in verdicts)
        self.doubts = _least_certain_first(Judged(h, v.doubts) for h, v in verdicts)
        unread = dict.fromkeys([*self.loaded.unread, *unread_headings(pages, choices)])
        self.unread = [each for each in unread if self._holds(each.place.path)]


def _styles_of(settings: Settings) -> dict[str, str]:
    """The shortest settings that give titles and headings these styles."""
    title, headings = settings.title or settings.style, settings.headings or settings.style
    return {"style": title} if title == headings else {"title": title, "headings": headings}


def _splits(voters: list[tuple[Heading, Ballot]], source: Path) -> dict[str, dict[str, Split]]:
    """The rows of each table. As under `auto`, a repeated heading counts once."""
    rows: dict[tuple[str, str], dict[tuple[str, str], Ballot]] = defaultdict(dict)
    name_of, case_of = cache(relative), cache(Ballot.case)
    for heading, ballot in voters:
        top, slash, _ = name_of(heading.place.path, source).partition("/")
        identity = heading.scope, ballot.pattern
        rows["Scope", _SCOPE_ROWS[heading.scope]][identity] = ballot
        rows["Folder", top + slash if slash else "(top)"][identity] = ballot
        if heading.depth:
            rows["Depth", str(heading.depth)][identity] = ballot
    order = {row: str(index) for index, row in enumerate(_SCOPE_ROWS.values())}
    splits: dict[str, dict[str, Split]] = {"Scope": {}, "Depth": {}, "Folder": {}}
    for table, row in sorted(rows, key=lambda key: order.get(key[1], key[1])):
        splits[table][row] = Counter(map(case_of, rows[table, row].values()))
    return splits


def _least_certain_first(headings: Iterable[Judged]) -> list[Judged]:
    distinct = {each.heading.place: each for each in headings if each.words}
    return sorted(distinct.values(), key=lambda each: (-each.doubtfulness, each.heading.place))
