"""Turns records into bytes and back. The format, MessagePack, holds data and never code."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Raw
from msgspec.msgpack import Decoder, Encoder

_paths: dict[str, Path] = {}


def pack(value: object, encoder: Encoder | None = None) -> bytes | None:
    """None if the value cannot be encoded: a file name or notebook can be invalid Unicode."""
    try:
        return (encoder or _ENCODER).encode(value)
    except (UnicodeError, OverflowError):
        return None


def unpack(data: bytes | memoryview | Raw, kind: Any) -> Any:
    """Raises `ValueError` if the data does not have that type."""
    return _decoder(kind).decode(data)


def reuse_paths(paths: Iterable[Path]) -> None:
    """Make `unpack` return these very objects, since a `Path` is slow to create and to compare."""
    _paths.update({str(path): path for path in paths})


def _decode_path(kind: Any, plain: Any) -> object:
    if kind is not Path:
        return plain
    return _paths.get(plain) or _paths.setdefault(plain, Path(plain))


_decoder = cache(lambda kind: Decoder(kind, dec_hook=_decode_path))
# msgspec does not encode a `Path`, or a subclass of `str` such as a `conf.py` may give.
_ENCODER = Encoder(enc_hook=str)
