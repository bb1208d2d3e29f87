"""A `myst.yml` project, which mystmd and Jupyter Book 2 build. Neither loads our plugins."""

import os
from collections.abc import Iterator
from pathlib import Path

import yaml
from wcmatch import glob

from headingcase.base.paths import real, relative
from headingcase.base.sources import Sources
from headingcase.readers.dialect import Dialect
from headingcase.readers.yaml_nodes import YamlDocument, entries, plain_value
from headingcase.settings.layers import site_settings
from headingcase.settings.options import Layer
from headingcase.sites.navigation import read_yaml
from headingcase.sites.site import Site, settings_notes
from headingcase.sites.sphinx.external_toc import with_external_toc
from headingcase.sites.sphinx.files import TOC_FILE, page_file
from headingcase.sites.tree import BUILD_FOLDER, is_own_folder, walk
from headingcase.sites.values import mapping_of, text_of, texts_of

_TYPES = {".md": "myst-nb", ".ipynb": "myst-nb", ".tex": "unread", ".myst.json": "unread"}
_GLOB_FLAGS = glob.GLOBSTAR | glob.BRACE | glob.EXTGLOB
_Fields = dict[str, yaml.Node]


def read_mystmd_site(config: Path, flags: Layer) -> Site:
    """The pages are those of `project.toc`, or else of `_toc.yml`, or else the whole folder."""
    root, sources = config.parent, Sources()
    projects = [
        (each, _fields(_fields(each.root).get("project"))) for each in _documents(config, sources)
    ]
    toc = [(each, item) for each, project in projects for item in _items(project.get("toc"))]
    excluded = [
        each for _, project in projects for each in texts_of(plain_value(project.get("exclude")))
    ]
    has_old_toc = not toc and (root / TOC_FILE).is_file()
    files = set(_files(config, [] if has_old_toc else excluded))
    if toc:
        patterns = [_text(item, "pattern") for _, item in toc if "pattern" in item]
        files = {file for file in files if _matches(file, patterns, root)}
        files.update(filter(None, (_file_of(item, root) for _, item in toc)))
    labels = [
        label._replace(target=_file_of(item, root))
        for document, item in toc
        if "title" in item and (label := document.heading(item["title"], "navigation"))
    ]
    site = Site(
        "mystmd",
        root,
        root,
        site_settings(root, [flags]),
        tuple(page_file(file, _TYPES, "") for file in sorted(files)),
        config,
        Dialect(root, title_to_header=True, notebook_host="myst-nb", is_mystmd=True),
        labels=tuple(labels),
        notes=settings_notes(root),
        sources=sources,
    )
    if has_old_toc:
        return with_external_toc(site, {"source_suffix": _TYPES, "external_toc_exclude_missing": 1})
    return site


def _documents(config: Path, sources: Sources) -> Iterator[YamlDocument]:
    """The configuration, and the local files that it extends."""
    files = [real(config)]
    for file in files:  # The list grows as it is read.
        yield (document := read_yaml(file, sources))
        for name in texts_of(mapping_of(plain_value(document.root)).get("extends")):
            if os.path.isfile(file.parent / name) and real(file.parent / name) not in files:
                files.append(real(file.parent / name))


def _fields(node: yaml.Node | None) -> _Fields:
    return {key: value for key, (_, value) in entries(node).items()}


def _text(item: _Fields, key: str) -> str:
    return text_of(plain_value(item.get(key)))


def _items(toc: yaml.Node | None) -> Iterator[_Fields]:
    for item in map(_fields, toc.value if isinstance(toc, yaml.SequenceNode) else ()):
        yield item
        yield from _items(item.get("children"))


def _file_of(item: _Fields, root: Path) -> Path | None:
    """An entry may leave out the suffix."""
    name = Path(os.path.normpath(_text(item, "file")))
    paths = (os.path.normpath(f"{root / name}{suffix}") for suffix in ("", *_TYPES))
    is_source = name.parts and BUILD_FOLDER not in name.parts
    return next((Path(each) for each in paths if is_source and os.path.isfile(each)), None)


def _files(config: Path, excluded: list[str]) -> Iterator[Path]:
    """Every file that could be a page. A folder with its own `myst.yml` is another project."""
    root = config.parent

    def enters(folder: Path) -> bool:
        is_ours = is_own_folder(folder) and not os.path.isfile(folder / config.name)
        return is_ours and not _matches(folder, excluded, root)

    for folder, names in walk(root, enters):
        pages = (name for name in names if name.endswith(tuple(_TYPES)) and name[0] != ".")
        yield from (folder / name for name in pages if not _matches(folder / name, excluded, root))


def _matches(path: Path, patterns: list[str], root: Path) -> bool:
    plain = [each.removeprefix("./").removesuffix("/") for each in patterns]
    return glob.globmatch(relative(path, root), plain, flags=_GLOB_FLAGS)
