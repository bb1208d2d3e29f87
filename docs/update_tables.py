"""Rewrites the manual's tables and example output from the code. A test keeps them current.

They stand in the page, not in a directive, so that they can be read in the repository too.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from headingcase.settings.options import OPTIONS, PRESETS

DOCS = Path(__file__).parent
PAGES = [DOCS / name for name in ("settings.md", "names.md")]
EXPLANATION = re.compile(r"^\$ (headingcase names .*)\n(?:.+\n)*?(?=\.\.\.$)", re.MULTILINE)


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def explained(match):
    """The command, and the first paragraph of what it prints."""
    command = [sys.executable, "-m", *shlex.split(match[1]), "--no-cache"]
    run = subprocess.run(command, cwd=DOCS.parent, check=True, capture_output=True, text=True)
    paragraph, _, _ = run.stdout.partition("\n\n")
    return f"$ {match[1]}\n{paragraph}\n"


def updated(text):
    options = [
        [f"`{name}`", option.help, option.value, option.default, option.reach]
        for name, option in OPTIONS.items()
    ]
    presets = [
        [f"`{name}`", ", ".join(f"`{key} = {value}`" for key, value in values.items())]
        for name, values in PRESETS.items()
    ]
    tables = {
        "Options": table(["Option", "Meaning", "Value", "Default", "Per"], options),
        "Presets": table(["Preset", "Options"], presets),
    }
    for heading, content in tables.items():
        text = re.sub(rf"(## {re.escape(heading)}\n\n)(?:\|.+\n)+", rf"\g<1>{content}", text)
    return EXPLANATION.sub(explained, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(updated(page.read_text(encoding="utf-8")), encoding="utf-8")
