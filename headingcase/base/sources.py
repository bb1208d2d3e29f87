"""Reading files: each once, in a stated encoding, with a message when that fails."""

import codecs
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.paths import RealPaths, shown

BOM = "\ufeff"
NEWLINE = re.compile(r"(\r\n|\r|\n)")

Files = dict[Path, tuple[bytes, str]]
"""The bytes of each file, and their encoding."""


class Unsaved(NamedTuple):
    """An editor's texts, which stand in for their files."""

    texts: Mapping[Path, str]
    asked_for: set[Path]
    """Collects every file that is read meanwhile, from the disk too."""


_unsaved: ContextVar[Unsaved | None] = ContextVar("unsaved", default=None)


@contextmanager
def reading_unsaved(texts: Mapping[Path, str]) -> Iterator[set[Path]]:
    """Opening a site reads files of many kinds in many places. This reaches all of them."""
    unsaved = Unsaved(texts, set())
    token = _unsaved.set(unsaved)
    try:
        yield unsaved.asked_for
    finally:
        _unsaved.reset(token)


class Sources:
    """The files of one run. A fix starts from the very bytes that were judged."""

    def __init__(self) -> None:
        self._files: Files = {}
        self.real = RealPaths()
        self.accessed: list[Path] = []
        """The files whose text was asked for. A caller may clear this."""

    def text(self, path: Path, encoding: str = "utf-8") -> str:
        """The file's text with no BOM and with plain newlines.

        A file keeps the encoding in which it was first read.
        """
        if unsaved := _unsaved.get():
            unsaved.asked_for.add(path)
            if path in unsaved.texts:
                self.put(path, unsaved.texts[path])
        if path not in self._files:
            self._files[path] = (_read(path), _codec(encoding, path))
        self.accessed.append(path)
        text = _decode(path, *self._files[path]).removeprefix(BOM)
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def put(self, path: Path, text: str) -> None:
        """Let text from memory stand in for the file."""
        self._files[path] = (text.encode(errors="replace"), "utf-8")

    def forget(self, path: Path) -> None:
        self._files.pop(path, None)

    def contents(self, paths: Iterable[Path]) -> Files:
        return {path: self._files[path] for path in paths if path in self._files}

    def adopt(self, files: Files) -> None:
        """Take over files that another process has read."""
        for path, content in files.items():
            self._files.setdefault(path, content)

    def __iter__(self) -> Iterator[Path]:
        return iter(self._files)

    def __contains__(self, path: Path) -> bool:
        return path in self._files

    def as_read(self, path: Path) -> tuple[bytes, str]:
        """The bytes of a file that has been read, and their encoding."""
        return self._files[path]


def read_text(path: Path) -> str:
    return Sources().text(path)


def _read(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # A pipe or a device would never end.
            raise UnreadableError(f"{shown(path)}: not a regular file")
        limit = limits.NOTEBOOK_BYTES if path.suffix == ".ipynb" else limits.PAGE_BYTES
        if status.st_size > limit:
            raise UnreadableError(f"{shown(path)}: larger than the limit of {limit:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"{shown(path)}: cannot be read: {error.strerror}") from None


def _codec(encoding: str, path: Path) -> str:
    try:
        "a".encode(encoding)  # Unlike a lookup, this also refuses codecs that are not for text.
    except (LookupError, ValueError):
        raise UnreadableError(f'{shown(path)}: unknown encoding "{encoding}"') from None
    # Plain UTF-8 keeps a BOM as a character, so a fix neither adds nor drops one.
    return codecs.lookup(encoding).name.removesuffix("-sig")


def _decode(path: Path, data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before, fault = data[: error.start], f"byte 0x{data[error.start]:02x}"
    else:
        if "\0" not in text:
            return text
        before, fault = data.partition(b"\0")[0], "a NUL character"
    line = len((before + b".").splitlines())
    raise UnreadableError(
        f"{shown(path)}:{line}: not valid {encoding.upper()} text ({fault}); "
        f"save the file as {encoding.upper()}"
    )
