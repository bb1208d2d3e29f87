"""Writes the files of a review, and remembers their old bytes, so that a write can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from headingcase.base.paths import real
from headingcase.base.writing import Write, replace_file, write_all
from headingcase.engine.workspace import Workspace
from headingcase.fix import rewrite
from headingcase.fix.plan import changes_of
from headingcase.fix.safety import Assessment, Risk, assess
from headingcase.model.finding import FindingWithEdits
from headingcase.model.place import Place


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

    def assess(self, wanted: Sequence[FindingWithEdits], accepted: Risk) -> Assessment:
        while self._outdated:
            path = self._outdated.pop()
            for engine in self.workspace.engines:
                engine.steps.read_again(path)
        return assess(self.workspace.engines, wanted, accepted)

    def write(self, assessment: Assessment) -> None:
        changes = [
            replace(each, edits={self._moved(at): letter for at, letter in each.edits.items()})
            for each in changes_of(assessment)
        ]
        writes = rewrite.writes_of(changes)
        write_all(writes)
        self.writes += writes
        for write in writes:
            self._reload(write.path)

    def go_back_to(self, length: int) -> None:
        """If one of the files has changed since, none is restored."""
        undone = self.writes[length:]
        write_all(each.reversed() for each in reversed(undone))
        del self.writes[length:]
        for write in undone:
            self._reload(write.path)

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
