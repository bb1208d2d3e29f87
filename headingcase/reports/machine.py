"""Findings for programs: JSON, GitHub's workflow annotations and SARIF."""

import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from headingcase.base.paths import relative, repository_of
from headingcase.base.version import VERSION
from headingcase.model.finding import FindingWithEdits

_GITHUB_LEVELS = {"info": "notice", "warning": "warning", "error": "error"}
_SARIF_LEVELS = {"info": "note", "warning": "warning", "error": "error"}
_RULE = "headingcase.case"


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
        for finding, _, _ in reported
    ]
    rows.sort(key=lambda row: (row["path"], row["line"]))
    return "[" + ",\n ".join(map(json.dumps, rows)) + "]\n"


def as_github(reported: Sequence[FindingWithEdits]) -> str:
    lines = []
    for finding, _, _ in reported:
        on_line = [word for word in finding.words if word.line == finding.line]
        where = {"file": _from_repository(finding.path), "line": finding.line}
        if on_line:
            where |= {
                "col": on_line[0].column,
                "endColumn": on_line[-1].column + len(on_line[-1].word) - 1,
            }
        properties = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in where.items())
        level = _GITHUB_LEVELS[finding.severity]
        lines.append(f"::{level} {properties},title=headingcase::{_escaped(finding.message)}\n")
    return "".join(lines)


def as_sarif(reported: Sequence[FindingWithEdits]) -> str:
    rule = {
        "id": _RULE,
        "name": "HeadingCase",
        "shortDescription": {
            "text": "A title or heading is not in the site's capitalization style."
        },
    }
    run = {
        "tool": {"driver": {"name": "headingcase", "version": VERSION, "rules": [rule]}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(found) for found in reported],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _sarif_result(found: FindingWithEdits) -> dict[str, object]:
    finding, first = found.finding, found.finding.words[0]
    file = {"uri": quote(os.fsencode(_from_repository(finding.path)))}
    region = _region(first.line, first.column, len(first.word))
    # In a SARIF message, "[text](target)" would be a link.
    message = finding.message.replace("](", "\\](")
    result: dict[str, object] = {
        "ruleId": _RULE,
        "level": _SARIF_LEVELS[finding.severity],
        "message": {"text": message},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
    }
    replacements = [
        {"deletedRegion": _region(place.line, place.column, 1), "insertedContent": {"text": letter}}
        for place, letter in found.edits.items()
    ]
    if replacements:
        change = {"artifactLocation": file, "replacements": replacements}
        result["fixes"] = [
            {"description": {"text": "Correct the case"}, "artifactChanges": [change]}
        ]
    return result


def _region(line: int, column: int, length: int) -> dict[str, int]:
    return {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + length}


def _from_repository(path: Path) -> str:
    """GitHub resolves paths from the top of the checkout, whatever the working directory."""
    return relative(path, repository_of(Path.cwd()))


def _escaped(text: str, also: str = "") -> str:
    return "".join(f"%{ord(char):02X}" if char in "%\r\n" + also else char for char in text)
