"""What `init` or `review` has done, for its closing lines."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from headingcase.adoption.kept import REVIEWED
from headingcase.engine.result import SiteResult


@dataclass
class Tally:
    fixed: int = 0
    kept: int = 0
    names: list[str] = field(default_factory=list)
    excluded: list[Path] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    references: Counter[str] = field(default_factory=Counter)
    """How many links, labels and the like have changed with their headings, by kind."""
    has_quit: bool = False

    def add(self, other: "Tally") -> None:
        self.fixed += other.fixed
        self.kept += other.kept
        self.names += other.names
        self.excluded += other.excluded
        self.files |= other.files
        self.references += other.references
        self.has_quit |= other.has_quit


def unreviewed(results: Iterable[SiteResult]) -> int:
    """How many headings a baseline accepts although nobody chose to keep them."""
    return sum(entry.why != REVIEWED for each in results for entry in each.accepted.values())
