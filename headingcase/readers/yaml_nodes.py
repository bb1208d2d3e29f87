"""YAML as a tree of nodes with positions. No object is built and no tag is run."""

import re
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

import yaml

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading, Kind, Piece, Scope
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.bounds import check_length, check_nesting
from headingcase.readers.comments import ends_with_keep
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.pieces import tidy

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_STANDARD = "tag:yaml.org,2002:"
_PROPERTIES = lazy_pattern(r"(?:[&!]\S*\s+)*(?:[|>][^\n]*)?")  # &anchor !tag >-
_ESCAPE = lazy_pattern(r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)")  # \n, \u00e9


class InvalidYamlError(UnreadableError):
    """A syntax error, as opposed to valid YAML that exceeds a limit."""


class YamlDocument:
    def __init__(self, excerpt: Excerpt) -> None:
        # YAML treats these characters as line breaks, but editors do not. Replacing them keeps the
        # line numbers in step.
        text = re.sub("[\x85\u2028\u2029]", " ", excerpt.text)
        self.excerpt = excerpt
        self._keep_rows = {row for row, line in enumerate(excerpt.lines) if ends_with_keep(line)}
        self._aliased: set[str | None] = set()
        try:
            self._check_limits(text)
            self.root: yaml.Node | None = yaml.compose(text, _LOADER)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
            at = self._row(mark.line if mark else 0)
            raise InvalidYamlError(f"{at}: not valid YAML: {problem}") from None

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.root, yaml.MappingNode)

    def place(self, node: yaml.Node) -> Place:
        return self._row(node.start_mark.line).right(node.start_mark.column)

    def heading(self, node: yaml.Node, scope: Scope) -> Heading | None:
        """A string node as a heading that records each letter's place. None for any other node."""
        if not isinstance(node, yaml.ScalarNode) or node.tag != _STANDARD + "str":
            return None
        check_length(node.value, self.place(node))
        pieces = tidy(self._pieces(node))
        if not pieces:
            return None
        # A block scalar (`|` or `>`) ends on the next key's line, and a keep comment there belongs
        # to that key. So only the block's first line is searched for one.
        last = node.start_mark.line if node.style in ("|", ">") else node.end_mark.line
        rows = range(node.start_mark.line, last + 1)
        skip = None if self._keep_rows.isdisjoint(rows) else Reason.KEPT
        return Heading(scope, 0, pieces, pieces[0].place, node.value.strip(), skip)

    def _pieces(self, node: yaml.ScalarNode) -> Iterator[Piece]:
        """Find each character of the value in the source, past quotes, escapes and folds."""
        start, end = node.start_mark, node.end_mark
        own = self.excerpt[start.line : end.line + 1]
        if start.line == end.line:
            own.lines[0] = own.lines[0][: end.column]
        own = own.without_margin([start.column, *repeat(0, len(own))])
        source = own.text
        if source == node.value and len(own) == 1:  # The usual case: plain text on one line.
            yield Piece(Kind.TEXT, source, own.place(0))
            return
        properties = _PROPERTIES.match(source)
        cursor = (properties.end() if properties else 0) + (node.style in ("'", '"'))
        # If an alias (`*name`) reuses this value, a fix here would change that text too. Such
        # pieces are marked as not verbatim, so that they are not edited.
        is_shared = any(name in self._aliased for name in re.findall(r"&(\S+)", source[:cursor]))
        for char in node.value:
            while not char.isspace() and source[cursor : cursor + 1].isspace():
                cursor += 1
            escape = _ESCAPE.match(source, cursor) if node.style == '"' else None
            verbatim = source[cursor : cursor + 1] == char and not escape
            text = " " if char == "\n" else char
            yield Piece(Kind.TEXT, text, own.place_of(cursor), verbatim and not is_shared)
            if escape:
                cursor = escape.end()
            elif verbatim:
                cursor += 2 if char == node.style == "'" else 1

    def _row(self, row: int) -> Place:
        return self.excerpt.place(min(row, len(self.excerpt) - 1))

    def _check_limits(self, text: str) -> None:
        """Reject YAML that nests too deeply, or is too large once its aliases are expanded.

        This reads the parser's flat stream of events, so it is safe to run before any code that
        recurses into the tree.
        """
        sizes: dict[str | None, int] = {}
        open_collections: list[tuple[str | None, int]] = []
        total = 0
        for event in yaml.parse(text, _LOADER):
            row = event.start_mark.line if event.start_mark else 0
            if isinstance(event, yaml.AliasEvent):
                self._aliased.add(event.anchor)
                total += sizes.get(event.anchor, 1)
            elif isinstance(event, yaml.CollectionStartEvent):
                open_collections.append((event.anchor, total))
                # Until the collection closes, an alias to it is recursive and would expand for
                # ever. This size makes such an alias exceed the limit.
                sizes[event.anchor] = limits.YAML_VALUES
                check_nesting(len(open_collections), self._row(row))
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, before = open_collections.pop()
                sizes[anchor] = total - before
            total += 1
            if total > limits.YAML_VALUES:
                raise UnreadableError(
                    f"{self._row(row)}: with its aliases expanded, the YAML is "
                    f"larger than the limit of {limits.YAML_VALUES:,} values"
                )


def entries(node: yaml.Node | None) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    """The key and value nodes of a mapping, with `<<` merged. Empty for anything else."""
    merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
    own = {}
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if key.tag == _STANDARD + "merge":
            for other in reversed(value.value) if isinstance(value, yaml.SequenceNode) else [value]:
                merged |= entries(other)
        elif isinstance(key, yaml.ScalarNode):
            own[key.value] = (key, value)
    return merged | own


def plain_value(node: yaml.Node | None, tagged: Callable[[str, Any], Any] | None = None) -> Any:
    """The node as strings, numbers, lists and dicts.

    A node with a custom tag, such as `!ENV`, is converted by `tagged(tag, value)` if that is given.
    """
    value: Any
    if node is None:
        return None
    if isinstance(node, yaml.SequenceNode):
        value = [plain_value(item, tagged) for item in node.value]
    elif isinstance(node, yaml.MappingNode):
        value = {key: plain_value(item, tagged) for key, (_, item) in entries(node).items()}
    else:
        value = _scalar(node.tag.removeprefix(_STANDARD), node.value)
    is_custom = not node.tag.startswith(_STANDARD) or "python/" in node.tag
    return tagged(node.tag, value) if tagged and is_custom else value


def _scalar(kind: str, text: str) -> object:
    if kind == "null":
        return None
    if kind == "bool":
        return text.lower() in ("true", "yes", "on")
    return int(text) if kind == "int" and text.isdecimal() and len(text) < 20 else text


def implicit_value(text: str) -> object:
    """The value of unquoted text in YAML, where `false` is a boolean."""
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return _scalar(tag.removeprefix(_STANDARD), text)
