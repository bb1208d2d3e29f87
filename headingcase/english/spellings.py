"""Finds listed names in a heading, in whatever case they are written."""

import re
import unicodedata
from collections import ChainMap, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, cast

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
    """The matched text with its case corrected to the name's. Nothing but the case differs."""


class Spellings:
    def __init__(self, names: Iterable[str] = ()) -> None:
        # If a name is listed twice, the later spelling wins: it comes from the settings layer with
        # the higher priority.
        self.by_fold: Mapping[str, str] = {fold(name): name for name in names}
        self._indexes = [_Index(self.by_fold.values())] if self.by_fold else []

    def __bool__(self) -> bool:
        return bool(self._indexes)

    @property
    def fingerprint(self) -> list[bytes]:
        return [index.fingerprint for index in self._indexes]

    def over(self, weaker: "Spellings") -> "Spellings":
        """Combine two sets of names, with this one taking priority.

        The index of `weaker` may be large, so it is shared rather than copied.
        """
        if not self:
            return weaker
        both = Spellings()
        both.by_fold = ChainMap(dict(self.by_fold), cast("dict[str, str]", weaker.by_fold))
        both._indexes = [*self._indexes, *weaker._indexes]
        return both

    def mentions(self, text: str) -> Iterator[Mention]:
        """Find the names from left to right. Where several start at one word, take the longest."""
        runs = list(_RUN.finditer(text)) if self else []
        keys, position = [fold(run[0]) for run in runs], 0
        for number, run in enumerate(runs):
            found = [each for index in self._indexes for each in index.starting(keys, number)]
            for name, lead in sorted(found, key=lambda each: -len(each[0])):
                start = run.start() - lead
                if start >= position and (mention := _mention(text, start, name)):
                    position = mention.end
                    yield mention
                    break


class _Index:
    """Names keyed by their alphanumeric tokens: `Node.js` is under `("node", "js")`.

    A look-up then takes the same time however many names there are.
    """

    def __init__(self, names: Collection[str]) -> None:
        self.fingerprint = sha256(ascii(list(names)).encode()).digest()
        self._names: dict[tuple[str, ...], list[tuple[str, int]]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for name in names:
            if runs := list(_RUN.finditer(name)):
                key = tuple(fold(run[0]) for run in runs)
                self._names[key].append((name, runs[0].start()))
                self._lengths[key[0]].add(len(key))

    def starting(self, keys: list[str], first: int) -> Iterator[tuple[str, int]]:
        """Yield each name whose tokens match `keys` from index `first` on.

        Each comes with the offset of its first token within the name: 1 for `.NET`.
        """
        for length in self._lengths.get(keys[first], ()):
            yield from self._names.get(tuple(keys[first : first + length]), ())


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
