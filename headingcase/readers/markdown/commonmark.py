"""CommonMark and MyST: headings, prose and code, from the parser's events."""

import re
from collections.abc import Container
from itertools import repeat
from typing import Any

from headingcase.base.limits import NESTING_DEPTH
from headingcase.model.heading import HIDDEN, Heading
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN, Passage
from headingcase.readers.bounds import check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.directives.run import run_directive
from headingcase.readers.directives.syntax import Directive
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.html import read_html_headings, titled_elements
from headingcase.readers.inline.markdown import ParsedText, read_heading
from headingcase.readers.inline.pieces import ADDRESS
from headingcase.readers.markdown.myst_lines import as_commonmark

_DIRECTIVE = re.compile(r"\s*\{([\w:.+-]+)\}(.*)")  # {note} Argument
_LABEL_TAG = re.compile(r"<(?:a|span|div)\s[^<>]*>|</\w+>")  # <a id="install"></a>
_LINK_LABEL = re.compile(HIDDEN + r"\{[^{}]*\}\s*")  # [](){#id}
_STRESS = ("Emphasis", "Strong", "Strikethrough")
_CONTAINERS = ("BlockQuote", "Item", "FootnoteDefinition")
_CONTAINER_ENDS = ("Item", "FootnoteDefinition", {"BlockQuote": None})
_PLAIN_BLOCKS = ("Paragraph", "TableCell", "TableRow")
_CODE_TAG = re.compile(r"<(/?)(?:code|kbd|samp|tt|a)\b")  # <code>, </a>


def read_markdown(excerpt: Excerpt, page: PageBuilder, *, sections: bool = True) -> None:
    """Read CommonMark with no help from a host."""
    read_commonmark(as_commonmark(excerpt, myst=False), page)


def read_myst(excerpt: Excerpt, page: PageBuilder, *, sections: bool = True) -> None:
    _Walker(as_commonmark(excerpt, myst=True), page, myst=True, sections=sections).run()


def read_commonmark(excerpt: Excerpt, page: PageBuilder, captions: Container[int] = ()) -> None:
    """The headings on the rows in `captions` stand for captions."""
    _Walker(excerpt, page, myst=False, sections=True, captions=captions).run()


class _Walker:
    def __init__(
        self,
        excerpt: Excerpt,
        page: PageBuilder,
        *,
        myst: bool,
        sections: bool,
        captions: Container[int] = (),
    ) -> None:
        self.captions = captions
        self.parsed = ParsedText(excerpt)
        self.page = page
        self.myst = myst
        self.sections = sections
        self.nesting = 0
        self.words: list[str] = []
        self.passage_start = 0

    def run(self) -> None:
        """The hottest loop of a run: the commonest events come first, and take no call."""
        words = self.words
        for event, span in self.parsed.events:
            if "Text" in event:
                if not words:
                    self.passage_start = span["start"]
                words.append(event["Text"])
            elif "End" in event:
                if words and event["End"] in _PLAIN_BLOCKS:
                    self._end_passage()
                else:
                    self._end(event["End"])
            elif "Start" in event:
                tag = event["Start"]
                if not words and tag == "Item" and self.nesting < NESTING_DEPTH:
                    self.nesting += 1
                elif words or tag not in _PLAIN_BLOCKS:
                    self._start(tag, span["start"], span["end"])
            else:
                self._leaf(event, span["start"])

    def _leaf(self, event: Any, start: int) -> None:
        if not self.words:
            self.passage_start = start
        if isinstance(event, str):
            self.words.append("\n")
        elif "Code" in event:
            self.words.append(HIDDEN)
            self.page.literals.append(event["Code"])
        elif "InlineHtml" in event:
            self._inline_html(event["InlineHtml"])

    def _start(self, tag: Any, start: int, end: int) -> None:
        name = tag if isinstance(tag, str) else next(iter(tag))
        if not self.words:
            self.passage_start = start
        if name in _STRESS:
            self.words.append(STRESS_OPEN)
        elif name in ("Link", "Image"):
            text = self._text_until(name)
            is_outward = name == "Link" and "://" in tag[name]["dest_url"]
            if is_outward:
                self.page.addresses.append(tag[name]["dest_url"])
            self.words.append(CITE_OPEN + text + CITE_CLOSE if is_outward else HIDDEN)
        else:
            if self.words:
                self._end_passage()
            self._start_block(name, tag, start, end)

    def _start_block(self, name: str, tag: Any, start: int, end: int) -> None:
        if name in _CONTAINERS:
            self.nesting += 1
            if self.nesting > NESTING_DEPTH:
                check_nesting(self.nesting, self.parsed.place(start))
        elif name == "Heading":
            self._heading(int(tag[name]["level"][1]), start)
        elif name == "CodeBlock":
            self._code_block(tag[name], start, end)
        elif name == "HtmlBlock":
            self._html_block(start, end)
        elif name == "TableHead":
            self._text_until(name)

    def _end(self, tag: Any) -> None:
        if tag in _STRESS:
            self.words.append(STRESS_CLOSE)
            return
        if self.words:
            self._end_passage()
        if tag in _CONTAINER_ENDS:
            self.nesting -= 1

    def _end_passage(self) -> None:
        text = "".join(self.words)
        self.words.clear()
        if not text.isspace():
            if self.page.keep_next and not _LINK_LABEL.fullmatch(text):
                self.page.keep_next = False
            path, line, _ = self.parsed.excerpt.origins[self.parsed.row(self.passage_start)]
            self.page.prose.append(Passage(path, line, text))

    def _text_until(self, name: str) -> str:
        """Consume the events up to the end of the element that has just been opened."""
        parts = []
        for event, _ in self.parsed.events:
            if "Text" in event:
                parts.append(event["Text"])
            elif isinstance(event, str):
                parts.append("\n")
            elif event.get("End") == name:
                break
        return "".join(parts)

    def _inline_html(self, html: str) -> None:
        self.page.addresses += ADDRESS.findall(html)
        if match := _CODE_TAG.match(html):
            if "href" in html or match[0] not in ("<a", "</a"):
                self.words.append(HIDDEN)
        elif html.lower().startswith("<br"):
            self.words.append(" | ")
        elif KEEP.match(html.removeprefix("<!--")):
            self.page.keep_next = True

    def _html_block(self, start: int, end: int) -> None:
        html, page = self.parsed.source(start, end), self.page
        if any(match["tag"] for match in titled_elements(html)):
            row = self.parsed.row(start)
            read_html_headings(self.parsed.excerpt[row : row + html.rstrip().count("\n") + 1], page)
            return
        first, *comments = html.split("<!--")
        if any(KEEP.match(comment) for comment in comments):
            page.keep_next = True
        elif page.keep_next:
            visible = first + "".join(comment.partition("-->")[2] for comment in comments)
            page.keep_next = not _LABEL_TAG.sub("", visible).strip()

    def _heading(self, level: int, start: int) -> None:
        pieces, place, source, keep, has_own_anchor = read_heading(self.parsed, start)
        is_rubric = self.myst and (self.nesting or not self.sections)
        if is_rubric or (self.captions and self.parsed.row(start) in self.captions):
            heading = Heading("caption", 0, tuple(pieces), place, source)
        else:
            depth = self.page.outline.myst_depth(level) if self.myst else level
            heading = Heading("section", depth, tuple(pieces), place, source, None, has_own_anchor)
        self.page.keep_next |= keep
        self.page.add_heading(heading)

    def _code_block(self, kind: Any, start: int, end: int) -> None:
        code = self._text_until("CodeBlock")
        match = self.myst and isinstance(kind, dict) and _DIRECTIVE.match(kind["Fenced"])
        if not match:
            self.page.keep_next = False
            self.page.code.append(code)
            return
        excerpt, row = self.parsed.excerpt, self.parsed.row(start)
        rows = code.count("\n") + (not code.endswith("\n") and bool(code))
        place = self.parsed.place(start)
        body = excerpt[row + 1 : row + 1 + rows]
        if margin := place.column - excerpt.place(row).column:
            is_quoted = ">" in excerpt.lines[row][:margin]
            body = body.without_margin(repeat(margin)) if is_quoted else body.dedented()
        rest = match[2].strip()
        argument = Excerpt([rest], [excerpt.place(row, excerpt.lines[row].rfind(rest))])
        directive = Directive.parse(match[1].lower(), argument, body, place, myst=True)
        run_directive(directive, "myst", self.page, sections=self.sections and not self.nesting)
