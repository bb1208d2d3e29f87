"""Findings for people: the message, and the source line with the wrong words marked."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from click import style

from headingcase.base.paths import relative
from headingcase.base.wording import counted, printable
from headingcase.model.finding import Finding, WrongWord

_LONGEST_LINE = 2_500  # A notebook may be one line.
_COLOURS = {"info": "cyan", "warning": "yellow", "error": "red"}


def render(
    findings: Sequence[Finding], lines_of: Callable[[Path], list[str]], colour: bool
) -> Iterator[str]:
    def paint(text: str, fg: str | None = None) -> str:
        return style(text, fg=fg, bold=True) if colour else text

    for path, in_file in groupby(findings, lambda finding: finding.path):
        name, lines = printable(relative(path)), lines_of(path)
        for finding in in_file:
            hue = _COLOURS[finding.severity]
            place, level = paint(f"{name}:{finding.line}:"), paint(f"{finding.severity}:", hue)
            yield f"{place} {level} {finding.message}"
            for number, words in groupby(finding.words, lambda word: word.line):
                if not _is_on_line(lines, number, finding):
                    continue
                source = printable(lines[number - 1].replace("\t", " ").rstrip())
                yield f"{number:>6} | {source}"
                yield f"{'':>6} | {paint(_marks(source, list(words)), hue)}"


def _is_on_line(lines: Sequence[str], number: int, finding: Finding) -> bool:
    """A generated heading, or one made from a file's name, has no source line to show."""
    first = next(word for word in finding.words if word.line == number)
    line = lines[number - 1] if number <= len(lines) else ""
    return line.startswith(first.word[0], first.column - 1) and len(line) <= _LONGEST_LINE


def summary(findings: Sequence[Finding], pages: int) -> str:
    checked = f"{counted(pages, 'page')} read"
    if not findings:
        return f"No findings ({checked})."
    files = len({finding.path for finding in findings})
    fixable = sum(finding.fixable for finding in findings)
    return (
        f"{counted(len(findings), 'finding')} in {counted(files, 'file')}, "
        f"{fixable:,} fixable ({checked})."
    )


def _marks(source: str, words: Sequence[WrongWord]) -> str:
    marks = ""
    for word in words:
        marks = marks.ljust(_width(source[: word.column - 1])) + "^" * _width(word.word)
    return marks


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)
