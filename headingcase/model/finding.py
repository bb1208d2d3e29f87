"""A heading that breaks its style, and the message that says so."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from headingcase.base.wording import printable
from headingcase.model.heading import Scope
from headingcase.model.place import Place

_COUNTABLE_REASON = re.compile(r"an? (\w+ (?:word|name))")


@dataclass(frozen=True, slots=True)
class WrongWord:
    line: int
    column: int
    word: str
    expected: str
    reason: str


@dataclass(frozen=True, slots=True)
class Finding:
    """One heading that breaks its style, or that is in doubt."""

    path: Path
    line: int
    scope: Scope
    style: str
    text: str
    expected: str
    fixable: bool
    words: tuple[WrongWord, ...]
    severity: str = "warning"
    cell: int | None = None
    """The number of the heading's notebook cell, counted from 1."""
    doubt: bool = False
    """If true, `words` are the doubtful ones. A doubt never fails a run, and has no fix."""
    unsafe: str | None = None
    """What the fix would break, if anything. Only `--unsafe-fixes` makes such a fix."""
    _spellings: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """For a doubt, the two spellings of each phrase in question."""

    @property
    def message(self) -> str:
        """The text that users see. It ends with the style, in brackets."""
        remark = f"{self.style}, in cell {self.cell}" if self.cell else self.style
        verdict = self._question() if self.doubt else self._correction()
        return printable(f'"{self.text}" {verdict} ({remark})')

    def _question(self) -> str:
        choices = (f'"{one}" or "{other}"' for one, other in self._spellings)
        return f"is in doubt: is it {', and '.join(choices)}?"

    def _correction(self) -> str:
        """The expected heading, and then each wrong word with its reason."""
        groups: dict[tuple[str, str], list[str]] = {}
        for word in self.words:
            verb = _verb(word)
            what = f'"{word.word}" as "{word.expected}"' if verb == "write" else f'"{word.word}"'
            groups.setdefault((verb, word.reason), []).append(what)
        advice = "; ".join(
            f"{verb} {', '.join(words)}, {_plural(reason) if len(words) > 1 else reason}"
            for (verb, reason), words in groups.items()
        )
        return f'should be "{self.expected}": {advice}'


Edits = dict[Place, str]
"""The new letter for each place that a fix changes."""


def _verb(word: WrongWord) -> str:
    if word.word[1:] != word.expected[1:]:
        return "write"
    return "capitalize" if word.expected[0].isupper() else "lowercase"


def _plural(reason: str) -> str:
    """The plural of a reason: "an ordinary word" becomes "ordinary words"."""
    return f"{match[1]}s" if (match := _COUNTABLE_REASON.fullmatch(reason)) else reason
