"""A heading as bare text, with what its page, section, parent and siblings say about it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from headingcase.english import classes, dictionary
from headingcase.model.heading import HIDDEN, Heading, Kind, Piece, shape_of
from headingcase.model.page import Page
from headingcase.words.counts.nearby import NOTHING_NEARBY, NearbyCounts
from headingcase.words.counts.page_counts import PageCounts, section_id
from headingcase.words.word import Span

# The first word, after any :emoji:.
_OPENER = re.compile(rf"(?::[\w+-]+:|[^\w{HIDDEN}])*+(\S*)")
_ERRORS = re.compile(r"\b(?:(?:error|warning) messages|(?:common|known) errors)$", re.IGNORECASE)
_CONTROL = re.compile(r"\b(?:dialog|menu|tab|toolbar)$", re.IGNORECASE)
_LATER_WORD = re.compile(r"(?<=\w) ([A-Za-z][a-z]+)\b")
_CONTINUERS = classes.PREPOSITIONS | classes.words("for in on to as using")


@dataclass(slots=True)
class Line:
    text: str
    links: tuple[Span, ...] = ()
    italics: tuple[Span, ...] = ()
    page: NearbyCounts = NOTHING_NEARBY
    section: NearbyCounts = NOTHING_NEARBY
    objects: Sequence[str] = ()
    """The classes, modules and functions that its page declares."""
    title_case_headings: int = 0
    """How many of the page's other headings capitalize every ordinary word. Repeats count once."""
    under_a_control: bool = False
    """The parent heading names a part of a user interface that has items: `The File menu`."""
    continues_parent: bool = False
    """The heading continues its parent's sentence: `with pip` below `Install`."""
    among_identifiers: bool = False
    """About half of the heading's siblings, or more, start with an identifier."""
    names_its_file: bool = False
    """The heading is the page's file name, in lowercase: `trellis prune` in `trellis_prune.md`."""
    among_errors: bool = False
    """An ancestor heading is about error messages, such as `Common errors`."""


def line_of(pieces: Sequence[Piece]) -> Line:
    if len(pieces) == 1 and pieces[0].kind is Kind.TEXT:
        return Line(pieces[0].text)
    return Line(shape_of(pieces), _spans(pieces, Kind.CITED), _spans(pieces, Kind.ITALIC))


def lines_of(headings: Sequence[Heading], page: Page, counts: PageCounts | None) -> list[Line]:
    """Build a `Line` for each heading, with its context filled in.

    `page` is the page that contains the headings. For navigation labels, it is the page that they
    link to.
    """
    sections = counts.sections if counts is not None else []
    whole = NearbyCounts(sections)
    by_id = {section.heading: NearbyCounts([section]) for section in sections}
    lines = [line_of(heading.pieces) for heading in headings]
    in_title_case = {line.text for line in lines if _is_in_title_case(line)}
    for heading, line in zip(headings, lines, strict=True):
        line.page, line.section = whole, by_id.get(section_id(heading.place), NOTHING_NEARBY)
        line.objects = page.objects
        line.title_case_headings = len(in_title_case) - (line.text in in_title_case)
        if line.text.islower():
            line.names_its_file = re.split("[- ]", line.text) == re.split("[-_]", page.path.stem)
    for index, children in _children_by_parent(headings).items():
        _mark_siblings(lines[index] if index >= 0 else Line(""), [lines[i] for i in children])
    return lines


def _is_in_title_case(line: Line) -> bool:
    """This uses only the dictionary, so that editing the prose cannot change the answer."""
    words = (each for each in _LATER_WORD.findall(line.text) if each.lower() not in classes.MINOR)
    everyday = [each for each in words if dictionary.is_everyday(each.lower())]
    return bool(everyday) and all(map(str.istitle, everyday))


def _spans(pieces: Sequence[Piece], kind: Kind) -> tuple[Span, ...]:
    spans: list[Span] = []
    offset = 0
    for piece in pieces:
        end = offset + len(piece.text)
        # Code or an entity inside a link splits it into pieces.
        if spans and spans[-1][1] == offset and piece.kind in (kind, Kind.OPAQUE):
            spans[-1] = (spans[-1][0], end)
        elif piece.kind is kind:
            spans.append((offset, end))
        offset = end
    return tuple(spans)


def _children_by_parent(headings: Sequence[Heading]) -> dict[int, list[int]]:
    """Map the index of each parent heading to those of its children, parents before descendants.

    Top-level headings are listed under -1.
    """
    children = defaultdict(list)
    ancestors: list[int] = []
    for index, heading in enumerate(headings):
        if heading.depth:
            while ancestors and headings[ancestors[-1]].depth >= heading.depth:
                ancestors.pop()
            children[ancestors[-1] if ancestors else -1].append(index)
            ancestors.append(index)
    return children


def _mark_siblings(parent: Line, children: list[Line]) -> None:
    if parent.among_errors or _ERRORS.search(parent.text):
        for line in children:
            line.among_errors = True
    if _CONTROL.search(parent.text):
        for line in children:
            line.under_a_control = True
    if all(line.text[:1].isupper() for line in children):
        return
    firsts = [match[1] for line in children if (match := _OPENER.match(line.text))]
    have_one_opener = len(children) > 1 and len(set(firsts)) == 1
    all_continue = bool(parent.text) and have_one_opener and firsts[0] in _CONTINUERS
    identifiers = sum(map(_is_identifier, firsts, children))
    for first, line in zip(firsts, children, strict=True):
        if first.islower():
            line.continues_parent = all_continue or parent.text.endswith(("...", "…"))
            line.among_identifiers = 2 * identifiers >= len(children) - 1 > 0


def _is_identifier(word: str, line: Line) -> bool:
    parts = word.split("-")
    return HIDDEN in word or (
        word.islower() and (word == line.text or not all(map(dictionary.is_ordinary, parts)))
    )
