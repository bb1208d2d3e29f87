"""Expands the `--8<--` includes of `pymdownx.snippets`."""

import os
import re
from pathlib import Path

from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Snippets
from headingcase.readers.excerpt import Excerpt

_SCISSORS = re.compile(r"""([ \t]*)-+8<-+(?:[ \t]+(["'])(.+)\2)?""")  # --8<-- "file.md"
# --8<-- [start:intro]
_SECTION_MARK = re.compile(r"(?<![;-])-++8<-+[ \t]+\[\s*(start|end)\s*:\s*([\w-]+)\s*\]")
# The end of file.md:intro or file.md:2:5
_SELECTION = re.compile(r":(?:(?P<section>[a-zA-Z][\w-]*)|(?P<ranges>[-\d:,]{0,200}))$")


def with_snippets(excerpt: Excerpt, page: PageBuilder, options: Snippets) -> Excerpt:
    snippets = _Snippets(page, options)
    result = snippets.expanded(excerpt)
    if options.appended and excerpt:
        result = result[:]
        for target in options.appended:
            result.add("", excerpt.origins[-1])
            result.extend(snippets.read(target, excerpt.place(-1)))
    return result


class _Snippets:
    def __init__(self, page: PageBuilder, options: Snippets) -> None:
        self._page, self._options = page, options
        self._open: set[Path] = set()

    def expanded(self, excerpt: Excerpt) -> Excerpt:
        if "8<-" not in excerpt.text:
            return excerpt
        result = Excerpt()
        in_block = False
        for row, line in enumerate(excerpt.lines):
            scissors = _SCISSORS.fullmatch(line)
            if scissors and not scissors[3]:
                in_block = not in_block
            elif scissors and not in_block:
                result.extend(self.read(scissors[3].strip(), excerpt.place(row)), scissors[1])
            elif in_block and line.strip() and not scissors:
                indent = line[: len(line) - len(line.lstrip())]
                result.extend(self.read(line.strip(), excerpt.place(row)), indent)
            elif not scissors and not _SECTION_MARK.search(line):
                result.add(line, excerpt.origins[row])
        return result

    def read(self, target: str, at: Place) -> Excerpt:
        if target.lower().startswith(("http://", "https://")):
            self._page.note_unread(Reason.REMOTE, "include", at, target)
        if target.lower().startswith((";", "http://", "https://")):
            return Excerpt()
        selection = _SELECTION.search(target)
        name = target[: selection.start()].strip() if selection else target
        path = self._find(name)
        if path is None:
            self._page.note_missing(name, at)
        if path is None or path in self._open:  # pymdownx skips a file that includes itself.
            return Excerpt()
        part = self._page.load_include(path, at, self._options.encoding)
        if selection:
            section = selection["section"]
            part = _section(part, section) if section else _ranges(part, selection["ranges"])
            part = part.dedented() if self._options.dedent else part
        self._open.add(path)
        with self._page.including(part, at):
            result = self.expanded(part)
        self._open.remove(path)
        return result

    def _find(self, name: str) -> Path | None:
        for stated in self._options.bases:
            base = Path(os.path.normpath(self._page.path.parent / stated))
            # A base path may be a file. Only that file can then be included from it.
            is_file = self._page.sources.is_file(base)
            path = Path(os.path.normpath((base.parent if is_file else base) / name))
            is_allowed = path.is_relative_to(base) or not (is_file or self._options.stay_in_base)
            if is_allowed and self._page.sources.is_file(path):
                return path
        return None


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
        first, last = (int(each) if re.fullmatch(r"-?\d+", each) else None for each in (start, end))
        # Lines count from 1 and ranges include their end; -1 is the last line.
        low = first - 1 if first and first > 0 else first
        high = len(whole) + 1 + last if last and last < 0 else last
        result.extend(whole[low:high])
    return result
