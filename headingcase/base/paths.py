"""Small helpers for comparing and showing paths."""

import os
from functools import lru_cache
from pathlib import Path


def real(path: str | os.PathLike[str]) -> Path:
    """The absolute path with links followed: a file's identity."""
    return Path(os.path.realpath(path))


class RealPaths:
    """A cached `real` for many files: each folder and each file is resolved only once."""

    def __init__(self) -> None:
        self._folders: dict[str, str] = {}
        self._files: dict[str, Path] = {}

    def __call__(self, file: Path) -> Path:
        name = str(file)
        if name not in self._files:
            self._files[name] = file if self._is_real(name) else real(name)
        return self._files[name]

    def _is_real(self, name: str) -> bool:
        folder = name.rpartition(os.sep)[0]
        if folder not in self._folders:
            self._folders[folder] = os.path.realpath(folder)
        return self._folders[folder] == folder and not (name.endswith("..") or os.path.islink(name))


def is_within(path: Path, folder: Path) -> bool:
    """`path.is_relative_to(folder)` for absolute paths, on strings, since pathlib is slow."""
    prefix = os.path.normcase(os.path.join(folder, ""))
    return os.path.normcase(f"{path}{os.sep}").startswith(prefix)


def relative(path: Path, start: Path | None = None) -> str:
    """The path from `start` or the working directory, with forward slashes."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:  # Another drive, on Windows.
        return path.as_posix()


def shown(path: Path) -> str:
    """The path for a message: relative when it is below the working directory."""
    return _shown_from(os.getcwd(), path)


@lru_cache(maxsize=256)  # A file's findings come one after another.
def _shown_from(folder: str, path: Path) -> str:
    return relative(path, Path(folder)) if path.is_relative_to(folder) else str(path)


def repository_of(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if (up / ".git").exists()), None)


def upward(folder: Path) -> list[Path]:
    """The folder and its parents, as far as the top of its repository."""
    folders = [folder, *folder.parents]
    top = repository_of(folder)
    return folders[: folders.index(top) + 1] if top else folders


def from_repository(path: Path) -> str:
    """GitHub resolves paths from the top of the checkout, whatever the working directory."""
    return relative(path, repository_of(Path.cwd()))
