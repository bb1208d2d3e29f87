"""The file of accepted findings. The manual describes its format."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative, shown
from headingcase.base.sources import read_text
from headingcase.engine.loaded_site import LoadedSite
from headingcase.english.letters import compose
from headingcase.model.finding import Finding, FindingWithEdits
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

FORMAT_VERSION = 1
DEFAULT_NAME = "headingcase-baseline.json"


class Entry(NamedTuple):
    """One accepted heading. A heading that stands twice in a file has two."""

    path: str
    text: str
    why: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return compose(self.path), " ".join(compose(self.text).split())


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

    def accept(self, findings: Iterable[Finding], why: str) -> None:
        self.entries += [Entry(self._name(each.path), each.text, why) for each in findings]

    def drop(self, entries: Iterable[Entry]) -> None:
        self.entries = list((Counter(self.entries) - Counter(entries)).elements())

    def sift(
        self, findings: list[FindingWithEdits], loaded: LoadedSite
    ) -> tuple[list[FindingWithEdits], list[Entry]]:
        """The findings that are not accepted, and this site's entries that match none of them."""
        unused: dict[tuple[str, str], list[Entry]] = {}
        for entry in self.entries:
            unused.setdefault(entry.key, []).append(entry)
        new = []
        for found in findings:
            if matching := unused.get(
                Entry(self._name(found.finding.path), found.finding.text).key
            ):
                matching.pop()
            else:
                new.append(found)
        left = [entry for entries in unused.values() for entry in entries]
        # An entry for a page that could not be read may still match.
        return new, [] if loaded.problems else [e for e in left if self._belongs(e, loaded.site)]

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

    def _belongs(self, entry: Entry, site: Site) -> bool:
        """Several sites can share a file, and none may prune another's entries."""
        file = Path(os.path.normpath(self._folder / entry.path))
        if file in site.sources or not os.path.lexists(file):
            return True
        return file.is_relative_to(site.source) and site.settings.excludes(file)


def _check_version(version: object, path: Path) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(version)
    if version > FORMAT_VERSION:
        raise HeadingcaseError(
            f"{shown(path)}: the baseline has format version {version}, from a newer headingcase; "
            f"this one reads version {FORMAT_VERSION}. Upgrade headingcase."
        )


def _entry(data: Any) -> Entry:
    entry = Entry(**data)
    if not all(isinstance(value, str) for value in entry):
        raise ValueError(entry)
    return entry


def _auto(data: Any) -> dict[str, dict[str, str]]:
    if any(STYLES[style].is_vote for styles in data.values() for style in styles.values()):
        raise ValueError(data)
    return dict(data)
