"""Runs one version of the command in a folder of copied pages."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from evaluation.corpus.labels import Place
from evaluation.corpus.pages import Pages, write_pages
from evaluation.git import EvaluationError
from evaluation.runs import Entry, Run
from evaluation.versions import PACKAGE, PYTHON, Version


@dataclass(frozen=True)
class Command:
    version: Version
    folder: Path
    cache: Path

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [*PYTHON, "-m", PACKAGE, *arguments],
            cwd=self.folder,
            env={**self.version.environment, "HEADINGCASE_CACHE_DIR": str(self.cache)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        run = Run(" ".join(arguments), "", done.returncode, done.stdout, done.stderr)
        if run.failure:
            raise EvaluationError(f"{run.command}: {run.failure}\n{run.message}")
        return done.stdout

    def entries(self, *flags: str) -> list[Entry]:
        entries: list[Entry] = json.loads(self.run("check", ".", "--format", "json", *flags))
        return entries


@contextmanager
def command_on(pages: Pages, version: Version) -> Iterator[Command]:
    with tempfile.TemporaryDirectory(prefix="headingcase-pages-") as temporary:
        folder = Path(temporary, "pages")
        folder.mkdir()
        write_pages(pages, folder)
        yield Command(version, folder, Path(temporary, "cache"))


def place_of(entry: Entry) -> Place:
    return Place(Path(entry["path"]).as_posix(), entry["line"])
