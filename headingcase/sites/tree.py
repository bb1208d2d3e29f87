"""Walking folders, and what git ignores in them."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from headingcase.base.errors import HeadingcaseError
from headingcase.base.globs import spec_of
from headingcase.base.paths import is_within, repository_of, shown

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

BUILD_FOLDER = "_build"
_ENVIRONMENT_MARKERS = ("pyvenv.cfg", "conda-meta")
_Specs = list[tuple[str, "GitIgnoreSpec"]]


def walk(
    top: Path, enters: Callable[[Path], bool], *, strict: bool = True
) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with its file names, sorted. Follows symbolic links, as the hosts do."""
    seen = set()
    for name, folders, files in os.walk(top, onerror=_refuse if strict else None, followlinks=True):
        folder, status = Path(name), os.stat(name)
        identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(name)
        if identity in seen:
            folders.clear()
            continue
        seen.add(identity)
        folders[:] = sorted(each for each in folders if enters(folder / each))
        yield folder, sorted(files)


def _refuse(error: OSError) -> None:
    raise HeadingcaseError(
        f"{shown(Path(error.filename))}: the folder cannot be read: {error.strerror}"
    )


def is_own_folder(folder: Path) -> bool:
    """False for hidden folders, a build's output, links and installed packages."""
    if folder.name.startswith(".") or folder.name == BUILD_FOLDER:
        return False
    return not (os.path.islink(folder) or holds_packages(folder))


def holds_packages(folder: Path) -> bool:
    # Unlike `exists`, `access` raises no exception for a missing file, which is the slow part.
    is_environment = any(os.access(f"{folder}/{name}", os.F_OK) for name in _ENVIRONMENT_MARKERS)
    return is_environment or folder.name in ("node_modules", "site-packages")


def is_project_template(folder: Path) -> bool:
    markers = ("cookiecutter.json", "copier.yml", "copier.yaml")
    return "{{" in folder.name or (
        folder.name == "template" and any(os.path.exists(folder.parent / name) for name in markers)
    )


def tracked_files(folder: Path) -> set[Path]:
    """The files that git tracks in the folder's repository. Without git, there are none."""
    import subprocess

    top = repository_of(folder)
    if top is None:
        return set()
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z"]
    try:
        # The language server's own standard input carries the editor's messages.
        listed = subprocess.run(
            command, cwd=top, stdin=subprocess.DEVNULL, capture_output=True, check=False
        ).stdout
    except OSError:
        return set()
    return {top / os.fsdecode(name) for name in listed.split(b"\0") if name}


class GitIgnore:
    """Applies `.gitignore` files, but not global rules, which differ between machines."""

    def __init__(self, folder: Path, top_outside_git: Path | None = None) -> None:
        self._top = repository_of(folder) or top_outside_git or folder
        self._specs = cache(self._read_specs)  # By string, since a `Path` is slow to hash.
        if self.ignores_folder(folder):  # The user named this folder, so check it anyway.
            self._top = folder
            self._specs.cache_clear()

    def ignores(self, file: Path) -> bool:
        parent, name = os.path.split(file)
        specs = self._specs(parent)
        return specs is None or _matches(specs, name)

    def ignores_folder(self, folder: Path) -> bool:
        return self._specs(str(folder)) is None

    def _read_specs(self, name: str) -> _Specs | None:
        """The `.gitignore` rules that apply in a folder, or None if the folder is ignored.

        The nearest file's rules come first. Each set of rules comes with the relative path from its
        `.gitignore` to this folder, such as "docs/api/".
        """
        folder = Path(name)
        if not is_within(folder, self._top):
            return []
        above = self._specs(str(folder.parent)) if folder != self._top else []
        if above is None or _matches(above, folder.name + "/"):
            return None
        specs = [(f"{prefix}{folder.name}/", spec) for prefix, spec in above]
        if os.access(file := f"{folder}/.gitignore", os.R_OK) and os.path.isfile(file):
            lines = Path(file).read_text(encoding="utf-8-sig", errors="replace").splitlines()
            specs.insert(0, ("", spec_of(lines)))
        return specs


def _matches(specs: _Specs, name: str) -> bool:
    for prefix, spec in specs:
        if (verdict := spec.check_file(prefix + name).include) is not None:
            return verdict
    return False
