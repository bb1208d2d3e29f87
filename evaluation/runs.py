"""What one run of the command gave, and whether that is a crash."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

Entry = dict[str, Any]
"""A finding or a doubt, in the JSON format."""


@dataclass(frozen=True)
class Run:
    command: str
    style: str
    status: int | None
    """None after a timeout, and negative after a signal."""
    stdout: str
    stderr: str

    @property
    def was_stopped(self) -> bool:
        return self.status is None or self.status < 0

    @cached_property
    def entries(self) -> list[Entry] | None:
        """None unless it printed a JSON list."""
        try:
            printed = json.loads(self.stdout)
        except ValueError:
            return None
        return printed if isinstance(printed, list) else None

    @property
    def crash(self) -> str | None:
        if self.status is None:
            return "timeout"
        if self.status < 0:
            return f"signal {-self.status}"
        # Standard output quotes the pages, and those have tracebacks and internal errors too.
        if re.search(r"^[ +|]*Traceback \(most recent call last\)", self.stderr, re.MULTILINE):
            return "traceback"
        if "internal error" in self.stderr.lower():
            return "internal error"
        if self.status > 2:
            return f"exit with {self.status}"
        if self.command == "check" and self.status < 2 and self.entries is None:
            return "invalid JSON"
        return None

    @property
    def failure(self) -> str | None:
        return self.crash or ("exit with 2" if self.status == 2 else None)

    @property
    def message(self) -> str:
        """Standard error, less the notes and warnings that bury a failure."""
        lines = self.stderr.splitlines()
        if self.crash == "internal error":
            return "\n".join(line for line in lines if "internal error" in line.lower())
        errors = [line for line in lines if line.startswith("error:")]
        if errors and not self.crash:
            return "\n".join(errors)
        return "\n".join(line for line in lines if not line.startswith(("note:", "warning:")))
