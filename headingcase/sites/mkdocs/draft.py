"""A MkDocs site while its configuration is being read. Each plugin adds what it knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from headingcase.base.globs import spec_of
from headingcase.model.heading import Heading
from headingcase.readers.dialect import Dialect
from headingcase.sites.mkdocs.config import SiteConfig
from headingcase.sites.navigation import target_of
from headingcase.sites.site import PageFile
from headingcase.sites.tree import walk
from headingcase.sites.values import text_of

Options = Mapping[str, Any]
"""A plugin's options, as the configuration states them."""

_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


@dataclass
class Draft:
    config: SiteConfig
    source: Path
    dialect: Dialect
    language: str
    files: dict[str, Path] = field(default_factory=dict)
    """Every file that the site publishes, by its path within the site."""
    pages: dict[str, PageFile] = field(default_factory=dict)
    labels: list[Heading] = field(default_factory=list)
    auto_nav_roots: list[Path] = field(default_factory=list)
    """Below these folders, each subfolder is a navigation section, named after it by default."""
    hidden_folders: set[Path] = field(default_factory=set)
    """The folders that get no section: a navigation plugin hides, omits or collapses them."""
    docs_folders: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    included_sites: set[Path] = field(default_factory=set)
    titles_in_urls: list[Path] = field(default_factory=list)

    @property
    def root(self) -> Path:
        return self.config.path.parent

    def add_docs(self, config: SiteConfig, folder: Path, prefix: str = "") -> None:
        """Add the files, pages and `nav` of this site, or of one that it includes."""
        self.docs_folders.append(folder)
        for label in config.labels:
            target = label.target and target_of(label.target.as_posix(), folder)
            entries = tuple(target_of(each.as_posix(), folder) for each in label.entries)
            self.labels.append(label._replace(target=target, entries=entries))
        if not config.values.get("nav"):
            self.auto_nav_roots.append(folder)
        if not folder.is_dir():
            return
        suffixes = _SUFFIXES[:1] if self.config.is_zensical else _SUFFIXES
        is_published = _publishing_rule(self.config)
        for each, names in walk(folder, lambda each: each.name != ".git"):
            start = prefix + (each.relative_to(folder).as_posix() + "/").removeprefix("./")
            files = {start + name: each / name for name in names if is_published(start + name)}
            self.files |= files
            pages = [name for name in files if name.endswith(suffixes)]
            has_index = any(files[name].stem == "index" for name in pages)
            for name in pages:
                # A README next to an index page is skipped, since both would become index.html.
                if not has_index or files[name].stem != "README":
                    self.pages[name] = PageFile(files[name], "python-markdown", self.language)

    def folders(self) -> set[Path]:
        """The folders that hold pages of the navigation, with their parents."""
        unlisted = text_of(self.config.values.get("not_in_nav")).splitlines()
        names = self.pages.keys() - (spec_of(unlisted).match_files(self.pages) if unlisted else ())
        nearest = {self.pages[name].path.parent for name in names}
        above = {up for folder in nearest for up in (folder, *folder.parents)}
        return {each for each in above if not set(self.docs_folders).isdisjoint(each.parents)}


def _publishing_rule(config: SiteConfig) -> Callable[[str], bool]:
    excluded, drafts = (
        text_of(config.values.get(key)).splitlines() for key in ("exclude_docs", "draft_docs")
    )
    if not excluded and not drafts:  # The usual case, which needs no pathspec.
        return lambda name: not name.startswith((".", "templates/")) and "/." not in name
    specs = [spec_of([".*", "/templates/", *excluded]), spec_of(drafts)]
    return lambda name: not any(spec.match_file(name) for spec in specs)
