"""Coerces a host's configuration values. A wrong type is ignored, since the host reports it."""

from collections.abc import Mapping, Sequence
from typing import Any


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def texts_of(value: object) -> list[str]:
    items = value if isinstance(value, list | tuple | set) else [value]
    return [item for item in items if isinstance(item, str)]


def list_of(value: object) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else ()


def mapping_of(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}
