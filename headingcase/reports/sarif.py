"""Findings as SARIF 2.1.0, with all that GitHub's code scanning requires."""

import json
import os
import re
import struct
from collections.abc import Callable, Sequence
from functools import cache, reduce
from pathlib import Path
from urllib.parse import quote

from headingcase.base.paths import from_repository
from headingcase.base.version import VERSION
from headingcase.fix.safety import Fix
from headingcase.model.finding import Finding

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
        "text": 'Run "headingcase check --fix". If the word is a name, run '
        '"headingcase names --add NAME", or add it to the setting "names".'
    },
}
# In a message, "[text](target)" would be a link and "{0}" a placeholder.
_ESCAPES = str.maketrans({"{": "{{", "}": "}}"})
_BLOCK = 100  # The characters that are hashed, in UTF-16, as JavaScript counts them.


def as_sarif(findings: Sequence[Finding], fixes: Sequence[Fix]) -> str:
    blocks_of, fix_of = cache(_blocks), {fix.finding: fix for fix in fixes}
    run = {
        "tool": {"driver": {"name": "headingcase", "version": VERSION, "rules": [_RULE]}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, fix_of.get(each), blocks_of) for each in findings],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _blocks(path: Path) -> list[bytes]:
    """For each line, the block of text to hash for its fingerprint.

    A block is the 100 characters from the line's start, not counting spaces and tabs. It does not
    depend on the line number, so GitHub still recognizes an alert after an edit above it.
    """
    content = path.read_text("utf-8", "replace") if path.is_file() else ""
    text = re.sub("[ \t]", "", content) + "\uffff" + "\0" * _BLOCK
    starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
    return [text[at : at + _BLOCK].encode("utf-16-le")[: 2 * _BLOCK] for at in starts]


def _line_hash(blocks: list[bytes]) -> str:
    """The fingerprint of the last block: its hash, and how many of the blocks are the same.

    This must match what GitHub's upload-sarif action computes, or the action logs a warning.
    """
    units = struct.unpack(f"<{_BLOCK}H", blocks[-1])
    value = reduce(lambda total, unit: (total * 37 + unit) % 2**64, units)
    return f"{value:x}:{blocks.count(blocks[-1])}"


def _result(
    finding: Finding, fix: Fix | None, blocks_of: Callable[[Path], list[bytes]]
) -> dict[str, object]:
    first = finding.words[0]
    location = {
        "artifactLocation": _artifact(finding.path),
        "region": _region(first.line, first.column, len(first.word)),
    }
    line_hash = _line_hash(blocks_of(finding.path)[: first.line])
    result: dict[str, object] = {
        "ruleId": _RULE["id"],
        "level": _LEVELS[finding.severity],
        "message": {"text": finding.message.replace("](", "\\](").translate(_ESCAPES)},
        "locations": [{"physicalLocation": location}],
        "partialFingerprints": {"primaryLocationLineHash": line_hash},
    }
    if fix and finding.fixable:
        description = {"text": "Correct the case"}
        result["fixes"] = [{"description": description, "artifactChanges": _changes(fix)}]
    return result


def _changes(fix: Fix) -> list[object]:
    by_file: dict[Path, list[object]] = {}
    for (path, line, column), end, text in fix.splices:
        deleted = _region(line, column, end.column - column)
        by_file.setdefault(path, []).append(
            {"deletedRegion": deleted, "insertedContent": {"text": text}}
        )
    return [
        {"artifactLocation": _artifact(path), "replacements": replacements}
        for path, replacements in by_file.items()
    ]


def _artifact(path: Path) -> dict[str, str]:
    return {"uri": quote(os.fsencode(from_repository(path)))}


def _region(line: int, column: int, length: int) -> dict[str, int]:
    return {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + length}
