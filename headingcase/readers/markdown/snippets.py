"""Splices in the files that `pymdownx.snippets` would."""

import os
import re

from headingcase.model.place import Place
from headingcase.readers.builder import PageBuilder
from headingcase.readers.excerpt import Excerpt

_SCISSORS = re.compile(r"""([ \t]*)-+8<-+(?:[ \t]+(["'])(.+)\2)?""")  # --8<-- "file.md"
# --8<-- [start:intro]
_SECTION_MARK = re.compile(r"(?<![;-])-++8<-+[ \t]+\[\s*(start|end)\s*:\s*([\w-]+)\s*\]")
# The end of file.md:intro or file.md:2:5
_SELECTION = re.compile(r":(?:(?P<section>[a-zA-Z][\w-]*)|(?P<ranges>[-\d:,]{0,200}))$")


def with_snippets(excerpt: Excerpt, page: PageBuilder) -> Excerpt:
    if "8<-" not in excerpt.text:
        return excerpt
    result = Excerpt()
    in_block = False
    for row, line in enumerate(excerpt.lines):
        scissors = _SCISSORS.fullmatch(line)
        if scissors and not scissors[3]:
            in_block = not in_block
        elif scissors:
            result.extend(_snippet(scissors[3].strip(), excerpt.place(row), page), scissors[1])
        elif in_block and line.strip():
            indent = line[: len(line) - len(line.lstrip())]
            result.extend(_snippet(line.strip(), excerpt.place(row), page), indent)
        elif not _SECTION_MARK.search(line):
            result.add(line, excerpt.origins[row])
    return result


def _snippet(target: str, at: Place, page: PageBuilder) -> Excerpt:
    if target.startswith((";", "http://", "https://")):
        return Excerpt()
    selection = _SELECTION.search(target)
    name = target[: selection.start()] if selection else target
    bases = (page.path.parent / base for base in page.dialect.snippet_bases)
    # A base can be a file, which then stands for itself alone.
    candidates = (base if base.name == name and base.is_file() else base / name for base in bases)
    path = next((path for path in candidates if os.path.isfile(path)), None)
    if path is None:
        page.note_missing(name, at)
        return Excerpt()
    part = page.load_include(path, at)
    if selection:
        section = selection["section"]
        part = _section(part, section) if section else _ranges(part, selection["ranges"])
        part = part.dedented() if page.dialect.dedent_snippets else part
    with page.including(part, at):
        return with_snippets(part, page)


def _section(whole: Excerpt, name: str) -> Excerpt:
    rows: dict[str, int] = {}
    for row, line in enumerate(whole.lines):
        if (mark := _SECTION_MARK.search(line)) and mark[2] == name:
            rows.setdefault(mark[1], row)
    return whole[rows["start"] + 1 : rows.get("end")] if "start" in rows else Excerpt()


def _ranges(whole: Excerpt, ranges: str) -> Excerpt:
    result = Excerpt()
    for span in ranges.split(","):
        start, _, end = span.partition(":")
        first, last = _number(start), _number(end)
        # Lines count from 1 and ranges include their end; -1 is the last line.
        low = first - 1 if first and first > 0 else first
        high = len(whole) + 1 + last if last and last < 0 else last
        result.extend(whole[low:high])
    return result


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?\d+", text) else None
