"""A site with no host: every Markdown and reStructuredText file under some paths."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from headingcase.base.paths import real
from headingcase.readers.dialect import Markup
from headingcase.settings.layers import settings_file, site_settings
from headingcase.settings.options import Layer
from headingcase.sites.site import PageFile, Site
from headingcase.sites.tree import GitIgnore, is_own_folder, walk

_MARKUP: dict[str, Markup] = {".md": "commonmark", ".rst": "rst"}


def read_plain_site(paths: Sequence[Path], flags: Layer) -> Site:
    root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    # One file must get the verdict of the whole folder that its settings are for.
    if (file := settings_file(root)) and not GitIgnore(file.parent).ignores_folder(root):
        root, paths = file.parent, list(dict.fromkeys([*paths, file.parent]))
    settings = site_settings(root, [flags])
    source = real(settings.source) if settings.source else root
    files = {file for path in ([source] if settings.source else paths) for file in _files(path)}
    pages = (PageFile(file, _MARKUP[file.suffix.lower()]) for file in sorted(files))
    return Site("none", root, source, settings, tuple(pages))


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir() and path.suffix.lower() in _MARKUP:
        yield path
    for folder, names in walk(path, is_own_folder):
        for name in names:
            if name.lower().endswith(tuple(_MARKUP)) and not name.startswith("."):
                yield folder / name
