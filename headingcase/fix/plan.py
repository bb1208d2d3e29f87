"""Works out every change to every file in memory, before any file is touched."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.engine.open_site import FileFilter, OpenSite
from headingcase.engine.workspace import Workspace
from headingcase.fix.safety import Assessment, Fix, Risk, assess
from headingcase.model.finding import Edits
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
    """A fix edits both this file and another, such as a heading here and a link to it there. Such
    files are written together or not at all.
    """


def fix_all(workspace: Workspace, accepted: Risk = Risk.SAFE) -> Assessment:
    """The fixes of all the selected findings."""
    wanted: list[Fix] = []
    taken: set[Path] = set()
    for opened in workspace.sites:
        wanted += _until_stable(opened, workspace.selected_in(opened), taken)
        if opened is not workspace.sites[-1]:
            # Only the first site fixes a file that several sites share. Otherwise two sites with
            # different styles would undo each other's fixes on every run.
            taken |= {h.place.path for page in opened.configured_pages() for h in page.headings}
    return assess(workspace.sites, wanted, accepted)


def changes_of(assessment: Assessment) -> list[FileChange]:
    changes: dict[Path, FileChange] = {}
    for _, finding, edits, _, references, insertions in assessment.fixes:
        files = {place.path for place in (*edits, *(each.at for each in insertions))}
        for file in files:
            if file not in changes:
                changes[file] = FileChange(file, assessment.files.sources_of(file))
            changes[file].is_tied |= len(files) > 1
        for place, letter in edits.items():
            changes[place.path].edits[place] = letter
        for reference in references:
            changes[reference.at.path].references[reference.at] = reference.kind
        for at, text, _ in insertions:
            changes[at.path].insertions.add((at, text))
            changes[at.path].references[at] = "translation"
        if edits:
            changes[finding.path].headings += 1
    return [changes[file] for file in sorted(changes)]


def _until_stable(opened: OpenSite, only: FileFilter | None, taken: set[Path]) -> list[Fix]:
    """Fix the site in memory and check it again, until no fixable finding is left.

    One round is not always enough. For example, `auto` and `consistent` follow the majority of the
    headings, and a fix can change that majority. Files in `taken` are left alone.
    """
    wanted: dict[Place, Fix] = {}
    for _ in range(_MOST_ROUNDS):
        found = map(Fix.of, opened.judge(only).wrong)
        fixes = [each for each in found if each.edits and each.finding.path not in taken]
        if not fixes:
            break
        for fix in fixes:
            earlier = wanted.get(fix.heading.place)
            wanted[fix.heading.place] = _combined(earlier, fix) if earlier else fix
        opened = opened.with_changes(_texts_after(fixes, opened.site.sources))
    return list(wanted.values())


def _combined(first: Fix, second: Fix) -> Fix:
    """Merge two rounds' fixes of one heading. A letter that both flip needs no edit."""
    once = first.edits.keys() ^ second.edits.keys()
    edits = {at: letter for at, letter in (first.edits | second.edits).items() if at in once}
    return Fix(first.heading, replace(first.finding, expected=second.finding.expected), edits)


def _texts_after(fixes: Iterable[Fix], sources: Sources) -> dict[Path, str]:
    files: dict[Path, list[str]] = {}
    for (path, line, column), letter in (edit for fix in fixes for edit in fix.edits.items()):
        if path not in files:
            files[path] = sources.text(path).split("\n")
        old = files[path][line - 1]
        files[path][line - 1] = old[: column - 1] + letter + old[column:]
    return {path: "\n".join(lines) for path, lines in files.items()}
