"""mkdocs-jupyter: notebooks and scripts are pages."""

from pathlib import Path

from headingcase.readers.dialect import Container
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.site import PageFile
from headingcase.sites.values import texts_of

_CONTAINERS: dict[str, Container] = {".ipynb": "notebook", ".py": "script"}


def apply(options: Options, draft: Draft) -> None:
    included = texts_of(options.get("include", ["*.py", "*.ipynb"]))
    ignored = texts_of(options.get("ignore"))
    for name, path in draft.published_files():
        container = _CONTAINERS.get(path.suffix)
        if container and _matches(path, included) and not _matches(path, ignored):
            draft.pages[name] = PageFile(path, "commonmark", draft.language, container)


def _matches(path: Path, patterns: list[str]) -> bool:
    return any(path.match(pattern) for pattern in patterns if pattern.strip("./"))
