"""What a cache file holds. Most runs need little of it, so large parts are unpacked on demand."""

import hashlib
import os
from collections import UserDict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Raw, Struct, field
from msgspec.msgpack import Encoder

from headingcase.base.serialization import pack, unpack
from headingcase.base.sources import Lookup
from headingcase.model.page import Page
from headingcase.sites.site import PageFile
from headingcase.words.counts.site_counts import CountedPage

Key = TypeVar("Key")
Value = TypeVar("Value")


class StoredPage(Struct, array_like=True):
    file: PageFile
    lookups: tuple[Lookup, ...]
    page: Page
    """Without its headings."""
    headings: Raw


class StoredMemo(Struct):
    results: dict[bytes, Raw] = {}
    looked_up: dict[bytes, Raw] = {}


class Stored(Struct):
    pages: list[StoredPage] = []
    page_counts: dict[bytes, Raw] = {}
    """By the page's fingerprint."""
    counted: list[CountedPage] = []
    tables: dict[str, Raw] = {}
    """The sum of the counted pages."""
    verdicts: StoredMemo = field(default_factory=StoredMemo)
    votes: StoredMemo = field(default_factory=StoredMemo)


class Packed:
    """Stands in for a record or a tuple, which it unpacks when that is first read."""

    def __init__(self, raw: Raw, kind: Any) -> None:
        self.raw, self._kind = raw, kind

    @cached_property
    def _value(self) -> Any:
        return unpack(self.raw, self._kind)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._value, name)

    def __getitem__(self, index: Any) -> Any:
        return self._value[index]

    def __iter__(self) -> Iterator[Any]:
        yield from self._value

    def __len__(self) -> int:
        return len(self._value)


class LazyDict(UserDict[Key, Value]):
    """A view of `stored` that unpacks each `Raw` value when it is first read."""

    def __init__(self, stored: dict[Key, Any], kind: Any) -> None:
        self.data, self._kind = stored, kind

    def __getitem__(self, key: Key) -> Value:
        if isinstance(value := self.data[key], Raw):
            self.data[key] = unpack(value, self._kind)
        return self.data[key]


def for_storing(value: object) -> Any:
    """What was never changed is written back as the bytes that it came from."""
    return value.raw if isinstance(value, Packed) else value


def fingerprint(value: object) -> bytes:
    """A hash that is the same in every process. A value that cannot be packed gets a random one."""
    return hashlib.sha256(pack(value, _SORTING_ENCODER) or os.urandom(16)).digest()[:16]


def _encode_for_a_key(value: object) -> object:
    if isinstance(value, Path | str):
        return str(value)
    if isinstance(value, Packed):
        return value.raw
    # A list of names is large, so its own hash stands in for it. The site's counts have none:
    # they are left out of every key, and `Memo` tracks them.
    return getattr(value, "fingerprint", None)


_SORTING_ENCODER = Encoder(enc_hook=_encode_for_a_key, order="deterministic")
