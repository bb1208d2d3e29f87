"""Runs each command, in each style, on one clone."""

import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, field

from evaluation.cloning import Clone
from evaluation.runs import Run
from evaluation.versions import PACKAGE, PYTHON, Version

STYLES = ("sentence", "headline")

COMMANDS = {
    "check": ("check", "--format", "json", "--doubts", "list"),
    "check --diff": ("check", "--diff"),
    "survey": ("survey",),
    "review --list": ("review", "--list"),
}
"""None may write in the clone, or have --build, which runs the site's code."""


@dataclass(frozen=True)
class Runner:
    timeout: float
    interrupted: threading.Event = field(default_factory=threading.Event)
    """Ends the runs of every thread."""

    def run_all(self, version: Version, clone: Clone) -> list[Run]:
        with tempfile.TemporaryDirectory(prefix="headingcase-cache-") as cache:
            environment = {**version.environment, "HEADINGCASE_CACHE_DIR": cache}
            return [
                self._run(command, style, clone, environment)
                for style in STYLES
                for command in COMMANDS
            ]

    def _run(self, command: str, style: str, clone: Clone, environment: dict[str, str]) -> Run:
        with subprocess.Popen(
            [*PYTHON, "-m", PACKAGE, *COMMANDS[command], "--style", style, clone.repository.path],
            cwd=clone.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,  # So that its workers can be ended with it.
        ) as process:
            has_ended = self._wait(process)
            if not has_ended:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            stdout, stderr = (each.decode(errors="replace") for each in process.communicate())
        if self.interrupted.is_set():
            raise KeyboardInterrupt
        return Run(command, style, process.returncode if has_ended else None, stdout, stderr)

    def _wait(self, process: subprocess.Popen[bytes]) -> bool:
        deadline = time.monotonic() + self.timeout
        while time.monotonic() < deadline and not self.interrupted.is_set():
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.communicate(timeout=0.2)
                return True
        return False
