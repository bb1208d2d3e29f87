"""Connects the open sites to an editor, through pygls."""

import asyncio
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from headingcase.base.paths import real
from headingcase.base.version import VERSION
from headingcase.server.actions import KINDS, SHOW_ADVICE, actions_at
from headingcase.server.document import Document
from headingcase.server.hover import hover_at
from headingcase.server.open_sites import OpenSites

_PAUSE_SECONDS = 0.01  # Debounce: the keystrokes typed during a check share the next one.
_WATCHED = "**/*.{md,rst,ipynb,py,toml,yml,yaml,json,txt,pages}"


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__(
            "headingcase", VERSION, text_document_sync_kind=types.TextDocumentSyncKind.Full
        )
        self.sites = OpenSites()
        self._uris: dict[Path, str] = {}
        self._said: set[str] = set()
        self._waiting: asyncio.TimerHandle | None = None

    def set_text(self, uri: str, text: str | None) -> None:
        """Record a buffer's text. None means that the editor closed the file."""
        if file := _file(uri):
            self._uris[file] = uri
            if text is None:
                self.sites.texts.pop(file, None)
                self._publish(uri, [])
            else:
                self.sites.texts[file] = text
            self.check_soon()

    def check_soon(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check)

    def current(self, uri: str) -> Document | None:
        self.sites.refresh()
        file = _file(uri)
        return self._document(file) if file else None

    def _check(self) -> None:
        """Check every open file, since new prose or settings can change any page's verdict."""
        self.sites.refresh()
        for file in self.sites.texts:
            document = self._document(file)
            found = (
                document.diagnostics(each.finding for each in document.marked) if document else []
            )
            self._publish(self._uris[file], found)
        self._say(self.sites.errors)

    def _say(self, errors: list[str]) -> None:
        """Show the first error and log later ones: each keystroke in a setting makes a new one."""
        for error in (each for each in errors if each not in self._said):
            kind, message = types.MessageType.Error, f"headingcase: {error}"
            if self._said:
                self.window_log_message(types.LogMessageParams(kind, message))
            else:
                self.window_show_message(types.ShowMessageParams(kind, message))
        self._said = set(errors)

    def _document(self, file: Path) -> Document | None:
        engine = self.sites.engine_of(file)
        codec = self.workspace.position_codec
        return Document(file, engine, self.sites.texts, codec, self._uri_of) if engine else None

    def _uri_of(self, file: Path) -> str:
        return self._uris.get(file) or file.as_uri()

    def _publish(self, uri: str, diagnostics: list[types.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics))


def _file(uri: str) -> Path | None:
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return real(path) if path else None


server = Server()


@server.feature(types.INITIALIZED)
def _initialized(_: types.InitializedParams) -> None:
    workspace = server.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions(
            [types.FileSystemWatcher(_WATCHED)]
        )
        registration = types.Registration(
            "files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options
        )
        server.client_register_capability(types.RegistrationParams([registration]))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: types.DidOpenTextDocumentParams) -> None:
    server.set_text(params.text_document.uri, params.text_document.text)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.set_text(uri, server.workspace.get_text_document(uri).source)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    server.set_text(params.text_document.uri, None)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(_: types.DidSaveTextDocumentParams) -> None:
    server.check_soon()


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    created = (each for each in params.changes if each.type == types.FileChangeType.Created)
    server.sites.note_created(filter(None, (_file(each.uri) for each in created)))
    server.check_soon()


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=KINDS))
def _code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    document, wanted = server.current(params.text_document.uri), params.context.only or [""]
    actions = actions_at(document, params.range) if document else ()
    return [each for each in actions if each.kind and each.kind.startswith(tuple(wanted))]


@server.command(SHOW_ADVICE)
def _show_advice(advice: str) -> None:
    kind = types.MessageType.Warning
    server.window_show_message(types.ShowMessageParams(kind, f"headingcase: {advice}"))


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    document = server.current(params.text_document.uri)
    return hover_at(document, params.position) if document else None
