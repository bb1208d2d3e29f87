"""Replaces a file in one step, so that no failure can leave it half written."""

import os
import signal
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown


def replace_file(path: Path, content: bytes, expected: bytes | None = None) -> None:
    """Keeps symlinks, mode and owner. Fails if the file's content is no longer `expected`."""
    try:
        with termination_deferred():
            _replace(real(path), content, expected)
    except OSError as error:
        raise HeadingcaseError(f"{shown(path)}: not written: {error.strerror or error}") from None


def is_read_only(path: Path) -> bool:
    return path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


@contextmanager
def termination_deferred() -> Iterator[None]:
    """Delay SIGTERM until the block ends, since it would kill the process with no cleanup."""
    received = []
    previous = signal.signal(signal.SIGTERM, lambda number, _: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
        if received:
            signal.raise_signal(signal.SIGTERM)


def _replace(path: Path, content: bytes, expected: bytes | None) -> None:
    status = path.stat() if expected is not None or path.exists() else None
    # A rename would succeed even on a read-only file, so check its permissions first.
    if is_read_only(path):
        raise OSError("the file is read-only")
    if status and not stat.S_ISREG(status.st_mode):
        raise OSError("not a regular file")
    descriptor, temporary = tempfile.mkstemp(prefix=".headingcase-", dir=path.parent)
    try:
        with open(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        if status and hasattr(os, "chown"):
            with suppress(OSError):  # A container may not know the owner.
                os.chown(temporary, status.st_uid, status.st_gid)
        os.chmod(temporary, stat.S_IMODE(status.st_mode) if status else 0o666 & ~_umask())
        if expected is not None and path.read_bytes() != expected:
            raise OSError("the file changed after it was read; run the command again")
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def _umask() -> int:
    mask = os.umask(0)
    os.umask(mask)
    return mask
