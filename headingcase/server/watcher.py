"""Notices changes on the disk. Not every editor reports them: Neovim on Linux does not."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


class Watcher:
    def __init__(self) -> None:
        # Keyed by string, since this runs on each keystroke and pathlib is slow.
        self._stamps: dict[str, object] = {}
        self._names: dict[str, set[str]] = {}

    def watch(self, paths: Iterable[Path]) -> None:
        """Watch the paths. One that is already watched is not reset, so no change is lost."""
        for path in set(map(str, paths)).difference(self._stamps):
            self._stamps[path], self._names[path] = _stamp(path), names_in(path)

    def changes(self) -> set[Path]:
        """The files changed since the last call, and the folders that gained or lost an entry."""
        changed = set()
        for path, old in self._stamps.items():
            if (new := _stamp(path)) != old:
                before, after = self._names[path], names_in(path)
                self._stamps[path], self._names[path] = new, after
                # Many editors save by renaming a temporary file. That updates the folder's
                # modification time but not its listing, and does not count as a change to the
                # folder.
                if not after or after != before:
                    changed.add(Path(path))
        return changed


def names_in(folder: str | Path) -> set[str]:
    with suppress(OSError, ValueError):
        return set(os.listdir(folder))
    return set()


def _stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
