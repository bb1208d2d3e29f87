"""Works out every edit in memory, before any file is touched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from headingcase.findings import edited
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.run import Target
from headingcase.sites.site import Site

_MOST_ROUNDS = 20


@dataclass
class FileChange:
    path: Path
    site: Site
    edits: Edits = field(default_factory=dict)
    headings: dict[Place, Heading] = field(default_factory=dict)
    """The headings that change, as they were read."""


def plan_changes(targets: Sequence[Target]) -> list[FileChange]:
    changes: list[FileChange] = []
    taken: set[Path] = set()
    for target in targets:
        changes += _site_changes(target, taken)
        # A file in two sites follows the first, or two styles would undo each other for ever.
        taken |= {each.place.path for unit in target.loaded.units for each in unit.page.headings}
    return sorted(changes, key=lambda change: change.path)


def after(target: Target, changes: Sequence[FileChange]) -> Target:
    """The site as it would be read with the changes made."""
    edits: Mapping[Place, str] = {at: new for change in changes for at, new in change.edits.items()}
    touched = {place for change in changes for place in change.headings}
    loaded = target.loaded.with_headings(
        lambda page: (
            edited(each, edits) if each.place in touched else each for each in page.headings
        )
    )
    return replace(target, loaded=loaded)


def _site_changes(target: Target, taken: set[Path]) -> list[FileChange]:
    """Under `auto` and `consistent` a fix can shift the majority, so repeat until stable."""
    changes: dict[Path, FileChange] = {}
    current = target
    for _ in range(_MOST_ROUNDS):
        slips = [s for s in current.check().slips if s.edits and s.finding.path not in taken]
        if not slips:
            break
        for finding, heading, edits in slips:
            change = changes.setdefault(finding.path, FileChange(finding.path, target.loaded.site))
            change.edits |= edits
            change.headings.setdefault(heading.place, heading)
        current = after(target, list(changes.values()))
    return list(changes.values())
