"""Types into a page through the language server, and times the diagnostics."""

import json
import subprocess
import time

from benchmarks.sites import new_section


def waits(site, files):
    """Seconds from each change to its diagnostics. A change adds three characters."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["headingcase", "server"], cwd=site, **pipes) as server:
        _send(server, "initialize", {"processId": None, "capabilities": {}}, id=1)
        _send(server, "initialized", {})
        seconds = [each for file in files for each in _type_into(server, file)]
        server.terminate()
    return seconds


def _type_into(server, file):
    text, typed = file.read_text("utf-8"), new_section(file.suffix, 1)
    document = {"uri": file.as_uri(), "version": 0}
    opened = document | {"languageId": "markdown", "text": text}
    _send(server, "textDocument/didOpen", {"textDocument": opened})
    _diagnostics(server)
    for length in range(3, len(typed), 3):
        change = {"textDocument": document, "contentChanges": [{"text": text + typed[:length]}]}
        started = time.perf_counter()
        _send(server, "textDocument/didChange", change)
        _diagnostics(server)
        yield time.perf_counter() - started
    _send(server, "textDocument/didClose", {"textDocument": document})
    _diagnostics(server)


def _send(server, method, params, **more):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
    server.stdin.flush()


def _diagnostics(server):
    while True:
        headers = dict(line.split(b":") for line in iter(server.stdout.readline, b"\r\n"))
        message = json.loads(server.stdout.read(int(headers[b"Content-Length"])))
        if message.get("method") == "textDocument/publishDiagnostics":
            return message["params"]["diagnostics"]
