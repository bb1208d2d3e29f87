"""Decides whether the fix of a finding is safe, unsafe or impossible. No other module does.

A fix is safe if everything that depends on the heading's text can change with it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import OpenSite
from headingcase.fix.files import Files
from headingcase.fix.references.search import Consequences, ReferenceSearch
from headingcase.fix.tooltips import has_tooltips, lost_tooltip
from headingcase.model.finding import Edits, Finding
from headingcase.model.heading import Heading
from headingcase.model.place import Place, Splice
from headingcase.model.reference import Insertion, Reference
from headingcase.sites.site import site_that_read


class Risk(IntEnum):
    SAFE = 0
    UNSAFE = 1
    """The fix would break something. `--unsafe-fixes` makes it, and so does a user who is asked."""
    UNKNOWN = 2
    """The settings are computed, so the finding itself may be wrong. Only an editor offers this."""
    IMPOSSIBLE = 3


class Obstacle(NamedTuple):
    risk: Risk
    reason: str


class Fix(NamedTuple):
    """A finding, with all that its fix writes. A fix that is not made has no edits."""

    heading: Heading
    finding: Finding
    edits: Edits
    """After `assess`, these include the edits to the heading's references, such as link texts."""
    obstacle: Obstacle | None = None
    references: Sequence[Reference] = ()
    insertions: Sequence[Insertion] = ()

    @classmethod
    def of(cls, judged: JudgedHeading) -> "Fix":
        return cls(judged.heading, *judged.finding_and_edits())

    @property
    def splices(self) -> list[Splice]:
        letters = [Splice(at, at.right(1), letter) for at, letter in self.edits.items()]
        return [*letters, *dict.fromkeys(Splice(at, at, text) for at, text, _ in self.insertions)]


class Assessment(NamedTuple):
    fixes: list[Fix]
    """One for each finding, in the same order."""
    files: Files
    notes: Sequence[str] = ()


def assess(
    sites: Sequence[OpenSite],
    fixes: Sequence[Fix],
    accepted: Risk = Risk.SAFE,
    *,
    links: bool = True,
) -> Assessment:
    """Find each fix's risk, and the references that must change with it.

    A fix whose risk is above `accepted` comes back with no edits. With `links=False` the search is
    quicker, but the edits to links may be missing. Such fixes can be reported, but must not be
    written.
    """
    files = Files([opened.site for opened in sites])
    obstacles: dict[Place, Obstacle] = {}

    def add(place: Place, obstacle: Obstacle) -> None:
        if place not in obstacles or obstacles[place].risk < obstacle.risk:
            obstacles[place] = obstacle

    def is_made(fix: Fix) -> bool:
        obstacle = obstacles.get(fix.heading.place) if obstacles else None
        return bool(fix.edits) and (obstacle is None or obstacle.risk <= accepted)

    fixes, partial = _without_unwritable_letters(fixes, files)
    for place, obstacle in _obstacles_in_own_site([f for f in fixes if f.edits], files):
        add(place, obstacle)
    consequences = Consequences([], [], {}, [])
    if to_make := list(filter(is_made, fixes)):
        search = ReferenceSearch(sites, [each.heading for each in to_make], files, links=links)
        for place, reason in _harms_to_pages(to_make, search.sites):
            add(place, Obstacle(Risk.UNSAFE, reason))
        # Dropping one fix can make another unsafe, if the two headings share an include marker or
        # a translation key. So repeat until no more fixes are dropped.
        while True:
            to_make = list(filter(is_made, to_make))
            consequences = search.consequences(
                {at: c for f in to_make for at, c in f.edits.items()}
            )
            owners = _owners(to_make, consequences.references) if consequences.harms else {}
            for edit, reason in consequences.harms.items():
                for place in owners[edit]:
                    add(place, Obstacle(Risk.UNSAFE, reason))
            if all(map(is_made, to_make)):
                break
    fixes = [each if is_made(each) else each._replace(edits={}) for each in fixes]
    return Assessment(
        _with_consequences(fixes, partial | obstacles, consequences), files, consequences.notes
    )


def _obstacles_in_own_site(fixes: Sequence[Fix], files: Files) -> Iterator[tuple[Place, Obstacle]]:
    obstacle_in = cache(lambda file: _obstacle_in(file, files))
    new_keys: dict[tuple[Path, tuple[str, ...]], set[str]] = defaultdict(set)
    for fix in fixes:
        heading, file = fix.heading, fix.finding.path
        if obstacle := obstacle_in(file):
            yield heading.place, obstacle
        if heading.sibling_keys:
            # A mapping keeps only one of two equal keys, so a page would leave the navigation.
            key = _recased_like(heading.source, fix.finding.text, fix.finding.expected)
            if key in heading.sibling_keys or key in new_keys[file, heading.sibling_keys]:
                reason = f'two labels beside each other would both be "{key}". Reword one'
                yield heading.place, Obstacle(Risk.IMPOSSIBLE, reason)
            new_keys[file, heading.sibling_keys].add(key)


def _obstacle_in(file: Path, files: Files) -> Obstacle | None:
    if not files.is_ours(file):
        return Obstacle(Risk.IMPOSSIBLE, "its file is outside the repository or the site")
    if computed := site_that_read(file, files.sites).computed:
        return Obstacle(Risk.UNKNOWN, f"{computed}, and only --build runs that code")
    return None


def _harms_to_pages(fixes: Sequence[Fix], sites: Sequence[OpenSite]) -> Iterator[tuple[Place, str]]:
    """The fixes that would change a URL or an anchor, or lose a tooltip, each with the reason.

    Every page that shows the heading is checked, since an included file can be on several.
    """
    edits_at = {each.heading.place: each.edits for each in fixes}
    files = {place.path for place in edits_at}
    for opened in sites:
        site = opened.site
        if not (site.has_cased_addresses or has_tooltips(site)):
            continue
        for page in opened.all_pages().values():
            if page.file not in files and files.isdisjoint(page.includes):
                continue
            for heading in (each for each in page.headings if each.place in edits_at):
                if site.is_in_url(heading, page):
                    yield heading.place, "the post's URL would change, and links to it would break"
                if site.has_cased_anchor(heading):
                    yield heading.place, "its anchor would change, and links to it would break"
                term = lost_tooltip(heading.pieces, page, site, edits_at[heading.place])
                if term and (heading.depth or heading.scope == "caption"):
                    yield heading.place, f'"{term}" would lose its tooltip'


def _without_unwritable_letters(
    fixes: Sequence[Fix], files: Files
) -> tuple[list[Fix], dict[Place, Obstacle]]:
    """Drop the edits to a word if the file's encoding lacks a new letter, such as Ÿ in Latin-1."""
    result, obstacles = [], {}
    for fix in fixes:
        for place, letter in () if fix.finding.expected.isascii() else fix.edits.items():
            if not files.can_encode(place.path, letter):
                reason = f'{files.encoding_of(place.path)} has no "{letter}", so that word stays'
                obstacles[fix.heading.place] = Obstacle(Risk.IMPOSSIBLE, reason)
                word = _places_of_word_at(place, fix)
                fix = fix._replace(edits={at: c for at, c in fix.edits.items() if at not in word})
        result.append(fix)
    return result, obstacles


def _places_of_word_at(place: Place, fix: Fix) -> set[Place]:
    for word in fix.finding.words:
        places = set(map(Place(place.path, word.line, word.column).right, range(len(word.word))))
        if place in places:
            return places
    return {place}


def _recased_like(source: str, text: str, expected: str) -> str:
    """Apply to `source` the changes of case that turn `text` into `expected`.

    `source` has the characters of `text` in order, perhaps with markup or spaces between.
    """
    letters, position = list(source), 0
    for old, new in zip(text, expected, strict=True):
        if (found := source.find(old, position)) >= 0:
            letters[found], position = new, found + 1
    return "".join(letters)


def _owners(fixes: Sequence[Fix], references: Sequence[Reference]) -> dict[Place, set[Place]]:
    """Map the place of each edit to the places of the headings that it is made for.

    A reference can depend on another, as a translation key does on a link's text. It must then come
    after that one in `references`.
    """
    owners: dict[Place, set[Place]] = defaultdict(set)
    for fix in fixes:
        for place in fix.edits:
            owners[place].add(fix.heading.place)
    for copy in (copy for reference in references for copy in reference.copies):
        owners[copy.at] |= owners[copy.source]
    return owners


def _with_consequences(
    fixes: Sequence[Fix], obstacles: dict[Place, Obstacle], needed: Consequences
) -> list[Fix]:
    if not (obstacles or needed.references or needed.insertions):
        return list(fixes)
    owners = _owners(fixes, needed.references)
    references: dict[Place, list[Reference]] = defaultdict(list)
    insertions: dict[Place, list[Insertion]] = defaultdict(list)
    copies: dict[Place, Edits] = defaultdict(dict)
    for reference in needed.references:
        for copy in reference.copies:
            for place in owners[copy.source]:
                copies[place][copy.at] = copy.letter
        for place in owners[reference.copies[0].source]:
            references[place].append(reference)
    for insertion in needed.insertions:
        for place in owners[insertion.cause]:
            insertions[place].append(insertion)

    def completed(fix: Fix) -> Fix:
        place, finding = fix.heading.place, fix.finding
        if obstacle := obstacles.get(place):
            finding = replace(
                finding,
                fixable=bool(fix.edits) and obstacle.risk < Risk.IMPOSSIBLE,
                unsafe=obstacle.reason if obstacle.risk is Risk.UNSAFE else None,
            )
        edits = fix.edits | copies.get(place, {})
        own = references.get(place, ()), insertions.get(place, ())
        return Fix(fix.heading, finding, edits, obstacle, *own)

    return list(map(completed, fixes))
