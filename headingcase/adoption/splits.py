"""Counts a site's headings by case. As under `auto`, a repeated heading counts once."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from headingcase.base.paths import relative
from headingcase.engine.loaded_site import LoadedSite
from headingcase.model.heading import Heading
from headingcase.styles.auto import Ballot, Votes, ballot_of
from headingcase.words.context import SiteContext

Split = Counter[str | None]
"""How many headings are in "sentence" case, in "title" case, or could be either (None)."""
Splits = dict[str, dict[str, Split]]
"""For "Scope", "Depth" and "Folder", the split in each row."""

_SCOPE_ROWS = {"title": "titles", "section": "headings", "navigation": "navigation"}


def splits_of(loaded: LoadedSite) -> Splits:
    rows: dict[tuple[str, str], dict[tuple[str, str], Ballot]] = defaultdict(dict)
    folder_of = cache(lambda path: _top_folder(path, loaded.site.source))
    for heading, context in voting_headings(loaded):
        ballot = ballot_of(heading, context)
        scope, identity = _SCOPE_ROWS[heading.scope], (heading.scope, ballot.pattern)
        rows["Scope", scope][identity] = ballot
        rows["Folder", folder_of(heading.place.path)][identity] = ballot
        if heading.depth:
            rows["Depth", str(heading.depth)][identity] = ballot
    case_of = cache(Ballot.case)
    order = {row: str(index) for index, row in enumerate(_SCOPE_ROWS.values())}
    splits: Splits = {"Scope": {}, "Depth": {}, "Folder": {}}
    for table, row in sorted(rows, key=lambda key: order.get(key[1], key[1])):
        splits[table][row] = Counter(map(case_of, rows[table, row].values()))
    return splits


def voting_headings(loaded: LoadedSite) -> Iterator[tuple[Heading, SiteContext]]:
    for each in loaded.pages:
        for heading in each.headings:
            if heading.scope in _SCOPE_ROWS and not each.skips(heading):
                yield heading, each.context


def votes_in(splits: Splits, *scopes: str) -> Votes:
    total = sum((splits["Scope"].get(scope, Counter()) for scope in scopes), Counter())
    return Votes(total["sentence"], total["title"])


def votes_apart(splits: Splits) -> tuple[Votes, Votes] | None:
    """The votes of titles and of other headings, if each clearly has a case of its own."""
    titles, headings = votes_in(splits, "titles"), votes_in(splits, "headings")
    differ = titles.winner and headings.winner and titles.winner != headings.winner
    return (titles, headings) if differ else None


def _top_folder(path: Path, source: Path) -> str:
    top, slash, _ = relative(path, source).partition("/")
    return top + slash if slash else "(top)"
