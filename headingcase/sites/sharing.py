"""Checks that editing a settings file for one site would not affect any other site."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import RealPaths, real, relative, repository_of, shown
from headingcase.base.sources import YAML_SUFFIXES, searchable_text
from headingcase.settings.layers import OWN_FILE, settings_file
from headingcase.sites.discovery import CONFIG_NAMES, DEPTH_OUTSIDE_GIT, configs_below, read_site
from headingcase.sites.site import Site, settings_folder
from headingcase.sites.sphinx.conf_py import may_load
from headingcase.sites.tree import GitIgnore, holds_packages, walk

_INHERIT = re.compile(r"""\bINHERIT["']?\s*:""")
_other_sites_cache: WeakKeyDictionary[RealPaths, list[Site]] = WeakKeyDictionary()
"""For each open site, the other sites of its repository.

This is a cache, because the language server needs them often. The key is the site's `sources.real`,
which all edited versions of that site share.
"""


class NotOursError(HeadingcaseError):
    """The file must not be edited for this site. The message is the reason."""


def require_in_repository(file: Path, site: Site) -> None:
    """Raise `NotOursError` if the file is outside the site's repository.

    A submodule counts as another repository. A symbolic link is resolved first.
    """
    file, top = real(file), _top(site)
    if not file.is_relative_to(top) or repository_of(file.parent) != repository_of(top):
        raise NotOursError("it is outside this repository")


def require_unshared(file: Path, site: Site) -> None:
    require_in_repository(file, site)
    if site.sources.real not in _other_sites_cache:
        _other_sites_cache[site.sources.real] = list(_other_sites(site))
    for other in _other_sites_cache[site.sources.real]:
        if _shares_settings(real(file), other, site) or _shares_configuration(file, other, site):
            raise NotOursError(
                f"that would also change the site of {shown(other.config or other.root)}"
            )


def _shares_settings(file: Path, other: Site, site: Site) -> bool:
    """Whether `other` has a different source folder and reads this `names_file` or TOML file.

    The file may not exist yet. A new `headingcase.toml` counts if `other` would find it first.
    """
    if other.source == site.source or other.config in site.included_sites:
        return False
    start = settings_folder(other.root, other.source)
    in_use = settings_file(start)
    if file in (real(each) for each in (in_use, other.settings.names_file) if each):
        return True
    is_nearer = not in_use or file.parent.is_relative_to(in_use.parent)
    return file.name == OWN_FILE and start.is_relative_to(file.parent) and is_nearer


def _shares_configuration(file: Path, other: Site, site: Site) -> bool:
    """Whether `other` gets its plugins or extensions from this file, and is not just a variant."""
    if not other.config or _is_variant(other, site):
        return False
    if other.host in ("sphinx", "mystmd"):
        are_python = file.suffix == other.config.suffix == ".py"
        return real(other.config) == real(file) or (are_python and may_load(other.config, file))
    from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

    return real(file) in map(real, read_config(other.config).plugins_from or [other.config])


def _is_variant(other: Site, site: Site) -> bool:
    """Whether `other` has no page or label that `site` lacks, as with a `mkdocs.offline.yml`."""
    return (
        other.source == site.source
        and {page.path for page in other.pages} <= {page.path for page in site.pages}
        and {label.place for label in other.labels} <= {label.place for label in site.labels}
    )


def _top(site: Site) -> Path:
    """The root of the site's repository.

    Outside a repository, it is the outermost of these that contains the site's root: the root
    itself, the source folder, the working directory, and the folder of the TOML settings.
    """
    root = real(site.root)
    toml = settings_file(root)
    named = (root, site.source, real(Path.cwd()), toml.parent if toml else root)
    return repository_of(root) or min(each for each in named if root.is_relative_to(each))


def _other_sites(site: Site) -> Iterator[Site]:
    top = _top(site)
    depth = None if repository_of(top) else DEPTH_OUTSIDE_GIT
    configs = {*configs_below(top, depth, strict=False), *_inheriting(top, depth)}
    for config in sorted(configs - {site.config, *_base_files(site)}):
        # Skip a site that already fails to load: our edit cannot break it.
        with suppress(HeadingcaseError, OSError):
            if config.name != OWN_FILE:
                yield read_site(config, {})


def _base_files(site: Site) -> list[Path]:
    """The files that the site takes its plugins from, except those with a standard name.

    A `base.yml` that `INHERIT` names is part of this site. An inherited `mkdocs.yml` is another
    site.
    """
    if not site.config or site.host != "mkdocs":
        return []
    from headingcase.sites.mkdocs.config import read_config

    return [each for each in read_config(site.config).plugins_from if each.name not in CONFIG_NAMES]


def _inheriting(top: Path, depth: int | None) -> Iterator[Path]:
    """The configurations that inherit from another one, which `configs_below` can miss.

    A YAML file with `INHERIT` can have any name. A `conf.py` that loads another one may have no
    settings of its own by which to recognize it.
    """
    ignored = GitIgnore(top)

    def enters(folder: Path) -> bool:
        is_too_deep = depth is not None and relative(folder, top).count("/") >= depth
        if is_too_deep or folder.name == ".git" or folder.is_symlink():
            return False
        return not (holds_packages(folder) or ignored.ignores_folder(folder))

    for folder, names in walk(top, enters, strict=False):
        for file in (folder / name for name in names if name.endswith(YAML_SUFFIXES)):
            with suppress(OSError):
                if os.path.isfile(file) and _INHERIT.search(searchable_text(file)):
                    yield file
        with suppress(HeadingcaseError, OSError):
            if "conf.py" in names and may_load(folder / "conf.py"):
                yield folder / "conf.py"
