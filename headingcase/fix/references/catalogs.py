"""Keeps a translation when the text that it translates changes case.

A catalog finds a translation by the exact text. So the key of the entry is re-cased or, where other
text still needs the old key, the entry is copied.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, Protocol

from headingcase.fix.files import Files
from headingcase.fix.references.messages import ChangedMessages, Messages, Text
from headingcase.model.finding import Edits
from headingcase.model.place import Place
from headingcase.model.reference import (
    Copy,
    Insertion,
    Letters,
    Reference,
    letters_of,
    reference_to,
)

_TAKEN = 'the catalog has another entry for "{}"'


class Entry(Protocol):
    """One translation, in a `.po` file or in `nav_translations`."""

    @property
    def key(self) -> Text: ...

    @property
    def translation(self) -> str:
        """Empty if the text is not translated yet."""

    @property
    def locations(self) -> int:
        """How many texts use the entry, or 0 if the catalog does not say."""

    def copy(self, key: str) -> tuple[Place, str] | None:
        """The place and text to insert, to add an entry for `key` with this translation."""

    def fill_from(self, other: "Entry") -> tuple[Place, str] | None:
        """The place and text to insert, to give this empty entry the other's translation."""


class Catalog(NamedTuple):
    messages: Messages
    entries: Mapping[str, Entry] = {}
    obsolete: Mapping[str, Entry] = {}
    """The commented-out `#~` entries. gettext refuses a file that repeats one of their keys."""
    is_ours: bool = True
    problem: str = ""
    """Why the catalog cannot be read. Any text may then have a translation in it."""


class CatalogUpdate:
    """Works out the changes to the catalogs that keep their translations after some edits."""

    def __init__(self, catalogs: Iterable[Catalog], edits: Edits, files: Files) -> None:
        self.references: list[Reference] = []
        self.insertions: list[Insertion] = []
        self.harms: dict[Place, str] = {}
        """Each edit that would lose a translation, with why."""
        self._edits, self._files = edits, files
        changes_in = cache(lambda messages: ChangedMessages(messages, edits, files))
        for catalog in catalogs:  # The catalogs of all languages share their messages.
            self._update(catalog, changes_in(catalog.messages))

    def _update(self, catalog: Catalog, changes: ChangedMessages) -> None:
        if catalog.problem:
            for uses in changes.uses.values():
                self._lose(uses, f"its translation may be lost, since {catalog.problem}")
            return
        changed = [key for key in catalog.entries if changes.uses_of(key)]
        added: dict[str, str] = {}
        # Two spellings of a heading can be fixed to the same text. Translated entries go first, so
        # that the new key gets a translation rather than an empty entry.
        for old in sorted(changed, key=lambda key: not catalog.entries[key].translation):
            entry, by_spelling = catalog.entries[old], changes.by_new_spelling(old)
            may_rename = not changes.still_needs(old, entry.locations)
            for new, uses in by_spelling.items():
                if new in added:
                    why = "" if added[new] == entry.translation else _TAKEN.format(new)
                elif may_rename and self._rename(catalog, entry, new, uses):
                    why = ""
                else:
                    why = self._copy(catalog, entry, new, uses)
                if not why:
                    added.setdefault(new, entry.translation)
                elif entry.translation:
                    self._lose(
                        uses, f"its translation at {entry.key[0].place} would be lost: {why}"
                    )

    def _rename(self, catalog: Catalog, entry: Entry, new: str, uses: list[Letters]) -> bool:
        """Re-case the entry's key, if that is possible."""
        if new in catalog.entries or not catalog.is_ours:
            return False
        key = letters_of(entry.key)
        found = [reference_to(use, key, "translation", self._edits) for use in uses]
        renamed = [each for each in found if each and self._files.can_write(each)]
        if len(renamed) < len(uses):
            return False
        self.references += renamed
        # If an obsolete entry already has the new key, give it the old one to avoid a duplicate.
        if obsolete := catalog.obsolete.get(new):
            pairs = zip(uses[0], letters_of(obsolete.key), strict=True)
            swapped = tuple(
                Copy(source, at, old)
                for (old, source), (letter, at) in pairs
                if source and at and old != letter
            )
            self.references.append(Reference("translation", swapped))
        return True

    def _copy(self, catalog: Catalog, entry: Entry, new: str, uses: list[Letters]) -> str:
        """Give the new key the entry's translation. Returns why that is impossible, if it is."""
        existing, file = catalog.entries.get(new), entry.key[0].place.path
        if not entry.translation or (existing and existing.translation == entry.translation):
            return ""
        if new in catalog.obsolete or (existing and existing.translation):
            return _TAKEN.format(new)
        if not catalog.is_ours:
            return "the catalog is not part of this repository"
        insertion = existing.fill_from(entry) if existing else entry.copy(new)
        if not (insertion and self._files.is_writable(file) and self._files.can_encode(file, new)):
            return "the catalog cannot be written"
        self.insertions += [Insertion(*insertion, at) for at in self._edited(uses)]
        return ""

    def _edited(self, uses: list[Letters]) -> Iterator[Place]:
        return (at for use in uses for _, at in use if at and at in self._edits)

    def _lose(self, uses: list[Letters], why: str) -> None:
        self.harms |= dict.fromkeys(self._edited(uses), why)
