"""Findings as text for people, as JSON, and as GitHub's workflow annotations."""

import json
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from click import style
from msgspec import to_builtins

from headingcase.base.paths import from_repository, relative
from headingcase.base.wording import counted, printable
from headingcase.model.finding import Finding
from headingcase.sites.site import Site, site_that_read

_LONGEST_LINE = 2_500  # A notebook may be one line.
_COLOURS = {"info": "cyan", "warning": "yellow", "error": "red"}
_GITHUB_LEVELS = {"info": "notice", "warning": "warning", "error": "error"}


def as_text(findings: Sequence[Finding], sites: Sequence[Site], colour: bool) -> str:
    """Each message, and under it the source line with the wrong words marked."""

    def paint(text: str, fg: str | None = None) -> str:
        return style(text, fg=fg, bold=True) if colour else text

    output = []
    for path, in_file in groupby(findings, lambda finding: finding.path):
        name, sources = printable(relative(path)), site_that_read(path, sites).sources
        lines = sources.text(path).split("\n") if path in sources else []
        for finding in in_file:
            hue = _COLOURS[finding.severity]
            place, level = paint(f"{name}:{finding.line}:"), paint(f"{finding.severity}:", hue)
            output.append(f"{place} {level} {finding.message}\n")
            for number, source, marks in _marked_lines(finding, lines):
                output.append(f"{number:>6} | {source}\n{'':>6} | {paint(marks, hue)}\n")
    return "".join(output)


def _marked_lines(finding: Finding, lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """A generated heading, or one made from a file's name, has no source line to show."""
    for number, group in groupby(finding.words, lambda word: word.line):
        words, line = list(group), lines[number - 1] if number <= len(lines) else ""
        if line.startswith(words[0].word[0], words[0].column - 1) and len(line) <= _LONGEST_LINE:
            source, marks = printable(line.replace("\t", " ").rstrip()), ""
            for word in words:
                marks = marks.ljust(_width(source[: word.column - 1])) + "^" * _width(word.word)
            yield number, source, marks


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def summary(findings: Sequence[Finding], pages: int) -> str:
    checked = f"{counted(pages, 'page')} read"
    if not findings:
        return f"No findings ({checked})."
    files = len({finding.path for finding in findings})
    fixable = sum(finding.fixable for finding in findings)
    unsafe = sum(1 for finding in findings if finding.unsafe and not finding.fixable)
    more = f" and {unsafe:,} more with --unsafe-fixes" if unsafe else ""
    return (
        f"{counted(len(findings), 'finding')} in {counted(files, 'file')}, "
        f"{fixable:,} fixable{more} ({checked})."
    )


def as_json(findings: Sequence[Finding]) -> str:
    name_of = cache(relative)
    rows = [
        {
            "path": name_of(finding.path),
            "line": finding.line,
            "scope": finding.scope,
            "style": finding.style,
            "text": finding.text,
            "expected": finding.expected,
            "fixable": finding.fixable,
            **({"unsafe": finding.unsafe} if finding.unsafe else {}),
            **({"cell": finding.cell} if finding.cell else {}),
            **({"doubt": True} if finding.doubt else {}),
            "words": to_builtins(finding.words),
        }
        for finding in findings
    ]
    rows.sort(key=lambda row: (row["path"], row["line"]))
    return "[" + ",\n ".join(map(json.dumps, rows)) + "]\n"


def as_github(findings: Sequence[Finding]) -> str:
    lines = []
    for finding in findings:
        where = f"file={_escaped(from_repository(finding.path), ':,')},line={finding.line}"
        if on_line := [word for word in finding.words if word.line == finding.line]:
            end = on_line[-1].column + len(on_line[-1].word) - 1
            where += f",col={on_line[0].column},endColumn={end}"
        level = _GITHUB_LEVELS[finding.severity]
        lines.append(f"::{level} {where},title=headingcase::{_escaped(finding.message)}\n")
    return "".join(lines)


def _escaped(text: str, also: str = "") -> str:
    return "".join(f"%{ord(char):02X}" if char in "%\r\n" + also else char for char in text)
