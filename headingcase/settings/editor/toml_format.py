"""Edits TOML with tomlkit. The result is checked with tomli, the parser that reads settings."""

from typing import Any

import tomli
import tomlkit

from headingcase.settings.editor.data import member, with_value
from headingcase.settings.editor.syntax import KeyPath, Value

load = tomli.loads


def put(text: str, path: KeyPath, value: Value | None) -> str:
    document = tomlkit.parse(text)
    # tomlkit moves the entries of an array of tables together if other tables separate them.
    if document.as_string() != text:
        raise ValueError("its tables would be put in another order")
    parent: Any = document
    key, *rest = path
    while rest and isinstance(member(parent, key), dict | list):
        parent, key = parent[key], rest.pop(0)
    if value is None:
        del parent[key]
    elif isinstance(parent, list) and key == len(parent):
        parent.append(with_value(None, rest, value))
    else:
        parent[key] = with_value(None, rest, value)
    return document.as_string()
