"""Where our entry goes in the `plugins` of a MkDocs site, which `INHERIT` may spread over files.

MkDocs merges a child's mapping into its parent's, and puts the child's new keys last. Anything
else that a child has for `plugins`, such as a list, replaces what the parent has.
"""

from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative
from headingcase.base.sources import Sources, reading_unsaved
from headingcase.settings.editor.editing import (
    UnsafeEditError,
    with_copied_plugins,
    with_merged_plugin,
    with_plugin,
    yaml_data,
)
from headingcase.sites.mkdocs.config import SiteConfig, merged, named_entries, read_config
from headingcase.sites.sharing import require_unshared
from headingcase.sites.site import Site

_MUST_BE_LAST = "print-site"  # Anywhere else it logs a warning, which fails a strict build.


def switched_on(site: Site, own: Path) -> tuple[Path, str]:
    """The file that should list the plugin, and its text once it does."""
    config = read_config(own)
    with_plugins = [file for file in config.plugins_from if _plugins_in(file) is not None]
    # Prefer the file in which `plugins` begins. A child's entries come after its parent's, so only
    # that file can put headingcase before the other plugins.
    first = with_plugins[0] if with_plugins else own
    if first != own:
        with suppress(HeadingcaseError):
            require_unshared(first, site)
            return first, with_plugin(first, _text_of(first))
    require_unshared(own, site)
    if first == own:
        return own, with_plugin(own, _text_of(own))
    if _is_mapping(config):
        text = with_merged_plugin(own, _text_of(own))
        with reading_unsaved({real(own): text}):
            if _last(config) != _MUST_BE_LAST or _last(read_config(own)) == _MUST_BE_LAST:
                return own, text
        if own in with_plugins:
            raise UnsafeEditError(f"headingcase must come before the inherited {_MUST_BE_LAST}")
    inherited = reduce(merged, ({"plugins": _plugins_in(file)} for file in with_plugins))
    origin = relative(with_plugins[-1], own.parent)
    text = with_copied_plugins(_text_of(own), inherited["plugins"], origin)
    return own, with_plugin(own, text)


def files_for_option(own: Path, option: str) -> list[Path]:
    """The files in which an option of the plugin would take effect. Empty if it is not listed."""
    config = read_config(own)
    options = config.plugin("headingcase")
    if options is None:
        return []
    if option == "names" and option in options:  # A second list would replace an inherited one.
        return [config.declared_in[option]]
    can_merge = _is_mapping(config) and "headingcase" in config.values["plugins"]
    return [config.plugins_file or own, *([own] if can_merge else [])]


def with_own_entry(own: Path, text: str) -> str:
    """Adds a headingcase entry to hold options, if the site inherits `plugins` from a parent."""
    is_inherited = read_config(own).plugins_file not in (own, None)
    return with_merged_plugin(own, text) if is_inherited else text


def _is_mapping(config: SiteConfig) -> bool:
    return isinstance(config.values.get("plugins"), dict)


def _last(config: SiteConfig) -> str | None:
    return next(reversed(named_entries(config.values.get("plugins"))), None)


def _plugins_in(file: Path) -> Any:
    return yaml_data(Sources().text(real(file))).get("plugins")


def _text_of(file: Path) -> str:
    return Sources().exact_text(real(file))
