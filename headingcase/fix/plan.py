"""Works out every change to every file in memory, before any file is touched."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.engine.engine import Engine
from headingcase.engine.workspace import Workspace
from headingcase.fix.safety import Assessment, Risk, assess
from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.place import Place
from headingcase.model.reference import ReferenceKind

_MOST_ROUNDS = 20


@dataclass
class FileChange:
    path: Path
    sources: Sources
    edits: Edits = field(default_factory=dict)
    insertions: set[tuple[Place, str]] = field(default_factory=set)
    headings: int = 0
    references: dict[Place, ReferenceKind] = field(default_factory=dict)
    is_tied: bool = False
    """The file has a heading, or a reference to one, that must change along with another file."""


def fix_all(workspace: Workspace, accepted: Risk = Risk.SAFE) -> Assessment:
    """The fixes of all the selected findings."""
    wanted: list[FindingWithEdits] = []
    taken: set[Path] = set()
    for engine in workspace.engines:
        # A file in two sites follows the first, or two styles would undo each other for ever.
        wanted += _until_stable(workspace, engine, taken)
        taken |= {heading.place.path for each in engine.loaded.pages for heading in each.headings}
    return assess(workspace.engines, wanted, accepted)


def changes_of(assessment: Assessment) -> list[FileChange]:
    changes: dict[Path, FileChange] = {}
    for found, _, references, insertions in assessment.fixes:
        files = {place.path for place in (*found.edits, *(each.at for each in insertions))}
        for file in files:
            if file not in changes:
                changes[file] = FileChange(file, assessment.files.sources_of(file))
            changes[file].is_tied |= len(files) > 1
        for place, letter in found.edits.items():
            changes[place.path].edits[place] = letter
        for reference in references:
            changes[reference.at.path].references[reference.at] = reference.kind
        for at, text, _ in insertions:
            changes[at.path].insertions.add((at, text))
            changes[at.path].references[at] = "translation"
        if found.edits:
            changes[found.finding.path].headings += 1
    return [changes[file] for file in sorted(changes)]


def all_edits(changes: Iterable[FileChange | FindingWithEdits]) -> Edits:
    return {place: letter for change in changes for place, letter in change.edits.items()}


def _until_stable(workspace: Workspace, engine: Engine, taken: set[Path]) -> list[FindingWithEdits]:
    """Under `auto` and `consistent` a fix can shift the majority, and so bring new findings."""
    wanted: dict[Place, FindingWithEdits] = {}
    current = engine
    for _ in range(_MOST_ROUNDS):
        reported = workspace.judge(current).reported
        fixable = [each for each in reported if each.edits and each.finding.path not in taken]
        if not fixable:
            break
        for found in fixable:
            first = wanted.setdefault(found.heading.place, found)
            if first is not found:
                both = first.edits.keys() & found.edits  # A letter that changes twice is as it was.
                edits = first.edits | found.edits
                wanted[found.heading.place] = first._replace(
                    finding=replace(first.finding, expected=found.finding.expected),
                    edits={at: letter for at, letter in edits.items() if at not in both},
                )
        current = engine.after(all_edits(wanted.values()))
    return list(wanted.values())
