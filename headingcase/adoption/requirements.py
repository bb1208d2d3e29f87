"""Whether a site's builds can load the plugin, and the requirement that installs it."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from packaging.markers import Marker
from packaging.specifiers import Specifier
from packaging.version import Version

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, repository_of, shown, upward
from headingcase.base.sources import read_text
from headingcase.base.version import OLDEST
from headingcase.settings.layers import read_toml
from headingcase.sites.discovery import READ_THE_DOCS_NAMES, configs_beside
from headingcase.sites.site import Site
from headingcase.sites.values import list_of, mapping_of, text_of

_PINNING_FILES = (
    *("*requirements*.txt", "*requirements*.in", "constraints.txt"),
    *("requirements/doc.*", "requirements/docs*"),
    *("pyproject.toml", "setup.cfg", "setup.py", "Pipfile", "environment.y*ml"),
)
_LOCK_FILES = ("uv.lock", "poetry.lock", "pdm.lock")
_CLAUSE = r"(===|[<>=~!]=|[<>=^~])?[ \t]*(\d+(?:\.\d+)*)(\.\*)?[a-z0-9.]*"
_PIN = rf"""
    (?<![\w./-]) NAME (?:\[[^]]*\])? [ ]* \(?
    (?: = [ ]* (?:\{{.*?version[ ]*=[ ]*)? ["'] | (?=[<>=~!]) )   # Poetry has NAME = "^5.3".
    (?P<clauses> {_CLAUSE} (?:[ ]*,[ ]*{_CLAUSE})* ) \)?
    (?: [ ]*;[ ]* (?P<marker> (?:[\w\s<>=!~()]+ | (?<=[=<>\s])(?P<quote>["'])[^"']*(?P=quote))+ ) )?
"""
_INCLUDED_FILE = re.compile(r"(?:^|\s)(?:-[rc]\s*|--(?:requirement|constraint)[\s=]+)([\w./-]+)")


def requirement() -> tuple[str, str]:
    """An introductory sentence, and the requirements line that installs headingcase.

    headingcase is not on PyPI, so the line has the URL that this copy was installed from.
    """
    installed = next(iter(distributions(name="headingcase")), None)
    origin = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    url, vcs = origin.get("url", "file:"), origin.get("vcs_info")
    lead = "The requirements of the docs need this line"
    if url.startswith("file:"):  # No other machine has this path.
        return (
            f"{lead}. headingcase is not on PyPI, so replace URL with the address of its "
            "repository, and COMMIT with the commit that you installed:",
            "headingcase @ git+URL@COMMIT",
        )
    pinned = f"{vcs['vcs']}+{url}@{vcs['commit_id']}" if vcs else url
    return f"{lead}:", f"headingcase @ {pinned}"


def obstacles(site: Site) -> list[str]:
    """What must be upgraded before the plugin is switched on, with a sentence for each."""
    host, found = site.host, []
    folders = [*upward(site.root), site.source] if repository_of(site.root) else _nearby(site)
    files = [each for up in folders for name in _PINNING_FILES for each in sorted(up.glob(name))]
    for file, settings, top in _read_the_docs(site, folders):
        tools = mapping_of(mapping_of(settings.get("build")).get("tools"))
        python = mapping_of(settings.get("python"))
        version = text_of(tools.get("python") or python.get("version"))
        if _excludes_supported(f"={version}", "python"):
            found.append(_advice(f"{shown(file)} builds with Python {version}", "python"))
        if conda := text_of(mapping_of(settings.get("conda")).get("environment")):
            found += _old_pins(top / conda, "python")
        installs = (mapping_of(each).get("requirements") for each in list_of(python.get("install")))
        commands = _INCLUDED_FILE.findall("\n".join(_lines(file)))
        files += [file, *(top / text_of(each) for each in (conda, *installs, *commands))]
    if site.config and site.config.stem == "properdocs":  # ProperDocs does not use MkDocs.
        return found
    for package in dict.fromkeys([host, site.syntax]):  # An old Jupyter Book needs an old Sphinx.
        found += (pin for file in _with_included(files) for pin in _old_pins(file, package))
    found += (pin for up in folders for name in _LOCK_FILES for pin in _old_lock(up / name, host))
    for installed in list(distributions(name=host))[:1]:
        if _excludes_supported(f"=={installed.version}", host):
            found.append(_advice(f"{host} {installed.version} is installed", host))
    return list(dict.fromkeys(found))


def _advice(fact: str, package: str) -> str:
    return f"{fact}. Change that to {OLDEST[package]} or later."


def _nearby(site: Site) -> list[Path]:
    """Without a repository, the folders as far up as the working directory."""
    above = (each for each in site.root.parents if each.is_relative_to(Path.cwd()))
    return [site.root, *above, site.source]


def _read_the_docs(site: Site, folders: list[Path]) -> Iterator[tuple[Path, Any, Path]]:
    """Each Read the Docs file that may build the site, its values, and the base of its paths."""
    import yaml  # It is slow to load.

    ours = {real(each) for each in (site.config, *configs_beside(site.config)) if each}
    if site.is_book:  # Read the Docs builds a book from a generated `conf.py`.
        ours.add(real(site.root / "conf.py"))
    for file in (folder / name for folder in folders for name in READ_THE_DOCS_NAMES):
        with suppress(yaml.YAMLError, RecursionError):  # Read the Docs reports this itself.
            # This loader keeps numbers as text, so 3.10 does not become 3.1.
            settings = mapping_of(yaml.load("\n".join(_lines(file)), yaml.BaseLoader))
            top = repository_of(file.parent) or file.parent
            if settings and _builds(settings, site, {os.path.relpath(each, top) for each in ours}):
                yield file, settings, top


def _builds(settings: Mapping[str, Any], site: Site, configs: set[str]) -> bool:
    """A configuration that names no site, such as one with `build.commands`, may build any."""
    if named := text_of(mapping_of(settings.get(site.host)).get("configuration")):
        return os.path.normpath(named) in configs
    return site.host in settings or not {"sphinx", "mkdocs"} & settings.keys()


def _with_included(files: list[Path]) -> list[Path]:
    """The files, and those that they name with pip's -r and -c."""
    result = list(dict.fromkeys(real(each) for each in files if os.path.isfile(each)))
    for file in result:  # The list grows as it is read.
        for name in _INCLUDED_FILE.findall("\n".join(_lines(file))):
            if real(file.parent / name) not in result:
                result.append(real(file.parent / name))
    return result


def _lines(file: Path) -> list[str]:
    """The lines without their comments. A file that cannot be read has none."""
    try:
        return [re.sub(r"(^|\s)#.*", "", line) for line in read_text(file).split("\n")]
    except (HeadingcaseError, ValueError):
        return []


def _old_pins(file: Path, package: str) -> Iterator[str]:
    """Advice for each pin in the file that holds the package below the oldest supported version.

    The file is searched as plain text, which works for every format and gives a line number.
    """
    pattern = re.compile(_PIN.replace("NAME", package), re.VERBOSE | re.IGNORECASE)
    for number, line in enumerate(_lines(file), 1):
        for pin in pattern.finditer(line):
            if _excludes_supported(pin["clauses"], package) and _applies(pin["marker"]):
                fact = f"{shown(file)}:{number} asks for {package} {pin['clauses']}"
                yield _advice(fact, package)


def _old_lock(file: Path, package: str) -> Iterator[str]:
    """Advice if the lock file holds the package below the oldest supported version.

    It may lock one version for each Python. Only the newest counts: the rest are for older Pythons.
    """
    with suppress(HeadingcaseError, ValueError):
        locked = map(mapping_of, list_of(read_toml(file).get("package")))
        versions = [text_of(each.get("version")) for each in locked if each.get("name") == package]
        if versions and _excludes_supported(f"=={max(versions, key=Version)}", package):
            yield _advice(f"{shown(file)} locks {package} {max(versions, key=Version)}", package)


def _applies(marker: str | None) -> bool:
    """A pin for an old Python only, such as `python_version < "3.9"`, is no obstacle."""
    with suppress(ValueError):
        return not marker or Marker(marker.strip()).evaluate()
    return True


def _excludes_supported(clauses: str, package: str) -> bool:
    """Whether a range of versions ends below the oldest one that headingcase supports."""
    oldest = Version(OLDEST[package])
    for clause in filter(None, (re.fullmatch(_CLAUSE, c.strip()) for c in clauses.split(","))):
        operator, version, wildcard = clause.groups("")
        # Treat these operators as prefix matches. Poetry's ^5.3 becomes ==5.* and its ~5.3 becomes
        # ==5.3.*. conda's =5.3 and a bare 5.3 also become ==5.3.*.
        fixed = {"^": 1, "~": 2, "=": None, "": None}
        specifier = f"{operator}{version}{wildcard}"
        if operator in fixed:
            specifier = f"=={'.'.join(version.split('.')[: fixed[operator]])}.*"
        with suppress(ValueError):
            has_a_ceiling = operator not in (">", ">=", "!=")
            if has_a_ceiling and Version(version) <= oldest and oldest not in Specifier(specifier):
                return True
    return False
