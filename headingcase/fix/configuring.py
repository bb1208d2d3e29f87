"""Chooses the file for a site's settings, and says which of its lines an edit changes."""

from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.sources import BOM, Sources
from headingcase.settings.editor.editing import with_item, with_name, with_options
from headingcase.settings.editor.syntax import Value, setting_line
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder

_MOST_LINES_TO_PASTE = 20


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


def lines_to_paste(site: Site, values: Mapping[str, Value], file_name: str) -> list[str]:
    """The edit that sets the options in `file_for(site)`, below a comment that says where."""
    file = file_for(site)
    lines = [setting_line(name, value, site.host) for name, value in values.items()]
    if not file.exists():
        return [f"# {file_name}", *lines]
    to_merge = [f"# {file_name}, to merge with headingcase's settings", *lines]
    try:
        text = _exact_text(file)
        _, start, stop, new = _hunk(file, text, with_options(file, text, values))
    except HeadingcaseError:
        return to_merge
    if len(new) > _MOST_LINES_TO_PASTE:  # The options are far apart, with other things in between.
        return to_merge
    if (start, new) == (stop, []):
        return [f"# {file_name}", *lines]
    where = {
        0: f"after line {start}" if start else "at the top",
        1: f"in place of line {stop}",
    }.get(stop - start, f"in place of lines {start + 1} to {stop}")
    return [f"# {file_name}, {where}", *(line.rstrip("\r\n").expandtabs(4) for line in new)]


def declaration(name: str, site: Site) -> Hunk | str:
    """The edit that declares a name, or else a message that says what to add."""
    names_file = site.settings.names_file
    file = names_file or file_for(site, "names")
    try:
        text = _exact_text(file)
        new = with_name(text, name) if names_file else with_item(file, text, "names", name)
    except HeadingcaseError as error:
        reason = str(error).removeprefix(f"{shown(file)}: ") if file.exists() else "it is missing"
        line = setting_line("names", [name], site.host if file == site.config else "none")
        return f"{shown(file)} was not changed: {reason}. Merge this into the settings: {line}"
    return _hunk(file, text, new)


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
