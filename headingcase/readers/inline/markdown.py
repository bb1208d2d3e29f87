"""The content of a Markdown heading, from the parser's events."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from itertools import accumulate
from typing import Any, NamedTuple

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Kind, Piece, shape_of
from headingcase.model.place import Place
from headingcase.readers.bounds import check_length
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.pieces import masked

Events = Iterator[tuple[Any, Any]]

_TAG = lazy_pattern(r"<(/?)([a-zA-Z][\w-]*)")
_TAG_CONTENT = dict.fromkeys(["code", "kbd", "samp", "tt", "var"], Kind.OPAQUE) | (
    dict.fromkeys(["a", "small", "sub", "sup", "cite", "q"], Kind.CITED) | {"svg": Kind.ICON}
)
_PLAIN_TAGS = frozenset(
    """abbr b bdi big center del dfn div em font i img ins mark nobr p picture s source span strike
    strong time u wbr""".split()
)
# In <span class="material-icons">home</span>, "home" selects an icon and is not shown as a word.
_ICON_FONT = lazy_pattern(r"""class=["'][^"']*(?:icon|symbol)[^>]*[^/]>""")
_ATTRIBUTES = lazy_pattern(
    r"""\{ (?![{%])                           # not a template expression
        (?: : | \s* (?: [\#.] | [\w-]+= ) )   # {: ...}  {#id}  {.class}  {key=value}
        (?: [^{}] | \{\{[^{}]*\}\} )*+ \}
      | (?<=[ ]) \{[ ] [^{}]+ \} $            # { data-search-exclude }
    """,
    re.VERBOSE,
)
_DUNDER = lazy_pattern(r"__[a-z0-9_]+__")


def _resolve(link: Any) -> tuple[str, str] | None:
    """Tell the parser to treat `[text][id]` as a link even if the page does not define `id`.

    A plugin or a snippet may define it. A bare `[text]` with no definition is still plain text.
    """
    return None if link["link_type"] == "Shortcut" else ("", "")


@cache
def _parser() -> Callable[[str], Events]:
    import pyromark  # A site with only reStructuredText never needs it.

    flags = pyromark.Options
    options = flags.ENABLE_TABLES | flags.ENABLE_FOOTNOTES | flags.ENABLE_STRIKETHROUGH
    return pyromark.Markdown(options=options, broken_link_callback=_resolve).events_with_range


class ParsedText:
    """An excerpt with its parser events. Their offsets count UTF-8 bytes."""

    def __init__(self, excerpt: Excerpt, events: Events | None = None) -> None:
        self.excerpt = excerpt
        self.events = events or _parser()(excerpt.text)
        self._data = f"{excerpt.text}\n".encode()
        self.row = partial(bisect_right, list(accumulate(map(len, BytesIO(self._data)))))
        """Returns the row of a byte offset, by counting the lines that end at or before it."""

    def place(self, offset: int) -> Place:
        before = self._data[self._data.rfind(b"\n", 0, offset) + 1 : offset]
        return self.excerpt.place(self.row(offset), len(before.decode("utf-8", "replace")))

    def between(self, start: int, end: int) -> Excerpt:
        row, lines = self.row(start), self.source(start, end).split("\n")
        below = self.excerpt.origins[row + 1 : row + len(lines)]
        return Excerpt(lines, [self.place(start), *below])

    def is_escaped(self, offset: int) -> bool:
        return self._data[offset - 1 : offset] == b"\\"

    def source(self, start: int, end: int) -> str:
        return self._data[start:end].decode("utf-8", "replace")


class HeadingContent(NamedTuple):
    pieces: tuple[Piece, ...]
    place: Place
    source: str
    keep: bool
    has_own_anchor: bool


def read_markdown_inline(text: str, place: Place) -> HeadingContent:
    """Read one line as the text of a heading."""
    parsed = ParsedText(Excerpt([f"# {text} #"], [place.right(-2)]))
    _, span = next(parsed.events)
    return read_heading(parsed, span["start"])


def read_markdown_pieces(text: str, place: Place) -> tuple[Piece, ...]:
    return read_markdown_inline(text, place).pieces


def read_heading(parsed: ParsedText, start: int) -> HeadingContent:
    """Consume the events of the heading that has just been opened."""
    events = []
    for event, span in parsed.events:
        if "End" in event and "Heading" in event["End"]:
            break
        events.append((event, span["start"], span["end"]))
    first, last = (events[0][1], events[-1][2]) if events else (start, start)
    first -= first > start and parsed.is_escaped(first)
    place, source = parsed.place(first), parsed.source(first, last)
    if len(events) == 1 and events[0][0] == {"Text": source} and "{" not in source:
        return HeadingContent((Piece(Kind.TEXT, source, place),), place, source, False, False)
    check_length(source, place)
    reader = _HeadingReader(parsed)
    for event, first, last in events:
        reader.take(event, first, last)
    attributes = list(_ATTRIBUTES.finditer(shape_of(reader.pieces))) if "{" in source else []
    pieces = masked(reader.pieces, [(*each.span(), None) for each in attributes])
    has_own_anchor = any("#" in each[0] for each in attributes)
    return HeadingContent(pieces, place, source, reader.keep, has_own_anchor)


class _HeadingReader:
    def __init__(self, parsed: ParsedText) -> None:
        self.parsed = parsed
        self.pieces: list[Piece] = []
        self.keep = False
        self._skip_to = 0
        self._open: list[tuple[str, Kind]] = []

    def take(self, event: Any, start: int, end: int) -> None:
        # Skip the content of an image or an opaque element. The test uses `end`, so that the end
        # event of an enclosing link is still handled.
        if end <= self._skip_to:
            return
        if "End" in event:
            self._close(event["End"])
            return
        source, place = self.parsed.source(start, end), self.parsed.place(start)
        if "Text" in event:
            text, inside = event["Text"], self._open[-1][1] if self._open else Kind.TEXT
            # Put back the backslash that the parser dropped: `\(` and `\)` usually enclose math.
            if text[:1] in "()" and self.parsed.is_escaped(start):
                self.pieces.append(Piece(inside, "\\", place.right(-1)))
            self.pieces.append(Piece(inside, text, place, text == source))
        elif "Code" in event:
            self.pieces.append(Piece(Kind.OPAQUE, source.replace("\n", " "), place))
        elif event in ("SoftBreak", "HardBreak"):
            kind = Kind.TEXT if event == "SoftBreak" else Kind.BREAK
            self.pieces.append(Piece(kind, " ", place, verbatim=False))
        elif "InlineHtml" in event:
            self._html(source, place)
        elif "Start" in event:
            self._start(event["Start"], source, place, end)

    def _start(self, tag: Any, source: str, place: Place, end: int) -> None:
        link = tag.get("Link") if isinstance(tag, dict) else None
        # `[name][]` with no definition is a cross-reference, whose text is its exact target.
        is_target = link and link["link_type"] in ("Autolink", "Email", "CollapsedUnknown")
        if is_target or _DUNDER.fullmatch(source):
            self.pieces.append(Piece(Kind.OPAQUE, source.replace("\n", " "), place))
            self._skip_to = end
        elif link:
            self._open.append(("Link", Kind.CITED))
        elif tag == "Emphasis" and not self._open:
            self._open.append(("Emphasis", Kind.ITALIC))
        elif isinstance(tag, dict) and "Image" in tag:
            self._skip_to = end

    def _html(self, source: str, place: Place) -> None:
        match = _TAG.match(source)
        if not match:
            self.keep = self.keep or bool(KEEP.match(source.removeprefix("<!--")))
            return
        name = match[2].lower()
        if name == "br":
            self.pieces.append(Piece(Kind.BREAK, " ", place, verbatim=False))
        elif match[1]:
            self._close(name)
        elif _ICON_FONT.search(source):
            self._open.append((name, Kind.ICON))
        elif name in _TAG_CONTENT:
            is_anchor = name == "a" and "href" not in source
            if not is_anchor and not source.endswith("/>"):
                self._open.append((name, _TAG_CONTENT[name]))
        elif name not in _PLAIN_TAGS and source[1:-1] == match[2]:  # A placeholder: <name>.
            self.pieces.append(Piece(Kind.OPAQUE, source, place))

    def _close(self, name: str) -> None:
        if self._open and self._open[-1][0] == name:
            self._open.pop()
