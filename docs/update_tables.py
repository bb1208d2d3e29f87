"""Rewrites the manual's tables of options and of evidence from the code. A test keeps them current.

They stand in the page, not in a directive, so that they can be read in the repository too.
"""

import re
from pathlib import Path

from headingcase.settings.options import OPTIONS, PRESETS
from headingcase.words.evidence.table import Row

PAGES = [Path(__file__).with_name(name) for name in ("settings.md", "evidence.md")]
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
    for question in {row.question for row in Row}:
        rows = [[f"`{r.name}`", f"{r.weight:+}", r.why] for r in Row if r.question == question]
        tables[question] = table(["Id", "Weight", "Applies when"], rows)
    for heading, content in tables.items():
        text = re.sub(rf"(## {re.escape(heading)}\n\n)(?:\|.+\n)+", rf"\g<1>{content}", text)
    return text


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(updated(page.read_text(encoding="utf-8")), encoding="utf-8")
