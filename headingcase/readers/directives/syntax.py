"""Splits a directive into its argument, options and body."""

import re
from typing import NamedTuple

from headingcase.base.patterns import lazy_pattern
from headingcase.model.place import Place
from headingcase.readers.comments import KEEP
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt, unescaped

_OPTION = lazy_pattern(r"\s*:([\w-]+):(?:\s+|$)")  # :caption: Guides
_YAML_OPTION = lazy_pattern(r"([\w-]+):(?:\s+|$)")  # caption: Guides
_YAML_VALUE = lazy_pattern(
    r"""(?: (["']) (?P<quoted> (?: \\" | '' | (?!\1). )*+ ) \1 \s*+   # "First steps"
          | (?P<plain> (?: [^\#] | (?<!\s)\# )*+ )       # Tools for C#
        ) (?: \# (?P<comment> .* ) )?
    """,
    re.VERBOSE,
)

TITLED = frozenset(
    """admonition card collapse csv-table dropdown flat-table grid-item-card group-tab list-table
    rubric sidebar tab tab-item table toggle topic""".split()
)
"""The directives whose argument is a caption."""
_WRAPS_ITS_ARGUMENT = (TITLED - {"tab", "group-tab", "toggle"}) | {"include", "literalinclude"}


class Value(NamedTuple):
    lines: Excerpt
    keep: bool = False
    style: str = ""
    """In MyST: the enclosing quotation mark, or the YAML block indicator such as `|`."""


class Directive(NamedTuple):
    name: str
    argument: Excerpt
    options: dict[str, Value]
    body: Excerpt
    place: Place
    markup: Markup

    @classmethod
    def parse(
        cls, name: str, argument: Excerpt, content: Excerpt, place: Place, markup: Markup
    ) -> "Directive":
        """Split `content` into the rest of the argument, the options and the body."""
        lines, row, myst = content.lines, 0, markup == "myst"
        if not myst and name in _WRAPS_ITS_ARGUMENT:
            while row < len(lines) and lines[row].strip() and not _OPTION.match(lines[row]):
                argument.add(lines[row], content.origins[row])
                row += 1
        in_block = myst and bool(lines) and lines[0].rstrip() == "---"
        pattern, row = (_YAML_OPTION, 1) if in_block else (_OPTION, row)
        options: dict[str, Value] = {}
        key = None
        while row < len(lines):
            line = lines[row].rstrip()
            if match := pattern.match(line):
                key = match[1]
                text = content.part(row, match.end(), len(line))
                options[key] = _as_yaml(text) if myst else Value(text)
            elif key and (line[:1].isspace() or (not line and options[key].style.startswith("|"))):
                indent = len(line) - len(line.lstrip())
                options[key].lines.add(line[indent:], content.origins[row], indent)
            elif not in_block or line == "---":
                row += in_block
                break
            row += 1
        return cls(name, argument, options, content[row:], place, markup)

    @property
    def argument_text(self) -> str:
        return self.argument.text.strip()

    def option(self, name: str) -> str:
        """MyST folds lines and reads escapes, as YAML does. docutils takes the text as it is."""
        lines, _, style = self.options.get(name) or Value(Excerpt())
        text = lines.text.strip()
        if self.markup == "rst" or style.startswith("|"):
            return text
        text = text.replace("\n", " ")
        if len(lines) > 1 and text[:1] in ("'", '"') and text.endswith(text[0]):
            style, text = text[0], text[1:-1]
        if style == '"':
            return unescaped(text)
        return text.replace("''", "'") if style == "'" else text

    def number(self, name: str) -> int | None:
        return int(text) if re.fullmatch(r"-?\d{1,9}", text := self.option(name)) else None


def _as_yaml(text: Excerpt) -> Value:
    """MyST reads an option as YAML would: without its quotes, and without a comment."""
    match = _YAML_VALUE.fullmatch(text.text)
    if not match:
        return Value(text)
    keep = bool(KEEP.match(match["comment"] or ""))
    if match[1]:
        return Value(text.between(*match.span("quoted")), keep, match[1])
    plain = match["plain"].rstrip()
    if plain in ("|", ">", "|-", ">-"):
        return Value(text.between(0, 0), keep, plain)
    return Value(text.between(0, len(plain)), keep)
