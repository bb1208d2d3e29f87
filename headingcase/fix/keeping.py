"""Writes a keep comment where it is harmless, even in a build without the plugin."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.sites.site import Site

_KEEP = "headingcase: keep"
_UNDERLINE = re.compile(r"([^\w\s])\1*\s*")
_LABEL = re.compile(r"\s*(?:\.\. _[^:]+:|\([^()]+\)=|\{[#.][^{}]*\})\s*")  # .. _a:  (a)=  {#a}
_AFTER_THE_TEXT = re.compile(r"(?:\s+\{[^{}]*\})?(?:\s+#+)?\s*$")  # { #id } ##


class Splice(NamedTuple):
    """Text to insert at a place, for the editor. Unlike a fix, it may change more than case."""

    at: Place
    text: str
    replaces: int = 0
    """How many characters of that line the text replaces."""


def keep_comment(heading: Heading, lines: Sequence[str], site: Site) -> Splice | None:
    """The edit that adds the comment. None if it would cover other text or need escaping."""
    file, row = heading.place.path, heading.place.line - 1
    line = lines[row]
    if heading.cell or file.suffix in (".py", ".ipynb"):
        return None
    if not heading.depth:
        is_data = file.suffix in (".yml", ".yaml", ".toml") or file.name == ".pages"
        is_one_line = all(piece.place.line == row + 1 for piece in heading.pieces)
        is_plain = is_one_line and len(re.findall(r":(?: |$)| = ", line)) == 1
        if (is_data or heading.scope == "title") and is_plain:
            return Splice(Place(file, row + 1, len(line) + 1), f"  # {_KEEP}")
        return None
    is_underlined = bool(_UNDERLINE.fullmatch("".join(lines[row + 1 : row + 2])))
    if is_underlined and (
        file.suffix == ".rst" or (site.host == "sphinx" and file.suffix != ".md")
    ):
        top = row - (row > 0 and lines[row - 1] == lines[row + 1])
        return Splice(Place(file, _above_labels(lines, top) + 1), f".. {_KEEP}\n\n")
    margin = line[: len(line) - len(line.lstrip())]
    stands_alone = is_underlined or line.lstrip().startswith(("#", "<"))
    if stands_alone and (site.host == "sphinx" or heading.depth > 1 or heading.is_raw):
        return Splice(Place(file, _above_labels(lines, row) + 1), f"{margin}<!-- {_KEEP} -->\n\n")
    end = _AFTER_THE_TEXT.search(line)
    return Splice(
        Place(file, row + 1, (end.start() if end else len(line)) + 1), f" <!-- {_KEEP} -->"
    )


def _above_labels(lines: Sequence[str], row: int) -> int:
    for above in reversed(range(row)):
        if _LABEL.fullmatch(lines[above]):
            row = above
        elif lines[above].strip():
            break
    return row
