"""Turns the engine's records into bytes and back. The format, MessagePack, holds only data."""

import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, overload

from msgspec.msgpack import Decoder, Encoder

T = TypeVar("T")
Bytes = bytes | memoryview

_LENGTH_BYTES = 8
_UNPACKABLE = (UnicodeError, OverflowError)  # A file's name or a notebook can be invalid Unicode.

_paths: dict[str, Path] = {}


class Packed(Generic[T]):
    """A value that is kept as bytes. They take less memory, and a run needs few of them."""

    __slots__ = ("_kind", "_plain", "data")

    def __init__(self, value: T, kind: Any) -> None:
        self.data: Bytes | None = None
        self._kind = kind
        try:
            self.data = self._stored(_ENCODER.encode(value))
        except _UNPACKABLE:
            self._plain = value

    @classmethod
    def from_bytes(cls, data: Bytes, kind: Any) -> "Packed[T]":
        packed = cls.__new__(cls)
        packed.data, packed._kind = data, kind
        return packed

    def unpack(self) -> T:
        if self.data is None:
            return self._plain
        value: T = _decoder(self._kind).decode(self._restored(self.data))
        return value

    def _stored(self, data: bytes) -> bytes:
        return data

    def _restored(self, data: Bytes) -> Bytes:
        return data


class Compressed(Packed[T]):
    """For what is large and seldom needed. Prose shrinks to a third."""

    __slots__ = ()

    def _stored(self, data: bytes) -> bytes:
        return zlib.compress(data, zlib.Z_BEST_SPEED)

    def _restored(self, data: Bytes) -> Bytes:
        return zlib.decompress(data)


class Unpacking(Sequence[T]):
    """A packed sequence that can stand in for the real one."""

    def __init__(self, packed: Packed[Sequence[T]]) -> None:
        self._packed = packed

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        return self._items[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    @property
    def _items(self) -> Sequence[T]:
        items: Sequence[T] = _unpack_again(self._packed)
        return items


@lru_cache(maxsize=2)
def _unpack_again(packed: Packed[T]) -> T:
    return packed.unpack()


def bundled(value: object) -> list[Bytes] | None:
    """The value, followed by the bytes of all that is `Packed` in it, which need no copying so.

    None if some of it cannot be packed. A site with such a page goes without the cache.
    """
    parts: list[Bytes] = []
    end = 0

    def plain(each: object) -> object:
        nonlocal end
        if not isinstance(each, Packed):
            return _plain(each)
        if each.data is None:
            raise UnicodeError
        parts.append(each.data)
        end += len(each.data)
        return end - len(each.data), end

    with suppress(*_UNPACKABLE):
        head = Encoder(enc_hook=plain).encode(value)
        return [len(head).to_bytes(_LENGTH_BYTES), head, *parts]
    return None


def unbundled(data: memoryview, kind: Any) -> Any:
    """Raises `ValueError` if the data does not have that type."""
    head_end = _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES])
    parts = data[head_end:]

    def rebuilt(kind: Any, plain: Any) -> object:
        if kind is Path:
            return _rebuilt(kind, plain)
        return kind.__origin__.from_bytes(parts[slice(*plain)], kind.__args__[0])

    return Decoder(kind, dec_hook=rebuilt).decode(data[_LENGTH_BYTES:head_end])


def fingerprint(value: object) -> bytes:
    """Equal for equal values, in any process. What cannot be packed equals nothing."""
    try:
        return hashlib.sha256(_SORTING_ENCODER.encode(value)).digest()[:16]
    except _UNPACKABLE:
        return os.urandom(16)


def reuse_paths(paths: Iterable[Path]) -> None:
    """Have unpacking give these very objects: paths are slow to make, and to compare."""
    _paths.update({str(path): path for path in paths})


def _plain(value: Any) -> object:
    """For what MessagePack has no form for. `conf.py` may give a subclass of `str`."""
    if isinstance(value, Path | str):
        return str(value)
    return value.fingerprint  # `Lexicon` and `Spellings` are too large to stand in a key.


def _rebuilt(kind: Any, plain: Any) -> object:
    if kind is not Path:
        return plain
    return _paths.get(plain) or _paths.setdefault(plain, Path(plain))


@cache
def _decoder(kind: Any) -> "Decoder[Any]":
    return Decoder(kind, dec_hook=_rebuilt)


_ENCODER = Encoder(enc_hook=_plain)
_SORTING_ENCODER = Encoder(enc_hook=_plain, order="deterministic")
