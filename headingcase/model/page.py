"""All that the readers find in one page."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.unread import Unread

CITE_OPEN, CITE_CLOSE = "\x01", "\x02"
"""In prose, these wrap the text of a link to another site."""

STRESS_OPEN, STRESS_CLOSE = "\x03", "\x04"
"""In prose, these wrap emphasis."""


class Passage(NamedTuple):
    """A paragraph of prose. Its newlines are those of the file."""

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


class Cut(NamedTuple):
    """Text at which an include cuts a file. It matches with case, so a fix keeps it in step."""

    file: Path
    marker: str
    at: Place
    first_row: int = 0
    after: str = ""
    """The search starts on that row, and past this other marker."""
    is_repeated: bool = False
    """The include cuts at every match, not just at the first."""
    places: tuple[Place | None, ...] = ()
    """Where the include spells each character of the marker, if a fix may change it there."""


class Section(NamedTuple):
    """What stands between one heading and the next."""

    heading: Place | None
    """None above the first heading."""
    prose: tuple[Passage, ...] = ()
    code: str = ""
    """That of its blocks."""
    literals: tuple[str, ...] = ()
    """Its inline code."""
    addresses: tuple[str, ...] = ()
    """Those of its links to other sites."""


class Page(NamedTuple):
    path: Path
    """As the host lists it."""
    file: Path
    """With links followed."""
    headings: tuple[Heading, ...] = ()
    sections: Sequence[Section] = ()
    terms: tuple[str, ...] = ()
    """Those of a glossary."""
    objects: tuple[str, ...] = ()
    """The classes, modules and functions that it declares, each by its last name."""
    options: tuple[PageOptions, ...] = ()
    language: str | None = None
    includes: frozenset[Path] = frozenset()
    cuts: tuple[Cut, ...] = ()
    generated: bool = False
    stub_folders: tuple[tuple[Path, tuple[str, ...]], ...] = ()
    """Where its autosummary directives write pages, and for which names."""
    unread: tuple[Unread, ...] = ()
    notes: tuple[str, ...] = ()
    fingerprint: bytes = b""
    """It differs as soon as anything that the page was read from does."""

    @property
    def prose(self) -> list[Passage]:
        return [passage for section in self.sections for passage in section.prose]
