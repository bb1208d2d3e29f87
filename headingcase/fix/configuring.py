"""Chooses the file for a site's settings, and works out the edits to it.

No edit goes to a file that is outside the repository, or that would change another site.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.globs import Glob, pattern_for
from headingcase.base.paths import real, relative, shown
from headingcase.base.sources import Sources, encoded_for, plain
from headingcase.base.writing import replace_file
from headingcase.engine.baseline import DEFAULT_NAME
from headingcase.english.letters import fold
from headingcase.model.place import Place, Splice
from headingcase.settings.editor.editing import with_item, with_name, with_options, with_plugin
from headingcase.settings.editor.syntax import EXTENSION, Value, setting_line, setting_name
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.settings.options import OPTIONS
from headingcase.sites.discovery import configs_beside
from headingcase.sites.sharing import NotOursError, require_in_repository, require_unshared
from headingcase.sites.site import Site, settings_folder
from headingcase.sites.sphinx.config_file import read_conf


def is_switched_on(site: Site) -> bool:
    """Whether the host's configuration lists the plugin. True where no host would load it."""
    if site.config and site.host == "sphinx":
        return EXTENSION in read_conf(site.config).extensions
    if site.config and site.host == "mkdocs":
        from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

        return read_config(site.config).plugin("headingcase") is not None
    return True


def config_takes_options(site: Site) -> bool:
    """Whether our options can stand in the host's configuration.

    In a book, Sphinx warns of each one unless the extension is on, which fails a strict build.
    """
    if site.is_book:
        return is_switched_on(site) or _host_sets(site, list(OPTIONS))
    return site.config is not None and site.host != "mystmd"


def baseline_of(site: Site) -> Path:
    return site.settings.baseline or site.root / DEFAULT_NAME


def writable_baseline(site: Site) -> Path:
    """Sites may share a baseline, since each entry names its page."""
    with _explained(baseline_of(site)):
        require_in_repository(baseline_of(site), site)
    return baseline_of(site)


def baseline_setting(site: Site, file: Path) -> dict[str, str]:
    """The `baseline` setting to write in `file`. Its path is relative to that file's folder."""
    return {"baseline": relative(baseline_of(site), file.parent)}


def configure(
    site: Site, values: Mapping[str, str], *, with_baseline: bool, switch_on: bool
) -> Path:
    """Write the options, and switch the plugin on if asked to. Returns the file it wrote."""
    file, text = _with_plugin(site) if switch_on else _for_options(site, values)
    values = {**values, **(baseline_setting(site, file) if with_baseline else {})}
    with _explained(file):
        old = encoded_for(file, _text_of(file)) if file.exists() else None
        replace_file(file, encoded_for(file, with_options(file, text, values)), old)
    return file


def remove_baseline_setting(file: Path) -> None:
    with _explained(file):
        text = _text_of(file)
        new = with_options(file, text, {"baseline": None})
        replace_file(file, encoded_for(file, new), encoded_for(file, text))


def text_with_baseline(site: Site) -> tuple[Path, str]:
    """A settings file, and its text once it names the baseline. This switches no plugin on."""
    toml_first = _toml_of(site).exists() and not is_switched_on(site)
    files = _settings_files(site, "baseline", toml_first=toml_first)
    if _host_sets(site, ["baseline"]):  # The host's options override TOML.
        files.remove(_toml_of(site))
    file = _first_unshared(site, files) or files[0]
    values = baseline_setting(site, file)
    with _explained(file, _advice(site, file, "baseline", values["baseline"])):
        return file, with_options(file, _own_text(site, file), values)


def names_file_of(site: Site) -> Path:
    """The file to add a name to. Any settings file will do, since their lists are combined."""
    return _file_for_list(site, "names", site.settings.names_file)


def text_with_name(site: Site, name: str, *, may_create: bool = True) -> tuple[Path, str]:
    """The file to add a name to, and its text with the name added."""
    _refuse_a_contradiction(site, name)
    file = names_file_of(site)
    with _explained(file, _advice(site, file, "names", [name])):
        if not (may_create or file.exists()):
            raise HeadingcaseError("it is missing")
        if file == site.settings.names_file:
            return file, with_name(_own_text(site, file), name)
        return file, with_item(file, _own_text(site, file), "names", name)


def text_with_exclusion(site: Site, path: Path) -> tuple[Path, str, Glob]:
    """A settings file, its text once it excludes a file or a folder, and the pattern added."""
    file = _file_for_list(site, "exclude")
    pattern = pattern_for(path, file.parent)
    with _explained(file, _advice(site, file, "exclude", [pattern])):
        text = with_item(file, _own_text(site, file), "exclude", pattern)
    return file, text, Glob(pattern, file.parent)


def declaration(name: str, site: Site) -> Splice:
    """The edit that adds a name to the settings. On failure, the error says what to add by hand."""
    file, text = text_with_name(site, name, may_create=False)  # Not every editor can make a file.
    old, new = plain(_text_of(file)), plain(text)
    head = _common_prefix_length(old, new)
    tail = _common_prefix_length(old[head:][::-1], new[head:][::-1])
    start, end = (
        Place(real(file), old.count("\n", 0, offset) + 1, offset - old.rfind("\n", 0, offset))
        for offset in (head, len(old) - tail)
    )
    return Splice(start, end, new[head : len(new) - tail])


def _refuse_a_contradiction(site: Site, name: str) -> None:
    """With two entries for one word, which of them holds would depend on their order."""
    for option, listed in (("names", site.settings.names), ("words", site.settings.words)):
        for other in (each for each in listed if fold(each) == fold(name)):
            if other != name or option == "words":
                raise HeadingcaseError(
                    f'"{name}" was not added, since the setting "{option}" already has "{other}". '
                    "Change or remove that entry."
                )


def _file_for_list(site: Site, option: str, preferred: Path | None = None) -> Path:
    files = [preferred] if preferred else []
    files += _settings_files(site, option, toml_first=_toml_of(site).exists())
    return _first_unshared(site, files) or files[0]


def _with_plugin(site: Site) -> tuple[Path, str]:
    """The host's configuration, and its text with the plugin on."""
    assert site.config
    with _explained(site.config):
        if site.host == "mkdocs":
            from headingcase.fix.mkdocs_plugins import switched_on

            return switched_on(site, site.config)
        return site.config, with_plugin(site.config, _own_text(site, site.config))


def _for_options(site: Site, values: Mapping[str, str]) -> tuple[Path, str]:
    files = _settings_files(site, "style", toml_first=not is_switched_on(site), for_all=False)
    if values and _host_sets(site, ["style", *values]):  # The host's options override TOML.
        files.remove(_toml_of(site))
    file = _first_unshared(site, files) or files[0]
    with _explained(file):
        return file, _own_text(site, file)


def _settings_files(
    site: Site, option: str, *, toml_first: bool, for_all: bool = True
) -> list[Path]:
    """The files that could hold an option, the best first.

    With `for_all`, the option must reach every configuration in the site's folder. If there are
    several, such as `mkdocs.yml` and `zensical.toml`, only the TOML settings do.
    """
    hosts = [site.config] if site.config and config_takes_options(site) else []
    if site.config and site.host == "mkdocs":
        from headingcase.fix.mkdocs_plugins import files_for_option

        hosts = files_for_option(site.config, option)
    if toml_first or (for_all and site.config and configs_beside(site.config)):
        return [_toml_of(site), *hosts]
    return [*hosts, _toml_of(site)]


def _toml_of(site: Site) -> Path:
    """The TOML settings file in use, or the path for a new one if the site has none.

    A new file is never preferred, since it would hide the settings in the existing one.
    """
    return settings_file(settings_folder(site.root, site.source)) or site.root / OWN_FILE


def _host_sets(site: Site, options: Sequence[str]) -> bool:
    if not site.config or site.host == "mystmd":
        return False
    if site.host == "sphinx":
        stated = read_conf(site.config).values
        return any(setting_name(each, "sphinx") in stated for each in options)
    from headingcase.sites.mkdocs.config import read_config

    return any(each in (read_config(site.config).plugin("headingcase") or ()) for each in options)


def _first_unshared(site: Site, files: Sequence[Path]) -> Path | None:
    for file in files:
        with suppress(NotOursError):
            require_unshared(file, site)
            return file
    return None


def _own_text(site: Site, file: Path) -> str:
    """The text to edit. It is an error if the file is not this site's alone."""
    require_unshared(file, site)
    if file == site.config and site.host == "mkdocs":
        from headingcase.fix.mkdocs_plugins import with_own_entry

        return with_own_entry(file, _text_of(file))
    return _text_of(file)


def _common_prefix_length(one: str, other: str) -> int:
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
    line = setting_line(name, value, site.syntax if file == site.config else "none")
    return f" Merge this into the settings: {line}"


def _text_of(file: Path) -> str:
    return Sources().exact_text(real(file)) if file.exists() else ""
