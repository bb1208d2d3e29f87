"""Findings for programs: JSON and GitHub's workflow annotations."""

import json
from collections.abc import Sequence
from functools import cache

from headingcase.base.paths import from_repository, relative
from headingcase.model.finding import FindingWithEdits

_GITHUB_LEVELS = {"info": "notice", "warning": "warning", "error": "error"}


def as_json(reported: Sequence[FindingWithEdits]) -> str:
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
            **({"cell": finding.cell} if finding.cell else {}),
            **({"doubt": True} if finding.doubt else {}),
            "words": [
                {
                    "line": word.line,
                    "column": word.column,
                    "word": word.word,
                    "expected": word.expected,
                    "reason": word.reason,
                }
                for word in finding.words
            ],
        }
        for finding in (each.finding for each in reported)
    ]
    rows.sort(key=lambda row: (row["path"], row["line"]))
    return "[" + ",\n ".join(map(json.dumps, rows)) + "]\n"


def as_github(reported: Sequence[FindingWithEdits]) -> str:
    lines = []
    for finding in (each.finding for each in reported):
        on_line = [word for word in finding.words if word.line == finding.line]
        where = {"file": from_repository(finding.path), "line": finding.line}
        if on_line:
            where |= {
                "col": on_line[0].column,
                "endColumn": on_line[-1].column + len(on_line[-1].word) - 1,
            }
        properties = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in where.items())
        level = _GITHUB_LEVELS[finding.severity]
        lines.append(f"::{level} {properties},title=headingcase::{_escaped(finding.message)}\n")
    return "".join(lines)


def _escaped(text: str, also: str = "") -> str:
    return "".join(f"%{ord(char):02X}" if char in "%\r\n" + also else char for char in text)
