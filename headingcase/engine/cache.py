"""What is kept of a site between runs, and which runs may share it."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec

from headingcase.base.version import VERSION
from headingcase.engine.cache_folder import read_entry, write_entry
from headingcase.engine.packing import bundled, fingerprint, unbundled
from headingcase.engine.reading import Reading
from headingcase.engine.teaching import PackedTotals, Taught
from headingcase.engine.verdicts import StoredCases, StoredFindings
from headingcase.english import word_list
from headingcase.sites.site import PageFile, Site

_PARSERS = ("pyromark", "yaml", "msgspec")


@dataclass
class Stored:
    readings: dict[PageFile, Reading] = field(default_factory=dict)
    taught: dict[PageFile, Taught] = field(default_factory=dict)
    totals: PackedTotals = field(default_factory=dict)
    """The sum of what was taught."""
    findings: StoredFindings = field(default_factory=dict)
    cases: StoredCases = field(default_factory=dict)


def load(site: Site) -> Stored:
    """Empty if there is nothing usable."""
    with suppress(OSError, ValueError):
        stored: Stored = unbundled(read_entry(_key(site)), Stored)
        return stored
    return Stored()


def save(site: Site, stored: Stored) -> None:
    with suppress(OSError):
        if parts := bundled(stored):
            write_entry(_key(site), parts)


def _key(site: Site) -> str:
    """Notes give paths from the working directory. A build keeps apart from the command."""
    place = (os.getcwd(), site.config or site.root, site.source)
    return fingerprint((_program(), place, site.dialect, site.published is None)).hex()


@cache
def _program() -> bytes:
    """The version alone would not do for an installation from git, or a newer parser."""
    package = os.path.dirname(os.path.dirname(__file__))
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
