"""Reads the list of repositories."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from evaluation.git import EvaluationError

LIST = Path(__file__).with_name("repositories.toml")


@dataclass(frozen=True)
class Repository:
    name: str
    """OWNER/NAME."""
    commit: str
    host: Literal["sphinx", "mkdocs"]
    """MkDocs includes its relatives."""
    path: str = "."
    """What the command is given, at the top of the clone."""

    @property
    def folder_name(self) -> str:
        return self.name.replace("/", "+")

    def matches(self, pattern: str) -> bool:
        name = self.name.lower()
        spellings = (name, name.partition("/")[2], self.host)
        return any(fnmatchcase(each, pattern.lower()) for each in spellings)


def read_repositories(file: Path = LIST, only: Sequence[str] = ()) -> list[Repository]:
    """`only` holds globs for OWNER/NAME, NAME or the host."""
    table = tomllib.loads(file.read_text(encoding="utf-8"))
    listed = [Repository(name, **fields) for name, fields in table.items()]
    for pattern in only:
        if not any(each.matches(pattern) for each in listed):
            raise EvaluationError(f"no repository in {file} matches {pattern}")
    return [each for each in listed if not only or any(map(each.matches, only))]
