"""Works on a settings file's parsed data: finds our options, and computes an edit's result."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from headingcase.settings.editor.syntax import BOOK_CONFIG, KeyPath
from headingcase.settings.layers import OWN_FILE


def options_path(file: Path, data: Any) -> KeyPath:
    """The key path to our options in this file, whether or not they exist yet.

    In a list of plugins, that is our last entry, or a new one at the end of the list.
    """
    if file.name == OWN_FILE or file.suffix == ".py":
        return ()
    if file.name == BOOK_CONFIG:
        return ("sphinx", "config")
    if file.name == "pyproject.toml":
        return ("tool", "headingcase")
    path = ("project", "plugins") if file.suffix == ".toml" and "project" in data else ("plugins",)
    plugins = value_at(data, path)
    new_item = (len(plugins),) if isinstance(plugins, list) else ()
    *_, last = (*path, *new_item), *_entries(plugins, path)
    return (*last, "headingcase")


def _entries(plugins: Any, path: KeyPath) -> Iterator[KeyPath]:
    """The key path of each headingcase entry in `plugins`, even inside Material's `group`."""
    if isinstance(plugins, list):
        for index, item in enumerate(plugins):
            yield from _entries(item, (*path, index))
    elif plugins == "headingcase" or (isinstance(plugins, dict) and "headingcase" in plugins):
        yield path
    elif isinstance(plugins, dict):
        for key in ("group", "material/group", "plugins"):
            yield from _entries(plugins.get(key), (*path, key))


def member(data: Any, key: str | int) -> Any:
    if isinstance(data, list) and isinstance(key, int):
        return data[key] if key < len(data) else None
    if isinstance(data, dict) and isinstance(key, str):
        return data.get(key)
    if data in (None, "headingcase"):  # A bare `- headingcase` is an entry with no options.
        return None
    raise ValueError("its settings are not in the expected form")


def value_at(data: Any, path: KeyPath) -> Any:
    for key in path:
        data = member(data, key)
        if not isinstance(data, str | list | dict | None):
            raise ValueError(f"{key} is computed, or is used by other code")
    return data


def with_value(data: Any, path: Sequence[str | int], value: object) -> Any:
    """A copy of `data` with `value` at `path`. A value of None removes the key.

    YAML aliases share one object, so changing `data` in place would also change every alias.
    """
    if not path:
        return value
    key = path[0]
    inner = with_value(member(data, key), path[1:], value)
    if isinstance(key, int):
        return [*data[:key], inner, *data[key + 1 :]] if data else [inner]
    others = {name: data[name] for name in data if name != key} if isinstance(data, dict) else {}
    return others if inner is None else others | {key: inner}
