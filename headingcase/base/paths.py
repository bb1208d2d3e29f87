"""Small helpers for comparing and showing paths."""

import os
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path


def real(path: str | os.PathLike[str]) -> Path:
    """A file's identity: its absolute path with links followed, in the case that the disk has."""
    return Path(_as_listed(os.path.realpath(path)))


def _as_listed(path: str) -> str:
    """On macOS and Windows, `Docs/A.md` opens `docs/a.md`. Only the folder knows the spelling."""
    folder, name = os.path.split(path)
    if not name:
        return path
    folder = _as_listed(folder)
    ignores_case = os.access(os.path.join(folder, name.swapcase()), os.F_OK)
    if ignores_case and name != name.swapcase() and os.path.exists(path):
        with suppress(OSError):
            alike = [each for each in os.listdir(folder) if _folded(each) == _folded(name)]
            name = alike[0] if len(alike) == 1 else name
    return os.path.join(folder, name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()  # macOS also takes "é" in either form.


class RealPaths:
    """A quicker `real` for many files: it lists each folder once."""

    def __init__(self) -> None:
        self._real_files: dict[str, set[str]] = {}

    def __call__(self, file: Path) -> Path:
        folder = str(file).rpartition(os.sep)[0]
        if folder not in self._real_files:
            self._real_files[folder] = set()
            with suppress(OSError, ValueError), os.scandir(real(file.parent)) as entries:
                self._real_files[folder] = {each.path for each in entries if not each.is_symlink()}
        return file if str(file) in self._real_files[folder] else real(file)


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
