"""Finds the changelogs that a release tool writes, from the tool's own configuration."""

import glob
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.sources import read_text
from headingcase.readers.excerpt import Excerpt
from headingcase.settings.layers import read_toml
from headingcase.sites.values import list_of, mapping_of, text_of

_Options = Mapping[str, Any]
_USUAL_NAME = "CHANGELOG.md"


def _named(options: _Options, *keys: str, default: str = "") -> list[str]:
    """The file names under these keys, or else the default.

    The keys may be at any depth, because tools move their options between versions.
    """
    return [*_strings_under(options, keys)] or [default]


def _strings_under(value: object, keys: tuple[str, ...]) -> Iterator[str]:
    for key, item in [*mapping_of(value).items(), *enumerate(list_of(value))]:
        yield from [item] if key in keys and text_of(item) else _strings_under(item, keys)


def _release_please(options: _Options) -> Iterator[str]:
    for folder, own in mapping_of(options.get("packages", {".": {}})).items():
        package = {**options, **mapping_of(own)}
        name = text_of(package.get("changelog-path")) or _USUAL_NAME
        if not package.get("skip-changelog"):
            yield name.lstrip("/") if name.startswith("/") else f"{folder}/{name}"


def _semantic_release(options: _Options) -> list[str]:
    has_plugin = "@semantic-release/changelog" in str(options)
    return _named(options, "changelogFile", default=_USUAL_NAME) if has_plugin else []


def _commitizen(options: _Options) -> list[str]:
    """Many projects use commitizen only to check their commit messages."""
    is_for_releases = any(re.search("changelog|version", str(key)) for key in options)
    has_changelog = options.get("changelog_file") or options.get(
        "update_changelog_on_bump", is_for_releases
    )
    return _named(options, "changelog_file", default=_USUAL_NAME) if has_changelog else []


def _changesets(options: _Options) -> list[str]:
    """Each package of a workspace gets its own changelog."""
    return [] if options.get("changelog") is False else [_USUAL_NAME, "{package}/" + _USUAL_NAME]


def _scriv(options: _Options) -> list[str]:
    names = _named(options, "changelog", "output_file", default="CHANGELOG.${config:format}")
    suffix = text_of(options.get("format")) or "rst"
    return [name.replace("${config:format}", suffix) for name in names]


def _standard_version(options: _Options) -> list[str]:
    is_skipped = mapping_of(options.get("skip")).get("changelog")
    return [] if is_skipped else _named(options, "infile", default=_USUAL_NAME)


class _Tool(NamedTuple):
    configs: str
    """The tool's configuration files, separated by whitespace.

    `pyproject.toml:tool.scriv` means the table `tool.scriv` in that file.
    """
    changelogs: Callable[[_Options], Iterable[str]]
    """Given the tool's options, returns its changelogs' paths, relative to the project."""


_TOOLS = {
    "changesets": _Tool(".changeset/config.json", _changesets),
    "changie": _Tool(
        ".changie.yaml .changie.yml", lambda options: _named(options, "changelogPath", "changelog")
    ),
    "commitizen": _Tool(
        """.cz.toml:tool.commitizen cz.toml:tool.commitizen .cz.json:commitizen cz.json:commitizen
        .cz.yaml:commitizen cz.yaml:commitizen pyproject.toml:tool.commitizen""",
        _commitizen,
    ),
    "git-changelog": _Tool(
        """pyproject.toml:tool.git-changelog .git-changelog.toml config/git-changelog.toml
        .config/git-changelog.toml""",
        lambda options: _named(options, "output"),
    ),
    "git-cliff": _Tool(
        """cliff.toml .cliff.toml .config/cliff.toml pyproject.toml:tool.git-cliff
        Cargo.toml:package.metadata.git-cliff Cargo.toml:workspace.metadata.git-cliff""",
        lambda options: _named(options, "output", default=_USUAL_NAME),
    ),
    "python-semantic-release": _Tool(
        "pyproject.toml:tool.semantic_release setup.cfg:semantic_release",
        lambda options: _named(options, "changelog_file", default=_USUAL_NAME),
    ),
    "release-it": _Tool(
        """.release-it.json .release-it.js .release-it.cjs .release-it.yaml .release-it.yml
        .release-it.toml package.json:release-it""",
        lambda options: _named(options, "infile"),
    ),
    "release-please": _Tool(
        "release-please-config.json .github/release-please-config.json", _release_please
    ),
    "scriv": _Tool(
        """changelog.d/scriv.ini:scriv pyproject.toml:tool.scriv tox.ini:scriv tox.ini:tool.scriv
        setup.cfg:scriv setup.cfg:tool.scriv""",
        _scriv,
    ),
    "semantic-release": _Tool(
        """package.json:release .releaserc .releaserc.json .releaserc.yaml .releaserc.yml
        .releaserc.js .releaserc.cjs .releaserc.mjs release.config.js release.config.cjs
        release.config.mjs""",
        _semantic_release,
    ),
    "standard-version": _Tool(
        """.versionrc .versionrc.json .versionrc.js .versionrc.cjs package.json:standard-version
        package.json:commit-and-tag-version""",
        _standard_version,
    ),
    "towncrier": _Tool(
        "towncrier.toml:tool.towncrier pyproject.toml:tool.towncrier",
        lambda options: _named(options, "filename", default="NEWS.rst"),
    ),
}
TOOL_CONFIGS = {each.partition(":")[0] for tool in _TOOLS.values() for each in tool.configs.split()}
_TOP_NAMES = {name.partition("/")[0] for name in TOOL_CONFIGS}


class Changelogs:
    """Recognizes the files that a release tool writes.

    It looks for tool configurations in the folders above the file, and in those at or above the
    site's root.
    """

    def __init__(self, site_root: Path) -> None:
        self._patterns_for = cache(self._patterns_above)  # By string, since a `Path` is slow.
        self._for_site = self._patterns_for(str(site_root))

    def holds(self, real_file: Path) -> bool:
        name = str(real_file)
        patterns = self._patterns_for(os.path.dirname(name)) + self._for_site
        return bool(patterns) and any(fnmatchcase(name, each) for each in patterns)

    def _patterns_above(self, folder: str) -> list[str]:
        """Those of the folder and its parents, as far as the top of the repository."""
        try:
            names = os.listdir(folder)
        except (OSError, ValueError):
            names = []
        own = [] if _TOP_NAMES.isdisjoint(names) else _patterns_in(Path(folder))
        parent = os.path.dirname(folder)
        return own if ".git" in names or parent == folder else own + self._patterns_for(parent)


def _patterns_in(folder: Path) -> list[str]:
    """A pattern for each changelog that is configured in this folder."""
    read, names = cache(_read_config), list[str]()
    for tool in _TOOLS.values():
        for file, _, table in (each.partition(":") for each in tool.configs.split()):
            options = _table_of(read(folder / file), table)
            if isinstance(options, Mapping):
                names += tool.changelogs(options)
                break  # A tool uses the first configuration that it finds.
    return [_as_pattern(real(folder / name)) for name in names if name and name.isprintable()]


def _as_pattern(file: Path) -> str:
    """Turn a path into a glob, with a wildcard for each placeholder.

    For example, towncrier can write one file for each release: `notes/{version}.rst`.
    """
    pattern = glob.escape(str(file)).replace("{version}", "*[0-9]*")
    return re.sub(r"\{\w+\}", "*", pattern)


def _table_of(config: object, table: str) -> object:
    if table in mapping_of(config):  # In an INI file, the dot is part of the section's name.
        return mapping_of(config)[table]
    for key in filter(None, table.split(".")):
        config = mapping_of(config).get(key)
    return config


def _read_config(file: Path) -> object:
    """None for a missing or broken file. The tool itself reports the broken one."""
    if not os.path.isfile(file):
        return None
    try:
        if file.suffix == ".toml":
            return read_toml(file)
        text = read_text(file)
        if file.suffix in (".js", ".cjs", ".mjs"):
            return _javascript_options(text)
        if file.suffix in (".ini", ".cfg"):
            return _ini_sections(text)
        if text.lstrip().startswith("{"):
            return json.loads(text)
        from headingcase.readers.yaml_nodes import YamlDocument, plain_value

        return plain_value(YamlDocument(Excerpt.of(file, text)).root)
    except (HeadingcaseError, ValueError, RecursionError):
        return None


def _javascript_options(text: str) -> _Options:
    """Find the `key: "value"` pairs of a JavaScript configuration, without running it.

    The source is included under "code", so that `_semantic_release` can search it for a plugin.
    """
    code = re.sub(r"(?m)^[ \t]*//.*", "", text)
    pairs = re.findall(r"""\b(\w+)["']?\s*:\s*["'`]([^"'`\n]*)""", code)
    return {**dict(pairs), "code": code}


def _ini_sections(text: str) -> _Options:
    import configparser

    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(text)
    except configparser.Error:
        return {}
    return {name: dict(section) for name, section in parser.items()}
