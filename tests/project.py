"""A folder of files, and the real programs that run in it."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import threading
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

import pytest

import headingcase
from headingcase.base.writing import write_all
from headingcase.cli import commands
from headingcase.cli.flags import flag_layer
from headingcase.engine.workspace import open_workspace
from headingcase.fix import rewrite
from headingcase.fix.plan import changes_of, fix_all

REPOSITORY = Path(__file__).parent.parent
MKDOCS = os.environ.get("MKDOCS_PROGRAM", "mkdocs")

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")

_ENVIRONMENT = {"NO_COLOR": "1", "PYTHONDONTWRITEBYTECODE": "1"}
_WARNING = re.compile(
    r"^(?:(\S.*?):(\d+): (?:WARNING|ERROR): |(?:WARNING|ERROR) +- +headingcase: (.*?):(\d+): )"
    r'".*" should be ',
    re.MULTILINE,
)


def cases(table, slow):
    """The values of `table` as parameters, named by their keys. Those in `slow` get that mark."""
    assert set(slow) <= set(table)
    return [
        pytest.param(value, id=name, marks=[pytest.mark.slow] * (name in slow))
        for name, value in table.items()
    ]


def title(text, adornment="="):
    return f"{text}\n{adornment * max(len(text), 4)}\n\n"


def conf(*lines, extensions=("myst_parser",), style="sentence"):
    head = [f"extensions = {[*extensions, 'sphinx_headingcase']!r}"]
    return "\n".join([*head, *([f"headingcase_style = {style!r}"] if style else []), *lines, ""])


def mkdocs_yml(*lines, options="style: sentence"):
    return "\n".join(["site_name: Demo", "plugins:", f"  - headingcase: {{{options}}}", *lines, ""])


def _stream(text=""):
    """Like a pipe, once `main` has prepared it."""
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", "backslashreplace")


class Result:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err
        self.text = self.out + self.err
        assert "Traceback" not in self.text, self.text

    @property
    def places(self):
        """Where a build warned."""
        return sorted(f"{a or c}:{b or d}" for a, b, c, d in _WARNING.findall(self.text))


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        return self

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def git(self, *arguments):
        identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.invalid"]
        command = ["git", *identity, *map(str, arguments)]
        subprocess.run(command, cwd=self.root, capture_output=True, check=True)

    def commit(self, files=None):
        """Write the files, and commit all changes to a real repository."""
        self.write(files or {})
        self.git("init", "--initial-branch=main")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Edit")
        return self

    def snapshot(self):
        files = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}

    def module(self, *arguments, **options):
        return self._process(sys.executable, "-m", *arguments, **options)

    def script(self, name, *arguments):
        """A program of this environment, which finds the environment's other programs too."""
        path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
        return self._process(shutil.which(name, path=path) or name, *arguments, env={"PATH": path})

    def _process(self, *arguments, cwd=".", env=None, **options):
        process = subprocess.run(
            list(map(str, arguments)),
            cwd=self.root / cwd,
            env={**os.environ, **_ENVIRONMENT, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
            **options,
        )
        return Result(process.returncode, process.stdout, process.stderr)

    def run(self, *arguments, process=False, **options):
        """The command, in this process unless the test needs another.

        It does with `process=True`, with an option that only `subprocess.run` has, and in a
        thread, since threads share the working directory and the streams.
        """
        in_thread = threading.current_thread() is not threading.main_thread()
        if process or in_thread or options.keys() - {"cwd", "env", "input"}:
            return self.module("headingcase", *arguments, **options)
        return self._run_here(arguments, **options)

    def _run_here(self, arguments, cwd=".", env=None, input=""):
        stdin, stdout, stderr = _stream(input), _stream(), _stream()
        with (
            chdir(self.root / cwd),
            patch.dict(os.environ, {**_ENVIRONMENT, **(env or {})}),
            patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
            patch.object(os, "cpu_count", lambda: 1),  # Or a slow run would fork pytest.
            pytest.raises(SystemExit) as ending,
        ):
            commands(list(map(str, arguments)), prog_name="headingcase")
        stdout.seek(0)
        stderr.seek(0)
        return Result(ending.value.code, stdout.read(), stderr.read())

    def findings(self, *arguments, **options):
        result = self.run("check", *arguments, "--format", "json", **options)
        assert result.status in (0, 1), result.err
        return json.loads(result.out)

    def places(self, *arguments, **options):
        return sorted(f"{f['path']}:{f['line']}" for f in self.findings(*arguments, **options))

    def check(self, **options):
        """Through the Python API."""
        return headingcase.check(self.root, **options)

    def expected(self, **options):
        return [finding.expected for finding in self.check(**options)]

    def sphinx(self, *flags, source="docs"):
        output = self.root.parent / "built"
        return self.module("sphinx", "-b", "dummy", "--keep-going", *flags, source, output)

    def mkdocs(self, *flags, **options):
        output = self.root.parent / "built"
        return self.module(MKDOCS, "build", "-t", "mkdocs", "-d", output, *flags, **options)

    def assert_one_verdict(self, build, fixes, *flags):
        """The build and the command name the places in `fixes`; a fix changes only those letters.

        `fixes` maps "path:line" to the text before and after.
        """
        assert build().places == sorted(fixes)
        assert self.places() == sorted(fixes)
        wanted = self.snapshot()
        for place, (before, after) in fixes.items():
            name, line = place.rsplit(":", 1)
            lines = wanted[name].split(b"\n")
            assert before.encode() in lines[int(line) - 1]
            lines[int(line) - 1] = lines[int(line) - 1].replace(before.encode(), after.encode())
            wanted[name] = b"\n".join(lines)
        assert self.run("check", "--fix", *flags).status == 0
        assert self.snapshot() == wanted
        assert build().places == []


def fix_in_process(project, style, **options):
    """What `--fix` does, without its reports, and with any setting that a flag can carry."""
    workspace = open_workspace([project.root], flag_layer(style=style, **options))
    write_all(rewrite.writes_of(changes_of(fix_all(workspace))))


def notebook(*cells, **layout):
    """Each cell is Markdown, or else a pair of code and its output."""

    def cell(number, content):
        common = {"id": f"cell{number}", "metadata": {}}
        if isinstance(content, str):
            return {"cell_type": "markdown", **common, "source": content.splitlines(True)}
        outputs = [{"output_type": "stream", "name": "stdout", "text": content[1]}]
        run = {"execution_count": 1, "outputs": outputs}
        return {"cell_type": "code", **common, **run, "source": content[0]}

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    data = {
        "cells": [cell(number, content) for number, content in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
    }
    return json.dumps(data | {"nbformat": 4, "nbformat_minor": 5}, **({"indent": 1} | layout))
