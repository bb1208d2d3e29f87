"""Finds the sites that the command's paths belong to, by searching for configuration files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.globs import selects
from headingcase.base.paths import real, repository_of, upward
from headingcase.base.sources import Sources, searchable_text
from headingcase.settings.editor.syntax import BOOK_CONFIG
from headingcase.settings.layers import OWN_FILE, toml_layer
from headingcase.settings.options import Layer
from headingcase.sites.ownership import TEST_FOLDERS
from headingcase.sites.plain import read_plain_site
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.sites.tree import GitIgnore, is_own_folder, is_project_template, walk
from headingcase.sites.values import mapping_of

_MKDOCS_NAMES = ("properdocs.yml", "properdocs.yaml", "zensical.toml", "mkdocs.yml", "mkdocs.yaml")
READ_THE_DOCS_NAMES = (".readthedocs.yaml", ".readthedocs.yml")
_SPHINX_NAMES, _MYSTMD_NAME = ("conf.py", BOOK_CONFIG), "myst.yml"
CONFIG_NAMES = frozenset(
    {*_SPHINX_NAMES, _MYSTMD_NAME, OWN_FILE, *_MKDOCS_NAMES, *READ_THE_DOCS_NAMES}
)
_SPHINX_SETTING = rb"""
    ^\s* (?: project | extensions | html_\w+ | (?:master|root)_doc
           | source_suffix | exclude_patterns | headingcase_\w+ )
    \s* (?: :[^=\n]* )? \+?=      # extensions: list[str] +=
"""
# Outside a repository, limit the search, which could otherwise cover a whole home folder.
DEPTH_OUTSIDE_GIT = 3


def find_sites(selection: Selection, flags: Layer) -> list[Site]:
    """Every site that may contain a selected path.

    A page can include a file from outside its site's folder, and no page has been read yet. So a
    selected file brings in the other sites of its repository too. Paths for which no configuration
    is found form one site with no host.
    """
    sites: dict[Path, Site] = {}
    without_config: list[Path] = []
    for folder in selection.folders:
        nearest = _sites_for_folder(folder, flags)
        sites |= nearest
        without_config += [] if nearest else [folder]
    sites |= {config: read_site(config, flags) for config in selection.configs}
    for top, files in _by_search_folder(selection.files).items():
        configs = _configs_around(top, files)
        _read_outermost_first(configs, flags, sites, files)
        without_config += [] if configs else files
    plain = [  # A site has one root, so each drive of Windows gets a site of its own.
        read_plain_site([path for path in without_config if path.anchor == drive], flags)
        for drive in sorted({path.anchor for path in without_config})
    ]
    return [*(sites[config] for config in sorted(sites)), *plain]


def _sites_for_folder(folder: Path, flags: Layer) -> dict[Path, Site]:
    below, above = list(configs_below(folder)), _configs_above(folder)
    # A `headingcase.toml` defines a site only if no Sphinx or MkDocs configuration is found.
    hosts_below = [config for config in below if config.name != OWN_FILE]
    outermost = [c for c in below if not any(o.parent in c.parent.parents for o in below)]
    configs = hosts_below or above or outermost
    sites: dict[Path, Site] = {}
    for config in (*above, *_monorepos_above(folder)):
        if config in configs or config.name == OWN_FILE:
            continue
        site = read_site(config, flags)
        if folder.is_relative_to(site.source) or not site.included_sites.isdisjoint(configs):
            sites[config] = site
    _read_outermost_first(configs, flags, sites, [folder])
    return sites


def _read_outermost_first(
    configs: list[Path], flags: Layer, sites: dict[Path, Site], named: list[Path]
) -> None:
    """Read each configuration into `sites`, unless an outer site includes or excludes it.

    `named` has the paths that the user gave. A site that contains one is read even if excluded.
    """
    for config in sorted(set(configs) - sites.keys(), key=lambda each: (len(each.parts), each)):
        is_named = any(path.is_relative_to(config.parent) for path in named)
        if any(
            config in site.included_sites or (not is_named and site.settings.excludes(config))
            for site in sites.values()
        ):
            continue
        try:
            sites[config] = read_site(config, flags)
        except HeadingcaseError:
            # A broken site elsewhere in the repository must not block every commit.
            if is_named or any(path.is_dir() for path in named):
                raise


def _monorepos_above(folder: Path) -> list[Path]:
    configs = (up / name for up in upward(folder)[1:] for name in _MKDOCS_NAMES)
    present = filter(os.path.isfile, configs)
    return [path for path in present if re.search("monorepo|techdocs-core", searchable_text(path))]


def read_site(config: Path, flags: Layer) -> Site:
    if config.name == OWN_FILE:
        return read_plain_site([config.parent], flags)
    # Import only this host's reader. The MkDocs reader needs YAML, which is slow to load.
    if config.name == _MYSTMD_NAME:
        from headingcase.sites.mystmd import read_mystmd_site

        return read_mystmd_site(config, flags)
    if config.suffix == ".py" or config.name == BOOK_CONFIG:
        from headingcase.sites.sphinx.opening import read_sphinx_site

        return read_sphinx_site(config, flags)
    from headingcase.sites.mkdocs.opening import read_mkdocs_site

    return read_mkdocs_site(config, flags)


def configs_beside(config: Path | None) -> list[Path]:
    """The other MkDocs, ProperDocs or Zensical configurations in the same folder as `config`."""
    if not config or config.name not in _MKDOCS_NAMES:
        return []
    others = (config.with_name(name) for name in _MKDOCS_NAMES)
    return [each for each in others if os.path.isfile(each) and real(each) != real(config)]


def _by_search_folder(files: frozenset[Path]) -> dict[Path, list[Path]]:
    """Group files by the folder to search for their sites: their repository, if they have one."""
    groups: dict[Path, list[Path]] = {}
    here = Path.cwd()
    for file in sorted(files):
        top = repository_of(file.parent) or (here if file.is_relative_to(here) else file.parent)
        groups.setdefault(top, []).append(file)
    return groups


def _configs_around(top: Path, files: list[Path]) -> list[Path]:
    depth = None if repository_of(top) else DEPTH_OUTSIDE_GIT
    above = [each for folder in {file.parent for file in files} for each in _configs_above(folder)]
    configs = {*above, *configs_below(top, depth, strict=False)}
    return sorted({each for each in configs if each.name != OWN_FILE} or set(above))


def _configs_above(start: Path) -> list[Path]:
    """The nearest Sphinx or MkDocs configurations at or above `start`.

    If there are none, the nearest `headingcase.toml`.
    """
    own: list[Path] = []
    for folder in upward(start):
        names = [name for name in CONFIG_NAMES if os.path.isfile(folder / name)]
        configs = _all_configs_in(folder, names)
        if hosts := [each for each in configs if each.name != OWN_FILE]:
            return hosts
        own = own or configs
    return own


def configs_below(top: Path, depth: int | None = None, *, strict: bool = True) -> Iterator[Path]:
    ignored = GitIgnore(top)
    in_repository = repository_of(top) is not None
    excluded = toml_layer(top).get("exclude", ())

    def enters(folder: Path) -> bool:
        if depth is not None and len(folder.parts) - len(top.parts) > depth:
            return False
        if folder.name in TEST_FOLDERS or is_project_template(folder):
            return False
        if excluded and selects(excluded, folder / "conf.py"):
            return False
        if in_repository and os.path.exists(f"{folder}/.git"):  # Another repository.
            return False
        return is_own_folder(folder) and not ignored.ignores_folder(folder)

    for folder, names in walk(top, enters, strict=strict):
        if not CONFIG_NAMES.isdisjoint(names):
            yield from _all_configs_in(folder, names)


def configs_in(folder: Path, names: list[str]) -> list[Path]:
    """Like `_all_configs_in`, but only Sphinx and MkDocs configurations: no `headingcase.toml`."""
    if CONFIG_NAMES.isdisjoint(names):
        return []
    return [each for each in _all_configs_in(folder, names) if each.name != OWN_FILE]


def _all_configs_in(folder: Path, names: list[str]) -> list[Path]:
    """The configurations among a folder's file `names`, and those that Read the Docs points to."""
    present = [folder / name for name in _MKDOCS_NAMES if name in names]
    # These files describe the same site. Prefer one that mentions headingcase.
    configs = sorted(present, key=lambda path: "headingcase" not in searchable_text(path))[:1]
    if "conf.py" in names or BOOK_CONFIG in names:
        from headingcase.sites.sphinx.config_file import sphinx_config_in

        sphinx = sphinx_config_in(folder)
        if sphinx.name in names and (sphinx.name == BOOK_CONFIG or _is_sphinx_conf(sphinx)):
            configs.append(sphinx)
    if _MYSTMD_NAME in names and not configs:  # Beside another, it describes the same pages.
        configs.append(folder / _MYSTMD_NAME)
    for name in (name for name in READ_THE_DOCS_NAMES if name in names):
        named = _read_the_docs_configurations(folder / name)
        configs += [path for path in named if os.path.isfile(path) and path not in present]
    return [*configs, *([folder / OWN_FILE] if OWN_FILE in names else [])]


def _is_sphinx_conf(path: Path) -> bool:
    """Whether a `conf.py` is Sphinx's. Other programs use that name too."""
    folder = path.parent
    indexes = ("index.rst", "index.md", "source/index.rst", "source/index.md")
    if any((folder / name).is_file() for name in indexes):
        return True
    content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    is_module = (folder / "__init__.py").exists() and b"sphinx" not in content
    return not is_module and bool(re.search(_SPHINX_SETTING, content, re.VERBOSE | re.MULTILINE))


def _read_the_docs_configurations(file: Path) -> list[Path]:
    from headingcase.readers.yaml_nodes import InvalidYamlError, plain_value
    from headingcase.sites.navigation import read_yaml
    from headingcase.sites.sphinx.config_file import sphinx_config_in

    try:
        hosts = mapping_of(plain_value(read_yaml(file, Sources()).root))
    except InvalidYamlError:  # Read the Docs reports the error. The search may still find the site.
        return []
    paths = (mapping_of(hosts.get(host)).get("configuration") for host in ("sphinx", "mkdocs"))
    top = repository_of(file.parent) or file.parent
    named = (real(top / path) for path in paths if isinstance(path, str) and "\0" not in path)
    return [sphinx_config_in(each.parent) if each.name == "conf.py" else each for each in named]
