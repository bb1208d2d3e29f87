"""Reads `zensical.toml`, or `mkdocs.yml` and the files that it inherits from.

`!ENV` is the only custom YAML tag that is evaluated, so no code of the site's is run.
"""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from headingcase.base import limits
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.readers.yaml_nodes import YamlDocument, entries, implicit_value, plain_value
from headingcase.settings.layers import read_toml
from headingcase.sites.mkdocs.toml_labels import toml_labels
from headingcase.sites.navigation import nav_labels, read_yaml
from headingcase.sites.values import mapping_of


class Tagged(NamedTuple):
    """A YAML value with a tag that we do not evaluate, such as `!!python/name:` or `!relative`."""

    tag: str
    value: Any


@dataclass
class SiteConfig:
    path: Path
    values: dict[str, Any] = field(default_factory=dict)
    labels: list[Heading] = field(default_factory=list)
    """The labels of `nav`. Their targets are still relative to `docs_dir`."""
    declared_in: dict[str, Path] = field(default_factory=dict)
    """The file that sets each headingcase option."""
    plugins_file: Path | None = None
    """The file with the headingcase entry that is in effect.

    If there is no such entry, the last file in the `INHERIT` chain that sets `plugins`.
    """
    plugins_from: list[Path] = field(default_factory=list)
    """The files in the `INHERIT` chain whose `plugins` can affect this site, parents first.

    Two mappings of plugins are merged. Any other `plugins` replaces the inherited value, so the
    files above it are left out.
    """
    translated_in: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sources: Sources = field(default_factory=Sources)

    @property
    def is_zensical(self) -> bool:
        """Whether the site is built with Zensical.

        Zensical can also read a `mkdocs.yml`. There the sign is a `theme` that MkDocs does not
        have: one with a `variant`, with no `name`, or with the name "zensical".
        """
        is_own_theme = "variant" in self.theme or self.theme.get("name", "zensical") == "zensical"
        return self.path.suffix == ".toml" or is_own_theme

    @property
    def theme(self) -> Mapping[str, Any]:
        stated = self.values.get("theme")
        return stated if isinstance(stated, Mapping) else {"name": stated}

    def plugin(self, name: str) -> Any:
        """A plugin's options, even if it is disabled. None if the plugin is not listed."""
        plugins = _plugins(self.values.get("plugins"))
        return {each: options for each, options, _ in plugins}.get(name)

    def active(self, name: str) -> list[Mapping[str, Any]]:
        """The options of each enabled entry of a plugin."""
        plugins = _plugins(self.values.get("plugins"))
        return [mapping_of(options) for each, options, is_on in plugins if is_on and each == name]


def _plugins(listed: object, is_on: bool = True) -> Iterator[tuple[str, Any, bool]]:
    """Each plugin's name, options and whether it is enabled, including Material's `group`s."""
    for item in listed if isinstance(listed, list) else [listed]:
        for stated, options in named_entries(item).items():
            name = stated.removeprefix("material/")
            enabled = is_on and bool(mapping_of(options).get("enabled", name != "group"))
            if name == "group":
                yield from _plugins(mapping_of(options).get("plugins"), enabled)
            else:
                yield name, options, enabled


def named_entries(value: object) -> dict[str, Any]:
    """Plugins or extensions with their options, whether given as a list or as a mapping."""
    result: dict[str, Any] = {}
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, str):
            result[item] = {}
        elif isinstance(item, Mapping):
            result |= {name: {} if options is None else options for name, options in item.items()}
    return result


def read_config(path: Path, sources: Sources | None = None) -> SiteConfig:
    config = SiteConfig(path, sources=sources or Sources())
    if path.suffix == ".toml":
        data, file = read_toml(path), real(path)
        config.values = data["project"] if isinstance(data.get("project"), dict) else data
        config.labels = list(toml_labels(config.values.get("nav"), file, config.sources.text(file)))
    else:
        _read_yaml(config, path, ())
    return config


def _read_yaml(config: SiteConfig, path: Path, children: tuple[Path, ...]) -> None:
    file = real(path)
    if file in children or len(children) > limits.INCLUDE_DEPTH:
        raise HeadingcaseError(f"{shown(children[-1])}: INHERIT leads in a cycle to {shown(path)}")
    document = read_yaml(file, config.sources)
    values = plain_value(document.root, _tagged) or {}
    if not isinstance(values, dict):
        raise HeadingcaseError(f"{shown(path)}: expected a mapping of settings")
    if isinstance(parent := values.pop("INHERIT", None), str):
        _read_yaml(config, Path(os.path.normpath(path.parent / parent)), (*children, file))
    both = (each.get("plugins") for each in (config.values, values))
    if "plugins" in values and not all(isinstance(each, dict) for each in both):
        config.plugins_from.clear()
    config.plugins_from.append(path)
    config.values = merged(config.values, values)
    if nav := entries(document.root).get("nav"):
        config.labels = list(nav_labels(document, nav[1], Path()))
    if "nav_translations" in document.excerpt.text:
        config.translated_in.append(file)
    config.notes += _plugin_mistakes(document)
    options = SiteConfig(path, values).plugin("headingcase")
    if "plugins" in values and (options is not None or config.plugin("headingcase") is None):
        config.plugins_file = path
    if isinstance(options, dict):
        config.declared_in |= dict.fromkeys(options, path)


def _plugin_mistakes(document: YamlDocument) -> Iterator[str]:
    """Notes on a duplicate `plugins` key or headingcase entry. Misindented options are an error.

    These mistakes are easy to make when pasting settings, and would silently leave the style at
    `auto`.
    """
    pairs = document.root.value if isinstance(document.root, yaml.MappingNode) else []
    lists = [pair for pair in pairs if pair[0].value == "plugins"]
    if len(lists) > 1:
        yield f"{document.place(lists[-1][0])}: a second plugins key replaces the first; merge them"
    items = lists[-1][1].value if lists and isinstance(lists[-1][1], yaml.SequenceNode) else []
    ours = [item for item in items if item.value == "headingcase" or "headingcase" in entries(item)]
    if len(ours) > 1:
        yield f"{document.place(ours[-1])}: a second headingcase entry; merge it with the first"
    if flat := [item for item in ours if len(entries(item)) > 1]:
        raise HeadingcaseError(
            f"{document.place(flat[0])}: indent the options further than the word headingcase"
        )


def _tagged(tag: str, value: Any) -> Any:
    if tag != "!ENV":
        return Tagged(tag, value)
    names = value if isinstance(value, list) else [value]
    default = names.pop() if len(names) > 1 else None
    found = (implicit_value(os.environ[name]) for name in map(str, names) if name in os.environ)
    return next(found, default)


def merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    both = (
        key for key in child if isinstance(child[key], dict) and isinstance(parent.get(key), dict)
    )
    return parent | child | {key: merged(parent[key], child[key]) for key in both}
