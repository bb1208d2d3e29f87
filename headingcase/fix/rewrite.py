"""Turns planned edits into a file's new bytes, a diff or a write."""

import re
from collections.abc import Sequence
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import relative, shown
from headingcase.base.sources import BOM, NEWLINE
from headingcase.base.writing import Write
from headingcase.english.letters import recased
from headingcase.fix.plan import FileChange

_CONTEXT_LINES = 3
_GIT_LINE = re.compile(r"[^\n]*\n|[^\n]+")  # To git, a lone CR ends no line.


def writes_of(changes: Sequence[FileChange]) -> list[Write]:
    writes = []
    for change in changes:
        before, encoding = change.sources.as_read(change.path)
        writes.append(Write(change.path, before, "".join(_lines_of(change)[1]).encode(encoding)))
    return writes


def diff(change: FileChange) -> str:
    """A unified diff that `git apply` accepts.

    We already know which new lines replace each old line, so difflib's slow matching is not needed.
    """
    name = relative(change.path)
    old, new = _lines_of(change)
    hunks: list[range] = []
    for row in (row for row in range(len(old)) if old[row] != new[row]):
        start = max(row - _CONTEXT_LINES, 0)
        if hunks and start <= hunks[-1].stop:
            start = hunks.pop().start
        hunks.append(range(start, min(row + _CONTEXT_LINES + 1, len(old))))
    lines = [f"--- a/{name}\n", f"+++ b/{name}\n"] if hunks else []
    shift = 0
    for hunk in hunks:
        body = [line for row in hunk for line in _diff_of_line(old[row], new[row])]
        length = sum(line[0] != "-" for line in body)
        spans = (f"{hunk.start + 1},{len(hunk)}", f"{hunk.start + 1 + shift},{length}")
        lines += ["@@ -{} +{} @@\n".format(*(each.removesuffix(",1") for each in spans)), *body]
        shift += length - len(hunk)
    return "".join(
        line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines
    )


def _diff_of_line(old: str, new: str) -> list[str]:
    new_lines = _GIT_LINE.findall(new)
    lines = [(" " if line == old else "+") + line for line in new_lines]
    return lines if new_lines.count(old) == 1 else [f"-{old}", *(f"+{e}" for e in new_lines)]


def _lines_of(change: FileChange) -> tuple[list[str], list[str]]:
    """The file's lines, and what each becomes. An insertion can make several lines of one."""
    data, encoding = change.sources.as_read(change.path)
    before = data.decode(encoding)
    if before.encode(encoding) != data:
        raise _refusal(change.path, f"writing it as {encoding} would change other bytes")
    bom = BOM if before.startswith(BOM) else ""
    parts = NEWLINE.split(before.removeprefix(bom))  # Each line, and then its ending.
    for (_, line, column), letter in change.edits.items():
        row = 2 * (line - 1)
        old = parts[row][column - 1 : column] if row < len(parts) and column > 0 else ""
        if letter not in (old, recased(old)) or not letter.encode(encoding, "ignore"):
            raise _refusal(change.path, f"the fix on line {line} would change more than case")
        parts[row] = parts[row][: column - 1] + letter + parts[row][column:]
    # Inserted line breaks are held as NUL until the lines have been split, so that old and new
    # lines still pair up. This is safe because no file that was read contains a NUL.
    for (_, line, column), text in sorted(change.insertions, reverse=True):
        row = 2 * (line - 1)
        parts[row] = parts[row][: column - 1] + text.replace("\n", "\0") + parts[row][column - 1 :]
    newline = parts[1] if len(parts) > 1 else "\n"
    after = _GIT_LINE.findall(bom + "".join(parts))
    return _GIT_LINE.findall(before), [line.replace("\0", newline) for line in after]


def _refusal(path: Path, why: str) -> HeadingcaseError:
    return HeadingcaseError(f"{shown(path)}: not fixed: {why}")
