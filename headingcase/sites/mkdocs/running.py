"""Builds a `Site` during a MkDocs build, including the pages and labels that it publishes."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from headingcase.base.paths import real, repository_of
from headingcase.model.published import Published, PublishedPage
from headingcase.readers.built_html import built_headings
from headingcase.settings.layers import settings_file
from headingcase.sites.mkdocs.config import SiteConfig, named_entries, read_config
from headingcase.sites.mkdocs.copies import as_original
from headingcase.sites.mkdocs.markdown_extensions import extensions_of
from headingcase.sites.mkdocs.opening import build_draft, mkdocs_settings, site_of
from headingcase.sites.site import PageFile, Site, settings_folder
from headingcase.sites.values import mapping_of


class RunningMkDocs:
    """Collects what the plugin learns during a build.

    MkDocs' resolved configuration has no line numbers, so the file is read again to locate the
    navigation labels.
    """

    def __init__(
        self, resolved: Mapping[str, Any], options: object, *, may_be_a_copy: bool
    ) -> None:
        stated_path = resolved["config_file_path"]
        path = Path(stated_path or "mkdocs.yml").absolute()
        path = real(path.parent) / path.name
        self._source = real(resolved["docs_dir"])
        self._config = read_config(path) if stated_path and path.is_file() else SiteConfig(path)
        if may_be_a_copy:
            self._config = as_original(self._config, self._source)
        self._config.values |= {key: resolved[key] for key in ("docs_dir", "site_name")}
        self.settings = mkdocs_settings(self._config, options, {})
        self.extensions: frozenset[str] = frozenset()
        self._pages: dict[str, tuple[str | None, PublishedPage | None]] = {}
        self.labels: list[str] | None = None
        """The labels of the final navigation."""

    def set_extensions(self, loaded: Mapping[str, Mapping[str, Any]]) -> None:
        """Record the Markdown extensions and their options, once the plugins have added theirs."""
        stated = named_entries(self._config.values.get("markdown_extensions"))
        # MkDocs adds toc, tables and fenced_code to every site. Keep them only if the file lists
        # them.
        self._config.values["markdown_extensions"] = {
            name: {**options, **mapping_of(stated.get(name))}
            for name, options in loaded.items()
            if name in stated or name not in ("toc", "tables", "fenced_code")
        }
        self.extensions = frozenset(extensions_of(self._config))

    def add_page(
        self, name: str, file: str | None, html: str | None, *, with_theme: bool = False
    ) -> None:
        """Record a built page. `name` is its path within the site.

        If `html` is None, the headings in the page's source are assumed to be the published ones.
        """
        built = None
        if html is not None:
            built = PublishedPage.collected(
                lambda: built_headings(html, with_theme=with_theme), html
            )
        self._pages[name] = (file, built)

    def site(self) -> Site:
        draft = build_draft(self._config, self._source)
        known = {page.path: page for page in draft.pages.values()}
        draft.pages = {
            name: draft.pages.get(name) or self._added_page(name, file, known)
            for name, (file, _) in self._pages.items()
        }
        site = site_of(draft, self.settings)
        built = {draft.pages[name].path: page for name, (_, page) in self._pages.items() if page}
        return replace(site, published=Published(built, self.labels))

    @property
    def may_recase(self) -> bool:
        layers = (layer.get("derived_labels") for _, layer in self.settings.overrides)
        return "recase" in (self.settings.derived_labels, *layers)

    def settings_files(self) -> list[Path]:
        """The other files that affect findings: the TOML settings, names file and baseline."""
        folder = settings_folder(self._config.path.parent, self._source)
        files = (settings_file(folder), self.settings.names_file, self.settings.baseline)
        return [file for file in files if file]

    def _added_page(self, name: str, file: str | None, known: Mapping[Path, PageFile]) -> PageFile:
        """A page that a plugin moved, copied or generated, so the configuration lacks it."""
        path = real(file) if file else None
        if path and path in known:
            return known[path]
        top = repository_of(self._source) or self._config.path.parent
        if path and path.is_relative_to(top) and path.is_file():
            return PageFile(path, "python-markdown" if path.suffix == ".md" else None)
        return PageFile(self._source / name, None, generated=True)


def options_in(file: str) -> dict[str, Any]:
    """The plugin's options as the configuration states them."""
    return dict(mapping_of(read_config(Path(file)).plugin("headingcase")))
