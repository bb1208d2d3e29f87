"""The site of a running MkDocs build."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from headingcase.base.paths import real
from headingcase.settings.layers import settings_file
from headingcase.sites.mkdocs.config import SiteConfig, named_entries, read_config
from headingcase.sites.mkdocs.site import mkdocs_settings, mkdocs_site
from headingcase.sites.site import Site, settings_folder


class RunningMkDocs:
    """The file gives the lines of the navigation; MkDocs gives the values that it has resolved."""

    def __init__(self, resolved: Mapping[str, Any], options: object) -> None:
        stated_path = resolved["config_file_path"]
        path = Path(stated_path or "mkdocs.yml").absolute()
        path = real(path.parent) / path.name
        self._config = read_config(path) if stated_path and path.is_file() else SiteConfig(path)
        stated = named_entries(self._config.values.get("markdown_extensions"))
        self._config.values |= {
            "docs_dir": resolved["docs_dir"],
            "site_name": resolved["site_name"],
            "markdown_extensions": {
                name: stated.get(name, {}) for name in resolved["markdown_extensions"]
            },
        }
        self._settings = mkdocs_settings(self._config, options, {})

    def site(self, docs_dir: str, pages: Iterable[str]) -> Site:
        source = real(docs_dir)
        return mkdocs_site(self._config, source, self._settings, (source / page for page in pages))

    def settings_files(self, docs_dir: str) -> list[Path]:
        """The files beside `mkdocs.yml` whose change can change a verdict."""
        folder = settings_folder(self._config.path.parent, real(docs_dir))
        files = (settings_file(folder), self._settings.names_file, self._settings.baseline)
        return [file for file in files if file and file.exists()]
