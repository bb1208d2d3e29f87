"""Small helpers for comparing and showing paths."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path


def real(path: str | os.PathLike[str]) -> Path:
    """A file's identity: its absolute path, with symbolic links followed."""
    return Path(os.path.realpath(path))


class RealPaths:
    """A cached `real` for many files: each folder is resolved and listed only once."""

    def __init__(self) -> None:
        self._folders: dict[str, set[str]] = {}
        self._files: dict[str, Path] = {}

    def __call__(self, file: Path) -> Path:
        if (path := str(file)) not in self._files:
            folder, _, name = path.rpartition(os.sep)
            if folder not in self._folders:
                self._folders[folder] = _real_files_in(folder + os.sep)
            self._files[path] = file if name in self._folders[folder] else real(file)
        return self._files[path]


def _real_files_in(folder: str) -> set[str]:
    """The names in `folder` whose paths have no symbolic link to resolve."""
    with suppress(OSError), os.scandir(folder) as entries:
        if os.path.join(os.path.realpath(folder), "") == folder:
            return {each.name for each in entries if not each.is_symlink()}
    return set()


def is_within(path: Path, folder: Path) -> bool:
    """`path.is_relative_to(folder)` for absolute paths, on strings, since pathlib is slow."""
    prefix = os.path.normcase(os.path.join(folder, ""))
    return os.path.normcase(f"{path}{os.sep}").startswith(prefix)


def relative(path: Path, start: Path | None = None) -> str:
    """The path from `start` or the working directory, with forward slashes."""
    name, prefix = str(path), os.path.join(start or os.getcwd(), "")
    if name.startswith(prefix) and ".." not in name and name != prefix:  # Quicker than relpath.
        return name[len(prefix) :].replace(os.sep, "/")
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:  # Another drive, on Windows.
        return path.as_posix()


def shown(path: Path) -> str:
    """The path for a message, with forward slashes: relative if below the working directory."""
    return _shown_from(os.getcwd(), path)


@lru_cache(maxsize=256)  # A file's findings come one after another.
def _shown_from(folder: str, path: Path) -> str:
    return relative(path, Path(folder)) if path.is_relative_to(folder) else path.as_posix()


def repository_of(folder: Path) -> Path | None:
    name = str(folder)  # This runs for many folders, and pathlib is slow.
    while not os.access(os.path.join(name, ".git"), os.F_OK):
        if (parent := os.path.dirname(name)) == name:
            return None
        name = parent
    return Path(name)


def upward(folder: Path) -> list[Path]:
    """The folder and its parents, as far as the top of its repository."""
    folders = [folder, *folder.parents]
    top = repository_of(folder)
    return folders[: folders.index(top) + 1] if top else folders


def from_repository(path: Path) -> str:
    """GitHub resolves paths from the top of the checkout, whatever the working directory."""
    return relative(path, repository_of(Path.cwd()))
