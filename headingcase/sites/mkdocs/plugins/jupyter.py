"""mkdocs-jupyter: notebooks and scripts are pages."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from headingcase.readers.dialect import Container
from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.site import PageFile
from headingcase.sites.values import texts_of

_CONTAINERS: dict[str, Container] = {".ipynb": "notebook", ".py": "script"}


def apply(options: Mapping[str, Any], draft: Draft) -> None:
    included = texts_of(options.get("include", ["*.py", "*.ipynb"]))
    ignored = texts_of(options.get("ignore"))
    for name, path in draft.published_files():
        if path.suffix in _CONTAINERS and _matches(path, included) and not _matches(path, ignored):
            draft.pages[name] = PageFile(
                path, "commonmark", draft.language, _CONTAINERS[path.suffix]
            )


def _matches(path: Path, patterns: list[str]) -> bool:
    return any(path.match(pattern) for pattern in patterns if pattern.strip("./"))
