"""Calls git."""

import os
import subprocess
from pathlib import Path


class EvaluationError(Exception):
    """A fault in the arguments or the surroundings, and not in headingcase."""


def git(folder: Path, *arguments: str) -> str:
    return git_bytes(folder, *arguments).decode(errors="replace").strip()


def git_bytes(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    done = subprocess.run(
        # Without optional locks, `status` does not rewrite a clone's index.
        ["git", "--no-optional-locks", "-C", str(folder), *arguments],
        # GitHub asks for a password where a repository is gone.
        env={**os.environ, "GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "1"},
        input=stdin,
        capture_output=True,
    )
    if done.returncode:
        raise EvaluationError(f"git {arguments[0]}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
