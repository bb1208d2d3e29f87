"""Builds a `Site` from a running Sphinx's configuration, or from the literals in `conf.py`."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from headingcase.base.paths import real, shown
from headingcase.readers.dialect import Dialect
from headingcase.settings.layers import from_text, site_settings
from headingcase.settings.options import OPTIONS, Layer, Settings, check_layer
from headingcase.settings.values import Where
from headingcase.sites.languages import is_english
from headingcase.sites.ownership import Ownership
from headingcase.sites.site import UNREAD_SUFFIXES, Site, settings_folder, settings_notes
from headingcase.sites.sphinx.conf_py import ConfPy
from headingcase.sites.sphinx.config_file import read_conf, sphinx_config_in
from headingcase.sites.sphinx.extensions import EXTENSION_SETTINGS, with_extensions
from headingcase.sites.sphinx.files import (
    file_types,
    page_file,
    source_files,
    static_file_types,
    toctree_entries,
)
from headingcase.sites.values import list_of, text_of
from headingcase.styles.catalog import STYLES

PREFIX = "headingcase_"
SETTINGS = tuple(PREFIX + name for name in OPTIONS)
_OWN_VALUES = ("project", "language", "source_encoding", "source_suffix")
HOST_VALUES = (*_OWN_VALUES, "locale_dirs", "gettext_compact", *EXTENSION_SETTINGS)
"""The Sphinx settings that the extension passes on, apart from the `headingcase_` ones."""

_PAGE_PATTERNS = ("exclude_patterns", "include_patterns")
_USUAL_SOURCE_FOLDERS = (".", "source", "src", "docs", "doc", "..")


def running_sphinx_site(
    root: Path,
    source: Path,
    values: Mapping[str, object],
    overridden: Container[str],
    files: Iterable[Path],
) -> Site:
    """The site of a build. `values` has its `HOST_VALUES` and every `headingcase_` setting."""
    root, source, conf = real(root), real(source), sphinx_config_in(real(root))
    options = {name: value for name, value in values.items() if name.startswith(PREFIX)}
    for name, value in options.items():
        if name in overridden and isinstance(value, str):
            options[name] = from_text(name.removeprefix(PREFIX), value, Where("-D", root, PREFIX))
    settings = site_settings(settings_folder(root, source), [_conf_layer(options, conf)])
    return _site(conf, source, settings, values, (), [source / file for file in files])


def read_sphinx_site(path: Path, flags: Layer) -> Site:
    """The site as Sphinx would read it, as far as literal assignments tell."""
    conf = read_conf(path)
    own = sorted(name for name in conf.values if name.startswith(PREFIX))
    options = {name: conf.values[name] if name in conf.lines else None for name in own}
    found = _source_folder(conf) if path.suffix == ".py" else path.parent
    settings = site_settings(
        settings_folder(path.parent, found), [_conf_layer(options, path), flags]
    )
    source = real(settings.source) if settings.source else found
    files = list(source_files(source, conf.values))
    types = static_file_types(conf, source, files)
    # An unknown extension may register a parser for these suffixes.
    possible = (".md", ".ipynb") if conf.has_other_extensions else ()
    pages = [file for file in files if file.name.endswith((*types, *possible, *UNREAD_SUFFIXES))]
    values = conf.values | {"source_suffix": types}
    site = _site(path, source, settings, values, conf.extensions, pages)
    needed = [*own, *_OWN_VALUES, *_PAGE_PATTERNS]
    if any(page.markup is None for page in site.pages):
        needed.append("extensions")
    notes = (*conf.notes(needed), *_missing_prefix_notes(conf), *site.notes)
    needed_for_fixes = [*SETTINGS, "locale_dirs"]
    if conf.first_computed(_PAGE_PATTERNS) and not _lists_every_page(site, conf):
        needed_for_fixes += _PAGE_PATTERNS
    if any(folder.is_dir() for folder in site.catalog_folders):
        needed_for_fixes.append("gettext_compact")
    return replace(site, notes=notes, computed=conf.first_computed(needed_for_fixes))


def _lists_every_page(site: Site, conf: ConfPy) -> bool:
    """Whether every page that would be checked is in a toctree, or is the root page.

    If so, a computed `exclude_patterns` or `include_patterns` is assumed to exclude none of them.
    """
    reason_to_skip = Ownership(site).reason_to_skip
    pages = [each.path for each in site.pages if each.markup and not reason_to_skip(each.path)]
    listed = {site.source / conf.root_page, *toctree_entries(pages, site.source)}
    return all(page.with_suffix("") in listed or page in listed for page in pages)


def _conf_layer(settings: Mapping[str, object], conf: Path) -> Layer:
    options = {name.removeprefix(PREFIX): value for name, value in settings.items()}
    return check_layer(options, Where(shown(conf), conf.parent, PREFIX))


def _site(
    conf: Path,
    source: Path,
    settings: Settings,
    values: Mapping[str, object],
    extensions: Container[str],
    files: Iterable[Path],
) -> Site:
    types, language = file_types(values), text_of(values.get("language"))
    encoding = text_of(values.get("source_encoding")).removesuffix("-sig") or "utf-8"
    stated = [each for each in list_of(values.get("locale_dirs")) if isinstance(each, str | Path)]
    catalogs = stated or ["locales", "locale"]
    site = Site(
        "sphinx",
        conf.parent,
        source,
        settings,
        tuple(page_file(file, types, language) for file in sorted(files)),
        conf,
        Dialect(root=source, encoding=encoding),
        text_of(values.get("project")),
        notes=settings_notes(settings_folder(conf.parent, source)),
        catalog_folders=tuple(source / folder for folder in catalogs),
        names_catalog_folders=bool(stated),
        catalog_name=text_of(values.get("gettext_compact")),
    )
    site = with_extensions(site, values, extensions)
    return site if is_english(language) else replace(site, labels=())


def _missing_prefix_notes(conf: ConfPy) -> Iterator[str]:
    if text_of(conf.values.get("style")) in STYLES:
        yield f"{shown(conf.path)}:{conf.lines['style']}: style has no effect; write {PREFIX}style"


def _source_folder(conf: ConfPy) -> Path:
    """Guess the source folder by looking for the root page.

    The folder is an argument of `sphinx-build`, so `conf.py` does not state it.
    """
    suffixes = [*file_types(conf.values), ".rst", ".md", ".ipynb"]
    for name in _USUAL_SOURCE_FOLDERS:
        folder = real(conf.path.parent / name)
        if any((folder / (conf.root_page + suffix)).is_file() for suffix in suffixes):
            return folder
    return conf.path.parent
