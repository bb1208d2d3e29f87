"""A page's links and paragraphs, with the place of each letter. Only a fix reads these."""

from functools import cache
from typing import Any
from urllib.parse import unquote

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Kind, Piece
from headingcase.model.reference import Link
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import ParsedText, read_markdown_pieces
from headingcase.readers.inline.pieces import LineReader, across_lines, as_text
from headingcase.readers.inline.rst import MARKUP, SIMPLE_REFERENCE
from headingcase.readers.source_map import SourceMap

_TITLED = lazy_pattern(r"([^<]*)<([^<>]*)>")  # First steps <intro>
_ROLE = lazy_pattern(r"[:{](?:std:)?(ref|doc|any)[:}]`")
_HTML_LINK = lazy_pattern(r"""<a\s[^<>]*?href=["']([^"']*)[^<>]*>([^<]*)""")
_PERCENT_ESCAPES = lazy_pattern(r"((?:%[0-9a-fA-F]{2})+)|.")
_BEFORE_ADDRESS = lazy_pattern(r"\]\(\s*<?")
_DEFINITION = lazy_pattern(r"(?m)^[ >]*\[([^\[\]]+)\]:\s*<?")  # [name]: address
_REFERENCE_NAME = lazy_pattern(r"\[([^\[\]\s]+)\](?:\[\])?$")  # [text][name] or [name][]
_INLINE = {"Emphasis", "Strong", "Strikethrough", "Link", "Image"}


class Wording:
    """Collects a page's links and paragraphs, in which a fix looks for references to headings."""

    def __init__(self, source_map: SourceMap) -> None:
        self.links: list[Link] = []
        self.paragraphs: list[tuple[Piece, ...]] = []
        """Each paragraph with its markup, which is how a translation catalog identifies it."""
        self.source_map = source_map
        self._definitions = cache(_definitions_in)

    def read_rst(self, paragraph: Excerpt) -> None:
        self.paragraphs.append(self._pieces(paragraph))
        for match in MARKUP.finditer(paragraph.text):
            if match["role"] and (role := _ROLE.match(match[0])):
                self._role(role[1], paragraph.between(*match.span("role")))
            elif match["link"]:
                self._rst_link(paragraph.between(*match.span("link")), match[0].endswith("__"))
        unmarked = MARKUP.sub(lambda match: " " * len(match[0]), paragraph.text)
        for match in SIMPLE_REFERENCE.finditer(unmarked):
            self._rst_link(paragraph.between(*match.span(1)), match[0].endswith("__"))

    def read_markdown(self, excerpt: Excerpt, *, myst: bool) -> None:
        parsed = ParsedText(excerpt)
        run: list[tuple[Any, int, int]] = []
        for event, span in parsed.events:
            tag = event.get("Start") or event.get("End") if isinstance(event, dict) else None
            name = next(iter(tag)) if isinstance(tag, dict) else tag
            if not name or name in _INLINE:
                run.append((event, span["start"], span["end"]))
                continue
            # Skip links in a heading: their text is checked and fixed as part of that heading.
            if run and not ("End" in event and name in ("CodeBlock", "HtmlBlock", "Heading")):
                self._markdown_paragraph(parsed, run, myst)
            run = []

    def _markdown_paragraph(
        self, parsed: ParsedText, run: list[tuple[Any, int, int]], myst: bool
    ) -> None:
        first, last = run[0][1], run[-1][2]
        self.paragraphs.append(self._pieces(_without_quote_marks(parsed.between(first, last))))
        opened = 0
        for index, (event, start, end) in enumerate(run):
            if "Start" in event and "Link" in event["Start"]:
                opened = index
            elif event == {"End": "Link"}:
                inside = run[opened + 1 : index] or [(None, start, start)]
                text = _without_quote_marks(parsed.between(inside[0][1], inside[-1][2]))
                self._markdown_link(run[opened][0]["Start"]["Link"], text, parsed, start, end)
            elif "Code" in event and myst:
                before = parsed.source(max(first, start - len("{std:ref}")), start + 1)
                if role := _ROLE.search(before):
                    self._role(role[1], _without_quote_marks(parsed.between(start + 1, end - 1)))
            elif "InlineHtml" in event:
                html = parsed.between(start, last)
                if match := _HTML_LINK.match(html.text):
                    address, text = (html.between(*match.span(group)) for group in (1, 2))
                    self._address(address, self._pieces(text))

    def _markdown_link(
        self, link: dict[str, str], text: Excerpt, parsed: ParsedText, start: int, end: int
    ) -> None:
        pieces = self._pieces(text, read_markdown_pieces)
        if link["link_type"] in ("ReferenceUnknown", "CollapsedUnknown"):  # For mkdocs-autorefs.
            whole = parsed.between(start, end)
            name = _REFERENCE_NAME.search(whole.text)
            anchor = self._pieces(whole.between(*name.span(1))) if name else ()
            self.links.append(Link("ref", link["id"], pieces, anchor))
            return
        address = link["dest_url"]
        if link["link_type"] == "Inline":
            scope = parsed.between(start, end)
            starts = [match.end() for match in _BEFORE_ADDRESS.finditer(scope.text)][::-1]
        else:
            scope = parsed.excerpt
            starts = self._definitions(scope.text).get(link["id"].lower(), [])
        for at in starts:
            if address and scope.text.startswith(address, at):
                self._address(scope.between(at, at + len(address)), pieces)
                return

    def _role(self, name: str, content: Excerpt) -> None:
        if match := _TITLED.fullmatch(content.text):
            text = self._pieces(content.between(*match.span(1)))
            self.links += [Link("doc", match[2], text)] if name != "ref" else []
            self.links += [Link("ref", match[2], text)] if name != "doc" else []

    def _rst_link(self, content: Excerpt, is_anonymous: bool) -> None:
        if match := _TITLED.fullmatch(content.text):
            text = self._pieces(content.between(*match.span(1)))
            if match[2].endswith("_"):
                self.links.append(Link("name", match[2][:-1].strip("`"), text))
            else:
                self._address(content.between(*match.span(2)), text)
        elif not is_anonymous:
            self.links.append(Link("name", content.text, self._pieces(content)))

    def _address(self, address: Excerpt, text: tuple[Piece, ...]) -> None:
        link, in_file = link_to(address, text), self.source_map.pieces
        self.links.append(link._replace(anchor=in_file(link.anchor), slug=in_file(link.slug)))

    def _pieces(self, lines: Excerpt, read: LineReader = as_text) -> tuple[Piece, ...]:
        return self.source_map.pieces(across_lines(lines, read))


def link_to(address: Excerpt, text: tuple[Piece, ...]) -> Link:
    def pieces(start: int, end: int) -> tuple[Piece, ...]:
        return tuple(
            Piece(Kind.TEXT, unquote(each[0]), address.place_of(each.start()), not each[1])
            for each in _PERCENT_ESCAPES.finditer(address.text, start, end)
        )

    path = address.text.partition("#")[0]
    end = len(path.rstrip("/"))
    start = path.rfind("/", 0, end) + 1
    slug = pieces(start, end) if start and not path[start:end].islower() else ()
    return Link("url", unquote(path), text, pieces(len(path) + 1, len(address.text)), slug)


def _definitions_in(text: str) -> dict[str, list[int]]:
    """Where the address of each link definition starts, by the definition's name."""
    starts: dict[str, list[int]] = {}
    for match in _DEFINITION.finditer(text):
        starts.setdefault(match[1].lower(), []).append(match.end())
    return starts


def _without_quote_marks(lines: Excerpt) -> Excerpt:
    """The lines without their leading spaces and block quote marks (`>`)."""
    return lines.without_margin(len(line) - len(line.lstrip("> ")) for line in lines.lines)
