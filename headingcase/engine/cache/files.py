"""The cache on disk: one file for each site, with a checksum. Old files are removed."""

import os
import re
import sys
import tempfile
import time
import zlib
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from headingcase.base.serialization import pack, unpack
from headingcase.base.version import VERSION
from headingcase.engine.cache.records import Stored, fingerprint
from headingcase.english import word_list
from headingcase.sites.site import Site

MOST_FILES = 100
MOST_BYTES = 500_000_000
MOST_SECONDS_UNUSED = 30 * 24 * 60 * 60

_PARSERS = ("pyromark", "yaml", "msgspec")
_CHECKSUM_BYTES = 4
# The user may choose a folder that holds other files, and those must never be removed.
_OWN_FILE = re.compile(r"headingcase-[0-9a-f]{32}\.(?:msgpack|\w+\.tmp)")


def load(site: Site) -> Stored:
    """The site's cached results, or an empty record if the file is missing or damaged."""
    with suppress(OSError, ValueError):
        file = _file_of(site)
        content = memoryview(file.read_bytes())
        with suppress(OSError):
            os.utime(file)  # Files that were used lately are removed last.
        if content[:_CHECKSUM_BYTES] == _checksum(content[_CHECKSUM_BYTES:]):
            stored: Stored = unpack(content[_CHECKSUM_BYTES:], Stored)
            return stored
    return Stored()


def save(site: Site, stored: Stored) -> None:
    with suppress(OSError):
        if data := pack(stored):
            write(_file_of(site), data)


def write(file: Path, data: bytes) -> None:
    """Write atomically, so the later of two runs wins. Only the file's owner can read it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(".tmp", f"{file.stem}.", file.parent)
    try:
        with open(descriptor, "wb") as stream:
            stream.writelines([_checksum(data), data])
        os.replace(temporary, file)
    finally:
        Path(temporary).unlink(missing_ok=True)
        _remove_old_files(file.parent)


def _file_of(site: Site) -> Path:
    """A build and the command have separate files.

    The working directory is part of the key, since cached notes hold paths relative to it.
    """
    place = (os.getcwd(), site.config or site.root, site.source)
    key = fingerprint((_code_fingerprint(), place, site.dialect, site.published is None))
    folder = os.environ.get("HEADINGCASE_CACHE_DIR") or _user_folder()
    return Path(folder, f"headingcase-{key.hex()}.msgpack")


@cache
def _code_fingerprint() -> bytes:
    """A hash that changes when headingcase, its data files or its parsers change.

    It covers the size and modification time of their files. The version number alone would miss a
    new install from git, or an upgraded parser.
    """
    package = Path(__file__).parents[2]
    own = (
        os.path.join(folder, name)
        for folder, _, names in os.walk(package)
        for name in names
        if name.endswith((".py", ".txt", ".json"))
    )
    parsers = (spec.origin for spec in map(find_spec, _PARSERS) if spec and spec.origin)
    files = sorted([*own, *parsers, *map(str, word_list.files())])
    states = [(name, each.st_size, each.st_mtime_ns) for name in files for each in [os.stat(name)]]
    return fingerprint((VERSION, sys.version, states))


def _user_folder() -> str:
    from platformdirs import user_cache_dir

    folder = user_cache_dir("headingcase", appauthor=False)
    # With no home directory, "~" is not expanded, and the cache would land in the working
    # directory.
    if not os.path.isabs(folder):
        raise OSError("the user has no cache folder")
    return folder


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _remove_old_files(folder: Path) -> None:
    files = {file: file.stat() for file in folder.iterdir() if _OWN_FILE.fullmatch(file.name)}
    size, oldest = 0, time.time() - MOST_SECONDS_UNUSED
    for count, file in enumerate(sorted(files, key=lambda file: -files[file].st_mtime), 1):
        size += files[file].st_size
        if count > MOST_FILES or size > MOST_BYTES or files[file].st_mtime < oldest:
            file.unlink(missing_ok=True)
