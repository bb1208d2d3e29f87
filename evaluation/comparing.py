"""What came and went between two versions' runs on one repository."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from evaluation.runs import Entry, Run

KINDS = ("failure", "finding", "doubt", "diff")

_HUNK = re.compile(r"@@ -\S+ \+(\d+)(?:,(\d+))? @@")


class Item(NamedTuple):
    path: str
    line: int
    kind: str
    text: str


class Difference(NamedTuple):
    style: str
    item: Item
    came: bool


def differences(base: list[Run], new: list[Run]) -> list[Difference]:
    found = []
    for old_run, new_run in zip(base, new, strict=True):
        before, after = Counter(_failure(old_run)), Counter(_failure(new_run))
        # Otherwise every finding of the site would seem to have come or gone.
        if _has_output(old_run) and _has_output(new_run):
            before.update(_items(old_run))
            after.update(_items(new_run))
        found += [Difference(new_run.style, each, False) for each in (before - after).elements()]
        found += [Difference(new_run.style, each, True) for each in (after - before).elements()]
    return sorted(found, key=lambda each: (each.style, each.item[:3], each.came))


def _failure(run: Run) -> list[Item]:
    return [Item("", 0, "failure", f"{run.command}: {run.failure}")] if run.failure else []


def _has_output(run: Run) -> bool:
    """A run that fails on one page still reports the others."""
    return not run.failure or bool(run.stdout and not run.was_stopped)


def _items(run: Run) -> Iterator[Item]:
    if run.command == "check":
        yield from map(_item_of, run.entries or ())
    elif run.command == "check --diff":
        yield from _written_lines(run.stdout)


def _item_of(entry: Entry) -> Item:
    """It leaves the reasons out, since new wording would change every finding."""
    kind = "doubt" if entry.get("doubt") else "finding"
    text = f'"{entry["text"]}" -> "{entry["expected"]}"'
    if kind == "finding" and not entry["fixable"]:
        text += " (not fixable)"
    return Item(entry["path"], entry["line"], kind, text)


def _written_lines(diff: str) -> Iterator[Item]:
    """The lines that a fix would write. Whole hunks would differ wherever a neighbour does."""
    path, number, end = "", 0, 0
    for line in diff.split("\n"):
        if number < end:
            if line.startswith("+"):
                yield Item(path, number, "diff", line[1:].rstrip("\r"))
            number += line.startswith(("+", " "))
        elif line.startswith("+++ "):
            path = line[4:].rstrip("\t").removeprefix("b/")
        elif hunk := _HUNK.match(line):
            number = int(hunk[1])
            end = number + int(hunk[2] or 1)
