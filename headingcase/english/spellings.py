"""Finds listed names in a heading, in whatever case they are written."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from headingcase.english.letters import MARKS, fold, recased
from headingcase.model.heading import HIDDEN

_RUN = re.compile(rf"(?:[^\W_]|[{MARKS}])+")
# A name inside a path, an address or an option is part of that, not a word.
_JOINED_BEFORE = re.compile(rf"(?:[\w.@$#\\{HIDDEN}]|(?<!\w)[-/])\Z")
_JOINED_AFTER = re.compile(rf"[\w(+#{MARKS}{HIDDEN}]|[.:@=]\w|://")


class Mention(NamedTuple):
    start: int
    end: int
    name: str
    spelling: str
    """The mention as it should be written: the same characters, in the name's case."""


class Spellings:
    def __init__(self, names: Iterable[str] = ()) -> None:
        # A later spelling of the same name comes from a stronger layer of settings.
        self.by_fold = {fold(name): name for name in names}
        self._by_first_run: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for name in sorted(self.by_fold.values(), key=len, reverse=True):
            if run := _RUN.search(name):
                self._by_first_run[fold(run[0])].append((name, run.start()))

    def __bool__(self) -> bool:
        return bool(self.by_fold)

    def mentions(self, text: str) -> Iterator[Mention]:
        """From left to right, the longest name at each word."""
        position = 0
        for run in _RUN.finditer(text) if self.by_fold else ():
            for name, lead in self._by_first_run.get(fold(run[0]), ()):
                start = run.start() - lead
                if start >= position and (mention := _mention(text, start, name)):
                    position = mention.end
                    yield mention
                    break


def _mention(text: str, start: int, name: str) -> Mention | None:
    for form in dict.fromkeys(unicodedata.normalize(kind, name) for kind in ("NFC", "NFD")):
        match = _pattern(form).match(text, start)
        if not match or _JOINED_AFTER.match(text, match.end()):
            continue
        if _JOINED_BEFORE.search(text, max(start - 2, 0), start):
            continue
        wanted = iter("".join(form.split()))
        pairs = [(char, char if char.isspace() else next(wanted)) for char in match[0]]
        spelling = "".join(new if new in (old, recased(old)) else old for old, new in pairs)
        return Mention(start, match.end(), name, spelling)
    return None


@lru_cache(maxsize=4096)
def _pattern(name: str) -> re.Pattern[str]:
    words = (re.sub("['’]", "['’]", re.escape(word)) for word in name.split())
    return re.compile(r"[^\S\n]+".join(words), re.IGNORECASE)
