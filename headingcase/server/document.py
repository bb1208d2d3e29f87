"""One open file with its findings, in the terms of the protocol."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types
from pygls.workspace import TextDocument

from headingcase.base.paths import real
from headingcase.base.sources import BOM, NEWLINE
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import OpenSite
from headingcase.fix.files import Files
from headingcase.fix.safety import Fix, Risk, assess
from headingcase.model.finding import Finding, WrongWord
from headingcase.model.place import Place, Splice

_SEVERITIES = {
    "info": types.DiagnosticSeverity.Information,
    "warning": types.DiagnosticSeverity.Warning,
    "error": types.DiagnosticSeverity.Error,
}


class Document:
    """An open file with its findings. Converts our places to the protocol's positions.

    A `Place` counts characters from 1, and leaves out a byte order mark. A position counts from 0
    in the client's code units (usually UTF-16), and includes the mark.
    """

    def __init__(
        self,
        file: Path,
        opened: OpenSite,
        buffers: Mapping[Path, TextDocument],
        client: types.ClientCapabilities,
    ) -> None:
        self.file, self.opened, self.site = file, opened, opened.site
        self._buffers, self._client = buffers, client
        self.result = opened.judge({file}.__contains__)
        self.marked = [
            *((each, each.finding) for each in self.result.wrong),
            *((each.only(each.doubts), each.doubt) for each in self.result.in_doubt),
        ]
        """Each finding or doubt, with the heading whose `corrections` are its words."""
        self.files = Files([self.site])
        self._codec = buffers[file].position_codec
        self._lines = cache(lambda file: NEWLINE.split(self._text(file))[::2])

    def diagnostics(self, findings: Iterable[Finding]) -> list[types.Diagnostic]:
        return [self._diagnostic(finding, word) for finding in findings for word in finding.words]

    def range(self, start: Place, end: Place) -> types.Range:
        return types.Range(self._position(start), self._position(end))

    def fixes(self, headings: Sequence[JudgedHeading], accepted: Risk) -> list[Fix]:
        fixes, self.files, _ = assess([self.opened], list(map(Fix.of, headings)), accepted)
        return fixes

    def edit(self, splices: Iterable[Splice]) -> types.WorkspaceEdit:
        edits: dict[Path, list[types.TextEdit]] = {}
        for start, end, text in splices:
            if "\n" in text and (newline := NEWLINE.search(self._text(start.path))):
                text = text.replace("\n", newline[0])
            edits.setdefault(start.path, []).append(types.TextEdit(self.range(start, end), text))
        supported = self._client.workspace and self._client.workspace.workspace_edit
        if supported and supported.document_changes:
            named = [types.TextDocumentEdit(self._identifier(file), edits[file]) for file in edits]
            return types.WorkspaceEdit(document_changes=named)
        return types.WorkspaceEdit({self._identifier(file).uri: edits[file] for file in edits})

    def _position(self, at: Place) -> types.Position:
        line = self._lines(at.path)[at.line - 1]
        before = line[: at.column - 1 + (at.line == 1 and line.startswith(BOM))]
        return types.Position(at.line - 1, self._codec.client_num_units(before))

    def _text(self, file: Path) -> str:
        if file in self._buffers:
            return self._buffers[file].source
        text = self.files.sources_of(file).exact_text(file)
        return text.removeprefix(BOM)  # As an editor will open it.

    def _identifier(self, file: Path) -> types.OptionalVersionedTextDocumentIdentifier:
        if buffer := self._buffers.get(file):
            return types.OptionalVersionedTextDocumentIdentifier(buffer.uri, buffer.version)
        # Start from the client's own URI, with its symbolic links and its spelling of a drive
        # letter, or the client may open the file a second time under another name.
        own = self._buffers[self.file]
        for depth, folder in enumerate(Path(own.path).parents, 1):
            if file.is_relative_to(real(folder)):
                below = quote(os.fsencode(file.relative_to(real(folder)).as_posix()))
                start = own.uri.rsplit("/", depth)[0]
                return types.OptionalVersionedTextDocumentIdentifier(f"{start}/{below}")
        return types.OptionalVersionedTextDocumentIdentifier(file.as_uri())

    def _diagnostic(self, finding: Finding, word: WrongWord) -> types.Diagnostic:
        start = Place(finding.path, word.line, word.column)
        return types.Diagnostic(
            self.range(start, start.right(len(word.word))),
            replace(finding, words=(word,)).message,
            types.DiagnosticSeverity.Hint if finding.doubt else _SEVERITIES[finding.severity],
            code=finding.style,
            source="headingcase",
        )
