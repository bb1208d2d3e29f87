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
        """A path that is already watched keeps its stamp, so that no change is lost."""
        for path in set(map(str, paths)).difference(self._stamps):
            self._stamps[path], self._names[path] = _stamp(path), names_in(path)

    def changes(self) -> set[Path]:
        """The files that changed since the last call, and the folders whose names did."""
        changed = set()
        for path, old in self._stamps.items():
            if (new := _stamp(path)) != old:
                before, after = self._names[path], names_in(path)
                self._stamps[path], self._names[path] = new, after
                # Many editors save by renaming, which touches the folder but leaves its names.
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
