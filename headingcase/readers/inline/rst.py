"""reStructuredText's inline markup, in a title and in prose."""

import re
from collections.abc import Iterator

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN, Kind, Piece
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN
from headingcase.model.place import Place

# Every alternative stops at the next delimiter of its kind, so unclosed markup costs linear time.
_MARKUP = lazy_pattern(
    r"""
        \\(?P<escaped>.)
      | (?<![^\W_]) (?:
            ``(?=\S)(?P<literal>(?:[^`]|`(?!`))++`*)``
          | :[\w.+:-]{1,60}:`(?P<role>[^`]++)`
          | _`(?P<target>[^`]++)`
          | `(?=\S)(?P<link>[^`]++)`__?
          | `(?=\S)(?P<interpreted>[^`]++)`(?::[\w.+-]{1,60}:)?
          | \*\*(?=\S)(?P<strong>(?:[^*]|\*(?!\*))++)(?<=\S)\*\*
          | \*(?=\S)(?P<emphasis>[^*]++)(?<=\S)\*
          | \|(?=\S)(?P<substitution>[^|]++)(?<=\S)\|_{0,2}
          | \[(?P<footnote>[\w#*.-]{1,60})\]_
        ) (?![^\W_])
    """,
    re.VERBOSE | re.DOTALL,
)
SIMPLE_REFERENCE = lazy_pattern(r"(?<![^\s(])([^\W_]++(?:[-.][^\W_]++)*+)__?(?!\w)")  # Sphinx_
_REFERENCE_END = lazy_pattern(r"_(?!\w)")
_MAY_OPEN_MARKUP = lazy_pattern(r"[\\`:*|\[_]")
_CODE = ("literal", "role", "interpreted")


def read_rst_inline(text: str, place: Place) -> Iterator[Piece]:
    position = 0
    for match in markup_in(text):
        yield from _unmarked(text[position : match.start()], place.right(position))
        position = match.end()
        name = match.lastgroup or ""
        content, inside = match[name], place.right(match.start(name))
        if name == "emphasis":
            yield Piece(Kind.ITALIC, content, inside)
        elif name in ("strong", "target") or (name == "escaped" and content != " "):
            yield Piece(Kind.TEXT, content, inside)
        elif name == "link" and (label := _label(content)):
            yield Piece(Kind.CITED, label, inside)
        elif name not in ("footnote", "escaped"):
            yield Piece(Kind.OPAQUE, match[0], place.right(match.start()))
    yield from _unmarked(text[position:], place.right(position))


def rst_prose(text: str, literals: list[str], outward: set[str]) -> str:
    """A paragraph with its markup replaced by the marks of `model/page.py`.

    Adds its inline code to `literals`. `outward` holds the names of the targets on other sites.
    """

    def plain(match: re.Match[str]) -> str:
        name = match.lastgroup or ""
        content = match[name]
        if name in ("strong", "emphasis"):
            return STRESS_OPEN + content + STRESS_CLOSE
        if name in ("escaped", "target"):
            return content
        lost_lines = "\n" * content.count("\n")
        if name == "link" and ("://" in content or " ".join(content.lower().split()) in outward):
            return CITE_OPEN + " ".join(_label(content).split()) + CITE_CLOSE + lost_lines
        if name in _CODE and not match[0].startswith((":ref:", ":doc:", ":term:")):
            literals.append(content if name == "literal" else _label(content).lstrip("~.!"))
        return HIDDEN + lost_lines

    def reference(match: re.Match[str]) -> str:
        return CITE_OPEN + match[1] + CITE_CLOSE if match[1].lower() in outward else HIDDEN

    parts: list[str] = []
    done = 0
    for match in markup_in(text):
        parts += text[done : match.start()], plain(match)
        done = match.end()
    prose = "".join(parts) + text[done:]
    return SIMPLE_REFERENCE.sub(reference, prose) if _REFERENCE_END.search(prose) else prose


def markup_in(text: str) -> Iterator[re.Match[str]]:
    """Like `_MARKUP.finditer`, which would try the whole pattern at every character."""
    position = 0
    while opener := _MAY_OPEN_MARKUP.search(text, position):
        match = _MARKUP.match(text, opener.start())
        position = (match or opener).end()
        if match:
            yield match


def _label(link: str) -> str:
    return link.rpartition("<")[0].rstrip() if link.endswith(">") else link


def _unmarked(text: str, place: Place) -> Iterator[Piece]:
    position = 0
    for match in SIMPLE_REFERENCE.finditer(text) if "_" in text else ():
        yield Piece(Kind.TEXT, text[position : match.start()], place.right(position))
        yield Piece(Kind.CITED, match[1], place.right(match.start()))
        position = match.end()
    yield Piece(Kind.TEXT, text[position:], place.right(position))
