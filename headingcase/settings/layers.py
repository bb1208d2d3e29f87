"""Reads and merges the layers of settings. A layer is the options set in one place.

From lowest to highest precedence: the defaults, the preset, the TOML file, the host's
configuration, and the command's flags.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.base.sources import read_text
from headingcase.model.page import PageOptions
from headingcase.settings.options import OPTIONS, PRESETS, Layer, Settings, check_layer
from headingcase.settings.values import Where, quoted
from headingcase.styles.catalog import STYLES

OWN_FILE = "headingcase.toml"


def site_settings(folder: Path, stronger: Sequence[Layer]) -> Settings:
    """The nearest TOML settings at or above `folder`, overridden by the `stronger` layers."""
    layers = [toml_layer(folder), *stronger]
    presets = [PRESETS[layer["preset"]] for layer in layers if "preset" in layer]
    settings = Settings()
    for layer in [*presets[-1:], *layers]:
        settings = settings.under(layer)
    _refuse_checking_nothing(settings)
    return settings


def settings_file(folder: Path) -> Path | None:
    """The nearest `headingcase.toml`, or `pyproject.toml` with a `[tool.headingcase]` table."""
    for each in upward(folder):
        if (each / OWN_FILE).is_file():
            return each / OWN_FILE
        pyproject = each / "pyproject.toml"
        # Do not report a syntax error in a pyproject.toml that never mentions headingcase.
        mentions_us = pyproject.is_file() and b"headingcase" in pyproject.read_bytes()
        if mentions_us and _table(pyproject) is not None:
            return pyproject
    return None


def read_toml(path: Path) -> dict[str, Any]:
    import tomli  # Zensical reads TOML 1.1, which tomllib does not.

    try:
        return tomli.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise HeadingcaseError(f"{shown(path)}: not valid TOML: {error}") from None


def page_layer(options: PageOptions) -> Layer:
    where = Where(str(options.place), options.place.path.parent, "headingcase")
    if options.values is None:
        return {}
    if not isinstance(options.values, Mapping):
        if options.as_text:
            where.refuse(
                f"the directive takes options such as :style: and no text, not "
                f'{quoted(options.values)}. A keep comment has one colon: ".. headingcase: keep".'
            )
        return check_layer(options.values, where, "page")
    layer: dict[str, Any] = {}
    for name, value in options.values.items():
        at = replace(where, origin=str(options.places.get(name, options.place)))
        layer |= check_layer(
            {name: from_text(name, value, at) if options.as_text else value}, at, "page"
        )
    return layer


def from_text(name: str, text: str, where: Where) -> object:
    """Parse an option that was given as a string, in a directive or with `sphinx-build -D`.

    A list is written `A, B`, and `levels` is written `3=sentence`.
    """
    if name == "levels":
        pairs = [
            item.partition("=") for item in re.split(r"[,\s]+", re.sub(r" ?= ?", "=", text)) if item
        ]
        if not pairs or not all(sign for _, sign, _ in pairs):
            where.at(name).refuse(f"expected depth=style, such as 3=sentence, not {quoted(text)}")
        return {depth: style for depth, _, style in pairs}
    if name in OPTIONS and OPTIONS[name].is_list:
        return [item for item in text.split(",") if item.strip()]
    return text


def toml_layer(folder: Path) -> Layer:
    path = settings_file(folder)
    if path is None:
        return {}
    key = "" if path.name == OWN_FILE else "tool.headingcase"
    return check_layer(_table(path), Where(shown(path), path.parent, key))


def _table(path: Path) -> object:
    data = read_toml(path)
    if path.name == OWN_FILE:
        return data
    tools = data.get("tool")
    return tools.get("headingcase") if isinstance(tools, dict) else None


def _refuse_checking_nothing(settings: Settings) -> None:
    for each in [settings, *(settings.narrowed(layer) for _, layer in settings.overrides)]:
        title = each.title or each.style
        styles = {title, each.headings or each.style, each.navigation or title, each.captions}
        if any(STYLES[name].scopes for name in (*styles, *dict(each.levels).values())):
            return
    raise HeadingcaseError(
        'style: "any" for the whole site checks nothing. Choose a style, and use '
        '"any" on a page or in overrides to opt out there.'
    )
