"""Splits a directive into its argument, options and body."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from headingcase.model.place import Place
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt

_OPTION = re.compile(r"\s*:([\w-]+):(?:\s+|$)")  # :caption: Guides


_YAML_OPTION = re.compile(r"([\w-]+):(?:\s+|$)")  # caption: Guides


_YAML_VALUE = re.compile(
    r"""(?: (["']) (?P<quoted> (?:(?!\1).)*+ ) \1 \s*+   # "First steps"
          | (?P<plain> (?: [^\#] | (?<!\s)\# )*+ )       # Tools for C#
        ) (?: \# (?P<comment> .* ) )?
    """,
    re.VERBOSE,
)


class Value(NamedTuple):
    text: str
    place: Place
    keep: bool = False


@dataclass(frozen=True)
class Directive:
    name: str
    argument: str
    options: dict[str, Value]
    body: Excerpt
    place: Place

    @classmethod
    def parse(
        cls, name: str, argument: str, content: Excerpt, place: Place, *, myst: bool = False
    ) -> "Directive":
        """Split the lines below the directive's own into options and body."""
        lines = content.lines
        in_block = myst and bool(lines) and lines[0].rstrip() == "---"
        pattern, row = (_YAML_OPTION, 1) if in_block else (_OPTION, 0)
        if not myst and not argument and name == "include" and lines:
            argument, row = lines[0], 1
        options: dict[str, Value] = {}
        key = None
        while row < len(lines):
            line = lines[row].rstrip()
            if match := pattern.match(line):
                key = match[1]
                value = Value(line[match.end() :], content.place(row, match.end()))
                options[key] = _as_yaml(value) if myst else value
            elif key and line[:1].isspace():
                joined = f"{options[key].text}\n{line.strip()}"
                options[key] = options[key]._replace(text=joined)
            elif not in_block or line == "---":
                row += in_block
                break
            row += 1
        return cls(name, argument.strip(), options, content[row:], place)

    def option(self, name: str) -> str:
        return self.options[name].text.strip() if name in self.options else ""

    def number(self, name: str) -> int | None:
        return int(text) if re.fullmatch(r"-?\d{1,9}", text := self.option(name)) else None


def _as_yaml(value: Value) -> Value:
    """MyST reads an option as YAML would: without its quotes, and without a comment."""
    match = _YAML_VALUE.fullmatch(value.text)
    if not match:
        return value
    group = "plain" if match["quoted"] is None else "quoted"
    keep = bool(KEEP.match(match["comment"] or ""))
    return Value(match[group].rstrip(), value.place.right(match.start(group)), keep)
