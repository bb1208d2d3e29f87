"""Turns the engine's records into bytes and back. The format, MessagePack, holds only data."""

import hashlib
import os
from collections import UserDict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Raw
from msgspec.msgpack import Decoder, Encoder

Key = TypeVar("Key")
Value = TypeVar("Value")

_paths: dict[str, Path] = {}


class LazyDict(UserDict[Key, Value]):
    """A view of `stored` that unpacks each `Raw` value on first use: most runs need few of them."""

    def __init__(self, stored: dict[Key, Any], kind: Any) -> None:
        self.data, self._kind = stored, kind

    def __getitem__(self, key: Key) -> Value:
        if isinstance(value := self.data[key], Raw):
            self.data[key] = unpack(value, self._kind)
        return self.data[key]


def pack(value: object, encoder: Encoder | None = None) -> bytes | None:
    """None if the value cannot be encoded: a file name or notebook can be invalid Unicode."""
    try:
        return (encoder or _ENCODER).encode(value)
    except (UnicodeError, OverflowError):
        return None


def unpack(data: bytes | memoryview | Raw, kind: Any) -> Any:
    """Raises `ValueError` if the data does not have that type."""
    return _decoder(kind).decode(data)


def fingerprint(value: object) -> bytes:
    """A hash that is stable across processes. An unpackable value gets a random one."""
    return hashlib.sha256(pack(value, _SORTING_ENCODER) or os.urandom(16)).digest()[:16]


def reuse_paths(paths: Iterable[Path]) -> None:
    """Intern these paths for `unpack`, since a `Path` is slow to create and to compare."""
    _paths.update({str(path): path for path in paths})


def _encode_other(value: object) -> object:
    """Encodes the types that msgspec does not, such as a `str` subclass from `conf.py`."""
    if isinstance(value, (Path, str)):
        return str(value)
    # `Spellings` are large, so their hash stands in. `SiteCounts` give None: `Memo` tracks them.
    return getattr(value, "fingerprint", None)


def _decode_other(kind: Any, plain: Any) -> object:
    if kind is not Path:
        return plain
    return _paths.get(plain) or _paths.setdefault(plain, Path(plain))


_decoder = cache(lambda kind: Decoder(kind, dec_hook=_decode_other))
_ENCODER = Encoder(enc_hook=_encode_other)
_SORTING_ENCODER = Encoder(enc_hook=_encode_other, order="deterministic")
