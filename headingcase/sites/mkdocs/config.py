"""Reads `mkdocs.yml` with its parents, or `zensical.toml`, and runs no tag."""

import os
import re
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
from headingcase.model.place import Place
from headingcase.readers.comments import ends_with_keep
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline import read_plain
from headingcase.readers.yaml_nodes import YamlDocument, entries, plain_value
from headingcase.settings.layers import read_toml

_TOML_TOKEN = re.compile(
    r"""\#.*                                                   # a comment
      | (?: "(?P<basic>[^"\\\n]*)" | '(?P<literal>[^'\n]*)' | (?P<bare>[\w-]+) )
        (?P<key>\s*=)?                                         # "First steps" =
    """,
    re.VERBOSE,
)


class Tagged(NamedTuple):
    """A value with a tag that only the host can run."""

    tag: str
    value: Any


@dataclass
class SiteConfig:
    path: Path
    values: dict[str, Any] = field(default_factory=dict)
    labels: list[Heading] = field(default_factory=list)
    """Their targets are still relative to `docs_dir`."""
    declared_in: dict[str, Path] = field(default_factory=dict)
    """The file that sets each headingcase option."""
    notes: list[str] = field(default_factory=list)
    sources: Sources = field(default_factory=Sources)

    def plugin(self, name: str) -> Any:
        return named_entries(self.values.get("plugins")).get(name)


def named_entries(value: object) -> dict[str, Any]:
    """Plugins or extensions with their options, whether given as a list or as a mapping."""
    result: dict[str, Any] = {}
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, str):
            result[item] = {}
        elif isinstance(item, Mapping):
            result |= {name: {} if options is None else options for name, options in item.items()}
    return result


def read_config(path: Path) -> SiteConfig:
    config = SiteConfig(path)
    if path.suffix == ".toml":
        _read_zensical(config)
    else:
        _read_yaml(config, path, ())
    return config


def _read_yaml(config: SiteConfig, path: Path, children: tuple[Path, ...]) -> None:
    file = real(path)
    if file in children or len(children) > limits.INCLUDE_DEPTH:
        raise HeadingcaseError(f"{shown(children[-1])}: INHERIT leads in a cycle to {shown(path)}")
    document = YamlDocument(Excerpt.of(file, config.sources.text(file)))
    values = plain_value(document.root, _tagged) or {}
    if not isinstance(values, dict):
        raise HeadingcaseError(f"{shown(path)}: expected a mapping of settings")
    if isinstance(parent := values.pop("INHERIT", None), str):
        _read_yaml(config, Path(os.path.normpath(path.parent / parent)), (*children, file))
    config.values = _merged(config.values, values)
    if nav := entries(document.root).get("nav"):
        config.labels = list(_labels(document, nav[1]))
    config.notes += _plugin_mistakes(document)
    options = named_entries(values.get("plugins")).get("headingcase")
    if isinstance(options, dict):
        config.declared_in |= dict.fromkeys(options, path)


def _plugin_mistakes(document: YamlDocument) -> Iterator[str]:
    """Slips in pasting settings, after which the run would quietly fall back to `auto`."""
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
    return next((os.environ[name] for name in map(str, names) if name in os.environ), default)


def _merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    both = (
        key for key in child if isinstance(child[key], dict) and isinstance(parent.get(key), dict)
    )
    return parent | child | {key: _merged(parent[key], child[key]) for key in both}


def _labels(document: YamlDocument, node: yaml.Node) -> Iterator[Heading]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _labels(document, item)
    for key, value in entries(node).values():
        if label := document.heading(key, "navigation"):
            yield label._replace(target=Path(value.value) if isinstance(value.value, str) else None)
        yield from _labels(document, value)


def _read_zensical(config: SiteConfig) -> None:
    data = read_toml(config.path)
    config.values = data["project"] if isinstance(data.get("project"), dict) else data
    file = real(config.path)
    config.labels = list(_toml_labels(config.values.get("nav"), file, config.sources.text(file)))


def _toml_labels(nav: object, file: Path, text: str) -> Iterator[Heading]:
    """TOML parsers give no positions, so the labels are found again, in order, after `nav`."""
    keys = _toml_keys(file, text)
    if not any(key == "nav" for key, _, _ in keys):
        return
    remaining = list(keys)
    position = 0
    for label in _toml_label_texts(nav):
        later = range(position, len(remaining))
        found = next((index for index in later if remaining[index][0] == label), None)
        if found is not None:
            position, (_, place, keep) = found + 1, remaining[found]
            yield Heading("navigation", 0, read_plain(label, place), place, label, keep)


def _toml_keys(file: Path, text: str) -> Iterator[tuple[str, Place, bool]]:
    for number, line in enumerate(text.split("\n"), 1):
        keep = ends_with_keep(line)
        for token in _TOML_TOKEN.finditer(line):
            group = next((name for name in ("basic", "literal", "bare") if token[name]), None)
            if group and token["key"]:
                yield token[group], Place(file, number, token.start(group) + 1), keep


def _toml_label_texts(nav: object) -> Iterator[str]:
    for item in nav if isinstance(nav, list) else ():
        for label, children in item.items() if isinstance(item, dict) else ():
            yield label
            yield from _toml_label_texts(children)
