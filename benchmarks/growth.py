"""Inputs that could make the cost grow faster than they do, at their usual size and at ten times.

Usage: python -m benchmarks.growth
"""

import itertools
import json
import string
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.timing import measure, race

OURS = ["headingcase", "check", ".", "--no-cache", "--style", "sentence", "--format", "json"]
PROSE = "Rinse the filter under the tap, and leave it to dry in the sun.\n\n" * 10
PAGE = "# Cleaning the filter\n\n" + "".join(
    f"## {heading}\n\n{PROSE}"
    for heading in ("Before you start", "Drying It Off", "What comes next")
)


def invented(count):
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ["Q" + "".join(each) for each in itertools.islice(letters, count)]


def overrides(scale, count=100):
    """Each page is matched against each glob, so only the pages grow."""
    rules = "".join(f'[overrides."f{n}/"]\nwords = ["tap"]\n' for n in range(count))
    return {"headingcase.toml": rules} | {f"f{n % 100}/p{n}.md": PAGE for n in range(1000 * scale)}


def page_names(scale):
    names = invented(3300 * scale)
    files = {"headingcase.toml": 'names_file = "names"', "names": "\n".join(names[300 * scale :])}
    return files | {
        f"p{n}.md": f"---\nheadingcase: {{names: [{names[n]}]}}\n---\n{PAGE}"
        for n in range(300 * scale)
    }


def long_page(scale):
    return {"a.md": "".join(f"## Step {n} Goes Here\n\nText.\n\n" for n in range(1000 * scale))}


def many_names(scale):
    names = [
        f"Copper {name}" if n % 3 == 0 else name for n, name in enumerate(invented(2000 * scale))
    ]
    pages = {f"p{n}.md": PAGE + f"## Using copper {names[n]}\n" * 5 for n in range(30 * scale)}
    return {"headingcase.toml": f"names = {json.dumps(names)}"} | pages


ROWS = {
    "100 overrides on 1,000 pages": (overrides, OURS),
    "300 pages with a name each, and 3,000 in a names_file": (page_names, OURS),
    "--diff on a page of 1,000 headings": (long_page, [*OURS[:6], "--diff"]),
    "2,000 names, a third with the same first word": (many_names, OURS),
}


def seconds(folder):
    return measure(OURS, folder)[0]


def main():
    with tempfile.TemporaryDirectory() as work:

        def written(files):
            folder = Path(tempfile.mkdtemp(dir=work))
            for name, text in files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_text(text)
            return folder

        for name, (files, command) in ROWS.items():
            costs = [measure(command, written(files(scale))) for scale in (1, 10)]
            print(
                f"{name}: " + "; at ten times, ".join(f"{s:.2f} s, {mb:.0f} MB" for s, mb in costs)
            )
        some, none = race([partial(seconds, written(overrides(1, count))) for count in (100, 0)], 5)
        print(f"100 overrides take {some / none:.2f} times as long as none")


if __name__ == "__main__":
    main()
