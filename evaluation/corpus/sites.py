"""Reads the list of labelled sites."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from evaluation.git import EvaluationError

CORPUS = Path(__file__).parent

OPEN_SETS = ("blind", "reviewed", "marked", "edited")
SEALED = "sealed"


@dataclass(frozen=True)
class Site:
    name: str
    repository: str
    """OWNER/NAME."""
    commit: str
    root: str
    """The folder of its pages. Empty for the top of the repository."""
    style: str
    kind: Literal["blind", "reviewed", "marked", "edited"]
    """How it got its labels. README.md describes each kind."""
    sealed: bool = False

    @property
    def set_name(self) -> str:
        return SEALED if self.sealed else self.kind

    @property
    def labelled_commit(self) -> str:
        """An edited site is pinned at its maintainers' edits, and scored just before them."""
        return f"{self.commit}^" if self.kind == "edited" else self.commit


def read_sites(
    corpus: Path = CORPUS, sets: Sequence[str] = OPEN_SETS, only: Sequence[str] = ()
) -> list[Site]:
    """`only` holds globs for names. No name or glob reaches a site outside `sets`."""
    table = tomllib.loads((corpus / "sites.toml").read_text(encoding="utf-8"))
    listed = [Site(name, **fields) for name, fields in table.items()]
    sites = [site for site in listed if site.set_name in sets]
    for pattern in only:
        if not any(fnmatchcase(site.name, pattern) for site in sites):
            raise EvaluationError(f"no site matches {pattern} in these sets: {', '.join(sets)}")
    patterns = only or ["*"]
    return [site for site in sites if any(fnmatchcase(site.name, each) for each in patterns)]
