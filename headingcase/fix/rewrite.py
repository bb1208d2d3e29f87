"""Turns planned edits into a file's new bytes, a diff or a write."""

import difflib
import re
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import relative, repository_of, shown
from headingcase.base.sources import BOM, NEWLINE
from headingcase.base.writing import replace_file
from headingcase.english.letters import recased
from headingcase.fix.plan import FileChange


def is_inside_bounds(change: FileChange) -> bool:
    """A fix stays in the repository or, outside one, in the site, wherever links point."""
    site = change.site
    repository = repository_of(site.root)
    bounds = [repository] if repository else [site.root, site.source]
    return any(
        change.path.is_relative_to(top) and ".git" not in change.path.relative_to(top).parts
        for top in bounds
    )


def write(change: FileChange) -> None:
    before, encoding = change.site.sources.as_read(change.path)
    replace_file(change.path, _texts(change)[1].encode(encoding), before)


def diff(change: FileChange) -> str:
    """A unified diff that `git apply` takes."""
    name = relative(change.path)
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in _texts(change))
    lines = difflib.unified_diff(old, new, f"a/{name}", f"b/{name}")
    return "".join(
        line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines
    )


def _texts(change: FileChange) -> tuple[str, str]:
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
