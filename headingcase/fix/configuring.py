"""Chooses the file for a site's settings, and works out the edits to it."""

from collections.abc import Callable, Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import relative, shown
from headingcase.base.sources import BOM, Sources
from headingcase.base.writing import replace_file
from headingcase.engine.baseline import DEFAULT_NAME
from headingcase.settings.editor.editing import with_item, with_name, with_options, with_plugin
from headingcase.settings.editor.syntax import EXTENSION, Value, setting_line
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder


class Hunk(NamedTuple):
    """New lines, with their endings, in place of `lines[start:stop]` of a file."""

    file: Path
    start: int
    stop: int
    lines: list[str]


def file_for(site: Site, added_to: str = "") -> Path:
    """The file to write settings to: by default, the one with the highest precedence.

    `added_to` names a list option that gains an item. Lists from all files are concatenated, so
    the TOML settings are then preferred.
    """
    toml = settings_file(settings_folder(site.root, site.source))
    if not site.config or (toml and added_to):
        return toml or site.root / OWN_FILE
    if site.host != "mkdocs":
        return site.config
    from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

    config = read_config(site.config)
    options = config.plugin("headingcase")
    if added_to and options is None:  # One more name is no reason to switch the plugin on.
        return site.root / OWN_FILE
    if added_to in (options or ()):  # A second list would replace an inherited one.
        return config.declared_in[added_to]
    return config.plugins_file or site.config


def is_switched_on(site: Site) -> bool:
    """Whether the host's configuration lists the plugin. True where no host would load it."""
    if site.config and site.host == "sphinx":
        from headingcase.sites.sphinx.conf_py import ConfPy

        return EXTENSION in ConfPy(site.config).extensions
    if site.config and site.host == "mkdocs":
        from headingcase.sites.mkdocs.config import read_config

        return read_config(site.config).plugin("headingcase") is not None
    return True


def baseline_of(site: Site) -> Path:
    return site.settings.baseline or site.root / DEFAULT_NAME


def baseline_setting(site: Site, file: Path) -> dict[str, str]:
    """A path starts from the file that declares it."""
    return {"baseline": relative(baseline_of(site), file.parent)}


def configure(site: Site, values: Mapping[str, Value]) -> Path:
    """Write the options and switch the plugin on. Returns the file, which may be new."""
    file, is_on = file_for(site), is_switched_on(site)
    try:
        old = _exact_text(file) if file.exists() else None
        new = with_options(file, (old or "") if is_on else with_plugin(file, old or ""), values)
        replace_file(file, new.encode(), None if old is None else old.encode())
    except HeadingcaseError as error:
        raise HeadingcaseError(_not_changed(file, error)) from None
    return file


def text_with_baseline(site: Site) -> tuple[Path, str]:
    """A settings file, and its text once it names the baseline. This switches no plugin on."""
    file = file_for(site, "" if is_switched_on(site) else "baseline")
    values = baseline_setting(site, file)
    return _edited(site, file, values, lambda text: with_options(file, text, values))


def text_with_name(site: Site, name: str) -> tuple[Path, str]:
    """The file for a new name, and its text with that name."""
    if names_file := site.settings.names_file:
        return _edited(site, names_file, {"names": [name]}, lambda text: with_name(text, name))
    file = file_for(site, "names")
    return _edited(site, file, {"names": [name]}, lambda text: with_item(file, text, "names", name))


def declaration(name: str, site: Site) -> Hunk | str:
    """The edit that declares a name, or else a message that says what to add."""
    try:
        file, new = text_with_name(site, name)
    except HeadingcaseError as error:
        return str(error)
    if not file.exists():  # Not every editor can make a file.
        return _advice(site, file, {"names": [name]}, "it is missing")
    return _hunk(file, _exact_text(file), new)


def _edited(
    site: Site, file: Path, values: Mapping[str, Value], edit: Callable[[str], str]
) -> tuple[Path, str]:
    try:
        return file, edit(_exact_text(file) if file.exists() else "")
    except HeadingcaseError as error:
        raise HeadingcaseError(_advice(site, file, values, error)) from None


def _advice(site: Site, file: Path, values: Mapping[str, Value], reason: object) -> str:
    host = site.host if file == site.config else "none"
    lines = " ".join(setting_line(name, value, host) for name, value in values.items())
    return f"{_not_changed(file, reason)} Merge this into the settings: {lines}"


def _not_changed(file: Path, reason: object) -> str:
    return f"{shown(file)} was not changed: {str(reason).removeprefix(f'{shown(file)}: ')}."


def _exact_text(file: Path) -> str:
    sources = Sources()
    sources.text(file)  # Gives a clear error unless it is UTF-8.
    return sources.as_read(file)[0].decode()


def _hunk(file: Path, *texts: str) -> Hunk:
    old, new = (StringIO(text.removeprefix(BOM), newline="").readlines() for text in texts)
    start = 0
    while old and new and old[0] == new[0]:
        old, new, start = old[1:], new[1:], start + 1
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return Hunk(file, start, start + len(old), new)
