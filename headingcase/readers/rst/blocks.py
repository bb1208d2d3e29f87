"""A scanner for the block structure of reStructuredText.

docutils is a hundred times slower, gives no columns and does not know Sphinx's directives.
The tests hold this scanner to docutils' results.
"""

import re
import unicodedata

from headingcase.model.heading import Heading
from headingcase.model.page import Passage
from headingcase.readers.bounds import check_length, check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.directives.run import run_directive
from headingcase.readers.directives.syntax import Directive
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.pieces import ADDRESS
from headingcase.readers.inline.rst import read_rst_inline, rst_prose
from headingcase.readers.rst.tables import cells_of

_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+")  # One punctuation mark, repeated: =====
_EXPLICIT = re.compile(r"(?:\.\.|__)(?:\s+|$)")  # Opens a directive, a target or a comment.
_DIRECTIVE = re.compile(r"\.\.\s+([^\W_][\w.+:-]{0,80}?) ?::(?:\s+|$)")  # .. py:class::
_OUTWARD_TARGET = re.compile(r"\.\. _`?([^:`\n]{1,200})`?:\s+https?:")  # .. _Sphinx: https://
_FOOTNOTE = re.compile(r"\.\.\s+\[\S+\](?:\s+|$)")  # .. [#note]
_FIELD = r":(?![: ])(?:[^:`\\]|\\.|:(?![\s`]|$))++:"  # :param name:
_MARKER = re.compile(rf"(?:[-*+•‣⁃|]|{_FIELD})(?:\s+|$)")  # A bullet, a line block or a field.
_ENUMERATOR = re.compile(r"\(?(?:\d+|#|[a-zA-Z]|[ivxlcdm]+|[IVXLCDM]+)[.)]\s+")  # 1.  (a)  iv)
_TABLE_BORDER = re.compile(r"\+-[-+]+-\+|=+(?: +=+)+")  # +---+---+ or === ===
_MAY_OPEN_MARKUP = re.compile(r"[^a-zA-Z]|[a-zA-Z]++[.)]")
_SHORTEST_LOOSE_ADORNMENT = 4  # A shorter one must be as wide as its title.


def read_rst(excerpt: Excerpt, page: PageBuilder, *, sections: bool = True) -> None:
    page.outward_targets.update(map(str.lower, _OUTWARD_TARGET.findall(excerpt.text)))
    _Scanner(excerpt, page, sections).run()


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

    def run(self) -> None:
        row, end = 0, len(self.excerpt)
        while row < end:
            row = self._block(row) if self.texts[row] else row + 1

    def _block(self, row: int) -> int:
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
        if overlined and _spans(first, second) and not _ADORNMENT.fullmatch(second):
            self._add_title(row + 1, first[0] * 2)
            return row + 3
        underlined = _ADORNMENT.fullmatch(second) and not self.indents[row + 1]
        if underlined and _spans(second, first) and not _is_transition(first):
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
            self.page.wording.read_rst(self._from(row, first, self.excerpt[row + 1 : end]))
        if not text.endswith("::"):
            return end
        literal_end = self._indented_end(end, indent)
        if not any(self.texts[end:literal_end]) and _ADORNMENT.match(self.texts[literal_end]):
            literal_end = self._quoted_literal_end(literal_end)
        return self._code(end, literal_end)

    def _add_prose(self, text: str, row: int) -> None:
        page, (path, line, _) = self.page, self.excerpt.origins[row]
        if "://" in text:
            page.addresses += ADDRESS.findall(text)
        page.prose.append(Passage(path, line, rst_prose(text, page.literals, page.outward_targets)))

    def _quoted_literal_end(self, row: int) -> int:
        quote = self.texts[row][0]
        while self.texts[row].startswith(quote):
            row += 1
        return row

    def _table(self, row: int, border: str) -> int:
        end = self.texts.index("", row)
        if border[0] == "=" and self.texts[end - 1] != border:  # A cell holds a blank line.
            rows = range(end, len(self.excerpt))
            end = next((r + 1 for r in rows if self.texts[r : r + 2] == [border, ""]), end)
        # Cutting out cells is slow, and prose does not need it.
        if self.page.wording or any("include::" in text for text in self.texts[row:end]):
            for cell in cells_of(self.excerpt[row:end]):
                self._nested(cell, row)
            return end
        for index in range(row, end):
            cells = re.sub(r"  +", " | ", self.texts[index])
            self._add_prose(cells, index)
        return end

    def _nested(self, content: Excerpt, row: int) -> None:
        with self.page.nested(self.excerpt.place(row)):
            read_rst(content, self.page, sections=False)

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
            directive = Directive.parse(match[1].lower(), argument, body, self.excerpt.place(row))
            run_directive(directive, "rst", self.page, sections=self.sections and not indent)
        elif match := _FOOTNOTE.match(text):
            below = self.excerpt[row + 1 : end].dedented()
            self._nested(self._from(row, text[match.end() :], below), row)
        elif KEEP.match(" ".join([text[2:], *self.texts[row + 1 : min(end, row + 2)]])):
            self.page.keep_next = True
        return end

    def _rest_of_row(self, row: int, rest: str) -> Excerpt:
        offset = len(self.excerpt.lines[row].rstrip()) - len(rest)
        return Excerpt([rest], [self.excerpt.place(row, offset)])

    def _from(self, row: int, rest: str, below: Excerpt) -> Excerpt:
        lines = self._rest_of_row(row, rest)
        lines.extend(below)
        return lines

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


def _is_transition(text: str) -> bool:
    return len(text) >= _SHORTEST_LOOSE_ADORNMENT and bool(_ADORNMENT.fullmatch(text))


def _spans(adornment: str, title: str) -> bool:
    if len(adornment) >= _SHORTEST_LOOSE_ADORNMENT:
        return bool(title)
    letters = [char for char in title if not unicodedata.combining(char)]
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in letters)
    return 0 < len(letters) + wide <= len(adornment)
