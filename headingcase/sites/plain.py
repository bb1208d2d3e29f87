"""A site with no host: every Markdown file, reStructuredText file and notebook under some paths."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real
from headingcase.base.sources import read_text
from headingcase.readers.dialect import Container, Markup
from headingcase.settings.layers import settings_file, site_settings
from headingcase.settings.options import Layer
from headingcase.sites.site import UNREAD_SUFFIXES, PageFile, Site, settings_notes
from headingcase.sites.tree import GitIgnore, is_own_folder, walk

_READERS: dict[str, tuple[Markup | None, Container]] = {
    ".md": ("commonmark", "text"),
    ".rst": ("rst", "text"),
    ".ipynb": ("commonmark", "notebook"),
    ".py": ("commonmark", "script"),
    **dict.fromkeys(UNREAD_SUFFIXES, (None, "text")),
}


def read_plain_site(paths: Sequence[Path], flags: Layer) -> Site:
    root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    # Read the whole folder of the settings file, even if only one file was named. Names are learned
    # from all pages, so that file's findings would otherwise differ from a full check's.
    if (file := settings_file(root)) and not GitIgnore(file.parent).ignores_folder(root):
        root, paths = file.parent, list(dict.fromkeys([*paths, file.parent]))
    settings = site_settings(root, [flags])
    source = real(settings.source) if settings.source else root
    found = (page for path in ([source] if settings.source else paths) for page in _pages(path))
    pages = {page.path.parts: page for page in found}
    # If no page is in a format that we read, drop them all. The run then fails with "no pages
    # found" instead of passing with nothing checked.
    if not any(page.markup for page in pages.values()):
        pages.clear()
    in_order, notes = tuple(pages[parts] for parts in sorted(pages)), settings_notes(root)
    return Site("none", root, source, settings, in_order, notes=notes, named_paths=tuple(paths))


def _pages(path: Path) -> Iterator[PageFile]:
    is_folder = path.is_dir()
    for folder, names in walk(path, is_own_folder) if is_folder else [(path.parent, [path.name])]:
        for name in names:
            reader = _READERS.get(os.path.splitext(name)[1].lower())
            if reader and not (is_folder and name.startswith(".")):
                markup, container = reader
                if container != "script" or _is_notebook(folder / name):
                    yield PageFile(folder / name, markup, None, container)


def _is_notebook(script: Path) -> bool:
    try:
        return bool(re.search(r"(?m)^# ?%%.*\[(?:markdown|md)\]", read_text(script)))
    except UnreadableError:
        return False
