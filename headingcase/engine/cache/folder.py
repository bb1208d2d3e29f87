"""The cache's files. Each is replaced in one step and has a checksum, and old ones are removed."""

import os
import re
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path

FOLDER_VARIABLE = "HEADINGCASE_CACHE_DIR"

MOST_FILES = 100
MOST_BYTES = 500_000_000
MOST_SECONDS_UNUSED = 30 * 24 * 60 * 60

_CHECKSUM_BYTES = 4
# The variable may name a folder that holds other things too.
_OWN_FILE = re.compile(r"headingcase-[0-9a-f]{32}\.(?:msgpack|\w+\.tmp)")


def read_entry(key: str) -> memoryview:
    """Raises `OSError` if it is missing or damaged."""
    file = _file(key)
    content = memoryview(file.read_bytes())
    data = content[_CHECKSUM_BYTES:]
    if content[:_CHECKSUM_BYTES] != _checksum(data):
        raise OSError(f"{file} is damaged")
    with suppress(OSError):
        os.utime(file)  # Files that were used lately are removed last.
    return data


def write_entry(key: str, data: bytes) -> None:
    """Of two runs that write at once, the later wins. Only its owner can read the file."""
    file = _file(key)
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor, temporary = tempfile.mkstemp(".tmp", f"{file.stem}.", file.parent)
    try:
        with open(descriptor, "wb") as stream:
            stream.writelines([_checksum(data), data])
        os.replace(temporary, file)
    finally:
        Path(temporary).unlink(missing_ok=True)
        _remove_old_files(file.parent)


def _file(key: str) -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or _user_folder(), f"headingcase-{key}.msgpack")


def _user_folder() -> str:
    from platformdirs import user_cache_dir

    folder = user_cache_dir("headingcase", appauthor=False)
    if not os.path.isabs(folder):  # With no home, it would be "~" in the repository.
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
