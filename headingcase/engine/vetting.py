"""Checks that a fix would not break the site, and marks a finding as unfixable where it would.

A fix must stay inside the repository, must not give a navigation mapping the same key twice, and
must not move the point at which an include cuts a file. An include's marker, such as the text of
`:start-after:`, is re-cased together with its heading.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import repository_of
from headingcase.engine.engine import Engine
from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.page import Cut
from headingcase.model.place import Place
from headingcase.model.quote import Quote, with_quotes
from headingcase.sites.site import Site

_LINE = re.compile("^", re.MULTILINE)


class Vetted(NamedTuple):
    findings: list[FindingWithEdits]
    """The edits of a fixable finding include those to markers. An unfixable one has no edits."""
    left: dict[Place, str]
    """For each heading that a fix must leave alone, or one of whose words it must, the reason."""
    markers: list[Quote]


def vetted(engines: Sequence[Engine], findings: Sequence[FindingWithEdits]) -> Vetted:
    unwritable: dict[Place, str] = {}
    findings = [_encodable(each, engines, unwritable) for each in findings]
    fixable = [each for each in findings if each.edits]
    if not fixable:
        return Vetted(findings, unwritable, [])
    may_edit = edit_bounds(engines)
    left = {
        each.heading.place: "outside the repository or the site"
        for each in fixable
        if not may_edit(each.finding.path)
    }
    left |= _duplicate_keys(fixable)
    cuts = [
        cut if may_edit(cut.at.path) else cut._replace(places=())
        for engine in engines
        for cut in engine.loader.cuts()
    ]
    markers = _settled_markers(cuts, fixable, left, cache(partial(_text_of, engines)))
    findings = [_unfixable(each, {}) if each.heading.place in left else each for each in findings]
    return Vetted(with_quotes(findings, markers), unwritable | left, markers)


def _unfixable(found: FindingWithEdits, edits: Edits) -> FindingWithEdits:
    return found._replace(finding=replace(found.finding, fixable=False), edits=edits)


def _encodable(
    found: FindingWithEdits, engines: Sequence[Engine], left: dict[Place, str]
) -> FindingWithEdits:
    """Leaves out each word with a new letter that the file's encoding lacks: Ÿ in Latin-1."""
    for place, letter in found.edits.items():
        if letter.isascii():
            continue
        encoding = site_that_read(place.path, engines).sources.as_read(place.path)[1]
        if not letter.encode(encoding, "ignore"):
            left[found.heading.place] = f'{encoding} has no "{letter}", so that word stays'
            dropped = {place}
            for word in found.finding.words:
                start = Place(place.path, word.line, word.column)
                places = set(map(start.right, range(len(word.word))))
                dropped |= places if place in places else set()
            found = _unfixable(found, {at: c for at, c in found.edits.items() if at not in dropped})
    return found


def site_that_read(file: Path, engines: Sequence[Engine]) -> Site:
    """The first site that has read the file, or else the first of all."""
    return next((each.site for each in engines if file in each.site.sources), engines[0].site)


def edit_bounds(engines: Sequence[Engine]) -> Callable[[Path], bool]:
    """A fix stays in the repository or, outside one, in the site, wherever links point."""
    tops: set[Path] = set()
    for site in (engine.site for engine in engines):
        repository = repository_of(site.root)
        tops |= {repository} if repository else {site.root, site.source}

    @cache
    def may_edit(path: Path) -> bool:
        below = (path.relative_to(top) for top in tops if path.is_relative_to(top))
        return any(".git" not in each.parts for each in below)

    return may_edit


def _duplicate_keys(fixable: Sequence[FindingWithEdits]) -> Iterator[tuple[Place, str]]:
    """A mapping keeps only one of two equal keys, so a page would drop out of the navigation."""
    keys_of: dict[tuple[Path, tuple[str, ...]], set[str]] = {}
    for found in (each for each in fixable if each.heading.sibling_keys):
        heading = found.heading
        keys = keys_of.setdefault((found.finding.path, heading.sibling_keys), set())
        new = _recased_like(heading.source, found.finding.text, found.finding.expected)
        if new in keys or new in heading.sibling_keys:
            yield heading.place, f'its mapping would have the key "{new}" twice. Reword one'
        keys.add(new)


def _recased_like(source: str, text: str, expected: str) -> str:
    """`source` has the characters of `text` in order, perhaps with markup or spaces between."""
    letters, position = list(source), 0
    for old, new in zip(text, expected, strict=True):
        if (found := source.find(old, position)) >= 0:
            letters[found], position = new, found + 1
    return "".join(letters)


def _text_of(engines: Sequence[Engine], path: Path) -> str:
    try:
        return site_that_read(path, engines).sources.text(path)
    except UnreadableError:  # A file that is only shown as code, in another encoding.
        return ""


def _settled_markers(
    cuts: Sequence[Cut],
    fixable: Sequence[FindingWithEdits],
    left: dict[Place, str],
    text_of: Callable[[Path], str],
) -> list[Quote]:
    """The markers to re-case. Adds headings to `left` until every include cuts where it did."""
    files = {cut.file for cut in cuts}
    candidates = [each for each in fixable if any(at.path in files for at in each.edits)]
    heading_of = {place: each.heading.place for each in candidates for place in each.edits}
    while True:
        going = (each for each in candidates if each.heading.place not in left)
        edits = {at: new for each in going for at, new in each.edits.items()}
        markers = _Markers(cuts, edits, text_of)
        if not (harmful := list(markers.harmful())):
            return markers.quotes
        for place, cut in harmful:
            left[heading_of[place]] = (
                f'the include at {cut.at} cuts at "{cut.marker}", and would cut elsewhere. '
                "Change the heading and the include together"
            )


class _Markers:
    """Works out how a set of edits affects the markers of a site's includes."""

    def __init__(self, cuts: Sequence[Cut], edits: Edits, text_of: Callable[[Path], str]) -> None:
        self._cuts, self._text_of = cuts, text_of
        self._line_starts = cache(lambda path: [m.end() for m in _LINE.finditer(text_of(path))])
        self._edits: dict[Path, dict[int, Place]] = {}
        """The place of each edit, by its file and its offset there."""
        for at in edits:
            offset = self._line_starts(at.path)[at.line - 1] + at.column - 1
            self._edits.setdefault(at.path, {})[offset] = at
        found = (tuple(self._copies_in(cut)) for cut in cuts if cut.file in self._edits)
        self.quotes = [Quote("include marker", each[0][1], each) for each in found if each]
        self._copies = [pair for quote in self.quotes for pair in quote.copies]
        self._all = edits | {copy: edits[original] for original, copy in self._copies}

    def harmful(self) -> Iterator[tuple[Place, Cut]]:
        """Each edit that moves a cut even after the markers are updated, with that cut."""
        new_text = cache(self._edited_text)
        for cut in self._cuts:
            letters = zip(cut.marker, cut.places, strict=False)
            marker = "".join(self._all.get(at, old) if at else old for old, at in letters)
            if cut.file not in self._edits and marker in ("", cut.marker):
                continue
            before = self._matches(cut, cut.marker, self._text_of(cut.file))
            after = self._matches(cut, marker or cut.marker, new_text(cut.file))
            if before != after:
                for start in {*before, *after}:
                    yield from ((place, cut) for place in self._edits_in(cut, start) if place)
                # One marker can serve several files.
                yield from ((place, cut) for place, copy in self._copies if copy in cut.places)

    def _copies_in(self, cut: Cut) -> Iterator[tuple[Place, Place]]:
        for start in self._matches(cut, cut.marker, self._text_of(cut.file))[:1]:
            pairs = zip(self._edits_in(cut, start), cut.places, strict=False)
            yield from ((place, spelt_at) for place, spelt_at in pairs if place and spelt_at)

    def _edits_in(self, cut: Cut, start: int) -> Iterator[Place | None]:
        """For each character of a match, the place of its edit, if it has one."""
        return map(self._edits.get(cut.file, {}).get, range(start, start + len(cut.marker)))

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
