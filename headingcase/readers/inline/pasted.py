"""Reads one title that a user gives to the converter: a Markdown heading, a BibTeX title or text.

The converter also runs in the browser, where pyromark is not available. So two regular expressions,
`_LEAF` and `_CONTAINER`, produce the events that pyromark would, and `read_heading` reads them as
it does for a page.
"""

import html
import re
from collections.abc import Iterator, Sequence
from heapq import merge

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN, Kind, Piece, shape_of
from headingcase.model.place import Place
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import ParsedText, read_heading
from headingcase.readers.inline.pieces import tidy

_LINE = lazy_pattern(
    r"""(?xs) \ufeff? (?P<hashes> [\s>]* \#{1,6} \s )?
        (?P<content> .*? ) (?(hashes) (?: \s \#+ )? ) \s*"""
)
# Inline elements that cannot contain other markup. Each group is named after its parser event.
_LEAF = lazy_pattern(
    r"""(?x) (?P<Code> (?<!`) (?P<ticks>`++) .+? (?<!`) (?P=ticks) (?!`)
          | < (?: [a-zA-Z][\w+.-]+ : | [\w+.-]+ @ ) [^\s<>]+ >   # an address
          | \$ (?: [^\s$] (?:[^$]*[^\s$])? | \s [^$]+ \s ) \$ (?!\d)   # math, but no prices
          | \$\$.+?\$\$ | \\\[.+?\\\]
        )
      | (?P<InlineHtml> <!--.*?--> | </? [a-zA-Z][a-zA-Z\d-]* (?: \s [^<>]* )? /?> )
      | \\? (?P<Text> (?<=\\) [!-/:-@\[-`{-~] | &\#?\w+; )"""
)
# A link, an image or emphasis.
_CONTAINER = lazy_pattern(
    r"""(?x) (?P<image>!)? \[ (?!\^) (?P<label> (?: [^\[\]] | \[[^\[\]]*\] )*+ ) \]
            (?P<target> \( (?: [^()] | \([^()]*\) )*+ \) | \[[^\[\]]*\] )
      | (?: (?<!\w) | (?=[*~]+\w) ) (?P<marks> \*\*? | __? | ~~ ) (?! \s | [*_~]{3} )
            (?P<stressed> (?> \*\*(?!\*) | __(?!_) | . )+? )
            (?<!\s) (?P=marks) (?! \* | (?<=_)\w )"""
)
# An innermost `{...}` group, or the part of a group that starts or ends on another line.
_BRACES = lazy_pattern(r"\{[^{}]*\}|\{(?=\S)[^{}]*$|^[^{}]*(?<=\S)\}")


def read_pasted(text: str, place: Place, *, is_markdown: bool = False) -> tuple[Piece, ...]:
    """The pieces of the title. There are none if it has a keep comment."""
    # Python decodes invalid UTF-8 in a command-line argument as lone surrogates, which cannot be
    # encoded again.
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    line = _LINE.fullmatch(text)
    assert line, "the content may be anything"
    events = (
        (event, {"start": len(text[:start].encode()), "end": len(text[:end].encode())})
        for event, start, end in _events(line["content"], line.start("content"))
    )
    heading = read_heading(ParsedText(Excerpt([text], [place]), events), 0)
    # Text in braces is never changed. In a Markdown heading it is code, so it is hidden. Elsewhere
    # it is protected words, as in BibTeX's `{NASA}`. It is replaced by "QQQQQQ", which a style
    # reads as an acronym, so that the words around it are still judged.
    stand_in = HIDDEN if is_markdown or line["hashes"] else "Q"
    return () if heading.keep else tidy(_without_braces(heading.pieces, stand_in))


def _without_braces(pieces: Sequence[Piece], stand_in: str) -> Iterator[Piece]:
    shape = shape_of(pieces)
    while _BRACES.search(shape):
        shape = _BRACES.sub(lambda group: stand_in * len(group[0]), shape)
    for piece in pieces:
        text, shape = shape[: len(piece.text)], shape[len(piece.text) :]
        is_text = piece.kind not in (Kind.OPAQUE, Kind.ICON, Kind.BREAK)
        yield piece._replace(text=text) if is_text else piece


def _events(text: str, offset: int) -> Iterator[tuple[object, int, int]]:
    """Each event of `text` with its span in the line, where `text` starts at `offset`."""
    # Blank out the leaves, so that a `*` in code cannot close emphasis.
    masked = _LEAF.sub(lambda leaf: "." * len(leaf[0]), text)
    done = 0
    for match in merge(_LEAF.finditer(text), _CONTAINER.finditer(masked), key=re.Match.start):
        if match.start() < done:  # A leaf within a container.
            continue
        yield {"Text": text[done : match.start()]}, offset + done, offset + match.start()
        done = match.end()
        if match.lastgroup in ("Code", "InlineHtml", "Text"):
            start = match.start(match.lastgroup)
            yield {match.lastgroup: html.unescape(text[start:done])}, offset + start, offset + done
            continue
        name = "Emphasis" if match["marks"] in ("*", "_") else "Strong"
        tag: object = name
        if match["target"]:
            name = "Image" if match["image"] else "Link"
            tag = {name: {"link_type": "CollapsedUnknown" if match["target"] == "[]" else "Inline"}}
        start, end = match.span("label" if match["target"] else "stressed")
        yield {"Start": tag}, offset + match.start(), offset + done
        yield from _events(text[start:end], offset + start)
        yield {"End": name}, offset + match.start(), offset + done
    yield {"Text": text[done:]}, offset + done, offset + len(text)
