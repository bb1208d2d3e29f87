"""Settings as a site's own configuration spells them."""

import json
import re
from collections.abc import Mapping

from headingcase.base.paths import shown
from headingcase.sites.site import Site


def setting_name(name: str, site: Site) -> str:
    return f"headingcase_{name}" if site.host == "sphinx" else name


def setting_line(name: str, value: str | list[str], site: Site) -> str:
    """A setting as this site's configuration spells it."""
    literal = json.dumps(value, ensure_ascii=False)
    if site.host != "mkdocs":
        return f"{setting_name(name, site)} = {literal}"
    return f"{name}: {value if re.fullmatch(r'[a-z][a-z0-9./-]*', str(value)) else literal}"


def settings_block(values: Mapping[str, str], site: Site) -> str:
    """Settings that are ready to paste, below a comment that says where."""
    lines = [setting_line(name, value, site) for name, value in values.items()]
    where = shown(site.config or site.root / "headingcase.toml")
    if site.host == "zensical":
        lines.insert(0, "[project.plugins.headingcase]")
    elif site.host == "mkdocs":
        lines = ["plugins:", "  - search", "  - headingcase:", *(f"      {line}" for line in lines)]
        # A second plugins key, or a second entry, would silently replace the first.
        if "headingcase" in site.plugins:
            where, lines = f'{where}, under "- headingcase:" in plugins', lines[3:]
        elif site.plugins:
            where, lines = f"{where}, in plugins", lines[2:]
    return "\n".join([f"# {where}", *lines])
