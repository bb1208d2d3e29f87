"""All that the readers find in one page."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from headingcase.model.heading import Heading
from headingcase.model.place import Place

CITE_OPEN, CITE_CLOSE = "\x01", "\x02"
"""In prose, these wrap the text of a link to another site."""


STRESS_OPEN, STRESS_CLOSE = "\x03", "\x04"
"""In prose, these wrap emphasis."""


class Passage(NamedTuple):
    """A paragraph of prose, or a glossary term. Its newlines are those of the file."""

    path: Path
    line: int
    text: str


class PageOptions(NamedTuple):
    """The unchecked content of one directive or front matter entry."""

    values: object
    place: Place
    places: Mapping[str, Place]
    as_text: bool = False
    """A directive spells lists and mappings as comma-separated text."""


@dataclass(frozen=True, slots=True)
class Page:
    path: Path
    """As the host lists it."""
    file: Path
    """With links followed."""
    headings: tuple[Heading, ...] = ()
    prose: tuple[Passage, ...] = ()
    code: str = ""
    terms: tuple[Passage, ...] = ()
    options: tuple[PageOptions, ...] = ()
    language: str | None = None
    includes: frozenset[Path] = frozenset()
    generated: bool = False
    notes: tuple[str, ...] = ()
