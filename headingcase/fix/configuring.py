"""Chooses the file for a site's settings, and works out the edits to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, relative, shown
from headingcase.base.sources import Sources, plain
from headingcase.base.writing import replace_file
from headingcase.engine.baseline import DEFAULT_NAME
from headingcase.fix.rewrite import Splice
from headingcase.model.place import Place
from headingcase.settings.editor.editing import with_item, with_name, with_options, with_plugin
from headingcase.settings.editor.syntax import EXTENSION, Value, setting_line
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder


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
    with _explained(file):
        old = _text_of(file)
        new = with_options(file, old if is_on else with_plugin(file, old), values)
        replace_file(file, new.encode(), old.encode() if file.exists() else None)
    return file


def text_with_baseline(site: Site) -> tuple[Path, str]:
    """A settings file, and its text once it names the baseline. This switches no plugin on."""
    file = file_for(site, "" if is_switched_on(site) else "baseline")
    values = baseline_setting(site, file)
    with _explained(file, _advice(site, file, "baseline", values["baseline"])):
        return file, with_options(file, _text_of(file), values)


def text_with_name(site: Site, name: str, *, may_create: bool = True) -> tuple[Path, str]:
    """The file for a new name, and its text with that name."""
    file = site.settings.names_file or file_for(site, "names")
    with _explained(file, _advice(site, file, "names", [name])):
        if not (may_create or file.exists()):
            raise HeadingcaseError("it is missing")
        if site.settings.names_file:
            return file, with_name(_text_of(file), name)
        return file, with_item(file, _text_of(file), "names", name)


def declaration(name: str, site: Site) -> Splice:
    """The edit that declares a name. If there is none, the error says what to add."""
    file, text = text_with_name(site, name, may_create=False)  # Not every editor can make a file.
    old, new = plain(_text_of(file)), plain(text)
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    start, end = (
        Place(real(file), old.count("\n", 0, offset) + 1, offset - old.rfind("\n", 0, offset))
        for offset in (head, len(old) - tail)
    )
    return Splice(start, end, new[head : len(new) - tail])


def _shared_start(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    return next((at for at in range(shortest) if one[at] != other[at]), shortest)


@contextmanager
def _explained(file: Path, advice: str = "") -> Iterator[None]:
    try:
        yield
    except HeadingcaseError as error:
        reason = str(error).removeprefix(f"{shown(real(file))}: ")
        raise HeadingcaseError(f"{shown(file)} was not changed: {reason}.{advice}") from None


def _advice(site: Site, file: Path, name: str, value: Value) -> str:
    line = setting_line(name, value, site.host if file == site.config else "none")
    return f" Merge this into the settings: {line}"


def _text_of(file: Path) -> str:
    return Sources().exact_text(real(file)) if file.exists() else ""
