"""The part of the disk that a command was asked about."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.sites.site import Site


@dataclass(frozen=True)
class Selection:
    """The files and folders that a command was given."""

    files: frozenset[Path]
    folders: tuple[Path, ...]

    @classmethod
    def of(cls, paths: Sequence[str | os.PathLike[str]]) -> "Selection":
        for path in paths:
            if not os.path.exists(path):
                raise HeadingcaseError(f"{os.fspath(path)}: no such file or folder")
        resolved = [real(path) for path in paths or ["."]]
        folders = [path for path in resolved if path.is_dir()]
        return cls(frozenset(resolved) - set(folders), tuple(dict.fromkeys(folders)))

    def covers(self, site: Site) -> bool:
        """Whether the whole site is meant, with its includes and navigation."""
        return self.holds(site.source) or (site.host != "none" and self.holds(site.root))

    def holds(self, path: Path) -> bool:
        return path in self.files or any(path.is_relative_to(each) for each in self.folders)
