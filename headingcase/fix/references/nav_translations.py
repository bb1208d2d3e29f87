"""The `nav_translations` of mkdocs-static-i18n, which translate navigation labels."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import yaml

from headingcase.fix.references.catalogs import Catalog, Entry
from headingcase.fix.references.messages import Messages, Text
from headingcase.model.place import Place
from headingcase.readers.yaml_nodes import entries
from headingcase.sites.navigation import nav_labels, read_yaml
from headingcase.sites.site import Site


class _Pair(NamedTuple):
    key: Text
    translation: str
    start: Place | None
    """Where to insert a new pair. None if this one comes from another mapping through `<<`."""
    is_in_braces: bool
    locations: int = 0

    def copy(self, key: str) -> tuple[Place, str] | None:
        if not self.start:
            return None
        pair = ": ".join(json.dumps(each, ensure_ascii=False) for each in (key, self.translation))
        separator = ", " if self.is_in_braces else "\n" + " " * (self.start.column - 1)
        return self.start, pair + separator

    def fill_from(self, other: Entry) -> None:
        return None


def navigation_catalogs(site: Site) -> Iterator[Catalog]:
    """One catalog for each language. A language with its own `nav` translates those labels."""
    for file in site.translated_in:
        document = read_yaml(file, site.sources)
        for language in _languages(document.root):
            labels = site.labels
            if "nav" in language:
                labels = tuple(nav_labels(document, language["nav"][1], site.source))
            mapping, pairs = language["nav_translations"][1], {}
            for text, (key, value) in entries(mapping).items():
                if label := document.heading(key, "navigation"):
                    start = document.place(key) if (key, value) in mapping.value else None
                    is_in_braces = bool(getattr(mapping, "flow_style", False))
                    pairs[text] = _Pair(label.pieces, str(value.value), start, is_in_braces)
            yield Catalog(Messages([each.pieces for each in labels]), pairs)


def _languages(node: yaml.Node | None) -> Iterator[Mapping[str, tuple[yaml.Node, yaml.Node]]]:
    fields = entries(node)
    if "nav_translations" in fields:
        yield fields
    values = [value for _, value in fields.values()]
    for child in node.value if isinstance(node, yaml.SequenceNode) else values:
        yield from _languages(child)
