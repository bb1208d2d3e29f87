"""What is kept of a site between runs, and which runs may share it."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from msgspec import Raw

from headingcase.base.version import VERSION
from headingcase.engine.cache.folder import read_entry, write_entry
from headingcase.engine.cache.memo import StoredMemo
from headingcase.engine.cache.packing import fingerprint, pack, unpack
from headingcase.engine.reading import Reading
from headingcase.english import word_list
from headingcase.sites.site import PageFile, Site
from headingcase.words.counts.site import CountedPage

_PARSERS = ("pyromark", "yaml", "msgspec")


@dataclass
class Stored:
    readings: dict[PageFile, Reading] = field(default_factory=dict)
    page_counts: dict[bytes, Raw] = field(default_factory=dict)
    counted: set[CountedPage] = field(default_factory=set)
    tables: dict[str, Raw] = field(default_factory=dict)
    findings: StoredMemo = field(default_factory=lambda: StoredMemo({}, {}))
    cases: StoredMemo = field(default_factory=lambda: StoredMemo({}, {}))


def load(site: Site) -> Stored:
    """Empty if there is nothing usable."""
    with suppress(OSError, ValueError):
        stored: Stored = unpack(read_entry(_key(site)), Stored)
        return stored
    return Stored()


def save(site: Site, stored: Stored) -> None:
    with suppress(OSError):
        if data := pack(stored):
            write_entry(_key(site), data)


def _key(site: Site) -> str:
    """Notes give paths from the working directory. A build keeps apart from the command."""
    place = (os.getcwd(), site.config or site.root, site.source)
    return fingerprint((_program(), place, site.dialect, site.published is None)).hex()


@cache
def _program() -> bytes:
    """The version alone would not do for an installation from git, or a newer parser."""
    package = Path(__file__).parents[2]
    own = (
        os.path.join(folder, name)
        for folder, _, names in os.walk(package)
        for name in names
        if name.endswith((".py", ".txt"))
    )
    parsers = (spec.origin for spec in map(find_spec, _PARSERS) if spec and spec.origin)
    files = sorted([*own, *parsers, *map(str, word_list.files())])
    states = [(name, each.st_size, each.st_mtime_ns) for name in files for each in [os.stat(name)]]
    return fingerprint((VERSION, sys.version, states))
