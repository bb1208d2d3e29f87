"""Connects the open sites to an editor, through pygls."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.workspace import TextDocument

from headingcase.base.errors import HeadingcaseError, internal_error
from headingcase.base.paths import real
from headingcase.base.sources import reading_unsaved
from headingcase.base.version import VERSION
from headingcase.server.actions import KINDS, SHOW_ADVICE, actions_at
from headingcase.server.document import Document
from headingcase.server.hover import hover_at
from headingcase.server.lifecycle import Lifecycle
from headingcase.server.open_sites import OpenSites

_PAUSE_SECONDS = 0.01  # Debounce: the keystrokes typed during a check share the next one.
_POLL_SECONDS = 2


class Server(LanguageServer):
    protocol: Lifecycle

    def __init__(self) -> None:
        whole_text = types.TextDocumentSyncKind.Full
        super().__init__("headingcase", VERSION, whole_text, protocol_cls=Lifecycle)
        self.sites = OpenSites()
        self.buffers: dict[str, tuple[Path, TextDocument]] = {}
        """The open files by URI, with the most recently edited one last.

        Two URIs can refer to the same file through a symbolic link.
        """
        self._reported_errors: set[str] = set()
        self._reported_failures: set[str] = set()
        self._pending_check: asyncio.TimerHandle | None = None

    def check_soon(self) -> None:
        if self._pending_check:
            self._pending_check.cancel()
        self._pending_check = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._check)

    def look_at_disk(self) -> None:
        if self.buffers and self.sites.look_at_disk():
            self.check_soon()

    def document(self, uri: str) -> Document | None:
        if uri not in self.buffers:
            return None
        file, own = self.buffers[uri]
        buffers = dict(self.buffers.values()) | {file: own}
        self.sites.update({path: buffer.source for path, buffer in buffers.items()})
        opened = self.sites.site_of(file)
        return Document(file, opened, buffers, self.client_capabilities) if opened else None

    @contextmanager
    def surviving_failure(self) -> Iterator[None]:
        """The last resort: tell the user of an exception, once, and go on."""
        try:
            yield
        except Exception as error:
            self.sites.forget()  # A site that is half updated could give edits at wrong places.
            is_expected = isinstance(error, HeadingcaseError | OSError)
            failure = str(error) if is_expected else internal_error(error)
            self._report([failure], self._reported_failures)
            self._reported_failures.add(failure)

    def _check(self) -> None:
        """Check every open file, since new prose or settings can change any page's verdict."""
        self.sites.look_at_disk()
        for uri, (_, buffer) in self.buffers.items():
            found = []
            with self.surviving_failure():
                if document := self.document(uri):
                    found = document.diagnostics(each for _, each in document.marked)
            params = types.PublishDiagnosticsParams(uri, found, buffer.version)
            self.text_document_publish_diagnostics(params)
        errors = self.sites.errors
        self._report(errors, self._reported_errors)
        self._reported_errors = set(errors)

    def _report(self, errors: list[str], earlier: set[str]) -> None:
        """Show new errors in a popup, or only log them if there are `earlier` ones.

        Each keystroke in a half-typed setting can give a different error, and would open a popup.
        """
        for error in (each for each in errors if each not in earlier):
            kind, message = types.MessageType.Error, f"headingcase: {error}"
            if earlier:
                self.window_log_message(types.LogMessageParams(kind, message))
            else:
                self.window_show_message(types.ShowMessageParams(kind, message))


server = Server()


@server.feature(types.INITIALIZED)
def _poll(params: types.InitializedParams) -> None:
    asyncio.get_running_loop().call_later(_POLL_SECONDS, _poll, params)
    server.look_at_disk()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _edited(params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    if (uri := params.text_document.uri).startswith("file:"):
        buffer = server.workspace.get_text_document(uri)
        server.buffers.pop(uri, None)
        server.buffers[uri] = real(buffer.path), buffer
        server.check_soon()


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    if server.buffers.pop(uri := params.text_document.uri, None):
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        server.check_soon()


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _written(_: types.DidSaveTextDocumentParams | types.DidChangeWatchedFilesParams) -> None:
    server.check_soon()


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=KINDS))
def _code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    server.look_at_disk()
    actions = []
    with server.surviving_failure():
        if document := server.document(params.text_document.uri):
            with reading_unsaved(server.sites.texts):
                actions = list(actions_at(document, params.range))
    # Kinds form a hierarchy: asking for `source` also asks for `source.fixAll.headingcase`.
    wanted = tuple(f"{kind}." if kind else "" for kind in params.context.only or [""])
    return [each for each in actions if f"{each.kind}.".startswith(wanted)]


@server.command(SHOW_ADVICE)
def _show_advice(advice: str) -> None:
    kind = types.MessageType.Warning
    server.window_show_message(types.ShowMessageParams(kind, f"headingcase: {advice}"))


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    server.look_at_disk()
    with server.surviving_failure():
        if document := server.document(params.text_document.uri):
            return hover_at(document, params.position)
    return None
