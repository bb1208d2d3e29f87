"""Hands the site to the engine, and logs what comes back."""

from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath
from typing import TYPE_CHECKING, Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import Files

from headingcase import HeadingcaseError
from headingcase.host_api import check_build, printable_errors
from headingcase.sites.mkdocs.running import RunningMkDocs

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
            self._running = RunningMkDocs(config, self._options)

    @event_priority(100)  # Before other plugins add generated pages.
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._pages = _published_pages(files, config)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if "i18n" not in config.plugins:  # It leaves only one language's pages in each build.
            self._pages &= _published_pages(files, config)

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> None:
        for file in self._running.settings_files(config.docs_dir):
            server.watch(str(file))

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if _is_repeat_build(config):
            return
        with _as_plugin_error():
            result = check_build(self._running.site(config.docs_dir, self._pages))
        for note in result.notes:
            log.info(note)
        for problem in result.problems:
            log.warning(problem)
        for severity, location, message in result.findings:
            getattr(log, severity)(f"{location}: {message}")
        if result.advice:
            log.info(result.advice)
        if result.errors:  # Logging an error fails only a strict build.
            raise PluginError(f"headingcase: findings of severity error: {result.errors:,}")


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        with printable_errors():
            yield
    except HeadingcaseError as error:
        raise PluginError(f"headingcase: {error}") from None


def _is_repeat_build(config: MkDocsConfig) -> bool:
    """mkdocs-static-i18n builds the site again for each further language."""
    return bool(getattr(config.plugins.get("i18n"), "building", False))


def _published_pages(files: Files, config: MkDocsConfig) -> set[str]:
    source = realpath(config.docs_dir)
    pages = files.documentation_pages()
    return {page.src_uri for page in pages if page.src_dir and realpath(page.src_dir) == source}
