"""Checks that a fix would not break the site, and marks a finding as unfixable where it would.

A fix must stay inside the repository, must not give a navigation mapping the same key twice, and
must not move the point at which an include cuts a file. An include's marker, such as the text of
`:start-after:`, is re-cased together with its heading.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import repository_of
from headingcase.engine.engine import Engine
from headingcase.engine.markers import Markers
from headingcase.model.finding import FindingWithEdits
from headingcase.model.page import Cut
from headingcase.model.place import Place
from headingcase.model.quote import Quote, with_quotes
from headingcase.sites.site import Site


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
    markers = _settled_markers(engines, cuts, fixable, left)

    def final(found: FindingWithEdits) -> FindingWithEdits:
        if found.heading.place in left:
            return found._replace(finding=replace(found.finding, fixable=False), edits={})
        return found

    followed = with_quotes([final(each) for each in findings], markers.quotes)
    return Vetted(followed, unwritable | left, markers.quotes)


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
            edits = {at: new for at, new in found.edits.items() if at not in dropped}
            found = found._replace(finding=replace(found.finding, fixable=False), edits=edits)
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


def _settled_markers(
    engines: Sequence[Engine],
    cuts: Sequence[Cut],
    fixable: Sequence[FindingWithEdits],
    left: dict[Place, str],
) -> Markers:
    """Adds headings to `left` until every include cuts where it did."""

    def text_of(path: Path) -> str:
        try:
            return site_that_read(path, engines).sources.text(path)
        except UnreadableError:  # A file that is only shown as code, in another encoding.
            return ""

    files = {cut.file for cut in cuts}
    candidates = [each for each in fixable if any(at.path in files for at in each.edits)]
    heading_of = {place: each.heading.place for each in candidates for place in each.edits}
    while True:
        going = (each for each in candidates if each.heading.place not in left)
        markers = Markers(cuts, {at: new for f in going for at, new in f.edits.items()}, text_of)
        harmful = list(markers.harmful())
        if not harmful:
            return markers
        for place, cut in harmful:
            left[heading_of[place]] = (
                f'the include at {cut.at} cuts at "{cut.marker}", and would cut elsewhere. '
                "Change the heading and the include together"
            )
