"""The headings of pasted Markdown, and the title in its front matter.

The converter also runs in the browser, which has neither pyromark nor a YAML parser. So this reads
only as much of the block structure as tells a heading from code, comments and paragraphs.
"""

import re
from itertools import accumulate
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN
from headingcase.readers.comments import KEEP, ends_with_keep
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import split_front_matter
from headingcase.readers.markdown.myst_lines import as_commonmark
from headingcase.readers.pasted.title import Title, unwrapped

KEEP_LINE = lazy_pattern(rf"(?i)(?:<!--|%|\.\.){KEEP.pattern}(?:(?!-->).)*+(?:-->)?")
"""Matches a line that holds only a keep comment."""

_YAML_KEY = lazy_pattern(r"""(?m)^["']?[\w-]+["']?[ ]*:(?:\s|$)""")
_YAML_TITLE = lazy_pattern(
    r"""(?mx) ^ ["']?title["']? [ ]*: (?: [ \t]*\n(?=[ \t]) )? [ \t]++
        (?: " (?P<double> (?: [^"\\] | \\[\s\S] )*+ ) "
          | ' (?P<single> (?: [^'] | '' )*+ ) '
          | [|>] .* (?P<block> (?: \n [ \t] .* | \n$ )++ )
          | (?! [-?][ ] | [\w-]+:\s )   # not a list or a mapping
            (?P<plain> [^\s"'|>&*!\[{\#] (?: \S | \s++ (?<!\n) (?!\#) )*+ )
        ) .*"""
)
_YAML_ESCAPE = lazy_pattern(r"\\(?:x\w\w|u\w{4}|U\w{8}|[a-zA-Z\\])")

# A line's indentation, the marks of its quotes and list items, and the rest.
_LINE = lazy_pattern(
    r"""(?x) (?P<indent> [ \t]*+ )
        (?P<marks> (?: > [ \t]? [ ]{0,3} | (?: [-*+] | \d{1,9}[.)] ) [ \t] [ ]{0,3} )*+ )
        (?P<rest> .* )"""
)
_CODE_INDENT = 4
_FENCE = lazy_pattern(r"(`{3,}+)[^`]*|(~{3,}+)(?!.*~~~).*")
_RAW_HTML = lazy_pattern(r"(?i)<(?:!--|(pre|script|style|textarea)\b)")
_HASHES = lazy_pattern(r"#{1,6}(?:\s|$)")
_HTML_HEADING = lazy_pattern(r"(?i)<h[1-6]\b[^<>]*>(.+)</h[1-6]>")
_UNDERLINE = lazy_pattern(r"={2,}|-{2,}")
_RULE = lazy_pattern(r"[-=*_ ]+")
_ADMONITION = lazy_pattern(r"(?:!!!|\?\?\?|===)[+!]* +\S")  # MkDocs indents what it holds.
_LABEL = lazy_pattern(r"(?:<(?:a|span|div)\s[^<>]*>|</\w+>|\[\]\(\)\{[^{}]*\})+")
_TABLE_ROW_OR_DEFINITION = lazy_pattern(r"\||\[[^\]]+\]:")


def markdown_titles(text: str, before: int | None = None) -> list[Title] | None:
    """None if the text has no front matter, heading or fence that starts `before` that offset."""
    start = len(text) - len(text.lstrip())
    start = text.rfind("\n", 0, start) + 1
    page = Excerpt.of(Path(), text[start:])
    matter, body = split_front_matter(page)
    if matter and not _YAML_KEY.search(matter.text):  # The first line was a rule.
        body = page
    body_start = start + sum(len(line) + 1 for line in page.lines[: len(page) - len(body)])
    blocks = _Blocks(text[:before], body_start)
    if body is page:
        return blocks.titles if blocks.is_markdown else None
    return [*_yaml_title(text, start, body_start if matter else start), *blocks.titles]


def _yaml_title(text: str, start: int, end: int) -> list[Title]:
    field = _YAML_TITLE.search(text, start, end)
    if not field or any(map(ends_with_keep, field[0].split("\n"))):
        return []
    title = unwrapped(text, [field.span(field.lastgroup or 0)], is_markdown=True)
    if field["double"]:
        hidden = _YAML_ESCAPE.sub(lambda escape: HIDDEN * len(escape[0]), title.text)
        return [title._replace(text=hidden)]
    return [title]


class _Blocks:
    """Reads the lines of `text` from `start` on."""

    def __init__(self, text: str, start: int) -> None:
        self.titles: list[Title] = []
        self.is_markdown = False
        self._text = text
        self._is_kept = False
        self._paragraph: list[tuple[int, int]] = []
        """The span of each of its lines so far. An underline would make it a heading."""
        self._paragraph_depth = (0, 0)
        self._closer: re.Pattern[str] | None = None
        """Matches the line that ends the open fence, comment or `<pre>`."""
        page = Excerpt.of(Path(), text[start:])
        indents = (_width(line[: -len(rest)]) for line in page.lines if (rest := line.lstrip()))
        self._margins = [min(indents, default=0)]
        """The indentation of the whole text, and of each open list item or admonition."""
        starts = accumulate((len(line) + 1 for line in page.lines), initial=start)
        for line, offset in zip(as_commonmark(page, myst=True).lines, starts, strict=False):
            if self._closer:
                self._closer = None if self._closer.search(line) else self._closer
            elif parts := _LINE.fullmatch(line.rstrip()):
                self._read_line(parts, offset)

    def _read_line(self, line: re.Match[str], offset: int) -> None:
        rest, indent = line["rest"], _width(line["indent"])
        span = offset + line.start("rest"), offset + line.end()
        if not rest:
            self._end_paragraph()
            return
        while len(self._margins) > 1 and indent < self._margins[-1]:
            self._margins.pop()
        if indent - self._margins[-1] >= _CODE_INDENT or rest[0].isspace():
            if self._paragraph:
                self._paragraph.append(span)
            else:
                self._is_kept = False
            return
        column = _width(line["indent"] + line["marks"])
        if line["marks"].strip("> \t"):  # A list item.
            self._end_paragraph()
            self._margins.append(column)
        depth = len(self._margins), line["marks"].count(">")
        if depth[1] > self._paragraph_depth[1]:
            self._end_paragraph()
        if self._paragraph and depth == self._paragraph_depth and _UNDERLINE.fullmatch(rest):
            # Each span takes in the line break after it, which becomes a space.
            spans = [(start, end + 1) for start, end in self._paragraph]
            self._add(unwrapped(self._text, spans, is_markdown=True))
            self._paragraph = []
        elif _is_text(rest):
            self._paragraph_depth = self._paragraph_depth if self._paragraph else depth
            self._paragraph.append(span)
        else:
            self._end_paragraph()
            self._read_block(rest, span, column)

    def _read_block(self, rest: str, span: tuple[int, int], column: int) -> None:
        if _HASHES.match(rest):
            self._add(Title(rest, range(*span), is_markdown=True))
        elif heading := _HTML_HEADING.match(rest):
            self._is_kept = self._is_kept or _has_keep(rest)
            self._add(Title(heading[1], range(*span)[slice(*heading.span(1))], is_markdown=True))
        elif fence := _FENCE.fullmatch(rest):
            marker, deepest = fence[1] or fence[2], column + _CODE_INDENT - 1
            self._closer = re.compile(rf"^[ \t>]{{0,{deepest}}}{marker}+\s*$")
            self.is_markdown, self._is_kept = True, False
        elif html := _RAW_HTML.match(rest):
            closer = re.compile(f"</{html[1]}>" if html[1] else "-->", re.IGNORECASE)
            self._closer = None if closer.search(rest) else closer
            keeps = _has_keep(rest) or bool(KEEP.match(self._text, span[0] + html.end()))
            self._is_kept = not html[1] and (self._is_kept or keeps)
        elif not _LABEL.fullmatch(rest):
            self._is_kept = bool(KEEP_LINE.fullmatch(rest))
            if _ADMONITION.match(rest):
                self._margins.append(column + _CODE_INDENT)

    def _end_paragraph(self) -> None:
        if self._paragraph:
            self._paragraph, self._is_kept = [], False

    def _add(self, title: Title) -> None:
        self.titles += [] if self._is_kept else [title]
        self.is_markdown, self._is_kept = True, False


def _is_text(rest: str) -> bool:
    """Whether a line is part of a paragraph."""
    openers = (_HASHES, _HTML_HEADING, _RAW_HTML, _ADMONITION, _TABLE_ROW_OR_DEFINITION)
    wholes = (_FENCE, _RULE, _LABEL, KEEP_LINE)
    return not (
        any(each.match(rest) for each in openers) or any(each.fullmatch(rest) for each in wholes)
    )


def _has_keep(html: str) -> bool:
    return any(map(KEEP.match, html.split("<!--")[1:]))


def _width(margin: str) -> int:
    return len(margin.expandtabs(_CODE_INDENT))
