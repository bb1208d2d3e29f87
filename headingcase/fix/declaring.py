"""Adds a name to a site's names file or settings, and leaves their layout as it is."""

import json
import re
from collections.abc import Callable
from pathlib import Path

import yaml

from headingcase.fix.splice import Splice
from headingcase.model.place import Place
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.yaml_nodes import YamlDocument, entries
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.site import Site, settings_folder

_TABLE = re.compile(r"^\[(?:tool|project\.plugins)\.headingcase\].*\n", re.MULTILINE)
_NEXT_TABLE = re.compile(r"^\[|\Z", re.MULTILINE)
_NAMES = re.compile(r"^(?:headingcase_)?names\b\s*(?P<list>=\s*\[(?P<gap>\s*))?", re.MULTILINE)


def declaration(name: str, site: Site, text_of: Callable[[Path], str]) -> Splice | None:
    """None if the site has no file for settings, or has them in a form that is not plain."""
    if file := site.settings.names_file:
        return _appended(Excerpt.of(file, text_of(file)), name)
    literal = json.dumps(name, ensure_ascii=False)
    for file in filter(None, (settings_file(settings_folder(site.root, site.source)), site.config)):
        write = {".toml": _in_toml, ".py": _in_python}.get(file.suffix, _in_yaml)
        if splice := write(Excerpt.of(file, text_of(file)), literal):
            return splice
    return None


def _appended(source: Excerpt, line: str) -> Splice:
    return Splice(source.place_of(len(source.text)), "\n" * bool(source.lines[-1]) + line + "\n")


def _in_list(source: Excerpt, names: re.Match[str], literal: str) -> Splice | None:
    """It goes first, where no trailing comma or comment is in the way."""
    if not names["list"]:
        return None
    if source.text.startswith("]", names.end()):
        return Splice(source.place_of(names.start("gap")), literal)
    return Splice(source.place_of(names.end()), f"{literal},{names['gap'] or ' '}")


def _in_python(source: Excerpt, literal: str) -> Splice | None:
    found = [each for each in _NAMES.finditer(source.text) if each[0].startswith("headingcase_")]
    if found:
        return _in_list(source, found[-1], literal)
    return _appended(source, f"headingcase_names = [{literal}]")


def _in_toml(source: Excerpt, literal: str) -> Splice | None:
    table = _TABLE.search(source.text)
    if not table and source.place(0).path.name != OWN_FILE:
        return None
    start = table.end() if table else 0
    end = next(_NEXT_TABLE.finditer(source.text, start)).start()
    if names := _NAMES.search(source.text, start, end):
        return _in_list(source, names, literal)
    if table or end < len(source.text):
        return Splice(source.place_of(start), f"names = [{literal}]\n")
    return _appended(source, f"names = [{literal}]")


def _in_yaml(source: Excerpt, literal: str) -> Splice | None:
    document = YamlDocument(source)
    plugins = entries(document.root).get("plugins", (None, None))[1]
    for item in plugins.value if isinstance(plugins, yaml.SequenceNode) else [plugins]:
        if isinstance(item, yaml.ScalarNode) and item.value == "headingcase":
            at, is_flow = document.place(item), getattr(plugins, "flow_style", False)
            if is_flow:
                return Splice(at, f"headingcase: {{names: [{literal}]}}", _width(item))
            return Splice(at, f"headingcase:\n{_margin(at, 4)}names: [{literal}]", _width(item))
        if entry := entries(item).get("headingcase"):
            return _in_options(document, *entry, literal)
    return None


def _in_options(
    document: YamlDocument, key: yaml.Node, options: yaml.Node, literal: str
) -> Splice | None:
    if names := entries(options).get("names"):
        if isinstance(names[1], yaml.SequenceNode):
            return _first_in(document, names[1], literal)
        return None
    if isinstance(options, yaml.MappingNode):
        return _first_in(document, options, f"names: [{literal}]")
    if options.value == "":
        return Splice(document.place(key).right(_width(key) + 1), f" {{names: [{literal}]}}")
    return None


def _first_in(document: YamlDocument, node: yaml.CollectionNode, item: str) -> Splice | None:
    at = document.place(node)
    if document.excerpt.lines[at.line - 1][at.column - 1] in "&!":  # Shared, or computed.
        return None
    if node.flow_style:
        return Splice(at.right(1), item + ", " * bool(node.value))
    bullet = "- " if isinstance(node, yaml.SequenceNode) else ""
    return Splice(at, f"{bullet}{item}\n{_margin(at)}")


def _margin(at: Place, deeper: int = 0) -> str:
    return " " * (at.column - 1 + deeper)


def _width(node: yaml.Node) -> int:
    return int(node.end_mark.column - node.start_mark.column)
