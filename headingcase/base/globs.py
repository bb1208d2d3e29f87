"""Patterns in the syntax of `.gitignore`."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from headingcase.base.paths import relative

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_ESCAPES = str.maketrans({char: "\\" + char for char in "\\*?[]"})


def spec_of(lines: Iterable[str]) -> "GitIgnoreSpec":
    """Compile the patterns. Like git, skip any line that is not a valid pattern."""
    from pathspec import GitIgnoreSpec

    valid = []
    for line in lines:
        with suppress(ValueError, re.error):
            GitIgnoreSpec.from_lines([line])
            valid.append(line)
    return GitIgnoreSpec.from_lines(valid)


class Glob:
    """One pattern, relative to the folder of the file that declares it."""

    def __init__(self, text: str, folder: Path) -> None:
        self.text = text
        self.negated = text.startswith("!")
        pattern = text.removeprefix("!")
        while match := re.match(r"/?(\.\.?)/", pattern):
            folder = folder.parent if match[1] == ".." else folder
            pattern = "/" + pattern[match.end() :]
        self._folder = os.path.join(folder, "")
        patterns = spec_of([pattern]).patterns
        if not patterns:
            raise ValueError(text)
        self._pattern = patterns[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Glob) and (self.text, self._folder) == (other.text, other._folder)

    def __hash__(self) -> int:
        return hash(self.text)

    def matches(self, path: Path) -> bool:
        """Compares strings: this runs for every glob and page, and pathlib is slow."""
        name = str(path)
        if not name.startswith(self._folder):
            return False
        return bool(self._pattern.match_file(name[len(self._folder) :].replace(os.sep, "/")))


def pattern_for(path: Path, folder: Path) -> str:
    """A pattern that matches just this file or folder, when it is declared in `folder`."""
    return "./" + relative(path, folder).translate(_ESCAPES) + "/" * path.is_dir()


def selects(globs: Iterable[Glob], path: Path) -> bool:
    """The last matching glob decides, and a leading `!` negates it."""
    matching = [glob for glob in globs if glob.matches(path)]
    return bool(matching) and not matching[-1].negated
