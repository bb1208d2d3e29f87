"""Settings as a site's own configuration spells them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from headingcase.settings.layers import OWN_FILE
from headingcase.sites.site import Host, Site

Value = str | list[str]

_SET_BY_STYLE = ("title", "headings", "levels", "navigation")


def setting_name(name: str, site: Site) -> str:
    return _name(name, site.host)


def setting_line(name: str, value: Value, site: Site) -> str:
    """A setting as this site's configuration spells it."""
    return _line(name, value, site.host)


class Slot(NamedTuple):
    """The place in a file where settings go, and the lines that they need around them there."""

    file: Path
    syntax: Host
    where: str = ""
    above: tuple[str, ...] = ()
    margin: str = ""
    stated: tuple[str, ...] = ()
    """The options that stand there already."""
    rewritten: Mapping[str, str] = {}
    """Those that stand in the lines which `above` replaces, each as a line of its own."""

    def block(self, values: Mapping[str, Value], file_name: str) -> list[str]:
        """Lines that are ready to paste, below a comment that says where."""
        outdated = {*values, *(_SET_BY_STYLE if "style" in values else ())}
        replaced = [_name(name, self.syntax) for name in self.stated if name in outdated]
        instead = f"in place of {' and '.join(replaced)}" if replaced else ""
        kept = (self.margin + line for name, line in self.rewritten.items() if name not in outdated)
        return [
            f"# {', '.join(filter(None, (file_name, self.where, instead)))}",
            *self.above,
            *kept,
            *(self.line(name, value) for name, value in values.items()),
        ]

    def line(self, name: str, value: Value) -> str:
        return self.margin + _line(name, value, self.syntax)


def _name(name: str, host: Host) -> str:
    return f"headingcase_{name}" if host == "sphinx" else name


def _line(name: str, value: Value, host: Host) -> str:
    literal = json.dumps(value, ensure_ascii=False)
    if host != "mkdocs":
        return f"{_name(name, host)} = {literal}"
    return f"{name}: {value if re.fullmatch(r'[a-z][a-z0-9./-]*', str(value)) else literal}"


NEW_FILES: dict[Host, Slot] = {
    "sphinx": Slot(Path("conf.py"), "sphinx"),
    # Naming any plugin switches the default one off.
    "mkdocs": Slot(
        Path("mkdocs.yml"), "mkdocs", "", ("plugins:", "  - search", "  - headingcase:"), " " * 6
    ),
    "none": Slot(Path(OWN_FILE), "none"),
}
"""For a configuration that has no settings and no plugins yet."""
