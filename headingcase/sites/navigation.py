"""Navigation labels in YAML."""

import os
from collections.abc import Iterator
from pathlib import Path

import yaml

from headingcase.base.paths import real
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.yaml_nodes import YamlDocument, entries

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
            yield label._replace(target=target, sibling_keys=tuple(pairs) if len(pairs) > 1 else ())
        yield from nav_labels(document, value, folder)


def toc_labels(document: YamlDocument, node: yaml.Node | None, folder: Path) -> Iterator[Heading]:
    """Every `caption` and `title` of a table of contents."""
    fields = {key: value for key, (_, value) in entries(node).items() if key != "meta"}
    for key in ("caption", "title"):
        if key in fields and (label := document.heading(fields[key], "navigation")):
            has_page = key == "title" and "file" in fields
            target = target_of(str(fields["file"].value), folder) if has_page else None
            yield label._replace(target=target)
    for child in node.value if isinstance(node, yaml.SequenceNode) else fields.values():
        yield from toc_labels(document, child, folder)


def target_of(link: str, folder: Path) -> Path:
    return Path(os.path.normpath(folder / link.partition("#")[0].lstrip("/")))
