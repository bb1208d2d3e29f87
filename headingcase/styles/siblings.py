"""A page's headings as lines, each with what its section, parent and siblings say about it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from headingcase.english import classes, dictionary
from headingcase.model.heading import HIDDEN, Heading
from headingcase.model.page import Page
from headingcase.names.nearby import surroundings
from headingcase.styles.line import Line, line_of

# The first word, after any :emoji:.
_OPENER = re.compile(rf"(?::[\w+-]+:|[^\w{HIDDEN}])*+(\S*)")
_ERRORS = re.compile(r"\b(?:(?:error|warning) messages|(?:common|known) errors)$", re.IGNORECASE)
_CONTINUERS = classes.PREPOSITIONS | classes.words("for in on to as using")


def lines_of(headings: Sequence[Heading], page: Page) -> list[Line]:
    """`page` is the one that the headings stand on, or that they lead to as labels."""
    nearby = surroundings(page, [heading.place for heading in headings])
    lines = [line_of(each.pieces, near) for each, near in zip(headings, nearby, strict=True)]
    if any(_ERRORS.search(line.text) for line in lines):
        for parent, children in _families(headings).items():  # Parents come before their children.
            if parent >= 0 and (lines[parent].among_errors or _ERRORS.search(lines[parent].text)):
                for index in children:
                    lines[index] = lines[index]._replace(among_errors=True)
    if not all(line.text[:1].isupper() for line in lines):
        for parent, children in _families(headings).items():
            _mark_family(lines, lines[parent].text if parent >= 0 else "", children)
        file_words = re.split("[-_]", page.path.stem)
        lines = [
            line._replace(names_its_file=re.split("[- ]", line.text) == file_words)
            for line in lines
        ]
    return lines


def _families(headings: Sequence[Heading]) -> dict[int, list[int]]:
    """The children of each heading, by index. Those at the top are the children of -1."""
    children = defaultdict(list)
    ancestors: list[int] = []
    for index, heading in enumerate(headings):
        if heading.depth:
            while ancestors and headings[ancestors[-1]].depth >= heading.depth:
                ancestors.pop()
            children[ancestors[-1] if ancestors else -1].append(index)
            ancestors.append(index)
    return children


def _mark_family(lines: list[Line], parent: str, children: list[int]) -> None:
    firsts = {index: match[1] for index in children if (match := _OPENER.match(lines[index].text))}
    openers = set(firsts.values())
    all_continue = (
        bool(parent) and len(children) > 1 and len(openers) == 1 and openers <= _CONTINUERS
    )
    identifiers = sum(_is_identifier(first, lines[index]) for index, first in firsts.items())
    for index, first in firsts.items():
        if first.islower():
            lines[index] = lines[index]._replace(
                continues_parent=all_continue or parent.endswith(("...", "…")),
                among_identifiers=2 * identifiers >= len(children) - 1 > 0,
            )


def _is_identifier(word: str, line: Line) -> bool:
    parts = word.split("-")
    return HIDDEN in word or (
        word.islower() and (word == line.text or not all(map(dictionary.is_ordinary, parts)))
    )
