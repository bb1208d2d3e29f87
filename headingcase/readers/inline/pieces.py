"""Inline syntax that can turn up in any heading or label, whatever its markup language."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN, Kind, Piece, shape_of
from headingcase.model.place import Place
from headingcase.readers.dialect import Delimiters
from headingcase.readers.excerpt import Excerpt

LineReader = Callable[[str, Place], Iterable[Piece]]

# Each pattern stops at the next opener of its kind, so unclosed markup costs linear time.
_OPAQUE = r"""
    \{\{(?:(?!\{\{).)*?\}\} | \{%(?:(?!\{%).)*?%\} | \$\{[^{}]*\}   # template expressions
  | (?P<ticks>`++)[^`]+(?P=ticks) | <(?P<tag>code|kbd)>[^<]*</(?P=tag)>   # code in a plain label
  | \$\$[^$]+\$\$ | (?<![\w$])\$(?=\S)[^$]+(?<=\S)\$(?!\d) | \\\((?:(?!\\\().)*?\\\)   # math
  | \+\+[\w"-]+(?:\+[\w"-]+)*\+\+   # keyboard keys
  | \[\[[^\[\]]+\]\]   # a wiki link, whose text is its target
  | !\[[^\[\]]*\]\([^()]*\) | (?<=\])\([^()]*\)   # to Python-Markdown, a target may hold spaces
"""
_NOT_TEXT = r"""
    \[\^[^\]\[\s]+\] | </\w+> | <\w+\s[^<>]*=[^<>]*>
  | <(?:b|i|em|strong|span|br|small|sup|sub)\s*/?>
"""
ICON_ROLE = r"(?:fa[bdlrs]?|fa-[a-z]+|material-[a-z]+|octicon|icon|iconify|mdi)"
"""The roles of sphinx-design and similar extensions that show an icon."""
_ICON = rf"\{{{ICON_ROLE}\}}{HIDDEN}++"  # MyST
ADDRESS = lazy_pattern(r"https?://[^\s<>\"']+")
_SYNTAX = lazy_pattern(f"(?P<opaque>{_OPAQUE})|(?P<icon>{_ICON})|{_NOT_TEXT}", re.VERBOSE)
_NEEDS_NOTHING = lazy_pattern(r"(?!\s)[^{`<$\\+\]]++(?<!\s)")  # No syntax, and nothing to trim.
_MAY_HOLD_SYNTAX = lazy_pattern(r"[{`<$\\+\]]")


def as_text(text: str, place: Place) -> list[Piece]:
    return [Piece(Kind.TEXT, text, place)]


def read_plain(text: str, place: Place) -> tuple[Piece, ...]:
    return tidy(as_text(text, place))


def across_lines(lines: Excerpt, read: LineReader) -> tuple[Piece, ...]:
    """Read text that is wrapped over several lines, with a space for each line break."""
    pieces: list[Piece] = []
    for row, line in enumerate(lines.lines):
        if text := line.strip():
            place = lines.place(row, line.index(text))
            pieces += [Piece(Kind.TEXT, " ", place, verbatim=False)] if pieces else []
            pieces += read(text, place)
    return tuple(pieces)


def without_templates(
    pieces: tuple[Piece, ...], templates: Iterable[Delimiters]
) -> tuple[Piece, ...]:
    for opener, closer in templates:
        text = "".join(piece.text for piece in pieces)
        if opener in text:
            expression = f"{re.escape(opener)}.*?(?:{re.escape(closer)}|$)"
            pieces = hidden(pieces, [match.span() for match in re.finditer(expression, text)])
    return pieces


def hidden(pieces: Sequence[Piece], spans: Iterable[tuple[int, int]]) -> tuple[Piece, ...]:
    """Make these spans of the text opaque."""
    return masked(pieces, [(start, end, Kind.OPAQUE) for start, end in spans])


def tidy(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """Make template expressions, math and keyboard keys opaque, and mark icons.

    Outer whitespace, footnote marks and HTML tags are removed.
    """
    result = tuple(pieces)
    if len(result) == 1 and _NEEDS_NOTHING.fullmatch(result[0].text):
        return result
    result = _joined(result)
    shape = shape_of(result)
    if _MAY_HOLD_SYNTAX.search(shape):
        spans = [(*match.span(), _kind_of(match)) for match in _SYNTAX.finditer(shape)]
        result = masked(result, spans)
        shape = shape_of(result)
    start, end = len(shape) - len(shape.lstrip()), len(shape.rstrip())
    return result if end - start == len(shape) else tuple(_sliced(result, start, end))


def _kind_of(syntax: re.Match[str]) -> Kind | None:
    return Kind.OPAQUE if syntax["opaque"] else Kind.ICON if syntax["icon"] else None


def _sliced(pieces: Iterable[Piece], start: int, end: int) -> Iterator[Piece]:
    """The pieces that make up `text[start:end]`."""
    offset = 0
    for piece in pieces:
        low, high = max(start - offset, 0), min(end - offset, len(piece.text))
        if low < high:
            yield Piece(piece.kind, piece.text[low:high], piece.place.right(low), piece.verbatim)
        offset += len(piece.text)


def _joined(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    """Merge adjacent pieces of one kind, since parsers split text at any special character."""
    result: list[Piece] = []
    for piece in pieces:
        last = result[-1] if result else None
        if (
            last
            and last.kind is piece.kind is not Kind.BREAK
            and last.verbatim
            and piece.verbatim
            and last.place.right(len(last.text)) == piece.place
        ):
            result[-1] = Piece(last.kind, last.text + piece.text, last.place)
        elif piece.text:
            result.append(piece)
    return tuple(result)


def masked(pieces: Sequence[Piece], spans: list[tuple[int, int, Kind | None]]) -> tuple[Piece, ...]:
    """Apply each `(start, end, kind)` span: give its text that kind, or with None remove it."""
    if not spans:
        return tuple(pieces)
    result: list[Piece] = []
    position = 0
    for start, end, kind in spans:
        result += _sliced(pieces, position, start)
        if kind:
            result += [piece._replace(kind=kind) for piece in _sliced(pieces, start, end)]
        position = end
    return (*result, *_sliced(pieces, position, sum(len(piece.text) for piece in pieces)))
