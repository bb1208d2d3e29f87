"""reStructuredText's inline markup, in a title and in prose."""

import re
from collections.abc import Iterator

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN, Kind, Piece
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN
from headingcase.model.place import Place
from headingcase.readers.inline.pieces import ICON_ROLE

# Every alternative stops at the next delimiter of its kind, so unclosed markup costs linear time.
# Each one starts with a literal character, which lets the regex engine skip other text quickly.
# That is why `_OPENS` comes after the character: it looks back past it, to check that the markup
# does not start in the middle of a word.
_OPENS = r"(?<![^\W_].)"
MARKUP = lazy_pattern(
    rf"""(?: \\ (?P<escaped>.)
          | ` {_OPENS} `(?=\S)(?P<literal>(?:[^`]|`(?!`))++`*)``
          | : {_OPENS} [\w.+:-]{{1,60}}:`(?P<role>[^`]++)`
          | _ {_OPENS} `(?P<target>[^`]++)`
          | ` {_OPENS} (?=\S)(?P<link>[^`]++)`__?
          | ` {_OPENS} (?=\S)(?P<interpreted>[^`]++)`(?::[\w.+-]{{1,60}}:)?
          | \* {_OPENS} \*(?=\S)(?P<strong>(?:[^*]|\*(?!\*))++)(?<=\S)\*\*
          | \* {_OPENS} (?=\S)(?P<emphasis>[^*]++)(?<=\S)\*
          | \| {_OPENS} (?=\S)(?P<substitution>[^|]++)(?<=\S)\|_{{0,2}}
          | \[ {_OPENS} (?P<footnote>[\w#*.-]{{1,60}})\]_
        ) (?(escaped) | (?![^\W_]) )
    """,
    re.VERBOSE | re.DOTALL,
)
SIMPLE_REFERENCE = lazy_pattern(r"(?<![^\s(])([^\W_]++(?:[-.][^\W_]++)*+)__?(?!\w)")  # Sphinx_
_REFERENCE_END = lazy_pattern(r"_(?!\w)")
# :octicon:`rocket`, |anchor-icon|, and sphinxemoji's |:rocket:|
_ICON = lazy_pattern(rf":{ICON_ROLE}:|\|(?::[^|]+:|(?:[^|]*[-_ ])?(?:icon|logo)(?:[-_ ][^|]*)?)\|")
_CODE = ("literal", "role", "interpreted")


def read_rst_inline(text: str, place: Place) -> Iterator[Piece]:
    position = 0
    for match in MARKUP.finditer(text):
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
            kind = Kind.ICON if _ICON.match(match[0]) else Kind.OPAQUE
            yield Piece(kind, match[0], place.right(match.start()))
    yield from _unmarked(text[position:], place.right(position))


def rst_prose(text: str, literals: list[str], external: set[str]) -> str:
    """A paragraph with its markup replaced by `HIDDEN` and the marks of `model/page.py`.

    Adds its inline code to `literals`. `external` holds the names of link targets on other sites.
    """

    def plain(match: re.Match[str]) -> str:
        name = match.lastgroup or ""
        content = match[name]
        if name in ("strong", "emphasis"):
            return STRESS_OPEN + content + STRESS_CLOSE
        if name in ("escaped", "target"):
            return content
        lost_lines = "\n" * content.count("\n")
        if name == "link" and ("://" in content or " ".join(content.lower().split()) in external):
            return CITE_OPEN + " ".join(_label(content).split()) + CITE_CLOSE + lost_lines
        if name in _CODE and not match[0].startswith((":ref:", ":doc:", ":term:")):
            literals.append(content if name == "literal" else _label(content).lstrip("~.!"))
        return HIDDEN + lost_lines

    def reference(match: re.Match[str]) -> str:
        return CITE_OPEN + match[1] + CITE_CLOSE if match[1].lower() in external else HIDDEN

    prose = MARKUP.sub(plain, text)
    return SIMPLE_REFERENCE.sub(reference, prose) if _REFERENCE_END.search(prose) else prose


def _label(link: str) -> str:
    return link.rpartition("<")[0].rstrip() if link.endswith(">") else link


def _unmarked(text: str, place: Place) -> Iterator[Piece]:
    position = 0
    for match in SIMPLE_REFERENCE.finditer(text) if "_" in text else ():
        yield Piece(Kind.TEXT, text[position : match.start()], place.right(position))
        yield Piece(Kind.CITED, match[1], place.right(match.start()))
        position = match.end()
    yield Piece(Kind.TEXT, text[position:], place.right(position))
