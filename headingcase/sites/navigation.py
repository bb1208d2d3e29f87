"""Navigation labels in YAML."""

import os
from collections.abc import Iterator
from pathlib import Path

import yaml

from headingcase.base.paths import real
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.yaml_nodes import YamlDocument, entries, plain_value
from headingcase.sites.values import list_of, mapping_of

_PATTERN_KEY = "glob"  # In awesome-nav, this key makes a mapping a pattern with options.


def read_yaml(path: Path, sources: Sources) -> YamlDocument:
    file = real(path)
    return YamlDocument(Excerpt.of(file, sources.text(file)))


def nav_labels(document: YamlDocument, node: yaml.Node, folder: Path) -> Iterator[Heading]:
    """The labels of a MkDocs `nav`, with their targets resolved against `folder`."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from nav_labels(document, item, folder)
    pairs = entries(node)
    for key, value in pairs.values() if _PATTERN_KEY not in pairs else ():
        if label := document.heading(key, "navigation"):
            target = target_of(value.value, folder) if isinstance(value.value, str) else None
            below = () if target else targets_in(plain_value(value), folder)
            siblings = tuple(pairs) if len(pairs) > 1 else ()
            yield label._replace(target=target, entries=below, sibling_keys=siblings)
        yield from nav_labels(document, value, folder)


def nav_entries(nav: object) -> list[object]:
    """The leaves of a `nav`: its paths and links, and awesome-nav's `glob` mappings."""
    if isinstance(nav, str) or _PATTERN_KEY in mapping_of(nav):
        return [nav]
    children = list_of(nav) or mapping_of(nav).values()
    return [entry for child in children for entry in nav_entries(child)]


def targets_in(nav: object, folder: Path) -> tuple[Path, ...]:
    links = (entry for entry in nav_entries(nav) if isinstance(entry, str))
    return tuple(target_of(link, folder) for link in links if "://" not in link)


def target_of(link: str, folder: Path) -> Path:
    return Path(os.path.normpath(folder / link.partition("#")[0].lstrip("/")))
