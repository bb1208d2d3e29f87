"""Writes the files of a review, and remembers their old bytes, so that a write can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from headingcase.base.paths import real
from headingcase.base.writing import replace_file
from headingcase.engine.workspace import Workspace
from headingcase.fix import rewrite
from headingcase.fix.hazards import hazards
from headingcase.fix.plan import Plan, plan_of
from headingcase.model.finding import FindingWithEdits
from headingcase.model.place import Place


class Write(NamedTuple):
    path: Path
    before: bytes | None
    after: bytes


class Journal:
    def __init__(self, workspace: Workspace, warn: Callable[..., None]) -> None:
        self.workspace, self.warn = workspace, warn
        self.writes: list[Write] = []
        self._sources = [engine.site.sources for engine in workspace.engines]
        self._outdated: set[Path] = set()
        """The files that the engines must read again before they vet another fix."""

    def put(self, path: Path, text: str) -> None:
        """Write a settings file or a baseline."""
        path, after = real(path), text.encode(errors="backslashreplace")
        as_read = (each.as_read(path)[0] for each in self._sources if path in each)
        before = next(as_read, path.read_bytes() if path.exists() else None)
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, after, before)
        self.writes.append(Write(path, before, after))
        self._reload(path)

    def fix(self, wanted: Sequence[FindingWithEdits]) -> Plan:
        while self._outdated:
            path = self._outdated.pop()
            for engine in self.workspace.engines:
                engine.steps.read_again(path)
        plan = plan_of(self.workspace, wanted, {})
        self.warn(*(f"{place}: not fixed: {why}." for place, why in plan.left.items()))
        self.warn(*hazards(plan.changes))
        changes = [
            replace(each, edits={self._moved(at): letter for at, letter in each.edits.items()})
            for each in plan.changes
        ]
        rewrite.write(changes)
        for change in changes:
            before = change.site.sources.as_read(change.path)[0]
            self.writes.append(Write(change.path, before, change.path.read_bytes()))
            self._reload(change.path)
        return plan

    def go_back_to(self, length: int) -> None:
        while len(self.writes) > length:
            path, before, after = self.writes[-1]
            replace_file(path, before or b"", after)  # This fails if the file has changed since.
            if before is None:
                path.unlink()
            self.writes.pop()
            self._reload(path)

    def _reload(self, path: Path) -> None:
        for sources in (each for each in self._sources if path in each):
            encoding = sources.as_read(path)[1]
            sources.forget(path)
            sources.text(path, encoding)
            self._outdated.add(path)

    def _moved(self, place: Place) -> Place:
        """A new setting in `mkdocs.yml` moves the navigation labels below it."""
        own = [each for each in self.writes if each.path == place.path]
        if not own:
            return place
        old, new = (
            (data or b"").decode(errors="replace").lower().split("\n")
            for data in (own[0].before, own[-1].after)
        )
        is_below = old[: place.line] != new[: place.line]
        return place._replace(line=place.line + len(new) - len(old)) if is_below else place
