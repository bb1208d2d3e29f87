"""Messages out of turn, the exit code, and bugs. A well-behaved client library sends no such thing."""

import json
import os
import subprocess
import sys

import pytest

from headingcase.base.errors import TRACEBACK_VARIABLE
from tests.project import mkdocs_yml

SITE = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Bad Heading\n", "docs/b.md": "# Bad Slip\n"}
START = {"processId": None, "rootUri": None, "capabilities": {}}
AT = {"line": 0, "character": 7}
BUG_IN_ONE_FILE = """
from headingcase.server.document import Document
real = Document.__init__
def broken(self, file, *others):
    [].pop() if file.name == "a.md" else real(self, file, *others)
Document.__init__ = broken
"""


class Talk:
    def __init__(self, project, code):
        self.project, self.heard = project.write(SITE), []
        self.process = subprocess.Popen(
            [sys.executable, "-c", f"{code}\nfrom headingcase.cli import main; main()", "server"],
            env={**os.environ, TRACEBACK_VARIABLE: ""},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def tell(self, method, params=None, **more):
        message = {"jsonrpc": "2.0", "method": method, **more}
        body = json.dumps(message | ({} if params is None else {"params": params})).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def hear(self):
        headers = list(iter(lambda: self.process.stdout.readline().strip(), b""))
        self.heard.append(json.loads(self.process.stdout.read(int(headers[0].split()[1]))))
        return self.heard[-1]

    def ask(self, method, params=None):
        self.tell(method, params, id=0)
        return next(each for each in iter(self.hear, None) if "id" in each)

    def document(self, name):
        return {"uri": (self.project.root / name).as_uri()}

    def open(self, name):
        item = {"languageId": "markdown", "version": 1, "text": self.project.read(name)}
        self.tell("textDocument/didOpen", {"textDocument": self.document(name) | item})

    def hover(self, name):
        return self.ask("textDocument/hover", {"textDocument": self.document(name), "position": AT})

    def exit(self):
        self.tell("exit")
        assert b"Traceback" not in self.process.communicate(timeout=60)[1]
        return self.process.returncode


@pytest.fixture
def talk(project, request):
    talk = Talk(project, getattr(request, "param", ""))
    with talk.process:
        yield talk
        talk.process.kill()


def test_only_the_messages_between_initialize_and_shutdown_count(talk):
    talk.open("docs/a.md")
    assert talk.hover("docs/a.md")["error"]["code"] == -32002
    assert talk.ask("shutdown")["error"]["code"] == -32002
    assert "capabilities" in talk.ask("initialize", START)["result"]
    assert talk.ask("initialize", START)["error"]["code"] == -32600
    assert talk.hover("docs/a.md")["result"] is None
    assert all("id" in each for each in talk.heard)
    talk.open("docs/a.md")
    assert talk.hover("docs/a.md")["result"]
    assert talk.ask("shutdown")["result"] is None
    assert talk.hover("docs/a.md")["error"]["code"] == -32600
    assert talk.exit() == 0


@pytest.mark.parametrize("is_started", [False, True])
def test_exit_without_shutdown_is_a_failure(talk, is_started):
    if is_started:
        talk.ask("initialize", START)
    assert talk.exit() == 1


@pytest.mark.parametrize("talk", [BUG_IN_ONE_FILE], ids=["bug"], indirect=True)
def test_a_bug_is_reported_once_and_the_other_files_are_checked(talk):
    talk.ask("initialize", START)
    talk.open("docs/a.md")
    talk.open("docs/b.md")
    assert talk.hover("docs/a.md")["result"] is None
    request = {"textDocument": talk.document("docs/a.md"), "context": {"diagnostics": []}}
    actions = talk.ask("textDocument/codeAction", request | {"range": {"start": AT, "end": AT}})
    assert actions["result"] == []
    while not any(each.get("params", {}).get("diagnostics") for each in talk.heard):
        talk.hear()
    (popup,) = (each for each in talk.heard if each.get("method", "").startswith("window/"))
    assert "internal error (IndexError: pop from empty list)" in popup["params"]["message"]
    talk.ask("shutdown")
    assert talk.exit() == 0
