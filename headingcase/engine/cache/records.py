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
    """The page with `headings` emptied. They are stored below, and unpacked only when needed."""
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
    """The site's word counts: the totals over the pages in `counted`."""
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
    """The original bytes of a `Packed` value, to avoid encoding it again, or else the value."""
    return value.raw if isinstance(value, Packed) else value


def fingerprint(value: object) -> bytes:
    """A hash that is the same in every process. A value that cannot be packed gets a random one."""
    return hashlib.sha256(pack(value, _SORTING_ENCODER) or os.urandom(16)).digest()[:16]


def _encode_for_a_key(value: object) -> object:
    if isinstance(value, Path | str):
        return str(value)
    if isinstance(value, Packed):
        return value.raw
    # A list of names is large, so its own `fingerprint` is encoded instead. The site's word counts
    # have no fingerprint and are encoded as None. That leaves them out of the cache key on purpose:
    # `Memo` tracks which counts each result depends on.
    return getattr(value, "fingerprint", None)


_SORTING_ENCODER = Encoder(enc_hook=_encode_for_a_key, order="deterministic")
