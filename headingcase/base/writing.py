"""Replaces a file in one step, so that no failure can leave it half written."""

import os
import signal
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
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
    temporary = path.with_name(f".headingcase-{os.urandom(8).hex()}")
    # Like any new file, it gets the mode that the umask leaves. It is never more open than the old.
    mode = stat.S_IMODE(status.st_mode) if status else 0o666
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if status:
            with suppress(OSError, AttributeError):  # Windows, or a container, may know no owner.
                os.chown(temporary, status.st_uid, status.st_gid)
            os.chmod(temporary, mode)
        if expected is not None and path.read_bytes() != expected:
            raise OSError("the file changed after it was read; run the command again")
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)
