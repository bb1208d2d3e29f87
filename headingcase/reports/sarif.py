"""Findings as SARIF 2.1.0, with all that GitHub's code scanning requires."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from headingcase.base.paths import from_repository
from headingcase.base.version import VERSION
from headingcase.model.finding import Edits, FindingWithEdits

_LEVELS = {"info": "note", "warning": "warning", "error": "error"}
_RULE = {
    "id": "headingcase.case",
    "name": "HeadingCase",
    "shortDescription": {"text": "A title or heading is not in the site's capitalization style."},
    "fullDescription": {
        "text": "The titles, headings and navigation labels of a documentation site should follow "
        "one capitalization style. Names keep their own spelling."
    },
    "help": {
        "text": 'Run "headingcase check --fix". If the word is a name, add it to the names '
        'setting. To accept what is there today, run "headingcase baseline".'
    },
}
# In a message, "[text](target)" would be a link and "{0}" a placeholder.
_ESCAPES = str.maketrans({"{": "{{", "}": "}}"})


def as_sarif(reported: Sequence[FindingWithEdits]) -> str:
    run = {
        "tool": {"driver": {"name": "headingcase", "version": VERSION, "rules": [_RULE]}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, reported, _fingerprints(reported))),
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _fingerprints(reported: Sequence[FindingWithEdits]) -> Iterator[str]:
    """A fingerprint has no line number, so an alert survives an edit above its heading."""
    seen: Counter[str] = Counter()
    for found in reported:
        identity = json.dumps([_artifact(found.finding.path), found.under[1:], found.finding.text])
        seen[identity] += 1
        yield f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}:{seen[identity]}"


def _result(found: FindingWithEdits, fingerprint: str) -> dict[str, object]:
    finding, first = found.finding, found.finding.words[0]
    location = {
        "artifactLocation": _artifact(finding.path),
        "region": _region(first.line, first.column, len(first.word)),
    }
    result: dict[str, object] = {
        "ruleId": _RULE["id"],
        "level": _LEVELS[finding.severity],
        "message": {"text": finding.message.replace("](", "\\](").translate(_ESCAPES)},
        "locations": [{"physicalLocation": location}],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }
    if found.edits:
        description = {"text": "Correct the case"}
        result["fixes"] = [{"description": description, "artifactChanges": _changes(found.edits)}]
    return result


def _changes(edits: Edits) -> list[object]:
    by_file: dict[Path, list[object]] = {}
    for (path, line, column), letter in edits.items():
        by_file.setdefault(path, []).append(
            {"deletedRegion": _region(line, column, 1), "insertedContent": {"text": letter}}
        )
    return [
        {"artifactLocation": _artifact(path), "replacements": replacements}
        for path, replacements in by_file.items()
    ]


def _artifact(path: Path) -> dict[str, str]:
    return {"uri": quote(os.fsencode(from_repository(path)))}


def _region(line: int, column: int, length: int) -> dict[str, int]:
    return {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + length}
