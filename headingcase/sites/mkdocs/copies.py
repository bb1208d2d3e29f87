"""Finds the configuration of which a wrapper, such as mike, has made a temporary copy.

The copy has another name, and has lost its comments and its `INHERIT`. Baseline entries, keep
comments, relative paths and the lines of findings all belong to the original.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, repository_of, upward
from headingcase.base.sources import YAML_SUFFIXES
from headingcase.sites.mkdocs.config import SiteConfig, read_config
from headingcase.sites.mkdocs.opening import docs_folder
from headingcase.sites.selection import USUAL_MKDOCS_STEMS, looks_like_mkdocs_config
from headingcase.sites.tree import tracked_files


def as_original(built: SiteConfig, source: Path) -> SiteConfig:
    """The values of `built`, located in the file that it is a copy of, if there is one."""
    if built.path.stem in USUAL_MKDOCS_STEMS and source.is_relative_to(built.path.parent):
        return built
    originals = [each for each in _configs_near(built, source) if _is_copy_of(built, each, source)]
    tracked = tracked_files(source) if originals else set()
    if not originals or built.path in tracked:
        return built

    def distance(other: SiteConfig) -> tuple[bool, int, bool]:
        """An untracked file comes last, since it may be a copy that an earlier run left behind."""
        keys = built.values.keys() | other.values.keys()
        changed = sum(built.values.get(key) != other.values.get(key) for key in keys)
        return other.path not in tracked, changed, other.path.stem not in USUAL_MKDOCS_STEMS

    return replace(min(originals, key=distance), values=built.values)


def _configs_near(built: SiteConfig, source: Path) -> Iterator[SiteConfig]:
    """The other configurations beside `built`, or above the pages in their repository."""
    above = upward(source) if repository_of(source) else [source.parent]
    for folder in dict.fromkeys([built.path.parent, *above]):
        for file in sorted(folder.glob("*")):
            with suppress(HeadingcaseError, OSError):
                is_other = file.suffix in YAML_SUFFIXES and file != built.path
                if is_other and looks_like_mkdocs_config(file):
                    config = read_config(file)
                    if docs_folder(config) == source:
                        yield config


def _is_copy_of(built: SiteConfig, other: SiteConfig, source: Path) -> bool:
    """Whether both have the same labels and options, and `built` adds no keep comment."""
    # Within the repository, a file that inherits another is a variant that people write by hand.
    if real(other.path) in built.sources and repository_of(built.path) == repository_of(source):
        return False
    return (
        built.plugin("headingcase") == other.plugin("headingcase")
        and [each.source for each in built.labels] == [each.source for each in other.labels]
        and all(b.skip in (None, o.skip) for b, o in zip(built.labels, other.labels, strict=True))
    )
