"""Python-Markdown's block structure, which MkDocs uses, rewritten as CommonMark without nesting.

The two dialects disagree on what a heading is and on how blocks nest. This layer decides both
as Python-Markdown does, and leaves inline markup to the CommonMark parser.
"""

import re
from itertools import takewhile

from headingcase.base import limits
from headingcase.base.patterns import lazy_pattern
from headingcase.model.unread import Reason
from headingcase.readers.bounds import check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.excerpt import Excerpt, Origin
from headingcase.readers.html import titled_elements
from headingcase.readers.markdown.commonmark import Walker

_INDENT = re.compile(r" {4}| {0,3}\t")
_QUOTE = re.compile(r" {0,3}> ?")
_ITEM = r"(?P<item> {0,3}(?:[*+-]|\d+\.)[ \t]+)"
_RULE = re.compile(r" {0,3}([-*_])(?: {0,2}\1){2,}+\s*")  # * * *
_HASHES = re.compile(r"(#{1,6})\s*")
_SANE_HASHES = lazy_pattern(r"(#{1,6})[ \t]+")
_UNDERLINE = re.compile(r"(?:=+|-+)\s*")
_FENCE = re.compile(r"[\s>]*+(`{3,}(?!.*`)|~{3,})")  # ```python, also within a quote
_BLOCK_TAG = lazy_pattern(
    r" {0,3}<(/?)(address|article|aside|blockquote|caption|center|details|div|dl|fieldset"
    r"|figcaption|figure|footer|form|h[1-6]|header|iframe|main|math|nav|noscript|object|ol|p|pre"
    r"|script|section|style|summary|table|textarea|ul|video)\b([^>]*)",
    re.IGNORECASE,
)
_WOULD_MISLEAD = re.compile(
    r"""\# | [=-]+\s*$ | ``` | ~~~                   # a heading or a fence to CommonMark only
      | < (?: [?!] | pre | script | style | textarea )  # HTML that would swallow later lines
      | /// | \*\[                                   # /// note, *[HTML]: an abbreviation
    """,
    re.VERBOSE,
)
_OPENERS = {
    "admonition": r"!!! ?[\w-].*",
    "details": r"\?\?\?\+? ?[\w\"-].*",
    "tabbed": r"===[+!]{0,2} +\".*",
    "def_list": r" {0,3}: {1,3}",
    "footnotes": r" {0,3}\[\^[^\]]*\]: *",
}
_QUOTED_TITLE = re.compile(r'"(.*)"\s*$')  # !!! note "Title"
_CODE_TITLE = re.compile(r'\btitle="([^"]*)"')
# /// tab | Title
_BLOCK_OPENER = lazy_pattern(r"(?P<fence>///++) *(?P<name>[\w-]+) *(?:\| *(?P<title>.*\S))?")
_ABBREVIATION = lazy_pattern(r"\*\[([^\[\]\n]*)\] ?:\s*(.*\S)")  # *[SLN]: Seed Library Network
_CAPTION_BLOCKS = ("caption", "figure-caption", "table-caption")
_RAW_TAG = lazy_pattern(r"(?:canvas|code|math|option|pre|script|style|textarea)\b(?!-)")
_RAW_OPTION = lazy_pattern(r"\bmarkdown: *['\"]?(?:raw|html|inline)")
_HEADING_TAG = lazy_pattern(r"[hH][1-6]")
_INCLUDERS = ("include", "mdx_include")  # markdown-include and its fork: {!part.md!}
_IN_EXTRA = {"def_list", "footnotes", "md_in_html"}


def read_python_markdown(excerpt: Excerpt, page: PageBuilder, sections: bool) -> None:
    # Expand includes and macros in the order in which MkDocs does. Each module is imported only if
    # the site uses its plugin.
    if page.dialect.include_markdown:
        from headingcase.readers.markdown.include_markdown import with_included_markdown

        excerpt = with_included_markdown(excerpt, page, page.dialect.include_markdown)
    if page.dialect.macros:
        from headingcase.readers.markdown.macros import with_macros

        excerpt = with_macros(excerpt, page, page.dialect.macros)
    if page.dialect.snippets:
        from headingcase.readers.markdown.snippets import with_snippets

        excerpt = with_snippets(excerpt, page, page.dialect.snippets)
    flattener = _Flattener(excerpt, page)
    Walker(flattener.run(), page, captions=flattener.captions).run()


class _Flattener:
    """Rewrites a page as CommonMark in which no block is inside a list, quote or admonition."""

    def __init__(self, excerpt: Excerpt, page: PageBuilder) -> None:
        extensions = page.dialect.extensions
        self.extensions = extensions | _IN_EXTRA if "extra" in extensions else extensions
        enabled = [pattern for name, pattern in _OPENERS.items() if name in self.extensions]
        self.openers = re.compile("|".join([f"(?P<quote>{_QUOTE.pattern})", *enabled, _ITEM]))
        """Matches what opens a container: a quote, an enabled extension's block or a list item."""
        self.excerpt, self.lines, self.origins = excerpt, excerpt.lines, excerpt.origins
        self.page = page
        self.flat = Excerpt()
        self.containers: list[re.Pattern[str]] = []
        """For each open container, outermost first: the indent or `>` that continues it."""
        self.captions: set[int] = set()
        """The rows of `flat` that hold a caption, written as a heading so that it is parsed."""
        self.hashes = _SANE_HASHES if "saneheaders" in extensions else _HASHES
        self.at_block_start = True
        self.never_closed: set[str] = set()
        """Closing fences and tags for which a search has failed, so that it is not repeated."""

    def run(self) -> Excerpt:
        row = 0
        while row < len(self.lines):
            line = self.lines[row]
            if not line.strip():
                self._end_block(self.origins[row])
            elif line[0].isalpha() and not self.containers and not self._underline(row):
                self.flat.add(line, self.origins[row])  # Plain text, as most lines are.
                self.at_block_start = False
            else:
                row = self._read(row)
            row += 1
        return self.flat

    def _read(self, row: int) -> int:
        """Read what starts at `row`, and return its last row."""
        line, origin = self.lines[row], self.origins[row]
        if end := self._fence(row) or self._raw_block(row):
            return end
        offset, depth = self._margin(line)
        is_lazy = depth < len(self.containers) and not self.at_block_start
        if not is_lazy or line.startswith("#", offset) or self._opener(line, offset):
            del self.containers[depth:]
        offset = self._open_containers(row, offset)
        text = line[offset:]
        if not text.strip():
            self._end_block(origin)
        elif self.at_block_start and _INDENT.match(text):
            self._code([text], origin)
        elif ("<" in text and (end := self._html(row, offset)) is not None) or (
            end := self._heading(row, offset)
        ) is not None:
            return end
        else:
            self._text(row, text.lstrip())
        return row

    def _margin(self, line: str) -> tuple[int, int]:
        """The width of the line's margin, and how many open containers it continues."""
        offset = 0
        for depth, margin in enumerate(self.containers):
            match = margin.match(line, offset)
            if not match:
                return offset, depth
            offset = match.end()
        return offset, len(self.containers)

    def _opener(self, line: str, offset: int) -> re.Match[str] | None:
        match = self.openers.match(line, offset)
        if not match or not match["item"]:
            return match
        # A list cannot interrupt a paragraph.
        may_list = (self.at_block_start or self.containers) and not _RULE.fullmatch(line, offset)
        return match if may_list else None

    def _open_containers(self, row: int, offset: int) -> int:
        line = self.lines[row]
        # "1. Title" above an underline is a heading.
        while (match := self._opener(line, offset)) and not self._underline(row):
            self.containers.append(_QUOTE if match["quote"] else _INDENT)
            check_nesting(len(self.containers), self.excerpt.place(row))
            self._end_block(self.origins[row])
            if match[0][0] in "!?=" and (title := _QUOTED_TITLE.search(line, offset)):
                self._caption(row, *title.span(1))
            offset = match.end()
        return offset

    def _underline(self, row: int) -> str:
        """The `=` or `-` that underlines this row as a heading, or "" if there is none.

        The row must start a block, and the underline must be in the same container.
        """
        if not self.at_block_start or row + 1 == len(self.lines):
            return ""
        below = self.lines[row + 1]
        if not below.rstrip().endswith(("=", "-")):
            return ""
        offset, depth = self._margin(below)
        is_underline = depth == len(self.containers) and _UNDERLINE.fullmatch(below, offset)
        return below[offset] if is_underline else ""

    def _heading(self, row: int, offset: int) -> int | None:
        line, origin = self.lines[row], self.origins[row]
        if match := self.hashes.match(line, offset):
            hashes, start, end = match[1], match.end(), row
            text = line[start:].rstrip()
            text = text if text.endswith("\\#") else text.rstrip("#")
        elif underline := self._underline(row):
            hashes, start, end = "#" if underline == "=" else "##", offset, row + 1
            text = line[start:]
        else:
            return None
        self._end_block(origin)
        self.flat.add(f"{hashes} {text} #", origin, start - len(hashes) - 1)
        return end

    def _caption(self, row: int, start: int, end: int) -> None:
        text, origin = self.lines[row][start:end], self.origins[row]
        if text.strip() and len(text) <= limits.HEADING_CHARACTERS:
            self._end_block(origin)
            self.captions.add(len(self.flat))
            self.flat.add(f"# {text} #", origin, start - 2)

    def _text(self, row: int, text: str) -> None:
        line, origin = self.lines[row], self.origins[row]
        if text.startswith("///") and (block := _BLOCK_OPENER.search(line)):
            if block["name"] in _CAPTION_BLOCKS and row + 1 < len(self.lines):
                below = self.lines[row + 1]
                self._caption(row + 1, len(below) - len(below.lstrip()), len(below))
            elif block["title"] and block["name"] != "html":
                self._caption(row, *block.span("title"))
        if _RULE.fullmatch(text):
            self._end_block(origin)
            return
        if text.startswith("::: "):  # mkdocstrings
            self.page.add_object(text)
            self.page.note_unread(Reason.GENERATOR, "directive", self.excerpt.place(row), text)
        elif "{!" in text and not self.extensions.isdisjoint(_INCLUDERS):
            self.page.note_unread(Reason.GENERATOR, "include", self.excerpt.place(row), text)
        elif text.startswith("*["):  # The expansion may stand on the next line.
            definition = "\n".join(self.lines[row : row + 2])
            self.page.abbreviations += _ABBREVIATION.findall(definition)[:1]
        self.flat.add("" if _WOULD_MISLEAD.match(text) else text, origin, len(line) - len(text))
        # The content of a `/// note` block starts on the next line.
        self.at_block_start = text.startswith("///")

    def _fence(self, row: int) -> int | None:
        lines = self.lines
        match = _FENCE.match(lines[row])
        if not match or match[1] in self.never_closed:
            return None
        marker = match[1]
        for end in range(row + 1, len(lines)):
            if lines[end].strip(" \t>") == marker:
                del self.containers[self._margin(lines[row])[1] :]
                if title := _CODE_TITLE.search(lines[row]):
                    self._caption(row, *title.span(1))
                self._code(lines[row + 1 : end], self.origins[row])
                return end
        self.never_closed.add(match[1])
        return None

    def _code(self, lines: list[str], origin: Origin) -> None:
        """Emit a fenced block. Its lines are indented, so that none can close the fence."""
        self._end_block(origin, "```")
        self.flat.lines += [f"    {line}" for line in lines]
        self.flat.origins += [origin] * len(lines)
        self.flat.add("```", origin)

    def _raw_block(self, row: int) -> int | None:
        """Read a block such as `/// html | pre` as code, since its content is not Markdown.

        Returns the block's last row, or None if no such block starts at `row`.
        """
        lines = self.lines
        block = "html" in self.extensions and _BLOCK_OPENER.search(lines[row])
        if not block or block["name"] != "html":
            return None
        options = "".join(takewhile(str.strip, lines[row + 1 : row + 4]))
        if not _RAW_TAG.match(block["title"] or "") and not _RAW_OPTION.search(options):
            return None
        closing = (
            end for end in range(row + 1, len(lines)) if lines[end].strip() == block["fence"]
        )
        end = next(closing, len(lines) - 1)
        self._code(lines[row + 1 : end], self.origins[row])
        return end

    def _html(self, row: int, offset: int) -> int | None:
        """Skip a comment or raw HTML block that starts here, and return its last row."""
        line, origin = self.lines[row], self.origins[row]
        text = line[offset:].strip()
        if text.startswith("<!--"):
            end = self._row_that_closes(row, "<!--", "-->", nests=False)
            if end is not None:
                comments = " ".join(self.lines[row : end + 1]).partition("<!--")[2]
                self._end_block(origin, f"<!--{comments.rpartition('-->')[0]}-->")
            return end
        tag = _BLOCK_TAG.match(line, offset)
        if not tag:
            return None
        self._end_block(origin)
        holds_markdown = "md_in_html" in self.extensions and "markdown" in tag[3]
        end = row
        if not (tag[1] or holds_markdown or self.containers) or _HEADING_TAG.fullmatch(tag[2]):
            closing = self._row_that_closes(row, f"<{tag[2]}", f"</{tag[2]}", nests=True)
            end = len(self.lines) - 1 if closing is None else closing
        self._pass_on_headings(self.excerpt[row : end + 1])
        return end

    def _pass_on_headings(self, html: Excerpt) -> None:
        """Emit each heading or caption in raw HTML as an HTML block of its own.

        Blank lines inside it are dropped, because a blank line ends an HTML block in CommonMark.
        """
        for match in titled_elements(html.text):
            element = html.between(*match.span())
            for line, origin in zip(element.lines, element.origins, strict=True):
                if line.strip():
                    self.flat.add(line, origin)
            self._end_block(element.origins[-1])

    def _row_that_closes(self, row: int, opener: str, closer: str, *, nests: bool) -> int | None:
        if closer in self.never_closed:
            return None
        opens = re.compile(re.escape(opener) + r"\b")
        depth = 0
        for end in range(row, len(self.lines)):
            line = self.lines[end]
            depth += len(opens.findall(line)) - line.count(closer)
            if closer in line and (not nests or depth <= 0):
                return end
        self.never_closed.add(closer)
        return None

    def _end_block(self, origin: Origin, last_line: str = "") -> None:
        if not self.flat.lines or self.flat.lines[-1]:  # One blank line is enough.
            self.flat.add("", origin)
        if last_line:
            self.flat.add(last_line, origin)
        self.at_block_start = True
