"""Small helpers for comparing and showing paths."""

import os
from pathlib import Path


def real(path: str | os.PathLike[str]) -> Path:
    """The absolute path with links followed: a file's identity."""
    return Path(os.path.realpath(path))


class RealPaths:
    """`real` for many files, which resolves each folder only once."""

    def __init__(self) -> None:
        self._folders: dict[str, Path] = {}

    def __call__(self, file: Path) -> Path:
        if os.path.islink(file):
            return real(file)
        folder, name = os.path.split(file)
        if folder not in self._folders:
            self._folders[folder] = real(folder)
        resolved = self._folders[folder]
        return file if str(resolved) == folder else resolved / name


def relative(path: Path, start: Path | None = None) -> str:
    """The path from `start` or the working directory, with forward slashes."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:  # Another drive, on Windows.
        return path.as_posix()


def shown(path: Path) -> str:
    """The path for a message: relative when it is below the working directory."""
    return relative(path) if path.is_relative_to(Path.cwd()) else str(path)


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
