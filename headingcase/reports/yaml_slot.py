"""Where settings go in `mkdocs.yml`. A second key or entry would silently replace the first."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from headingcase.base.sources import Sources
from headingcase.readers.yaml_nodes import entries
from headingcase.reports.settings_syntax import NEW_FILES, Slot
from headingcase.sites.navigation import read_yaml

_NO_WRAPPING = 1_000_000


class _Plugins(NamedTuple):
    file: Path
    lines: list[str]
    node: yaml.Node

    def margin(self, node: yaml.Node) -> str:
        line = self.lines[node.start_mark.line]
        return line[: len(line) - len(line.lstrip())]


class _Entry(NamedTuple):
    holder: yaml.Node
    """The list or the mapping that it is in."""
    member: object
    key: yaml.Node
    options: yaml.Node | None


def yaml_slot(config: Path) -> Slot:
    in_effect = list(_plugins_in_effect(config))
    if not in_effect:
        return NEW_FILES["mkdocs"]._replace(file=config)
    found = ((each, entry) for each in in_effect if (entry := _our_entry(each.node)))
    plugins, entry = next(found, (in_effect[0], None))
    if entry and isinstance(entry.options, yaml.MappingNode) and not entry.options.flow_style:
        margin = plugins.margin(entry.options.value[0][0])
        stated = tuple(entries(entry.options))
        return Slot(plugins.file, "mkdocs", 'under "headingcase:"', (), margin, stated)
    if not isinstance(plugins.node, yaml.CollectionNode) or plugins.node.flow_style:
        return _as_a_block(plugins, entry)
    if entry:
        where = 'in place of the "headingcase" entry'
        return _new_entry(plugins.file, where, entry.holder, plugins.margin(entry.key), entry)
    first = plugins.node.value[0]
    margin = plugins.margin(first[0] if isinstance(first, tuple) else first)
    return _new_entry(plugins.file, "in plugins", plugins.node, margin, None)


def _plugins_in_effect(file: Path) -> Iterator[_Plugins]:
    """The file's own, and those that it inherits. Only mappings are merged."""
    document = read_yaml(file, Sources())
    fields = {name: node for name, (_, node) in entries(document.root).items()}
    own, parent = fields.get("plugins"), fields.get("INHERIT")
    inherited = []
    if isinstance(parent, yaml.ScalarNode) and parent.tag.endswith(":str"):
        inherited = list(_plugins_in_effect(Path(os.path.normpath(file.parent / parent.value))))
    if own is not None:
        yield _Plugins(file, document.excerpt.lines, own)
    for each in inherited:
        if own is None or type(own) is type(each.node) is yaml.MappingNode:
            yield each


def _our_entry(plugins: yaml.Node) -> _Entry | None:
    for item in plugins.value if isinstance(plugins, yaml.SequenceNode) else [plugins]:
        named = entries(item)
        if item.value == "headingcase":
            return _Entry(plugins, item, item, None)
        if pair := named.get("headingcase"):
            return _Entry(plugins, pair if item is plugins else item, *pair)
        group = entries(named["group"][1]).get("plugins") if "group" in named else None
        if group and (entry := _our_entry(group[1])):
            return entry
    return None


def _as_a_block(plugins: _Plugins, entry: _Entry | None) -> Slot:
    """Plugins in brackets are written out again, one a line."""
    node, others = plugins.node, ["- search"]
    if isinstance(node, yaml.CollectionNode):
        members = [each for each in node.value if not entry or each != entry.member]
        others = _written(type(node)(node.tag, members, flow_style=False)) if members else []
    slot = _new_entry(plugins.file, "in place of plugins", node, "  ", entry)
    return slot._replace(above=("plugins:", *(f"  {line}" for line in others), *slot.above))


def _new_entry(file: Path, where: str, holder: yaml.Node, margin: str, old: _Entry | None) -> Slot:
    bullet = "" if isinstance(holder, yaml.MappingNode) else "- "
    options = entries(old.options) if old else {}
    rewritten = {
        name: " ".join(
            _written(yaml.MappingNode("tag:yaml.org,2002:map", [pair], flow_style=False))
        )
        for name, pair in options.items()
    }
    above = (f"{margin}{bullet}headingcase:",)
    return Slot(file, "mkdocs", where, above, margin + " " * (4 if bullet else 2), (), rewritten)


def _written(node: yaml.Node) -> list[str]:
    text: str = yaml.serialize(node, width=_NO_WRAPPING, allow_unicode=True)
    return text.splitlines()
