"""Works out every edit in memory, before any file is touched."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from headingcase.engine.engine import Engine
from headingcase.engine.workspace import Workspace
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.sites.site import Site

_MOST_ROUNDS = 20


@dataclass
class FileChange:
    path: Path
    site: Site
    edits: Edits = field(default_factory=dict)
    headings: dict[Place, Heading] = field(default_factory=dict)
    """The headings that change, as they were read."""


def plan_changes(workspace: Workspace) -> list[FileChange]:
    changes: list[FileChange] = []
    taken: set[Path] = set()
    for engine in workspace.engines:
        changes += _site_changes(workspace, engine, taken)
        # A file in two sites follows the first, or two styles would undo each other for ever.
        taken |= {heading.place.path for each in engine.loaded.pages for heading in each.headings}
    return sorted(changes, key=lambda change: change.path)


def all_edits(changes: Iterable[FileChange]) -> Edits:
    return {place: letter for change in changes for place, letter in change.edits.items()}


def _site_changes(workspace: Workspace, engine: Engine, taken: set[Path]) -> list[FileChange]:
    """Under `auto` and `consistent` a fix can shift the majority, so repeat until stable."""
    changes: dict[Path, FileChange] = {}
    current = engine
    for _ in range(_MOST_ROUNDS):
        reported = workspace.check_site(current).reported
        fixable = [each for each in reported if each.edits and each.finding.path not in taken]
        if not fixable:
            break
        for finding, heading, edits in fixable:
            change = changes.setdefault(finding.path, FileChange(finding.path, engine.site))
            change.edits |= edits
            change.headings.setdefault(heading.place, heading)
        current = engine.after(all_edits(changes.values()))
    return list(changes.values())
