"""Hands the site to the core, and logs what comes back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.wording import counted, printable
from headingcase.baseline import Baseline
from headingcase.checker import check_site
from headingcase.loading import load_site
from headingcase.model.place import Place
from headingcase.reports.message import next_steps
from headingcase.settings.layers import settings_file
from headingcase.sites.mkdocs import mkdocs_settings, mkdocs_site
from headingcase.sites.mkdocs_config import SiteConfig, named_entries, read_config
from headingcase.sites.site import settings_folder

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("headingcase")


class HeadingcasePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Reads every page from its file in every build, so `--dirty` and `serve` change no verdict."""

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """The core checks the options, with the same messages as for the command."""
        self._options = dict(options)
        return super().load_config({}, config_file_path)

    @event_priority(100)  # Before mkdocs-static-i18n rewrites the configuration for a language.
    def on_config(self, config: MkDocsConfig) -> None:
        if _is_repeat_build(config):
            return
        with _as_plugin_error():
            self._config = _resolved_config(config)
            self._settings = mkdocs_settings(self._config, self._options, {})

    @event_priority(100)  # Before other plugins add generated pages.
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._pages = _published_pages(files, config)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if "i18n" not in config.plugins:  # It leaves only one language's pages in each build.
            self._pages &= _published_pages(files, config)

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> None:
        folder = settings_folder(self._config.path.parent, real(config.docs_dir))
        for file in (settings_file(folder), self._settings.names_file, self._settings.baseline):
            if file and file.exists():
                server.watch(str(file))

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if _is_repeat_build(config):
            return
        source = real(config.docs_dir)
        with _as_plugin_error():
            site = mkdocs_site(self._config, source, self._settings, self._pages)
            baseline, loaded = Baseline.of(site), load_site(site)
        outcome = check_site(loaded, baseline)
        for note in outcome.notes:
            log.info(printable(note))
        for problem in loaded.problems:
            log.warning(printable(problem))
        for finding in outcome.findings:
            getattr(log, finding.severity)(
                f"{Place(finding.path, finding.line)}: {finding.message}"
            )
        if outcome.findings:
            log.info(next_steps(outcome.findings, site))
        # Logging an error fails only a strict build.
        if errors := sum(finding.severity == "error" for finding in outcome.findings):
            raise PluginError(f"headingcase: {counted(errors, 'finding')} of severity error")


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except (HeadingcaseError, OSError) as error:
        raise PluginError(f"headingcase: {printable(str(error))}") from None


def _is_repeat_build(config: MkDocsConfig) -> bool:
    """mkdocs-static-i18n builds the site again for each further language."""
    return bool(getattr(config.plugins.get("i18n"), "building", False))


def _published_pages(files: Files, config: MkDocsConfig) -> set[Path]:
    source = real(config.docs_dir)
    pages = files.documentation_pages()
    return {
        source / page.src_uri for page in pages if page.src_dir and real(page.src_dir) == source
    }


def _resolved_config(config: MkDocsConfig) -> SiteConfig:
    """The file gives the lines of the navigation; MkDocs gives the values that it has resolved."""
    path = Path(config.config_file_path or "mkdocs.yml").absolute()
    path = real(path.parent) / path.name
    has_file = bool(config.config_file_path) and path.is_file()
    result = read_config(path) if has_file else SiteConfig(path)
    stated = named_entries(result.values.get("markdown_extensions"))
    extensions = {name: stated.get(name, {}) for name in config.markdown_extensions}
    result.values |= {
        "docs_dir": config.docs_dir,
        "site_name": config.site_name,
        "markdown_extensions": extensions,
    }
    return result
