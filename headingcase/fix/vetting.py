"""Decides which findings can be fixed with no harm to the site, and what must change with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import repository_of
from headingcase.engine.workspace import Workspace
from headingcase.fix.markers import Markers
from headingcase.model.finding import FindingWithEdits
from headingcase.model.page import Cut
from headingcase.model.place import Place


class Vetted(NamedTuple):
    findings: list[FindingWithEdits]
    """Their edits take in those of include markers. One that is left has none."""
    left: dict[Place, str]
    """Why each of these headings is left."""


def vetted(workspace: Workspace, findings: Sequence[FindingWithEdits]) -> Vetted:
    fixable = [each for each in findings if each.edits]
    if not fixable:
        return Vetted(list(findings), {})
    is_inside = _bounds(workspace)
    left = {
        each.heading.place: "outside the repository or the site"
        for each in fixable
        if not is_inside(each.finding.path)
    }
    left |= _duplicate_keys(fixable)
    cuts = [
        cut if is_inside(cut.at.path) else cut._replace(places=())
        for engine in workspace.engines
        for cut in engine.cuts()
    ]
    markers = _settled_markers(workspace, cuts, fixable, left)

    def final(found: FindingWithEdits) -> FindingWithEdits:
        if found.heading.place in left:
            return found._replace(finding=replace(found.finding, fixable=False), edits={})
        edits = dict(found.edits)
        for place in found.edits:
            edits |= markers.following.get(place, {})
        return found._replace(edits=edits)

    return Vetted([final(each) for each in findings], left)


def _bounds(workspace: Workspace) -> Callable[[Path], bool]:
    """A fix stays in the repository or, outside one, in the site, wherever links point."""
    tops: set[Path] = set()
    for site in (engine.site for engine in workspace.engines):
        repository = repository_of(site.root)
        tops |= {repository} if repository else {site.root, site.source}

    @cache
    def is_inside(path: Path) -> bool:
        below = (path.relative_to(top) for top in tops if path.is_relative_to(top))
        return any(".git" not in each.parts for each in below)

    return is_inside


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
    workspace: Workspace,
    cuts: Sequence[Cut],
    fixable: Sequence[FindingWithEdits],
    left: dict[Place, str],
) -> Markers:
    """Adds headings to `left` until every include cuts where it did."""

    def text_of(path: Path) -> str:
        try:
            return workspace.site_that_read(path).sources.text(path)
        except UnreadableError:  # A file that is only shown as code, in another encoding.
            return ""

    files = {cut.file for cut in cuts}
    candidates = [each for each in fixable if each.finding.path in files]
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
