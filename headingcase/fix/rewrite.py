"""Turns planned edits into a file's new bytes, a diff or a write."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import relative, shown
from headingcase.base.sources import BOM, NEWLINE
from headingcase.base.writing import replace_file, termination_deferred
from headingcase.english.letters import recased
from headingcase.fix.plan import FileChange
from headingcase.model.place import Place

_CONTEXT_LINES = 3


class Splice(NamedTuple):
    """New text between two places of a file, for an editor to write."""

    start: Place
    end: Place
    text: str


def write(changes: Sequence[FileChange]) -> None:
    """Write all the files. If one fails, restore those already written."""
    with termination_deferred(), ExitStack() as undo:
        for change in changes:
            before, encoding = change.site.sources.as_read(change.path)
            after = texts_of(change)[1].encode(encoding)
            replace_file(change.path, after, before)
            undo.callback(replace_file, change.path, before, after)
        undo.pop_all()


def diff(change: FileChange) -> str:
    """A unified diff that `git apply` takes.

    A fix moves no line, so this needs none of the search that makes difflib slow on a long page.
    """
    name = relative(change.path)
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in texts_of(change))
    hunks: list[range] = []
    for row in (row for row in range(len(old)) if old[row] != new[row]):
        start = max(row - _CONTEXT_LINES, 0)
        if hunks and start <= hunks[-1].stop:
            start = hunks.pop().start
        hunks.append(range(start, min(row + _CONTEXT_LINES + 1, len(old))))
    lines = [f"--- a/{name}\n", f"+++ b/{name}\n"] if hunks else []
    for hunk in hunks:
        span = f"{hunk.start + 1},{len(hunk)}".removesuffix(",1")
        lines.append(f"@@ -{span} +{span} @@\n")
        for row in hunk:
            lines += [" " + old[row]] if old[row] == new[row] else ["-" + old[row], "+" + new[row]]
    return "".join(
        line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines
    )


def texts_of(change: FileChange) -> tuple[str, str]:
    """The file's text before and after, verified to differ in letter case alone."""
    data, encoding = change.site.sources.as_read(change.path)
    before = data.decode(encoding)
    if before.encode(encoding) != data:
        raise _refusal(change.path, f"writing it as {encoding} would change other bytes")
    bom = BOM if before.startswith(BOM) else ""
    parts = NEWLINE.split(before.removeprefix(bom))
    for (_, line, column), letter in change.edits.items():
        row = 2 * (line - 1)
        old = parts[row][column - 1 : column] if row < len(parts) and column > 0 else ""
        if letter not in (old, recased(old)) or not letter.encode(encoding, "ignore"):
            raise _refusal(change.path, f"the fix on line {line} would change more than case")
        parts[row] = parts[row][: column - 1] + letter + parts[row][column:]
    return before, bom + "".join(parts)


def _refusal(path: Path, why: str) -> HeadingcaseError:
    return HeadingcaseError(f"{shown(path)}: not fixed: {why}")
