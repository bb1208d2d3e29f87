"""Finds a repository's clone, or makes it. An existing clone is never changed."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from evaluation.git import EvaluationError, git
from evaluation.repositories import Repository

GITHUB = "https://github.com"


@dataclass(frozen=True)
class Clone:
    repository: Repository
    folder: Path
    commit: str
    is_edited: bool

    @property
    def warnings(self) -> list[str]:
        """How it differs from the pinned commit."""
        said = []
        if self.commit != self.repository.commit:
            said.append(f"{self.folder} is at {self.commit}, not at {self.repository.commit}")
        if self.is_edited:
            said.append(f"{self.folder} has uncommitted changes")
        return said


def clone_of(repository: Repository, clones: Path, server: str = GITHUB) -> Clone:
    folder = clone_folder(repository.name, repository.commit, clones, server)
    is_edited = bool(git(folder, "status", "--porcelain"))
    return Clone(repository, folder, git(folder, "rev-parse", "HEAD"), is_edited)


def clone_folder(name: str, commit: str, clones: Path, server: str = GITHUB) -> Path:
    """The clone in `clones`/OWNER+NAME, fetched from `server`/OWNER/NAME if it is missing."""
    folder = clones.resolve() / name.replace("/", "+")
    if not folder.exists():
        _fetch(f"{server}/{name}", commit, folder)
    if not (folder / ".git").exists():  # git would answer for a repository further up.
        raise EvaluationError(f"{folder} is not a git clone")
    return folder


def _fetch(url: str, commit: str, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    # It gets its name last, so that an interrupted clone is not taken for a whole one.
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".cloning-") as temporary:
        partial = Path(temporary, folder.name)
        git(folder.parent, "init", "--quiet", str(partial))
        # The parent has a site's pages as they were before its maintainers' edits.
        git(partial, "fetch", "--quiet", "--depth=2", "--", url, commit)
        git(partial, "checkout", "--quiet", "--detach", commit)
        partial.rename(folder)
