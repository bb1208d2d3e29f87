"""Replaces a file in one step, so that no failure can leave it half written."""

import os
import signal
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown


class Write(NamedTuple):
    """A file's content before and after a change. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "Write":
        return Write(self.path, self.after, self.before)


def write_all(writes: Iterable[Write]) -> None:
    """Make all the writes or, if one of them fails, none."""
    with termination_deferred(), ExitStack() as rollback:
        for write in writes:
            _apply(*write)
            rollback.callback(_apply, *write.reversed())
        rollback.pop_all()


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
    """Delay Ctrl-C, SIGTERM and the closing of the terminal until the block ends."""
    received: list[int] = []
    previous = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in signal.Signals
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])


def _apply(path: Path, before: bytes | None, after: bytes | None) -> None:
    replace_file(path, after or b"", before)  # This fails if the file has changed meanwhile.
    if after is None:
        path.unlink()


def _replace(path: Path, content: bytes, expected: bytes | None) -> None:
    status = path.stat() if expected is not None or path.exists() else None
    # A rename would succeed even on a read-only file, so check its permissions first.
    if is_read_only(path):
        raise OSError("the file is read-only")
    if status and not stat.S_ISREG(status.st_mode):
        raise OSError("not a regular file")
    temporary = path.with_name(f".headingcase-{os.urandom(8).hex()}")
    # Create the temporary file with the old file's mode, so that it is never more widely readable.
    # A new file gets the usual 0o666, less the umask.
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
