"""CommonMark and MyST: headings, prose and code, from the parser's events."""

from collections.abc import Container
from itertools import repeat
from typing import Any

from headingcase.base.limits import NESTING_DEPTH
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN, Heading
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN, Passage
from headingcase.readers.bounds import check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.html import read_html_headings, titled_elements
from headingcase.readers.inline.markdown import ParsedText, read_heading
from headingcase.readers.inline.pieces import ADDRESS
from headingcase.readers.markdown.myst_lines import as_commonmark

_DIRECTIVE = lazy_pattern(r"\s*\{([\w:.+-]+)\}(.*)")  # {note} Argument
# A comment, or the tags of a label: <a id="install"></a>
_INVISIBLE = lazy_pattern(r"(?s)<!--.*?(?:-->|\Z)|<(?:a|span|div)\s[^<>]*>|</\w+>")
_LINK_LABEL = lazy_pattern(HIDDEN + r"\{[^{}]*\}\s*")  # [](){#id}
_INLINE = {"Emphasis", "Strong", "Strikethrough", "Link", "Image"}
_CONTAINERS = {"Item", "BlockQuote", "FootnoteDefinition"}
_PLAIN_BLOCKS = {"Paragraph", "List", "TableCell", "TableRow"}
_CODE_TAG = lazy_pattern(r"<(/?)(?:code|kbd|samp|tt|a)\b")  # <code>, </a>


def read_markdown(excerpt: Excerpt, page: PageBuilder, sections: bool) -> None:
    """Read CommonMark that belongs to no Sphinx or MkDocs site."""
    Walker(as_commonmark(excerpt, myst=False), page).run()


def read_myst(excerpt: Excerpt, page: PageBuilder, sections: bool) -> None:
    Walker(as_commonmark(excerpt, myst=True), page, myst=True, sections=sections).run()


class Walker:
    """Turns the parser's events into headings, passages of prose and code."""

    def __init__(
        self,
        excerpt: Excerpt,
        page: PageBuilder,
        *,
        myst: bool = False,
        sections: bool = True,
        captions: Container[int] = (),
    ) -> None:
        if page.wording:
            page.wording.read_markdown(excerpt, myst=myst)
        self.parsed = ParsedText(excerpt)
        self.page = page
        self.myst = myst
        self.sections = sections
        self.captions = captions
        """The rows on which a caption was rewritten as a heading, by `python_markdown.py`."""
        self.nesting = 0
        self.words: list[str] = []
        """The text of the current passage so far."""

    def run(self) -> None:  # noqa: C901
        """Read all the events.

        This is the program's hottest loop. So the commonest events are tested first, and are
        handled inline to avoid a function call.
        """
        words = self.words
        for event, span in self.parsed.events:
            if not words:
                passage = span
            if "Text" in event:
                words.append(event["Text"])
            elif "End" in event:
                name = event["End"]
                if type(name) is dict:
                    (name,) = name
                if name in _INLINE:
                    words.append(STRESS_CLOSE)
                    continue
                if words:
                    self._end_passage(passage["start"])
                if name in _CONTAINERS:
                    self.nesting -= 1
            elif "Start" in event:
                name = tag = event["Start"]
                if type(tag) is dict:  # A tag with attributes: {"Link": {"dest_url": ...}}
                    (name,) = tag
                if name in _INLINE:
                    words.append(STRESS_OPEN if tag is name else self._link(name, tag[name]))
                    continue
                if words:
                    self._end_passage(passage["start"])
                if name not in _PLAIN_BLOCKS:
                    self._start_block(name, tag, span)
            elif "Code" in event:
                words.append(HIDDEN)
                self.page.literals.append(event["Code"])
            elif type(event) is str:  # A line break or a rule.
                words.append("\n")
            elif "InlineHtml" in event:
                self._inline_html(event["InlineHtml"])

    def _link(self, name: str, link: dict[str, str]) -> str:
        """Consume a link or an image, and return its replacement in the prose.

        An external link keeps its text, between `CITE_OPEN` and `CITE_CLOSE`. An image or an
        internal link becomes `HIDDEN`.
        """
        text, address = self._text_until(name), link["dest_url"]
        if name == "Image" or "://" not in address:
            return HIDDEN
        self.page.addresses.append(address)
        return f"{CITE_OPEN}{text}{CITE_CLOSE}"

    def _start_block(self, name: str, tag: Any, span: dict[str, int]) -> None:
        if name in _CONTAINERS:
            self.nesting += 1
            if self.nesting > NESTING_DEPTH:
                check_nesting(self.nesting, self.parsed.place(span["start"]))
        elif name == "Heading":
            self._heading(int(tag[name]["level"][1]), span["start"])
        elif name == "CodeBlock":
            self._code_block(tag[name], span["start"])
        elif name == "HtmlBlock":
            self._html_block(span["start"], span["end"])
        elif name == "TableHead":
            self._text_until(name)

    def _end_passage(self, start: int) -> None:
        text, page = "".join(self.words), self.page
        self.words.clear()
        if not text.isspace():
            if page.keep_next and not _LINK_LABEL.fullmatch(text):
                page.keep_next = False
            path, line, _ = self.parsed.excerpt.origins[self.parsed.row(start)]
            page.prose.append(Passage(path, line, text))

    def _text_until(self, name: str) -> str:
        """Consume the events up to the end of the element that has just been opened."""
        parts = []
        for event, _ in self.parsed.events:
            if "Text" in event:
                parts.append(event["Text"])
            elif "End" in event and event["End"] == name:
                break
            elif type(event) is str:
                parts.append("\n")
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
            read_html_headings(self.parsed.between(start, end), page)
        elif any(map(KEEP.match, html.split("<!--")[1:])):
            page.keep_next = True
        elif page.keep_next:
            page.keep_next = not _INVISIBLE.sub("", html).strip()

    def _heading(self, level: int, start: int) -> None:
        pieces, place, source, keep, has_own_anchor = read_heading(self.parsed, start)
        is_rubric = self.myst and (self.nesting or not self.sections)
        if is_rubric or (self.captions and self.parsed.row(start) in self.captions):
            heading = Heading("caption", 0, pieces, place, source)
        else:
            depth = self.page.outline.myst_depth(level) if self.myst else level
            heading = Heading("section", depth, pieces, place, source, None, has_own_anchor)
        self.page.keep_next |= keep
        self.page.add_heading(heading)

    def _code_block(self, kind: Any, start: int) -> None:
        code = self._text_until("CodeBlock")
        match = self.myst and isinstance(kind, dict) and _DIRECTIVE.match(kind["Fenced"])
        if not match:
            self.page.keep_next = False
            self.page.code.append(code)
            return
        from headingcase.readers.rst.directives import Directive, run_directive  # Only for MyST.

        excerpt, row = self.parsed.excerpt, self.parsed.row(start)
        rows = code.count("\n") + (not code.endswith("\n") and bool(code))
        place = self.parsed.place(start)
        body = excerpt[row + 1 : row + 1 + rows]
        if margin := place.column - excerpt.place(row).column:
            is_quoted = ">" in excerpt.lines[row][:margin]
            body = body.without_margin(repeat(margin)) if is_quoted else body.dedented()
        rest = match[2].strip()
        argument = Excerpt([rest], [excerpt.place(row, excerpt.lines[row].rfind(rest))])
        directive = Directive.parse(match[1].lower(), argument, body, place, "myst")
        run_directive(directive, self.page, sections=self.sections and not self.nesting)
