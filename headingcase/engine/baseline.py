"""The file of accepted findings. The manual describes its format."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative, shown
from headingcase.base.sources import read_text
from headingcase.engine.baseline_matching import Entry, paired
from headingcase.engine.findings import parents_of
from headingcase.engine.loaded_site import LoadedSite
from headingcase.model.finding import FindingWithEdits
from headingcase.sites.discovery import CONFIG_NAMES
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

FORMAT_VERSION = 2
DEFAULT_NAME = "headingcase-baseline.json"


class Sifted(NamedTuple):
    """The result of matching a site's findings against a baseline."""

    new: list[tuple[FindingWithEdits, Entry]]
    """The findings that are not accepted, each with the entry that would accept it."""
    accepted: list[tuple[Entry, Entry]]
    """Each entry that matches, as it is stored and as it would be written today."""
    stale: list[Entry]
    """This site's entries that match nothing."""


@dataclass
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
            _check_version(data["version"], path)
            return cls(path, [_entry(each) for each in data["accepted"]], _auto(data["auto"]))
        except json.JSONDecodeError as error:
            problem = "it has a merge conflict" if "\n<<<<<<<" in text else error.msg
            where = f"{shown(path)}:{error.lineno}"
        except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
            problem, where = "it does not have the fields of a baseline", shown(path)
        raise HeadingcaseError(
            f"{where}: the baseline is damaged: {problem}. Mend or restore it, "
            'or delete it and run "headingcase baseline".'
        )

    def recorded_styles(self, site: Site) -> Mapping[str, str]:
        return self.auto.get(self._name(site.source), {})

    def record_styles(self, site: Site, styles: Mapping[str, str]) -> None:
        self.auto[self._name(site.source)] = dict(styles)

    def update(self, sifted: Sifted, why: str) -> None:
        """Drop the stale entries, renew the rest and accept what is new."""
        gone = Counter([*sifted.stale, *(old for old, _ in sifted.accepted)])
        self.entries = list((Counter(self.entries) - gone).elements())
        self.entries += [now._replace(why=old.why) for old, now in sifted.accepted]
        self.entries += [entry._replace(why=why) for _, entry in sifted.new]

    def sift(self, findings: list[FindingWithEdits], loaded: LoadedSite) -> Sifted:
        """One entry accepts a whole heading, with its finding and its doubt."""
        findings = list({each.heading.place: each for each in findings}.values())
        written = {heading.place for each in loaded.as_written for heading in each.headings}
        name_of = cache(self._name)
        current = [
            Entry(name_of(f.finding.path), f.finding.text, f.under, f.heading.place not in written)
            for f in findings
        ]
        pairs = paired(current, self.entries)
        if len(pairs) < len(current):
            pairs |= self._moved(current, pairs, loaded)
        used = set(pairs.values())
        unused = (entry for index, entry in enumerate(self.entries) if index not in used)
        return Sifted(
            [(found, current[i]) for i, found in enumerate(findings) if i not in pairs],
            [(self.entries[stored], current[now]) for now, stored in pairs.items()],
            # An entry for a page that could not be read may still match.
            [] if loaded.problems else [e for e in unused if self._belongs(e, loaded.site)],
        )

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

    def _name(self, path: Path) -> str:
        return relative(path, self._folder)

    def _moved(
        self, current: list[Entry], pairs: Mapping[int, int], loaded: LoadedSite
    ) -> dict[int, int]:
        """More pairs: an entry whose file is gone follows its heading to the only file with it."""
        is_gone = cache(lambda name: not os.path.lexists(self._folder / name))
        orphans: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for index, entry in enumerate(self.entries):
            if is_gone(entry.path):
                orphans[entry.position].append(index)
        # All headings count, since `current` may be the findings of a few files only.
        files: dict[tuple[str, ...], set[Path]] = defaultdict(set)
        for page in loaded.pages if orphans else ():
            for heading, (place, under) in zip(
                page.headings, parents_of(page.headings), strict=True
            ):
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
        if not os.path.lexists(file):  # Another site's page may have moved, and need its entry.
            folders = (up for up in file.parents if not site.root.is_relative_to(up))
            configs = {up / name for up in folders for name in CONFIG_NAMES}
            return not any(map(os.path.isfile, configs - site.included_sites))
        return file.is_relative_to(site.source) and site.settings.excludes(file)


def _check_version(version: object, path: Path) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(version)
    if version > FORMAT_VERSION:
        raise HeadingcaseError(
            f"{shown(path)}: the baseline has format version {version}, from a newer headingcase; "
            f"this one reads up to {FORMAT_VERSION}. Upgrade headingcase."
        )


def _entry(data: Any) -> Entry:
    entry = Entry(**data)
    texts = (entry.path, entry.text, entry.why, *entry.under)
    if not all(isinstance(each, str) for each in texts) or not isinstance(entry.build, bool):
        raise ValueError(entry)
    return entry._replace(under=tuple(entry.under))


def _auto(data: Any) -> dict[str, dict[str, str]]:
    if any(STYLES[style].is_vote for styles in data.values() for style in styles.values()):
        raise ValueError(data)
    return dict(data)
