"""Collects the quotes of one site that can follow a fix, and warns of those that cannot."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from headingcase.base.writing import is_read_only
from headingcase.engine.engine import Engine
from headingcase.english.letters import recased
from headingcase.fix.quotes.catalogs import gettext_catalogs, navigation_catalogs, rekeyed
from headingcase.fix.quotes.links import label_quotes, link_quotes
from headingcase.fix.quotes.targets import Targets
from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.page import Page
from headingcase.model.quote import Quote
from headingcase.readers.inline.links import Wording
from headingcase.readers.page import read_wording


def quotes_in(
    engine: Engine, findings: Sequence[FindingWithEdits], may_edit: Callable[[Path], bool]
) -> tuple[list[Quote], list[str]]:
    site, edits = engine.site, {at: new for each in findings for at, new in each.edits.items()}
    lines_of = cache(lambda path: site.sources.text(path).split("\n"))
    is_open = cache(lambda path: may_edit(path) and not is_read_only(path))

    def can_write(quote: Quote, edits: Edits) -> bool:
        encoding = site.sources.as_read(quote.at.path)[1]
        return is_open(quote.at.path) and all(
            lines_of(path)[line - 1][column - 1 : column] == recased(edits[original])
            and edits[original].encode(encoding, "ignore")
            for original, (path, line, column) in quote.copies
        )

    wanted = _telltale_words(findings)
    pages = list(_pages_with(wanted, engine))
    targets = Targets(site, [each.page for each in engine.steps.readings.values() if each.page])
    links = [(page, link) for page, wording in pages for link in wording.links]
    found = [*link_quotes(engine, targets, links, edits), *label_quotes(engine, targets, edits)]
    quotes = [each for each in found if can_write(each, edits)]
    warnings = [
        f"{each.at}: the {each.kind} keeps its old case, since a fix cannot write it."
        for each in found
        if not can_write(each, edits)
    ]
    catalogs = [*gettext_catalogs(site, pages, wanted, warnings), *navigation_catalogs(site)]
    while True:
        planned = edits | {at: edits[original] for q in quotes for original, at in q.copies}
        keys, stuck = rekeyed(catalogs, planned, partial(can_write, edits=planned))
        blocking = {at: each for each in stuck for at in each.changes}
        # An anchor follows even so: its link would break in every language.
        held = {each for each in quotes if each.at in blocking and each.kind != "anchor"}
        if not held:
            break
        for each in sorted(held):
            key, why, _ = blocking[each.at]
            warnings.append(
                f"{each.at}: the {each.kind} keeps its old case, since its translation at {key} "
                f"cannot follow: {why}."
            )
        quotes = [each for each in quotes if each not in held]
    warnings += [
        f"{key}: the translation of {min(changes)} cannot follow the fix: {why}. Update it by hand."
        for key, why, changes in stuck
    ]
    return [*quotes, *keys], warnings


def _telltale_words(findings: Sequence[FindingWithEdits]) -> re.Pattern[str]:
    """Matches each heading's longest word, which every quote of that heading has too."""
    words = (re.findall("[A-Za-z]+", each.heading.text) for each in findings)
    return re.compile("|".join({max(each, key=len, default="") for each in words}))


def _pages_with(wanted: re.Pattern[str], engine: Engine) -> Iterator[tuple[Page, Wording]]:
    site = engine.site
    for file, (_, page, _) in engine.steps.readings.items():
        texts = map(site.sources.text, (page.file, *page.includes)) if page else ()
        if page and file.markup and any(map(wanted.search, texts)):
            wording = read_wording(
                file.path, file.markup, site.dialect, site.sources, file.container
            )
            if file.generated:
                wording.links.clear()
            yield page, wording
