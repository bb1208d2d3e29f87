"""The paths that a command was asked to check."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import is_within, real
from headingcase.base.sources import YAML_SUFFIXES, searchable_text
from headingcase.sites.site import Site

USUAL_MKDOCS_STEMS = ("mkdocs", "properdocs")


class Selection(NamedTuple):
    """The files and folders that a command was given."""

    files: frozenset[Path]
    folders: tuple[Path, ...]
    configs: tuple[Path, ...] = ()
    """MkDocs configuration files with a custom name. Each selects its whole site."""

    @classmethod
    def of(cls, paths: Sequence[str | os.PathLike[str]]) -> "Selection":
        for path in paths:
            if not os.path.exists(path):
                raise HeadingcaseError(f"{os.fspath(path)}: no such file or folder")
        resolved = [real(path) for path in paths or ["."]]
        folders = [path for path in resolved if path.is_dir()]
        configs = resolved if len(resolved) == 1 and _is_a_renamed_config(resolved[0]) else []
        files = frozenset(resolved) - {*folders, *configs}
        return cls(files, tuple(dict.fromkeys(folders)), tuple(configs))

    def covers(self, site: Site) -> bool:
        """Whether the whole site is selected, with its includes and navigation."""
        if site.config in self.configs:
            return True
        return self.holds(site.source) or (site.host != "none" and self.holds(site.root))

    def holds(self, path: Path) -> bool:
        return path in self.files or any(is_within(path, each) for each in self.folders)


def _is_a_renamed_config(path: Path) -> bool:
    """Whether the file is a MkDocs configuration with a custom name, for `mkdocs build -f`."""
    if path.suffix not in YAML_SUFFIXES or path.stem in USUAL_MKDOCS_STEMS:
        return False
    return looks_like_mkdocs_config(path)


def looks_like_mkdocs_config(path: Path) -> bool:
    return path.is_file() and bool(re.search("(?m)^(?:site_name|INHERIT):", searchable_text(path)))
