"""Formats settings in each host's syntax.

This module imports no parser, so that the converter in the browser can use it.
"""

import json
import re
from collections.abc import Mapping

Value = str | list[str] | dict[str, str]
KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead to a value in a file."""

EXTENSION = "sphinx_headingcase"
BOOK, BOOK_CONFIG = "jupyter-book", "_config.yml"

_WRITE_YAML = ("mkdocs", BOOK)
_NEEDS_NO_QUOTES = re.compile(r"(?!(?:on|off|yes|no|true|false|null)$)[a-z][a-z0-9_./-]*")


def setting_name(name: str, host: str) -> str:
    return f"headingcase_{name}" if host in ("sphinx", BOOK) else name


def setting_line(name: str, value: Value, host: str) -> str:
    sign = ":" if host in _WRITE_YAML else " ="
    return f"{setting_name(name, host)}{sign} {literal(value, host)}"


def literal(value: Value, host: str) -> str:
    if host in _WRITE_YAML and isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)


def new_settings(values: Mapping[str, Value], host: str) -> list[str]:
    """The lines for a file that has no settings and no plugins yet."""
    lines = [setting_line(name, value, host) for name, value in values.items()]
    if host == "mkdocs":
        return ["plugins:", "  - search", "  - headingcase:", *(" " * 6 + line for line in lines)]
    if host == BOOK:
        config = ["  config:", *(" " * 4 + line for line in lines)] if lines else []
        return ["sphinx:", "  extra_extensions:", f"    - {EXTENSION}", *config]
    return lines
