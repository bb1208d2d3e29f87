"""Finds the setting or template from which towncrier will write a heading again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown, upward
from headingcase.base.sources import read_text
from headingcase.model.heading import Heading
from headingcase.settings.layers import read_toml
from headingcase.sites.values import list_of, mapping_of, text_of

_BUILT_IN = ("Features", "Bugfixes", "Improved Documentation", "Deprecations and Removals", "Misc")


def written_again(file: Path, headings: Sequence[Heading]) -> Iterator[str]:
    names = ("towncrier.toml", "pyproject.toml")
    for config in (folder / name for folder in upward(file.parent) for name in names):
        with suppress(HeadingcaseError):  # A missing or broken file is towncrier's business.
            tools = mapping_of(read_toml(config).get("tool")) if config.is_file() else {}
            options = mapping_of(tools.get("towncrier"))
            output = config.parent / (text_of(options.get("filename")) or "NEWS.rst")
            if "towncrier" not in tools or real(output) != file:
                continue
            for text in dict.fromkeys(heading.source for heading in headings):
                if origin := _origin(text, options, config):
                    yield f'towncrier will write "{text}" again. Change {origin} too.'


def _origin(text: str, options: Mapping[str, Any], config: Path) -> str | None:
    fragments = mapping_of(options.get("fragment"))
    tables = {key: list_of(options.get(key)) for key in ("type", "section")}
    tables["fragment"] = [
        {"name": key.capitalize(), **mapping_of(v)} for key, v in fragments.items()
    ]
    for key, listed in tables.items():
        if any(mapping_of(each).get("name") == text for each in listed):
            return f"its name under tool.towncrier.{key} in {shown(config)}"
    title = re.split(r"\{\w+\}", text_of(options.get("title_format")).lstrip("# "))
    if any(map(str.isalpha, "".join(title))) and all(part in text for part in title):
        return f"tool.towncrier.title_format in {shown(config)}"
    template = config.parent / text_of(options.get("template"))
    if template.is_file() and text in read_text(template):
        return f"the template {shown(template)}"
    if text in _BUILT_IN and not tables["type"] and not fragments:
        return f"that default name, with tool.towncrier.type in {shown(config)},"
    return None
