"""A Sphinx site while its configuration is being read. Each extension's module adds to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.readers.dialect import Dialect
from headingcase.sites.site import PageFile


@dataclass
class Draft:
    source: Path
    values: Mapping[str, object]
    file_types: Mapping[str, str]
    dialect: Dialect
    language: str
    pages: dict[Path, PageFile]
    labels: list[Heading] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    sources: Sources = field(default_factory=Sources)

    def mark_generated(self, folder: Path) -> None:
        """Mark the pages in a folder as generated, unless it is the source folder itself."""
        for path, page in self.pages.items():
            if folder != self.source and path.is_relative_to(folder):
                self.pages[path] = page._replace(generated=True)
