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
    """The values come from a directive, so lists and mappings are comma-separated strings."""


class IncludeMarker(NamedTuple):
    """An include's start or end marker. Matching is case-sensitive, so a fix must update it."""

    file: Path
    text: str
    at: Place
    first_row: int = 0
    after: str = ""
    """The preceding marker of the same include, if any.

    The search for `text` starts at `first_row`, and then skips past this marker. For example,
    `:end-before:` is looked for only after the match of `:start-after:`.
    """
    is_repeated: bool = False
    """The include uses every match of the marker, not just the first."""
    places: tuple[Place | None, ...] = ()
    """Where the include directive spells each character of `text`. None if a fix cannot edit it."""


class Section(NamedTuple):
    """The content between one heading and the next."""

    heading: Place | None
    """The place of the section's heading. None for the content above the page's first heading."""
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
    """Whether there is prose or code above the first heading."""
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
