"""Re-cases an include's markers, such as `:start-after:`, with the headings they match."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

from headingcase.model.finding import Edits
from headingcase.model.page import Cut
from headingcase.model.place import Place
from headingcase.model.quote import Quote


class Markers:
    """Works out how a set of edits affects the markers of a site's includes."""

    def __init__(self, cuts: Sequence[Cut], edits: Edits, text_of: Callable[[Path], str]) -> None:
        self._text_of = cache(text_of)
        self._line_starts = cache(self._starts_of_lines)
        self._edits: dict[Path, dict[int, Place]] = {}
        """The place of each edit, by its file and its offset there."""
        for place in edits:
            self._edits.setdefault(place.path, {})[self._offset(place)] = place
        found = (tuple(self._copies_in_marker(cut)) for cut in cuts)
        self.quotes = [Quote("include marker", each[0][1], each) for each in found if each]
        self._copies = [pair for quote in self.quotes for pair in quote.copies]
        self._cuts = cuts
        self._all = edits | {copy: edits[original] for original, copy in self._copies}
        self._new_text = cache(self._edited_text)

    def harmful(self) -> Iterator[tuple[Place, Cut]]:
        """Each edit that moves a cut even after the markers are updated, with that cut."""
        for cut in self._cuts:
            letters = zip(cut.marker, cut.places, strict=False)
            marker = "".join(self._all.get(at, old) if at else old for old, at in letters)
            if cut.file not in self._edits and marker in ("", cut.marker):
                continue
            before = self._matches(cut, cut.marker, self._text_of(cut.file))
            after = self._matches(cut, marker or cut.marker, self._new_text(cut.file))
            if before != after:
                for start in {*before, *after}:
                    yield from ((place, cut) for _, place in self._edits_in(cut, start))
                # One marker can serve several files.
                yield from ((place, cut) for place, copy in self._copies if copy in cut.places)

    def _copies_in_marker(self, cut: Cut) -> Iterator[tuple[Place, Place]]:
        if cut.file not in self._edits:
            return
        for start in self._matches(cut, cut.marker, self._text_of(cut.file))[:1]:
            for index, place in self._edits_in(cut, start) if cut.places else ():
                if spelt_at := cut.places[index]:
                    yield place, spelt_at

    def _edits_in(self, cut: Cut, start: int) -> Iterator[tuple[int, Place]]:
        edits = self._edits.get(cut.file, {})
        return ((i, edits[start + i]) for i in range(len(cut.marker)) if start + i in edits)

    def _matches(self, cut: Cut, marker: str, text: str) -> list[int]:
        start = next(iter(self._line_starts(cut.file)[cut.first_row :]), len(text))
        if cut.after:  # That marker is a cut of its own, so it stays where it was.
            start = max(self._text_of(cut.file).find(cut.after, start), 0) + len(cut.after)
        found = [match.start() for match in re.compile(re.escape(marker)).finditer(text, start)]
        return found if cut.is_repeated else found[:1]

    def _edited_text(self, path: Path) -> str:
        letters = list(self._text_of(path))
        for offset, place in self._edits.get(path, {}).items():
            letters[offset] = self._all[place]
        return "".join(letters)

    def _offset(self, place: Place) -> int:
        return self._line_starts(place.path)[place.line - 1] + place.column - 1

    def _starts_of_lines(self, path: Path) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._text_of(path).split("\n")[:-1])]
