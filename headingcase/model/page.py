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
    """A paragraph of prose, with the same line breaks as in the file."""

    path: Path
    line: int
    text: str


class PageOptions(NamedTuple):
    """The options in one `headingcase` directive or front matter entry, not yet validated."""

    values: object
    place: Place
    places: Mapping[str, Place]
    as_text: bool = False
    """A directive spells lists and mappings as comma-separated text."""


class IncludeMarker(NamedTuple):
    """An include's start or end marker. Matching is case-sensitive, so a fix must update it."""

    file: Path
    text: str
    at: Place
    first_row: int = 0
    after: str = ""
    """The search for the marker starts at `first_row`, and after this earlier marker."""
    is_repeated: bool = False
    """The include cuts at every match, not just at the first."""
    places: tuple[Place | None, ...] = ()
    """The place of each marker character in the include; None where a fix cannot edit it."""


class Section(NamedTuple):
    """The content between one heading and the next."""

    heading: Place | None
    """None above the first heading."""
    prose: tuple[Passage, ...] = ()
    code: str = ""
    """The text of the section's code blocks."""
    literals: tuple[str, ...] = ()
    """The section's inline code."""
    addresses: tuple[str, ...] = ()
    """The URLs of the section's external links."""


class Page(NamedTuple):
    path: Path
    """The path as the host lists it."""
    file: Path
    """The path with symbolic links resolved."""
    headings: Sequence[Heading] = ()
    sections: Sequence[Section] = ()
    opens_with_text: bool = False
    """Prose or code stands above the first heading."""
    has_toctree_titles: bool = False
    """Some of the headings are entries of a toctree, which lead to other pages."""
    terms: tuple[str, ...] = ()
    """The terms that the page's glossaries define."""
    abbreviations: tuple[tuple[str, str], ...] = ()
    """Each abbreviation that the page defines, with what it stands for."""
    objects: tuple[str, ...] = ()
    """The unqualified names of the classes, modules and functions that the page documents."""
    options: tuple[PageOptions, ...] = ()
    language: str | None = None
    has_own_slug: bool = False
    """The front matter gives the last part of the page's URL."""
    includes: frozenset[Path] = frozenset()
    include_markers: tuple[IncludeMarker, ...] = ()
    generated: bool = False
    stub_folders: tuple[tuple[Path, tuple[str, ...]], ...] = ()
    """The folders into which autosummary writes stub pages, each with the names listed."""
    unread: tuple[Unread, ...] = ()
    notes: tuple[str, ...] = ()
    fingerprint: bytes = b""
    """A hash that changes whenever any input of the page does."""

    @property
    def prose(self) -> list[Passage]:
        return [passage for section in self.sections for passage in section.prose]
