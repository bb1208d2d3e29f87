"""Compares the readers with docutils, MyST and Python-Markdown on real pages.

Usage: python -m benchmarks.differential FOLDER
"""

import difflib
import sys
from collections import Counter
from pathlib import Path

from tests.oracles import host_outline, our_outline

MARKUPS = {".rst": ["rst"], ".md": ["myst", "python-markdown"]}


def main(folder: Path) -> int:
    pages, headings, disagreements = Counter(), Counter(), Counter()
    for path in sorted(folder.resolve().rglob("*")):
        for markup in MARKUPS.get(path.suffix, []):
            ours, theirs = our_outline(path, markup), host_outline(path, markup)
            pages[markup] += 1
            headings[markup] += len(theirs)
            if ours != theirs:
                disagreements[markup] += 1
                print(f"{path} ({markup}): - the host only, + ours only")
                changes = difflib.ndiff([*map(str, theirs)], [*map(str, ours)])
                print(*(f"  {line[:160]}" for line in changes if line[0] in "+-"), sep="\n")
    if not pages:
        sys.exit(f"{folder}: no pages")
    for markup, count in pages.items():
        differing = disagreements[markup]
        print(f"{markup}: {count} pages, {headings[markup]} headings, {differing} pages differ")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
