"""Edits the text of `mkdocs.yml`, at the positions of PyYAML's nodes."""

import re
from typing import Any

import yaml

from headingcase.settings.editor import spans
from headingcase.settings.editor.syntax import KeyPath, Value, literal

_LOADER: Any = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
# A tag such as !ENV is never evaluated. It loads as a tuple of the tag and its YAML text, which is
# enough to compare the data before and after an edit.
_LOADER.add_constructor(None, lambda _, node: (node.tag, yaml.serialize(node)))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as MkDocs' manual does."""
        super().increase_indent(flow, False)


def _node_of_tagged(_: _Dumper, tagged: tuple[Any, ...]) -> Any:
    return yaml.compose(tagged[1])


_Dumper.add_representer(tuple, _node_of_tagged)


def dump(data: Any) -> str:
    """The inverse of `load`."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def load(text: str) -> Any:
    try:
        return yaml.load(text, _LOADER)
    except yaml.YAMLError as error:
        raise ValueError("it would not be valid YAML") from error


def put(text: str, path: KeyPath, value: Value | None) -> str:
    root = yaml.compose(text, _LOADER)
    if root is None:
        return text + _block(path, value or "", 0) + "\n"
    return _put_in(text, root, path, value)


def insert_plugin(text: str, position: int) -> str:
    """Add our entry to `plugins`, without separating another entry from the comment above it."""
    if "plugins" not in (settings := _members(yaml.compose(text, _LOADER))):
        raise ValueError("its plugins come from a YAML merge key")
    key, plugins = settings["plugins"]
    entries = list(_members(plugins).values())
    is_list = isinstance(plugins, yaml.SequenceNode)
    path: KeyPath = (0,) if is_list else ("headingcase",)
    value: Value = "headingcase" if is_list else {}
    if position >= len(entries):
        return _appended(text, plugins, path, value)
    if not plugins.flow_style:
        end = _end(text, entries[position - 1][1] if position else key)
        column = plugins.start_mark.column
        return spans.replace(text, end, end, "\n" + " " * column + _block(path, value, column))
    if position:
        first, last = entries[position - 1]
        span = first.start_mark.index, last.end_mark.index
        return spans.append_after(text, *span, _flow(path, value))
    start = entries[0][0].start_mark.index
    return spans.replace(text, start, start, f"{_flow(path, value)}, ")


def _put_in(text: str, parent: Any, path: KeyPath, value: Value | None) -> str:
    members = _members(parent)
    if path[0] not in members:
        return _appended(text, parent, path, "" if value is None else value)
    key, node = members[path[0]]
    start, end = key.start_mark.index, _end(text, node)
    if len(path) > 1 and isinstance(node, yaml.CollectionNode):
        return _put_in(text, node, path[1:], value)
    if value is None and len(members) == 1 and not parent.flow_style:
        return spans.replace(text, start, end, "{}")  # A block with no entries would be null.
    if value is None:
        return spans.remove(text, start, end)
    if parent.flow_style:
        return spans.replace(text, start, end, _flow(path, value))
    keys = path[1:] if key is node else path  # A list item has its dash already.
    return spans.replace(text, start, end, _block(keys, value, key.start_mark.column))


def _appended(text: str, parent: Any, path: KeyPath, value: Value) -> str:
    end, column = _end(text, parent), parent.start_mark.column
    if not parent.flow_style:
        return spans.replace(text, end, end, "\n" + " " * column + _block(path, value, column))
    if not parent.value:
        return spans.replace(text, end - 1, end - 1, _flow(path, value))
    *_, (key, node) = _members(parent).values()
    return spans.append_after(text, key.start_mark.index, node.end_mark.index, _flow(path, value))


def _members(parent: Any) -> dict[str | int, tuple[Any, Any]]:
    """Map each key or index to its key node and value node. For a list, both are the item."""
    if isinstance(parent, yaml.SequenceNode):
        return {index: (item, item) for index, item in enumerate(parent.value)}
    return {key.value: (key, node) for key, node in parent.value}


def _end(text: str, node: Any) -> int:
    """The offset at which the node's content ends.

    PyYAML's own end mark for a block is the start of the next one, so it includes any blank lines
    and comments in between.
    """
    lines = text[: node.end_mark.index].split("\n")
    while len(lines) > 1 and re.match(r"\s*(#|$)", lines[-1]):
        lines.pop()
    return len("\n".join(lines))


def _block(path: KeyPath, value: Value, column: int) -> str:
    if not path:
        return literal(value, "mkdocs")
    inner = _block(path[1:], value, column + 2)
    if isinstance(path[0], int):
        return f"- {inner}"
    return f"{path[0]}:\n{' ' * (column + 2)}{inner}" if path[1:] else f"{path[0]}: {inner}"


def _flow(path: KeyPath, value: Value) -> str:
    inner = literal(value, "mkdocs")
    if path[1:]:
        brackets = "[%s]" if isinstance(path[1], int) else "{%s}"
        inner = brackets % _flow(path[1:], value)
    return inner if isinstance(path[0], int) else f"{path[0]}: {inner}"
