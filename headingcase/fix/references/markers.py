"""Keeps include markers, such as the text of `:start-after:`, in step with the headings they match.

Markers are case-sensitive. After a fix, each include must still start and end at the same points.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from headingcase.fix.files import Files
from headingcase.model.finding import Edits
from headingcase.model.page import IncludeMarker
from headingcase.model.place import Place
from headingcase.model.reference import Copy, Reference, with_copies

_LINE = re.compile("^", re.MULTILINE)


def update_markers(
    markers: Sequence[IncludeMarker], edits: Edits, files: Files
) -> tuple[list[Reference], dict[Place, str]]:
    """Returns the markers to re-case, and a reason for each edit that still breaks an include."""
    if not markers:
        return [], {}
    texts = _EditedTexts(edits, files)
    found = {each: texts.reference_in(each) for each in markers if each.file in texts.edited}
    references = [each for each in found.values() if each]
    planned = with_copies(edits, references)
    sources_of: dict[Place, list[Place]] = {}
    for copy in (copy for each in references for copy in each.copies):
        sources_of.setdefault(copy.at, []).append(copy.source)

    harms: dict[Place, str] = {}
    for marker in markers:
        letters = zip(marker.text, marker.places, strict=False)
        new = "".join(planned.get(at, old) if at else old for old, at in letters) or marker.text
        if (causes := texts.edits_that_move(marker, new)) is not None:
            # One marker can serve several files, so the edit may be in another of them.
            causes += [source for at in marker.places if at for source in sources_of.get(at, ())]
            harms |= dict.fromkeys(
                causes, f'the include at {marker.at} would no longer find "{marker.text}"'
            )
    safe = [each for each in references if not any(copy.source in harms for copy in each.copies)]
    return safe, harms


class _EditedTexts:
    """The included files, before and after some edits."""

    def __init__(self, edits: Edits, files: Files) -> None:
        self._edits, self._text = edits, files.text
        self.edited: dict[Path, list[Place]] = {}
        for place in edits:
            self.edited.setdefault(place.path, []).append(place)
        self._line_starts = cache(lambda path: [m.end() for m in _LINE.finditer(self._text(path))])
        self._edits_by_offset = cache(self._index_edits)
        self._new_text = cache(self._apply_edits)

    def reference_in(self, marker: IncludeMarker) -> Reference | None:
        """The edits that make the marker match its text in the included file again, if any."""
        for start in self._matches(marker, marker.text, self._text(marker.file))[:1]:
            pairs = zip(self._edits_in(marker, start), marker.places, strict=False)
            if copies := tuple(Copy(old, at, self._edits[old]) for old, at in pairs if old and at):
                return Reference("include marker", copies)
        return None

    def edits_that_move(self, marker: IncludeMarker, new: str) -> list[Place] | None:
        """The edits that change where the marker matches, once it is spelt `new`.

        None if it matches at the same offsets as before.
        """
        if marker.file not in self.edited and new == marker.text:
            return None
        before = self._matches(marker, marker.text, self._text(marker.file))
        after = self._matches(marker, new, self._new_text(marker.file))
        if before == after:
            return None
        return [at for start in {*before, *after} for at in self._edits_in(marker, start) if at]

    def _edits_in(self, marker: IncludeMarker, start: int) -> Iterator[Place | None]:
        """For each character of a match, the place of its edit, if it has one."""
        offsets = range(start, start + len(marker.text))
        return map(self._edits_by_offset(marker.file).get, offsets)

    def _matches(self, marker: IncludeMarker, spelling: str, text: str) -> list[int]:
        line_starts = self._line_starts(marker.file)
        row = marker.first_row
        start = line_starts[max(row, -len(line_starts))] if row < len(line_starts) else len(text)
        if marker.after:  # The earlier marker is checked by itself, so it has not moved.
            start = max(self._text(marker.file).find(marker.after, start), 0) + len(marker.after)
        found = []
        while (start := text.find(spelling, start)) >= 0:
            found.append(start)
            start += len(spelling)
            if not marker.is_repeated:
                break
        return found

    def _index_edits(self, path: Path) -> dict[int, Place]:
        starts = self._line_starts(path)
        return {starts[at.line - 1] + at.column - 1: at for at in self.edited.get(path, ())}

    def _apply_edits(self, path: Path) -> str:
        letters = list(self._text(path))
        for offset, place in self._edits_by_offset(path).items():
            letters[offset] = self._edits[place]
        return "".join(letters)
