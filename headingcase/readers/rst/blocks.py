"""A scanner for the block structure of reStructuredText.

docutils is a hundred times slower, gives no columns and does not know Sphinx's directives.
The tests compare this scanner's results with those of docutils.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise, repeat

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading
from headingcase.model.page import Passage
from headingcase.readers.bounds import check_length, check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.pieces import ADDRESS
from headingcase.readers.inline.rst import read_rst_inline, rst_prose
from headingcase.readers.rst.directives import Directive, run_directive

_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+")  # One punctuation mark, repeated: =====
_EXPLICIT = re.compile(r"(?:\.\.|__)(?:\s+|$)")  # Opens a directive, a target or a comment.
_DIRECTIVE = re.compile(r"\.\.\s+([^\W_][\w.+:-]{0,80}?) ?::(?:\s+|$)")  # .. py:class::
_EXTERNAL_TARGET = re.compile(r"\.\. _`?([^:`\n]{1,200})`?:\s+https?:")  # .. _Sphinx: https://
_FOOTNOTE = re.compile(r"\.\.\s+\[\S+\](?:\s+|$)")  # .. [#note]
_FIELD = r":(?![: ])(?:[^:`\\]|\\.|:(?![\s`]|$))++:"  # :param name:
_MARKER = re.compile(rf"(?:[-*+•‣⁃|]|{_FIELD})(?:\s+|$)")  # A bullet, a line block or a field.
_ENUMERATOR = re.compile(r"\(?(?:\d+|#|[a-zA-Z]|[ivxlcdm]+|[IVXLCDM]+)[.)]\s+")  # 1.  (a)  iv)
_TABLE_BORDER = re.compile(r"\+-[-+]+-\+|=+(?: +=+)+")  # +---+---+ or === ===
_GRID_RULE = lazy_pattern(r"\+[-=]+\+")
_SIMPLE_RULE = lazy_pattern(r"[-= ]*[-=] *")
_MAY_OPEN_MARKUP = re.compile(r"[^a-zA-Z]|[a-zA-Z]++[.)]")
# An underline of this length is valid under any title. A shorter one must be at least as wide as
# its title.
_SHORTEST_LOOSE_ADORNMENT = 4


def read_rst(excerpt: Excerpt, page: PageBuilder, sections: bool) -> None:
    page.external_targets.update(map(str.lower, _EXTERNAL_TARGET.findall(excerpt.text)))
    scanner, row, end = _Scanner(excerpt, page, sections), 0, len(excerpt)
    while row < end:
        row = scanner.read_block(row) if scanner.texts[row] else row + 1


class _Scanner:
    def __init__(self, excerpt: Excerpt, page: PageBuilder, sections: bool) -> None:
        self.excerpt = excerpt
        self.page = page
        self.sections = sections
        # Two blank rows at the end let every rule look ahead.
        lines = [*excerpt.lines, "", ""]
        self.texts = [line.strip() for line in lines]
        if "\t" in excerpt.text:
            lines = [line.expandtabs(8) for line in lines]
        self.indents = [len(line) - len(line.lstrip(" ")) for line in lines]

    def read_block(self, row: int) -> int:
        """Read the block that starts at `row`, and return the row after it."""
        text, indent = self.texts[row], self.indents[row]
        if _MAY_OPEN_MARKUP.match(text):  # Most blocks are paragraphs, and open with a word.
            offset = self._skip_markers(row)
            text, indent = text[offset:], indent + offset
            if _EXPLICIT.match(text):
                return self._explicit(row, text, indent)
            if text.startswith(">>> "):
                return self._code(row, self._paragraph_end(row, indent))
            if _TABLE_BORDER.fullmatch(text):
                return self._table(row, text)
        if indent == 0 and self.texts[row + 1] and (after := self._title(row)):
            return after
        self.page.keep_next = False
        return self._paragraph(row, text, indent) if text else row + 1

    def _skip_markers(self, row: int) -> int:
        """The width of the bullets, enumerators and field names that open the row."""
        text, offset, depth = self.texts[row], 0, 0
        # "1. Introduction" above an underline is a title, not a list.
        may_enumerate = not _ADORNMENT.fullmatch(self.texts[row + 1])
        while match := _MARKER.match(text, offset) or (
            may_enumerate and _ENUMERATOR.match(text, offset)
        ):
            offset, depth = match.end(), depth + 1
            check_nesting(depth, self.excerpt.place(row))
        return offset

    def _title(self, row: int) -> int | None:
        first, second, third = self.texts[row : row + 3]
        overlined = _ADORNMENT.fullmatch(first) and third == first and not self.indents[row + 2]
        if overlined and _is_long_enough(first, second) and not _ADORNMENT.fullmatch(second):
            self._add_title(row + 1, first[0] * 2)
            return row + 3
        underlined = _ADORNMENT.fullmatch(second) and not self.indents[row + 1]
        is_transition = len(first) >= _SHORTEST_LOOSE_ADORNMENT and _ADORNMENT.fullmatch(first)
        if underlined and _is_long_enough(second, first) and not is_transition:
            self._add_title(row, second[0])
            return row + 2
        return None

    def _add_title(self, row: int, adornment: str) -> None:
        if not self.sections:
            return
        text = self.texts[row]
        place = self.excerpt.place(row, self.excerpt.lines[row].index(text))
        check_length(text, place)
        depth = self.page.outline.rst_depth(adornment)
        pieces = tuple(read_rst_inline(text, place))
        self.page.add_heading(Heading("section", depth, pieces, place, text))

    def _paragraph(self, row: int, first: str, indent: int) -> int:
        end = self._paragraph_end(row, indent)
        text = "\n".join([first, *self.texts[row + 1 : end]])
        self._add_prose(text, row)
        if self.page.wording:
            self.page.wording.read_rst(self._rest_of_row(row, first) + self.excerpt[row + 1 : end])
        if not text.endswith("::"):
            return end
        literal_end = self._indented_end(end, indent)
        if not any(self.texts[end:literal_end]) and _ADORNMENT.match(self.texts[literal_end]):
            # A quoted literal block: unindented lines that start with the same punctuation.
            quote = self.texts[literal_end][0]
            while self.texts[literal_end].startswith(quote):
                literal_end += 1
        return self._code(end, literal_end)

    def _add_prose(self, text: str, row: int) -> None:
        page, (path, line, _) = self.page, self.excerpt.origins[row]
        if "://" in text:
            page.addresses += ADDRESS.findall(text)
        page.prose.append(
            Passage(path, line, rst_prose(text, page.literals, page.external_targets))
        )

    def _table(self, row: int, border: str) -> int:
        end = self.texts.index("", row)
        # The table goes on past a blank line.
        if border[0] == "=" and self.texts[end - 1] != border:
            rows = range(end, len(self.excerpt))
            end = next((r + 1 for r in rows if self.texts[r : r + 2] == [border, ""]), end)
        # Splitting a table into cells is slow. It is needed only to find links for a fix, or
        # includes. Otherwise, each line is read as prose.
        if self.page.wording or any("include::" in text for text in self.texts[row:end]):
            cells = _grid_cells if border[0] == "+" else _simple_cells
            for cell in cells(self.excerpt[row:end]):
                self.page.read("rst", cell, sections=False)
        else:
            for index in range(row, end):
                self._add_prose(re.sub(r"  +", " | ", self.texts[index]), index)
        return end

    def _code(self, row: int, end: int) -> int:
        self.page.code.extend(self.texts[row:end])
        return end

    def _explicit(self, row: int, text: str, indent: int) -> int:
        if text == ".." and not self.texts[row + 1]:
            return row + 1
        end = self._indented_end(row + 1, indent)
        if match := _DIRECTIVE.match(text):
            body = self.excerpt[row + 1 : end].dedented()
            argument = self._rest_of_row(row, text[match.end() :])
            place = self.excerpt.place(row)
            directive = Directive.parse(match[1].lower(), argument, body, place, "rst")
            run_directive(directive, self.page, sections=self.sections and not indent)
        elif match := _FOOTNOTE.match(text):
            first = self._rest_of_row(row, text[match.end() :])
            self.page.read("rst", first + self.excerpt[row + 1 : end].dedented(), sections=False)
        elif KEEP.match(" ".join([text[2:], *self.texts[row + 1 : min(end, row + 2)]])):
            self.page.keep_next = True
        return end

    def _rest_of_row(self, row: int, rest: str) -> Excerpt:
        end = len(self.excerpt.lines[row].rstrip())
        return self.excerpt.part(row, end - len(rest), end)

    def _paragraph_end(self, row: int, indent: int) -> int:
        end = row + 1
        while self.texts[end] and self.indents[end] == indent:
            end += 1
        return end

    def _indented_end(self, row: int, indent: int) -> int:
        last = len(self.excerpt.lines)
        while row < last and (self.indents[row] > indent or not self.texts[row]):
            row += 1
        return row


def _is_long_enough(adornment: str, title: str) -> bool:
    if len(adornment) >= _SHORTEST_LOOSE_ADORNMENT:
        return bool(title)
    letters = [char for char in title if not unicodedata.combining(char)]
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in letters)
    return 0 < len(letters) + wide <= len(adornment)


def _grid_cells(table: Excerpt) -> Iterator[Excerpt]:
    rules = [row for row, line in enumerate(table.lines) if _GRID_RULE.search(line)]
    for above, below in pairwise(rules):
        band = table[above + 1 : below]
        corners = (corner.start() for corner in re.finditer(r"\+", table.lines[above]))
        walls = [at for at in corners if all(line[at : at + 1] == "|" for line in band.lines)]
        yield from (_column(band, left + 1, right) for left, right in pairwise(walls))


def _simple_cells(table: Excerpt) -> Iterator[Excerpt]:
    """A row starts wherever the first column has text. The last column has no right edge."""
    edges = [column.start() for column in re.finditer("=+", table.lines[0])]
    starts = [row for row, line in enumerate(table.lines) if line[edges[0] : edges[1]].strip()]
    for start, end in pairwise(starts):
        if not _SIMPLE_RULE.fullmatch(table.lines[start]):
            for left, right in zip(edges, [*edges[1:], None], strict=True):
                yield _column(table[start:end], left, right)


def _column(band: Excerpt, left: int, right: int | None) -> Excerpt:
    lines = [line[:right].rstrip() for line in band.lines]
    return Excerpt(lines, band.origins).without_margin(repeat(left)).dedented()
