"""The MkDocs plugin: records the pages during a build, then checks them and logs the findings."""

import logging
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from headingcase.base.wording import counted
from headingcase.host_api import check_build, errors_raised_as, recased_labels
from headingcase.model.place import Place
from headingcase.readers.keep_comments import without_keep_comments
from headingcase.sites.mkdocs.running import RunningMkDocs

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("headingcase")
_LAST = -200
_EXTENSION = "mkdocs_headingcase.keep_comments:KeepComments"
_POLL_SECONDS = 0.5


class HeadingcasePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    _is_serving = False
    may_be_a_copy = True
    """Whether a wrapper such as mike may have made the configuration file."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Save the options without validating them.

        `headingcase.settings` validates them later, so the plugin and the command give the same
        error messages.
        """
        self._options = dict(options)
        return super().load_config({}, config_file_path)

    @event_priority(100)  # Before mkdocs-static-i18n rewrites the configuration for a language.
    def on_config(self, config: MkDocsConfig) -> None:
        if _is_repeat_build(config):
            return
        with errors_raised_as(PluginError):
            self._running = RunningMkDocs(config, self._options, may_be_a_copy=self.may_be_a_copy)

    @event_priority(_LAST)  # Other plugins, such as techdocs-core, add Markdown extensions.
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not _is_repeat_build(config):
            self._running.set_extensions(dict(_markdown_extensions(config)))
        if "snippets" in self._running.extensions and _EXTENSION not in config.markdown_extensions:
            config.markdown_extensions.append(_EXTENSION)
            config.mdx_configs[_EXTENSION] = {"extensions": self._running.extensions}

    @event_priority(_LAST)
    def on_page_markdown(self, markdown: str, /, **_: Any) -> str:
        return without_keep_comments(markdown, "python-markdown", self._running.extensions)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._nav = nav
        if not _is_repeat_build(config):
            titles = (vars(item).get("title") for item in _items(nav))
            self._running.labels = [title for title in titles if title]

    @event_priority(_LAST)
    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        """Record the pages' HTML, which no plugin or hook changes after this event."""
        for file in files.documentation_pages():
            html = file.page.content if file.page else None
            # `--dirty` does not render an unchanged page, so read its HTML from the earlier build.
            was_skipped = html is None and os.path.isfile(file.abs_dest_path)
            if was_skipped:
                html = Path(file.abs_dest_path).read_text(encoding="utf-8", errors="replace")
            self._running.add_page(file.src_uri, file.abs_src_path, html, with_theme=was_skipped)
        if self._running.may_recase and not _is_repeat_build(config):
            with errors_raised_as(PluginError):
                _recase(self._nav, files, recased_labels(self._running.site()))

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> None:
        for file in self._running.settings_files():
            if file.exists():
                server.watch(str(file))
            else:
                Thread(target=_watch_when_created, args=(server, file), daemon=True).start()

    # Run after mkdocs-static-i18n, which builds the other languages in its own `on_post_build`.
    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if _is_repeat_build(config):
            return
        with errors_raised_as(PluginError):
            result = check_build(self._running.site())
        for note in (*result.notes, *result.totals):
            log.info(note)
        has_warnings = result.problems or any(each.severity != "info" for each in result.findings)
        must_fail = has_warnings and config.strict and not self._is_serving
        with _despite_quiet() if must_fail else nullcontext():
            for problem in result.problems:
                log.warning(problem)
            for found in result.findings:
                getattr(log, found.severity)(f"{Place(found.path, found.line)}: {found.message}")
            for line in result.advice:
                log.info(line)
        if result.errors and not self._is_serving:  # Logging an error fails only a strict build.
            findings = counted(result.errors, "finding")
            raise PluginError(f'headingcase: {findings}, and severity is set to "error"')


@contextmanager
def _despite_quiet() -> Iterator[None]:
    """Log our warnings even under `--quiet`, so that `--strict` still fails the build.

    `--quiet` raises the level of MkDocs' logger, which drops warnings before `--strict` can count
    them. Setting a level on our own logger overrides that.
    """
    level = log.logger.level
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.setLevel(level)


def _watch_when_created(server: "LiveReloadServer", file: Path) -> None:
    """Wait until the file exists, then watch it.

    This polls, because watching the folder would rebuild the site whenever any file in it changed,
    such as a log.
    """
    while not file.exists():
        time.sleep(_POLL_SECONDS)
    with suppress(OSError):
        server.watch(str(file))
        os.utime(file)  # Trigger a rebuild.


def _is_repeat_build(config: MkDocsConfig) -> bool:
    """Whether this is one of the extra builds that mkdocs-static-i18n runs for other languages."""
    return bool(getattr(config.plugins.get("i18n"), "building", False))


def _markdown_extensions(config: MkDocsConfig) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each extension's name and options. A plugin may add an object instead of a name."""
    listed: list[Any] = config.markdown_extensions
    for each in listed:
        if isinstance(each, str):
            if each != _EXTENSION:
                yield each, config.mdx_configs.get(each) or {}
        elif (module := type(each).__module__).startswith(("markdown.", "pymdownx.")):
            yield module, each.getConfigs()


def _items(items: Iterable[StructureItem]) -> Iterator[StructureItem]:
    for item in items:
        yield item
        yield from _items(getattr(item, "children", None) or ())


def _recase(nav: Navigation, files: Files, corrected: Mapping[str, str]) -> None:
    """Correct the titles that MkDocs derived from file and folder names.

    `corrected` maps each wrong title to the right one. A page is left alone if it has a title from
    `nav`, its front matter or a heading.
    """
    pages = (file.page for file in files.documentation_pages())
    built = (page for page in pages if page and page.content is not None)
    unlabelled = (page for page in built if "title" not in {*vars(page), *page.meta})
    untitled = (page for page in unlabelled if not page._title_from_render)
    for item in (*untitled, *(item for item in _items(nav) if item.is_section)):
        if item.title and item.title in corrected:
            item.title = corrected[item.title]
