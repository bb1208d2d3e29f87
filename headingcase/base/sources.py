"""Reads and decodes each file of a run once, and records the disk lookups for the cache."""

import codecs
import copy
import glob
import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.paths import RealPaths, real, shown

BOM = "\ufeff"
NEWLINE = re.compile(r"(\r\n|\r|\n)")
YAML_SUFFIXES = (".yml", ".yaml")
# These codecs keep the BOM as a character, so an edit keeps it and the byte order too.
_YAML_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}

LookupKind = Literal["content", "is_file", "real", "glob", "prefix"]


class Lookup(NamedTuple):
    """A disk lookup and its result. A cached page is valid while no result changes."""

    question: LookupKind
    path: Path
    argument: str
    answer: str


class _File:
    def __init__(self, data: bytes, own_encoding: str | None = None) -> None:
        self.data = data
        self.own_encoding = own_encoding
        """Set for text from memory, where it overrides any encoding that a page states."""
        self.digest = hashlib.sha256(data).hexdigest()
        """The cache compares this, since hashing is quick and modification times can lie."""
        self.encoding = own_encoding or "utf-8"
        """The encoding in which a page has read the file, and in which a fix writes it."""


_Unsaved = tuple[Mapping[Path, str], set[Path]]
_unsaved: ContextVar[_Unsaved | None] = ContextVar("unsaved", default=None)


@contextmanager
def reading_unsaved(texts: Mapping[Path, str]) -> Iterator[set[Path]]:
    """Make every `Sources` within this block read an editor's `texts` instead of the disk.

    Yields a set that collects every path that they look up.
    """
    asked_for: set[Path] = set()
    token = _unsaved.set((texts, asked_for))
    try:
        yield asked_for
    finally:
        _unsaved.reset(token)


class Sources:
    """Keeps the bytes of each file, so that a fix edits exactly what was judged."""

    def __init__(self) -> None:
        self._files: dict[Path, _File] = {}
        self.real = RealPaths()
        self.lookups: list[Lookup] = []
        """The lookups since a caller last cleared this list.

        Readers access the disk only through this class, so it lists all that a page depends on.
        """

    def text(self, path: Path, encoding: str | None = None) -> str:
        """The file's text with no BOM and with plain newlines."""
        return plain(self.exact_text(path, encoding))

    def exact_text(self, path: Path, encoding: str | None = None) -> str:
        """`encoding` defaults to the one that pages have read the file in, or else to its own."""
        self._ask("content", path, encoding or "")
        file = self._load(path)
        stated = _codec_name(encoding, path) if encoding else file.encoding
        return _decoded(path, file.data, file.own_encoding or stated)

    def is_file(self, path: Path) -> bool:
        return bool(self._ask("is_file", path))

    def resolve(self, path: Path) -> Path:
        """Like `real`, but recorded as a lookup."""
        self._ask("real", path)
        return self.real(path)

    def glob(self, folder: Path, pattern: str) -> list[str]:
        return list(filter(None, self._ask("glob", folder, pattern).split("\0")))

    def names_starting_with(self, folder: Path, prefix: str) -> list[str]:
        return list(filter(None, self._ask("prefix", folder, prefix).split("\0")))

    def are_unchanged(self, lookups: Iterable[Lookup]) -> bool:
        """Whether repeating the lookups gives the same results.

        It stops at the first difference, so as not to load a file that the page no longer includes.
        """
        return all(
            self._answer(question, path, argument) == answer
            for question, path, argument, answer in lookups
        )

    def with_texts(self, texts: Mapping[Path, str | None]) -> "Sources":
        """A copy in which each text stands in for its file. With None, the file is read again."""
        other = copy.copy(self)
        other._files, other.lookups = dict(self._files), []
        for path, text in texts.items():
            if text is not None:
                other._put(path, text)
            elif old := other._files.pop(path, None):
                with suppress(UnreadableError):
                    file = other._load(path)
                    if path.suffix not in YAML_SUFFIXES:  # YAML shows its own encoding.
                        file.encoding = old.encoding
        return other

    def unsaved_texts(self) -> dict[Path, str]:
        """The texts that stand in for files, from this and every earlier `with_texts`."""
        return {path: file.data.decode() for path, file in self._files.items() if file.own_encoding}

    def __iter__(self) -> Iterator[Path]:
        return iter(self._files)

    def __contains__(self, path: Path) -> bool:
        return path in self._files

    def as_read(self, path: Path) -> tuple[bytes, str]:
        """The bytes of a file that has been read, and their encoding."""
        return self._files[path].data, self._files[path].encoding

    def _ask(self, question: LookupKind, path: Path, argument: str = "") -> str:
        answer = self._answer(question, path, argument)
        self.lookups.append(Lookup(question, path, argument, answer))
        return answer

    def _answer(self, question: LookupKind, path: Path, argument: str) -> str:
        if unsaved := _unsaved.get():
            texts, asked_for = unsaved
            asked_for.add(path)
            if question == "content" and path in texts:
                self._put(path, texts[path])
        match question:
            case "content":
                try:
                    file, codec = self._load(path), _codec_name(argument or "utf-8", path)
                except UnreadableError as error:
                    return str(error)
                if codec != "utf-8" and not file.own_encoding:
                    file.encoding = codec
                return f"{file.digest} {file.own_encoding or codec}"
            case "is_file":
                return "yes" if os.path.isfile(path) else ""
            case "real":
                return str(self.real(path))
            case "glob":
                return "\0".join(sorted(_glob(path, argument)))
            case "prefix":
                return "\0".join(sorted(glob.glob(f"{glob.escape(argument)}*", root_dir=path)))

    def _put(self, path: Path, text: str) -> None:
        self._files[path] = _File(text.encode(errors="replace"), "utf-8")

    def _load(self, path: Path) -> _File:
        if not (file := self._files.get(path)):
            file = self._files[path] = _File(_read_bytes(path))
            file.encoding = _default_encoding(path, file.data)
        return file


def read_text(path: Path) -> str:
    return Sources().text(path)


def searchable_text(path: Path) -> str:
    """A file's text, for a quick search before it is parsed. No content is an error."""
    data = path.read_bytes()
    return plain(data.decode(_default_encoding(path, data), "replace"))


def encoded_for(path: Path, text: str) -> bytes:
    """The bytes with which to replace a settings file, in the encoding that it has now."""
    data = _read_bytes(path) if path.exists() else b""
    return text.encode(_default_encoding(real(path), data), "backslashreplace")


def plain(text: str) -> str:
    """The text with no BOM, and with "\\n" as its only line ending."""
    text = text.removeprefix(BOM)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _default_encoding(path: Path, data: bytes) -> str:
    """UTF-8, except that YAML may be in UTF-16 if it starts with a BOM."""
    marked = _YAML_ENCODINGS.get(data[:2])
    return marked if marked and path.suffix in YAML_SUFFIXES else "utf-8"


def _read_bytes(path: Path) -> bytes:
    try:
        status = os.stat(name := str(path))
        if not stat.S_ISREG(status.st_mode):  # A pipe or a device would never end.
            raise UnreadableError(f"{shown(path)}: not a regular file")
        limit = limits.NOTEBOOK_BYTES if name.endswith(".ipynb") else limits.PAGE_BYTES
        if status.st_size > limit:
            raise UnreadableError(f"{shown(path)}: larger than the limit of {limit:,} bytes")
        with open(name, "rb", buffering=0) as file:
            return file.read()
    except OSError as error:
        raise UnreadableError(f"{shown(path)}: cannot be read: {error.strerror}") from None


def _codec_name(encoding: str, path: Path) -> str:
    if encoding == "utf-8":
        return encoding
    try:
        "a".encode(encoding)  # Unlike a lookup, this also refuses codecs that are not for text.
    except (LookupError, ValueError):
        raise UnreadableError(f'{shown(path)}: unknown encoding "{encoding}"') from None
    # Plain UTF-8 keeps a BOM as a character, so a fix neither adds nor drops one.
    return codecs.lookup(encoding).name.removesuffix("-sig")


def _decoded(path: Path, data: bytes, encoding: str) -> str:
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


def _glob(folder: Path, pattern: str) -> list[str]:
    """Match as include-markdown does: with `**`, `{a,b}` and `@(a|b)`."""
    from wcmatch import glob as extended  # It is slow to load.

    flags = extended.GLOBSTAR | extended.BRACE | extended.EXTGLOB | extended.NEGATE
    try:
        return extended.glob(pattern, flags=flags, root_dir=folder)
    except Exception:  # wcmatch does not export its error for braces that expand too far.
        return []
