"""A site with no host: every Markdown file, reStructuredText file and notebook under some paths."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real
from headingcase.base.sources import read_text
from headingcase.readers.dialect import Container, Markup
from headingcase.readers.notebooks.scripts import MARKDOWN_CELL
from headingcase.settings.layers import settings_file, site_settings
from headingcase.settings.options import Layer
from headingcase.sites.site import PageFile, Site
from headingcase.sites.tree import GitIgnore, is_own_folder, walk

_READERS: dict[str, tuple[Markup, Container]] = {
    ".md": ("commonmark", "text"),
    ".rst": ("rst", "text"),
    ".ipynb": ("commonmark", "notebook"),
    ".py": ("commonmark", "script"),
}


def read_plain_site(paths: Sequence[Path], flags: Layer) -> Site:
    root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    # One file must get the verdict of the whole folder that its settings are for.
    if (file := settings_file(root)) and not GitIgnore(file.parent).ignores_folder(root):
        root, paths = file.parent, list(dict.fromkeys([*paths, file.parent]))
    settings = site_settings(root, [flags])
    source = real(settings.source) if settings.source else root
    files = {file for path in ([source] if settings.source else paths) for file in _files(path)}
    listed = filter(_is_page, sorted(files, key=attrgetter("parts")))
    readers = ((file, *_READERS[file.suffix.lower()]) for file in listed)
    pages = (PageFile(file, markup, None, container) for file, markup, container in readers)
    return Site("none", root, source, settings, tuple(pages), named_paths=tuple(paths))


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for folder, names in walk(path, is_own_folder):
        yield from (
            folder / name
            for name in names
            if name.lower().endswith(tuple(_READERS)) and name[0] != "."
        )


def _is_page(file: Path) -> bool:
    if (suffix := file.suffix.lower()) != ".py":
        return suffix in _READERS
    with suppress(UnreadableError):  # Then nothing shows that it is a notebook.
        return bool(MARKDOWN_CELL.search(read_text(file)))
    return False
