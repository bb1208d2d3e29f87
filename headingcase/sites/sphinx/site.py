"""A Sphinx site: built from a running Sphinx's values, or from what `conf.py` shows."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, shown
from headingcase.readers.dialect import Dialect, Markup
from headingcase.settings.layers import from_text, site_settings
from headingcase.settings.options import OPTIONS, Layer, Settings, check_layer
from headingcase.settings.values import Where
from headingcase.sites.site import PageFile, Site, settings_folder
from headingcase.sites.sphinx.conf_py import ConfPy
from headingcase.sites.tree import walk
from headingcase.styles.catalog import STYLES

PREFIX = "headingcase_"
SETTINGS = tuple(PREFIX + name for name in OPTIONS)
HOST_VALUES = ("project", "language", "source_encoding", "source_suffix")
"""What the checker needs of Sphinx's own configuration, beside the list of pages."""

_PAGE_LIST_VALUES = ("exclude_patterns", "include_patterns")
_ALWAYS_EXCLUDED = ["**/_sources", ".#*", "**/.#*", "*.lproj/**"]
_ASSET_FOLDERS = ("templates_path", "html_static_path", "html_extra_path")
_MARKDOWN_EXTENSIONS = {"myst_parser", "myst_nb", "recommonmark", "m2r", "m2r2", "sphinx_mdinclude"}
_USUAL_SOURCE_FOLDERS = (".", "source", "src", "docs", "doc", "..")


def _conf_layer(options: Mapping[str, object], conf: Path) -> Layer:
    return check_layer(options, Where(shown(conf), conf.parent, PREFIX))


def _sphinx_site(
    conf: Path,
    source: Path,
    settings: Settings,
    values: Mapping[str, object],
    files: Iterable[Path],
) -> Site:
    suffixes = _suffixes(values.get("source_suffix"))
    language = _text(values.get("language"))
    pages = (
        PageFile(file, markup, language)
        for file in sorted(files)
        if (markup := _markup(file.name, suffixes))
    )
    dialect = Dialect(root=source, encoding=_text(values.get("source_encoding")) or "utf-8")
    project = _text(values.get("project"))
    return Site("sphinx", conf.parent, source, settings, tuple(pages), conf, dialect, project)


def running_sphinx_site(
    root: Path,
    source: Path,
    values: Mapping[str, object],
    overridden: Container[str],
    files: Iterable[Path],
) -> Site:
    """`values` are a build's: its `HOST_VALUES`, and every stated setting with our prefix."""
    root, source, conf = real(root), real(source), real(root) / "conf.py"
    options = {}
    for name in (name for name in values if name.startswith(PREFIX)):
        option, value = name.removeprefix(PREFIX), values[name]
        if name in overridden and isinstance(value, str):
            value = from_text(option, value, Where("-D", root, PREFIX))
        options[option] = value
    settings = site_settings(settings_folder(root, source), [_conf_layer(options, conf)])
    return _sphinx_site(conf, source, settings, values, (source / file for file in files))


def read_sphinx_site(path: Path, flags: Layer) -> Site:
    """The site as Sphinx would read it, as far as literal assignments tell."""
    conf = ConfPy(path)
    values = dict(conf.values)
    own = sorted(name for name in conf.names if name.startswith(PREFIX))
    layer = _conf_layer({name.removeprefix(PREFIX): values.get(name) for name in own}, path)
    found = _source_folder(conf)
    settings = site_settings(settings_folder(path.parent, found), [layer, flags])
    source = real(settings.source) if settings.source else found
    suffixes = _suffixes(values.get("source_suffix"))
    reads_markdown = _may_read_markdown(conf)
    values["source_suffix"] = ({".md": "markdown"} if reads_markdown else {}) | suffixes
    files = list(_files(source, values))
    needed = [*own, *HOST_VALUES, *_PAGE_LIST_VALUES]
    if not reads_markdown and any(file.suffix == ".md" for file in files):
        needed.append("extensions")
    catalogs = _texts(values.get("locale_dirs")) or ["locales", "locale"]
    return replace(
        _sphinx_site(path, source, settings, values, files),
        notes=(*conf.notes(needed), *_unprefixed(conf)),
        catalog_folders=tuple(source / folder for folder in catalogs),
        anchors_keep_case="myst_heading_slug_func" in conf.names,
    )


def _unprefixed(conf: ConfPy) -> Iterator[str]:
    if _text(conf.values.get("style")) in STYLES:
        yield f"{shown(conf.path)}:{conf.lines['style']}: style has no effect; write {PREFIX}style"


def _may_read_markdown(conf: ConfPy) -> bool:
    named = _texts(conf.values.get("extensions")) if conf.is_sure("extensions") else conf.strings
    return not _MARKDOWN_EXTENSIONS.isdisjoint(named)


def _source_folder(conf: ConfPy) -> Path:
    """Only `sphinx-build`'s arguments tell, so take the usual place that has the root page."""
    root_page = _text(conf.values.get("root_doc") or conf.values.get("master_doc")) or "index"
    suffixes = [*_suffixes(conf.values.get("source_suffix")), ".rst", ".md"]
    for name in _USUAL_SOURCE_FOLDERS:
        folder = real(conf.path.parent / name)
        if any((folder / (root_page + suffix)).is_file() for suffix in suffixes):
            return folder
    return conf.path.parent


def _suffixes(setting: object) -> dict[str, str]:
    """Each suffix with its file type, from any form of `source_suffix`."""
    kinds = setting if isinstance(setting, Mapping) else dict.fromkeys(_texts(setting) or [".rst"])
    return {
        str(suffix): _text(kind) or ("markdown" if suffix == ".md" else "restructuredtext")
        for suffix, kind in kinds.items()
    }


def _markup(name: str, suffixes: Mapping[str, str]) -> Markup | None:
    kind = next((kind for suffix, kind in suffixes.items() if name.endswith(suffix)), "")
    if kind == "restructuredtext":
        return "rst"
    is_markdown = kind in ("markdown", "myst") or (kind == "myst-nb" and name.endswith(".md"))
    return "myst" if is_markdown else None


def _files(source: Path, values: Mapping[str, object]) -> Iterator[Path]:
    assets = [item.rstrip("/") for name in _ASSET_FOLDERS for item in _texts(values.get(name))]
    excluded = _any_of([*_texts(values.get("exclude_patterns")), *assets, *_ALWAYS_EXCLUDED])
    included = _any_of(_texts(values.get("include_patterns")) or ["**"])

    def enters(folder: Path) -> bool:
        return folder.name != ".git" and not excluded.fullmatch(
            folder.relative_to(source).as_posix()
        )

    for folder, names in walk(source, enters):
        prefix = "" if folder == source else folder.relative_to(source).as_posix() + "/"
        for name in names:
            if included.fullmatch(prefix + name) and not excluded.fullmatch(prefix + name):
                yield folder / name


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """Sphinx's globs, unlike git's, match the whole path, and `**` is any text at all."""
    wildcards = {"**": ".*", "*": "[^/]*", "?": "[^/]"}

    def translate(part: re.Match[str]) -> str:
        if part["set"]:
            members = "".join(char if char == "-" else re.escape(char) for char in part["set"])
            return f"[{'^/' if part['not'] else ''}{members}]"
        return wildcards.get(part[0]) or re.escape(part[0])

    syntax = re.compile(r"\*\*|\[(?P<not>!)?(?P<set>[^\]]+)\]|.")
    try:
        return re.compile("|".join(syntax.sub(translate, pattern) for pattern in patterns))
    except re.error as error:
        raise HeadingcaseError(
            f"conf.py has a file pattern that is not valid: {error.msg}"
        ) from None


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _texts(value: object) -> list[str]:
    items = value if isinstance(value, list | tuple | set) else [value]
    return [item for item in items if isinstance(item, str)]
