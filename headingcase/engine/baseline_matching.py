"""Decides which findings a baseline accepts.

An entry names a file and a heading's text, but no line. Where a file has the same heading several
times, the parent headings tell which of them is new.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from headingcase.english.letters import compose, fold

_MOST_COMPARISONS = 10_000

_Parents = dict[int, tuple[str, ...]]
"""The parent headings of each entry, by its index. Matching an entry removes it from here."""


class Entry(NamedTuple):
    """One accepted heading. A heading that occurs twice in a file has two entries."""

    path: str
    text: str
    under: tuple[str, ...] = ()
    """The parent headings. They only tell equal headings apart, so they may be renamed."""
    build: bool = False
    """Only a build sees this heading."""
    why: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return compose(self.path), " ".join(compose(self.text).split())

    @property
    def position(self) -> tuple[str, ...]:
        """What stays the same when the page moves. A fix may have re-cased the parents."""
        return (*map(fold, self.under), self.key[1])


def paired(current: Sequence[Entry], stored: Sequence[Entry]) -> dict[int, int]:
    """For each current entry that is accepted, the index of the stored one that accepts it."""
    groups: dict[tuple[str, str], tuple[_Parents, _Parents]] = defaultdict(lambda: ({}, {}))
    for side, entries in enumerate((current, stored)):
        for index, entry in enumerate(entries):
            groups[entry.key][side][index] = tuple(map(fold, entry.under))
    pairs: dict[int, int] = {}
    for ours, theirs in groups.values():
        pairs |= _take_equal(ours, theirs, slice(None))
        pairs |= _take_equal(ours, theirs, slice(1, None))  # The page has a new title.
        pairs |= _take_similar(ours, theirs)
        pairs |= dict(zip(ours, theirs, strict=False))
    return pairs


def _take_equal(ours: _Parents, theirs: _Parents, part: slice) -> dict[int, int]:
    waiting: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
    for index, parents in theirs.items():
        waiting[parents[part]].append(index)
    pairs = {}
    for index, parents in list(ours.items()):
        if parents[part] and (equal := waiting[parents[part]]):
            pairs[index] = equal.popleft()
            del ours[index], theirs[pairs[index]]
    return pairs


def _take_similar(ours: _Parents, theirs: _Parents) -> dict[int, int]:
    """Matches by the most similar parents, for when a parent heading has been renamed."""
    if not 1 < len(ours) * len(theirs) <= _MOST_COMPARISONS:
        return {}
    from difflib import SequenceMatcher

    def distance(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[int, float]:
        kept = sum(old in new for new, old in zip(one, other, strict=False))  # "1.0", "1.0 (May)"
        return -kept, -SequenceMatcher(None, "\n".join(one), "\n".join(other)).ratio()

    pairs = {}
    for _, our, their in sorted((distance(ours[i], theirs[j]), i, j) for i in ours for j in theirs):
        if our in ours and their in theirs:
            pairs[our] = their
            del ours[our], theirs[their]
    return pairs
