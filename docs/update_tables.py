"""Rewrites the manual's tables and example output from the code. A test keeps them current.

They stand in the page, not in a directive, so that they can be read in the repository too.
"""

import os
import re
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))  # The tests have the pseudo-terminal.

from headingcase.settings.options import OPTIONS, PRESETS  # noqa: E402
from tests.terminal import Terminal  # noqa: E402

PAGES = [DOCS / name for name in ("settings.md", "names.md")]
REPLAYED_PAGES = [DOCS / name for name in ("getting-started.md", "failed-build.md", "command.md")]
STEP = re.compile(
    r"""^(?: (?: <!--[ ]file:[ ](?P<hidden>\S+)\n | `(?P<file>\S+)`:\n\n```\w+\n )
             (?P<content>.*?) ^(?:-->|```)$
           | (?: <!--[ ]keys:[ ](?P<keys>[^\n]*)[ ]-->\n )?
             ```console\n \$[ ](?P<command>[^\n]*)\n (?P<output>.*?) ^```$ )""",
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
EXPLANATION = re.compile(r"^\$ (headingcase names .*)\n(?:.+\n)*?(?=\.\.\.$)", re.MULTILINE)


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def as_toml(value):
    if isinstance(value, str):
        return f'"{value}"'
    return "{" + ", ".join(f"{key} = {as_toml(each)}" for key, each in value.items()) + "}"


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
        [f"`{name}`", ", ".join(f"`{key} = {as_toml(value)}`" for key, value in values.items())]
        for name, values in PRESETS.items()
    ]
    tables = {
        "Options": table(["Option", "Meaning", "Value", "Default", "Smallest part"], options),
        "Presets": table(["Preset", "Options"], presets),
    }
    for heading, content in tables.items():
        if old := re.search(rf"## {heading}\n(?:(?!\|).*\n)*((?:\|.+\n)+)", text):
            text = text.replace(old[1], content)
    return EXPLANATION.sub(explained, text)


def printed(command, keys, root):
    """What a user would see after typing the command, and pressing the keys."""
    program, *arguments = shlex.split(command)
    if program == "cat":
        return (root / arguments[0]).read_text(encoding="utf-8")
    if keys:
        with Terminal(root, *arguments, columns=110) as terminal:
            screens = [terminal.screen, *map(terminal.press, keys.split())]
            assert terminal.status == 0, screens
        return "".join(screens)
    output = subprocess.run(
        [sys.executable, "-m", program, *arguments],
        cwd=root,
        env={**os.environ, "NO_COLOR": "1", "PYTHONUNBUFFERED": "1", "COLUMNS": "1000"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    ).stdout
    # The folder and the time differ from run to run.
    return re.sub(r"in [\d.]+ seconds", "in 0.10 seconds", output.replace(f"{root}{os.sep}", ""))


def replay_step(root, step):
    if name := step["file"] or step["hidden"]:
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(step["content"], encoding="utf-8")
        return step[0]
    opening = step.string[step.start() : step.start("output")]
    return f"{opening}{printed(step['command'], step['keys'], root).strip()}\n```"


def replayed(text):
    """The page with the real output of its commands. contributing.md describes the markup."""
    with TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        (root / ".git").mkdir()
        return STEP.sub(partial(replay_step, root), text)


if __name__ == "__main__":
    for pages, update in ((PAGES, updated), (REPLAYED_PAGES, replayed)):
        for page in pages:
            page.write_text(update(page.read_text(encoding="utf-8")), encoding="utf-8")
