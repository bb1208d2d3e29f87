"""One open file with its findings, in the terms of the protocol."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from headingcase.base.sources import read_text, reading_unsaved
from headingcase.engine.engine import Engine
from headingcase.engine.workspace import Workspace
from headingcase.fix.configuring import Hunk
from headingcase.fix.keeping import Splice
from headingcase.model.finding import Finding, WrongWord
from headingcase.model.place import Place
from headingcase.sites.selection import Selection

_SEVERITIES = {
    "info": types.DiagnosticSeverity.Information,
    "warning": types.DiagnosticSeverity.Warning,
    "error": types.DiagnosticSeverity.Error,
}


class Document:
    def __init__(
        self,
        file: Path,
        engine: Engine,
        unsaved: dict[Path, str],
        codec: PositionCodec,
        uri_of: Callable[[Path], str],
    ) -> None:
        self.file, self.engine = file, engine
        self.workspace = Workspace([engine], Selection(frozenset({file}), ()))
        self.checked = self.workspace.check()
        self.marked = [*self.checked.reported, *self.checked.doubts]
        self.unsaved, self._codec, self._uri_of = unsaved, codec, uri_of
        self.lines_of = cache(self._lines_of)

    def diagnostics(self, findings: Iterable[Finding]) -> list[types.Diagnostic]:
        return [self._diagnostic(finding, word) for finding in findings for word in finding.words]

    def range(self, at: Place, length: int) -> types.Range:
        line = self.lines_of(at.path)[at.line - 1]
        start, end = (
            types.Position(at.line - 1, self._codec.client_num_units(line[:column]))
            for column in (at.column - 1, at.column - 1 + length)
        )
        return types.Range(start, end)

    def place(self, position: types.Position) -> Place:
        at = self._codec.position_from_client_units(self.lines_of(self.file), position)
        return Place(self.file, at.line + 1, at.character + 1)

    def edit(self, splices: Iterable[Splice]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for at, text, replaces in splices:
            edit = types.TextEdit(self.range(at, replaces), text)
            changes.setdefault(self._uri_of(at.path), []).append(edit)
        return types.WorkspaceEdit(changes)

    def edit_lines(self, hunk: Hunk) -> types.WorkspaceEdit:
        span = types.Range(types.Position(hunk.start, 0), types.Position(hunk.stop, 0))
        edit = types.TextEdit(span, "".join(hunk.lines))
        return types.WorkspaceEdit({self._uri_of(hunk.file): [edit]})

    def _lines_of(self, file: Path) -> list[str]:
        if file in self.engine.site.sources:
            return self.engine.site.sources.text(file).split("\n")
        with reading_unsaved(self.unsaved):
            return read_text(file).split("\n")

    def _diagnostic(self, finding: Finding, word: WrongWord) -> types.Diagnostic:
        return types.Diagnostic(
            self.range(Place(finding.path, word.line, word.column), len(word.word)),
            replace(finding, words=(word,)).message,
            types.DiagnosticSeverity.Hint if finding.doubt else _SEVERITIES[finding.severity],
            code=finding.style,
            source="headingcase",
        )
