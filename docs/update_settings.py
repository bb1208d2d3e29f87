"""Rewrites the tables of settings.md from the options' declaration. A test keeps them current.

They stand in the page, not in a directive, so that they can be read in the repository too.
"""

import re
from pathlib import Path

from headingcase.settings.options import OPTIONS, PRESETS

PAGE = Path(__file__).with_name("settings.md")
SET_FOR = {"site": "site", "folder": "site, folder", "page": "site, folder, page"}


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def updated(text):
    options = [
        [f"`{name}`", option.help, option.value, option.default, SET_FOR[option.reach]]
        for name, option in OPTIONS.items()
    ]
    presets = [
        [f"`{name}`", ", ".join(f"`{key} = {value}`" for key, value in values.items())]
        for name, values in PRESETS.items()
    ]
    tables = {
        "Options": table(["Option", "Meaning", "Value", "Default", "Set for"], options),
        "Presets": table(["Preset", "Options"], presets),
    }
    return re.sub(
        r"## (Options|Presets)\n\n(?:.+\n)+", lambda m: f"## {m[1]}\n\n{tables[m[1]]}", text
    )


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
