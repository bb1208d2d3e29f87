"""Works out every edit in memory, before any file is touched."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from headingcase.engine.engine import Engine
from headingcase.engine.vetting import edit_bounds, site_that_read, vetted
from headingcase.engine.workspace import Workspace
from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.quote import Quote, with_quotes
from headingcase.sites.site import Site

_MOST_ROUNDS = 20


@dataclass
class FileChange:
    path: Path
    site: Site
    edits: Edits = field(default_factory=dict)
    headings: list[Heading] = field(default_factory=list)
    """The headings that change, as they were read."""
    is_tied: bool = False
    """The file has a heading, or a quote of one, that must change along with another file."""
    quotes: list[Quote] = field(default_factory=list)
    """What follows a heading in this file."""
    warnings: list[str] = field(default_factory=list)
    """What cannot follow. The plan's first change has them all."""


class Plan(NamedTuple):
    changes: list[FileChange]
    left: dict[Place, str]
    """The headings whose fix would do harm, each with the reason."""


class Followed(NamedTuple):
    findings: list[FindingWithEdits]
    left: dict[Place, str]
    quotes: list[Quote]
    warnings: list[str]


def plan_changes(workspace: Workspace) -> Plan:
    wanted: list[FindingWithEdits] = []
    site_of: dict[Path, Site] = {}
    for engine in workspace.engines:
        # A file in two sites follows the first, or two styles would undo each other for ever.
        wanted += _wanted(workspace, engine, set(site_of))
        read = (heading.place.path for each in engine.loaded.pages for heading in each.headings)
        site_of = dict.fromkeys(read, engine.site) | site_of
    return plan_of(workspace, wanted, site_of)


def plan_of(
    workspace: Workspace, wanted: Sequence[FindingWithEdits], site_of: Mapping[Path, Site]
) -> Plan:
    """A file that `site_of` lacks belongs to the first site that has read it."""
    findings, left, quotes, warnings = followed(workspace, wanted)
    changes: dict[Path, FileChange] = {}
    for found in (each for each in findings if each.edits):
        files = {place.path for place in found.edits}
        for file in files - changes.keys():
            site = site_of.get(file) or site_that_read(file, workspace.engines)
            changes[file] = FileChange(file, site)
        for place, letter in found.edits.items():
            changes[place.path].edits[place] = letter
            changes[place.path].is_tied |= len(files) > 1
        changes[found.finding.path].headings.append(found.heading)
    for quote in {each.at: each for each in quotes}.values():
        changes[quote.at.path].quotes.append(quote)
    if changes:
        changes[min(changes)].warnings = warnings
    return Plan([changes[file] for file in sorted(changes)], left)


def followed(workspace: Workspace, wanted: Sequence[FindingWithEdits]) -> Followed:
    """Adds the edits to all that quotes a heading. Only this resolves links."""
    engines = workspace.engines
    findings, left, markers = vetted(engines, wanted)
    going = [each for each in findings if each.edits]
    if not going:
        return Followed(findings, left, markers, [])
    from headingcase.fix.quotes.following import quotes_in  # A plain check never needs it.

    found = [quotes_in(engine, going, edit_bounds(engines)) for engine in engines]
    quotes = [quote for own, _ in found for quote in own]
    # An include may cut at a link's text too.
    findings, blocked, markers = vetted(engines, with_quotes(findings, quotes))
    if blocked:
        rest = [
            each._replace(edits={}) if each.heading.place in blocked else each for each in wanted
        ]
        result = followed(workspace, rest)
        return result._replace(left=result.left | blocked)
    warnings = [warning for _, own in found for warning in own]
    return Followed(findings, left, [*quotes, *markers], warnings)


def all_edits(changes: Iterable[FileChange | FindingWithEdits]) -> Edits:
    return {place: letter for change in changes for place, letter in change.edits.items()}


def _wanted(workspace: Workspace, engine: Engine, taken: set[Path]) -> list[FindingWithEdits]:
    """Under `auto` and `consistent` a fix can shift the majority, so repeat until stable."""
    wanted: dict[Place, FindingWithEdits] = {}
    current = engine
    for _ in range(_MOST_ROUNDS):
        reported = workspace.judge(current).reported
        fixable = [each for each in reported if each.edits and each.finding.path not in taken]
        if not fixable:
            break
        for found in fixable:
            first = wanted.get(found.heading.place, found)
            wanted[found.heading.place] = first._replace(
                finding=replace(first.finding, expected=found.finding.expected),
                edits=first.edits | found.edits,
            )
        current = engine.after(all_edits(wanted.values()))
    return list(wanted.values())
