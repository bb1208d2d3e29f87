"""A site as the checker receives it, from the command or from a plugin."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.readers.dialect import Dialect, Markup
from headingcase.settings.options import Settings

Host = Literal["sphinx", "mkdocs", "zensical", "none"]


class PageFile(NamedTuple):
    path: Path
    markup: Markup
    language: str | None = None


@dataclass(frozen=True)
class Site:
    host: Host
    root: Path
    """The folder of the configuration."""
    source: Path
    """The folder of the pages."""
    settings: Settings
    pages: tuple[PageFile, ...]
    config: Path | None = None
    dialect: Dialect = field(default_factory=Dialect)
    project: str = ""
    labels: tuple[Heading, ...] = ()
    """Navigation labels that stand in the configuration."""
    plugins: tuple[str, ...] = ()
    """The MkDocs plugins that the configuration lists."""
    notes: tuple[str, ...] = ()
    sources: Sources = field(default_factory=Sources)

    # What a change of case could break.
    catalog_folders: tuple[Path, ...] = ()
    translated_labels: frozenset[str] = frozenset()
    anchors_keep_case: bool = False


def is_english(language: str | None) -> bool:
    return not language or bool(re.match(r"(?:en|eng|english)(?![a-z])", language, re.IGNORECASE))


def settings_folder(root: Path, source: Path) -> Path:
    """Where the search for TOML settings starts."""
    return source if source.is_relative_to(root) else root
