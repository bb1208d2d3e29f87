"""Sets one version of headingcase's source aside, where no edit disturbs it."""

import compileall
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from evaluation.git import EvaluationError, git

PROJECT = Path(__file__).resolve().parents[1]
PACKAGE = "headingcase"

PYTHON = (sys.executable, "-P")
"""Without -P, a `click.py` at the top of a clone would be imported in place of the real one."""


@dataclass(frozen=True)
class Version:
    label: str
    folder: Path
    digest: str
    """Of the source. So a working tree's results also serve the commit that is made from it."""

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "PYTHONPATH": str(self.folder)}


def set_aside(project: Path, commit: str | None, folder: Path) -> Version:
    """Put the source of `commit`, or else of the working tree, in the new `folder`."""
    folder.mkdir()
    folder = folder.resolve()
    if commit:
        label = git(project, "log", "-1", "--format=%h", commit, "--")
        archive = folder / "source.zip"
        git(project, "archive", f"--output={archive}", label, PACKAGE)
        shutil.unpack_archive(archive, folder)
    else:
        label = "the working tree"
        bytecode = shutil.ignore_patterns("__pycache__")
        shutil.copytree(project / PACKAGE, folder / PACKAGE, ignore=bytecode)
    version = Version(label, folder, _digest(folder / PACKAGE))
    compileall.compile_dir(folder, quiet=2)  # Once, also where the runs may write no bytecode.
    _check_that_it_runs(version)
    return version


@contextmanager
def temporary_version(commit: str | None) -> Iterator[Version]:
    with tempfile.TemporaryDirectory(prefix="headingcase-source-") as temporary:
        yield set_aside(PROJECT, commit, Path(temporary, "source"))


def _digest(package: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(each for each in package.rglob("*") if each.is_file()):
        digest.update(f"{file.relative_to(package).as_posix()}\0".encode())
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _check_that_it_runs(version: Version) -> None:
    """If an installed headingcase came first, every comparison would show no difference."""
    done = subprocess.run(
        [*PYTHON, "-c", f"import {PACKAGE}; print({PACKAGE}.__file__)"],
        env=version.environment,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise EvaluationError(f"cannot import {version.label}:\n{done.stderr.strip()}")
    if not Path(imported := done.stdout.strip()).is_relative_to(version.folder):
        raise EvaluationError(f"Python imports {imported} in place of {version.label}")
