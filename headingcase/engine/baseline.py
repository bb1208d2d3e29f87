"""The file of accepted findings. The manual describes its format.

An entry names a file and a heading's text, but no line. Where a file has the same heading several
times, the parent headings tell which of them is new.
"""

import json
import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, ValidationError, convert

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative, shown
from headingcase.base.sources import read_text
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.english.letters import compose, fold
from headingcase.model.heading import Heading, parents_of
from headingcase.model.place import Place
from headingcase.sites.discovery import CONFIG_NAMES
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

FORMAT_VERSION = 2
DEFAULT_NAME = "headingcase-baseline.json"

_MOST_COMPARISONS = 10_000

_Outlines = Callable[[], Iterable[Sequence[Heading]]]
"""Gives the headings of every page. That takes time, and is seldom needed."""

_Unmatched = dict[int, tuple[str, ...]]
"""The parent headings of each entry that has no partner yet, by the entry's index."""


class Entry(NamedTuple):
    """One accepted heading. A heading that occurs twice in a file has two entries."""

    path: str
    text: str
    under: tuple[str, ...] = ()
    """The parent headings. They only tell duplicates apart, so renaming them is harmless."""
    build: bool = False
    """Only a build sees this heading."""
    why: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return compose(self.path), " ".join(compose(self.text).split())

    @property
    def position(self) -> tuple[str, ...]:
        """The heading's parents and text, which identify it after its file has moved.

        The parents are case-folded, since a fix may have changed their case.
        """
        return (*map(fold, self.under), self.key[1])


@dataclass(frozen=True)
class Baseline:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    auto: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each site's folder, the style that `auto` chose in each scope."""

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        """A file that does not exist yet accepts nothing."""
        if not os.path.lexists(path):
            return cls(path)
        try:
            data = json.loads(text := read_text(path))
            if (version := convert(data["version"], Annotated[int, Meta(ge=1)])) > FORMAT_VERSION:
                raise HeadingcaseError(
                    f"{shown(path)}: the baseline has format version {version}, from a newer "
                    f"headingcase; this one reads up to {FORMAT_VERSION}. Upgrade headingcase."
                )
            entries = convert([list(Entry(**each)) for each in data["accepted"]], list[Entry])
            auto = convert(data["auto"], dict[str, dict[str, str]])
            if any(STYLES[style].is_vote for styles in auto.values() for style in styles.values()):
                raise ValueError(auto)
            return cls(path, entries, auto)
        except json.JSONDecodeError as error:
            problem = "it has a merge conflict" if "\n<<<<<<<" in text else error.msg
            where = f"{shown(path)}:{error.lineno}"
        except (KeyError, TypeError, ValueError, ValidationError, RecursionError):
            problem, where = "it does not have the fields of a baseline", shown(path)
        raise HeadingcaseError(
            f"{where}: the baseline is damaged: {problem}. Repair or restore it, "
            'or delete it and run "headingcase baseline".'
        )

    def recorded_styles(self, site: Site) -> Mapping[str, str]:
        return self.auto.get(self._name(site.source), {})

    def with_styles(self, site: Site, styles: Mapping[str, str]) -> "Baseline":
        return replace(self, auto={**self.auto, self._name(site.source): dict(styles)})

    def is_among(self, files: Container[Path]) -> bool:
        return self.path in files or real(self.path) in files

    def entry_for(self, judged: JudgedHeading, why: str = "") -> Entry:
        heading = judged.heading
        return Entry(
            self._name(heading.place.path), heading.text, judged.under, judged.needs_build, why
        )

    def with_entries(self, removed: Iterable[Entry], added: Iterable[Entry]) -> "Baseline":
        kept = Counter(self.entries) - Counter(removed)
        return replace(self, entries=[*kept.elements(), *added])

    def match(self, headings: Iterable[JudgedHeading], outlines: _Outlines) -> dict[Place, Entry]:
        """The matching entry for each reported heading. It accepts both findings and doubts."""
        reported = {h.heading.place: h for h in headings if h.corrections or h.doubts}
        current = list(map(self.entry_for, reported.values()))
        pairs = _paired(current, self.entries)
        if len(pairs) < len(current):
            pairs |= self._match_moved_files(current, pairs, outlines)
        return {
            at: self.entries[pairs[index]] for index, at in enumerate(reported) if index in pairs
        }

    def unmatched(self, accepted: Mapping[Place, Entry], site: Site) -> list[Entry]:
        """The site's entries that accept none of its headings."""
        unused = Counter(self.entries) - Counter(accepted.values())
        return [entry for entry in unused.elements() if self._belongs(entry, site)]

    def render(self) -> str:
        """One sorted line for each entry, so that git merges changes to different headings."""
        auto = {site: styles for site, styles in self.auto.items() if styles}
        rows = [
            "    " + json.dumps({k: v for k, v in entry._asdict().items() if v}, ensure_ascii=False)
            for entry in sorted(self.entries)
        ]
        accepted = "[\n" + ",\n".join(rows) + "\n  ]" if rows else "[]"
        return (
            f'{{\n  "version": {FORMAT_VERSION},\n'
            f'  "auto": {json.dumps(auto, ensure_ascii=False, sort_keys=True)},\n'
            f'  "accepted": {accepted}\n}}\n'
        )

    @cached_property
    def _folder(self) -> Path:
        return real(self.path.parent)

    @cached_property
    def _name(self) -> Callable[[Path], str]:
        return cache(lambda path: relative(path, self._folder))

    def _match_moved_files(
        self, current: list[Entry], pairs: Mapping[int, int], outlines: _Outlines
    ) -> dict[int, int]:
        """Match the entries of files that were moved or renamed. Returns pairs like `_paired`.

        An entry whose file no longer exists matches a heading with the same text and parents,
        provided that only one file has such a heading.
        """
        is_gone = cache(lambda name: not os.path.lexists(self._folder / name))
        orphans: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for index, entry in enumerate(self.entries):
            if is_gone(entry.path):
                orphans[entry.position].append(index)
        # Search all the site's headings, since `current` may cover only a few files.
        files: dict[tuple[str, ...], set[Path]] = defaultdict(set)
        for headings in outlines() if orphans else ():
            for heading, (place, under) in zip(headings, parents_of(headings), strict=True):
                files[Entry("", heading.text, under).position].add(place.path)
        return {
            index: orphans[entry.position].pop()
            for index, entry in enumerate(current)
            if index not in pairs and orphans[entry.position] and len(files[entry.position]) == 1
        }

    def _belongs(self, entry: Entry, site: Site) -> bool:
        """Whether the entry is this site's. Sites that share a baseline prune only their own."""
        if entry.build and not site.published:
            return False
        file = Path(os.path.normpath(self._folder / entry.path))
        if file in site.sources:
            return True
        # The file is gone. If it was inside another site's folder, leave the entry to that site,
        # where it may still match a page that has moved.
        if not os.path.lexists(file):
            folders = (up for up in file.parents if not site.root.is_relative_to(up))
            configs = {up / name for up in folders for name in CONFIG_NAMES}
            return not any(map(os.path.isfile, configs - site.included_sites))
        return file.is_relative_to(site.source) and site.settings.excludes(file)


def _paired(current: Sequence[Entry], stored: Sequence[Entry]) -> dict[int, int]:
    """For each current entry that is accepted, the index of the stored one that accepts it."""
    groups: dict[tuple[str, str], tuple[_Unmatched, _Unmatched]] = defaultdict(lambda: ({}, {}))
    files = {entry.key[0] for entry in current}
    for side, entries in enumerate((current, stored)):
        for index, entry in enumerate(entries):
            if compose(entry.path) in files:
                groups[entry.key][side][index] = tuple(map(fold, entry.under))
    pairs = {}
    for ours, theirs in groups.values():
        for our, their in _likeliest_first(ours, theirs):
            if our in ours and their in theirs:
                pairs[our] = their
                del ours[our], theirs[their]
    return pairs


def _likeliest_first(ours: _Unmatched, theirs: _Unmatched) -> Iterator[tuple[int, int]]:
    """Pairs with equal parents, then with similar ones, and then the rest in their order."""
    # The second round ignores the outermost parent, in case the page's title has changed.
    for start in (0, 1):
        waiting: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for index, parents in theirs.items():
            waiting[parents[start:]].append(index)
        for index, parents in list(ours.items()):
            if parents[start:] and (equal := waiting[parents[start:]]):
                yield index, equal.popleft()
    if 1 < len(ours) * len(theirs) <= _MOST_COMPARISONS:
        yield from sorted(product(ours, theirs), key=lambda p: _distance(ours[p[0]], theirs[p[1]]))
    yield from zip(list(ours), list(theirs), strict=False)


def _distance(new: tuple[str, ...], old: tuple[str, ...]) -> tuple[int, float]:
    from difflib import SequenceMatcher

    # Count the parents that still contain their old text, as "1.0 (May)" contains "1.0".
    kept = sum(was in now for now, was in zip(new, old, strict=False))
    return -kept, -SequenceMatcher(None, "\n".join(new), "\n".join(old)).ratio()
