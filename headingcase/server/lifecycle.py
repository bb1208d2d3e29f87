"""The order of messages that LSP requires, which pygls does not enforce."""

import json
from typing import Any

from lsprotocol import types
from pygls.protocol import LanguageServerProtocol

_NOT_STARTED = types.ErrorCodes.ServerNotInitialized, "initialize must be the first request"
_STARTED = types.ErrorCodes.InvalidRequest, "the server is already initialized"
_SHUT_DOWN = types.ErrorCodes.InvalidRequest, "the server has been shut down"


class Lifecycle(LanguageServerProtocol):
    """Answers a request that comes out of turn with an error, and drops such a notification."""

    is_started = False
    is_shut_down = False
    exit_code = 0
    """pygls discards the code of its own `sys.exit`."""

    def handle_message(self, message: Any) -> None:
        method = getattr(message, "method", None)
        if method == types.EXIT:
            self.exit_code = 0 if self.is_shut_down else 1
        elif method and (refusal := self._refusal(method)):
            if hasattr(message, "id"):
                self._refuse(message.id, *refusal)
            return
        self.is_started |= method == types.INITIALIZE
        self.is_shut_down |= method == types.SHUTDOWN
        super().handle_message(message)

    def _refusal(self, method: str) -> tuple[int, str] | None:
        if self.is_shut_down:
            return _SHUT_DOWN
        if method == types.INITIALIZE:
            return _STARTED if self.is_started else None
        return None if self.is_started else _NOT_STARTED

    def _refuse(self, request: int | str, code: int, reason: str) -> None:
        """pygls has no public method that sends a response."""
        assert self.writer
        answer = {
            "jsonrpc": self.VERSION,
            "id": request,
            "error": {"code": code, "message": reason},
        }
        body = json.dumps(answer).encode()
        self.writer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
