"""literate-nav: a Markdown list in `SUMMARY.md` is the navigation of its folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from headingcase.base.paths import real
from headingcase.model.heading import Heading, Kind
from headingcase.model.unread import Reason
from headingcase.readers.bounds import check_length
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import read_markdown_inline
from headingcase.readers.inline.pieces import tidy
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.navigation import target_of
from headingcase.sites.values import text_of

_ITEM = re.compile(r"\s*(?:[*+-]|\d+\.)\s+(.*\S)")  # * [First steps](intro.md)
_TARGET = re.compile(r"\]\(<?([^)>]*)")
_MARKER = "<!--nav-->"


def apply(options: Options, draft: Draft) -> None:
    name = text_of(options.get("nav_file")) or "SUMMARY.md"
    if name in draft.files:  # A file in the root replaces the configuration's `nav`.
        draft.labels, draft.named_by_folder = [], []
    draft.read_navigation_files(name, _labels)


def _labels(draft: Draft, path: Path) -> Iterator[Heading]:
    file = real(path)
    lines = Excerpt.of(file, draft.config.sources.text(file))
    for row, item in _navigation_list(lines.lines):
        check_length(item[1], lines.place(row))
        target = _TARGET.search(item[1])
        if "*" in item[1] and not target:  # A wildcard.
            continue
        content = read_markdown_inline(item[1], lines.place(row, item.start(1)))
        pieces = tidy(
            each._replace(kind=Kind.TEXT) if each.kind is Kind.CITED else each
            for each in content.pieces
        )
        if pieces:
            leads_to = target_of(target[1], path.parent) if target else None
            text = "".join(each.text for each in pieces)
            skip = Reason.KEPT if content.keep else None
            yield Heading("navigation", 0, pieces, pieces[0].place, text, skip, target=leads_to)


def _navigation_list(lines: list[str]) -> list[tuple[int, re.Match[str]]]:
    """The items of the first list after the marker or, with no marker, of the last list."""
    marked = [row for row, line in enumerate(lines) if line.strip() == _MARKER]
    lists: list[list[tuple[int, re.Match[str]]]] = [[]]
    for row in range(marked[-1] + 1 if marked else 0, len(lines)):
        if item := _ITEM.match(lines[row]):
            lists[-1].append((row, item))
        elif lines[row][:1].strip() and lists[-1]:
            lists.append([])
    found = [items for items in lists if items] or [[]]
    return found[0] if marked else found[-1]
