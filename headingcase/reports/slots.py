"""Finds where settings go in a site's configuration, as the file stands today."""

import re
from pathlib import Path

from headingcase.base.sources import read_text
from headingcase.reports.settings_syntax import Slot
from headingcase.settings.layers import OWN_FILE, read_toml, settings_file
from headingcase.sites.site import Site, settings_folder

_ASSIGNED = re.compile(r"^headingcase_(\w+)\s*[:=]", re.MULTILINE)


def slot_of(site: Site) -> Slot:
    if site.config and site.host == "sphinx":
        assigned = _ASSIGNED.findall(site.config.read_text("utf-8", errors="replace"))
        return Slot(site.config, "sphinx", stated=tuple(dict.fromkeys(assigned)))
    if site.config and site.host == "mkdocs":
        from headingcase.reports.yaml_slot import yaml_slot  # YAML is slow to load.

        return yaml_slot(site.config)
    return (site.config and _zensical_slot(site.config)) or _toml_slot(site)


def _toml_slot(site: Site) -> Slot:
    """A new `headingcase.toml` would hide the settings in `pyproject.toml`."""
    file = settings_file(settings_folder(site.root, site.source))
    if file is None:
        return Slot(site.root / OWN_FILE, "none")
    data = read_toml(file)
    if file.name == OWN_FILE:  # Lower down, they could end up in a table.
        return Slot(file, "none", "at the top" if data else "", stated=tuple(data))
    return Slot(file, "none", "under [tool.headingcase]", stated=tuple(data["tool"]["headingcase"]))


def _zensical_slot(file: Path) -> Slot | None:
    """None if its plugins are written inline, where no table can be added."""
    import tomli

    data, text = read_toml(file), read_text(file)
    table = "[project.plugins.headingcase]" if "project" in data else "[plugins.headingcase]"
    if re.search(f"^{re.escape(table)}", text, re.MULTILINE):
        from headingcase.sites.mkdocs.config import read_config

        stated = tuple(read_config(file).plugin("headingcase"))
        return Slot(file, "zensical", f"under {table}", stated=stated)
    try:
        tomli.loads(f"{text}\n{table}")
    except ValueError:
        return None
    return Slot(file, "zensical", "at the end", (table,))
