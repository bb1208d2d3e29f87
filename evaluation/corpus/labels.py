"""Reads and writes a site's labels, which hold places and columns but no text."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from evaluation.corpus.sites import CORPUS, Site
from evaluation.git import EvaluationError

Columns = frozenset[int]
"""Characters of a line, counted from 0."""


class Place(NamedTuple):
    path: str
    """From the site's root."""
    line: int
    """Counted from 1."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass
class Labels:
    right: set[Place] = field(default_factory=set)
    wrong: dict[Place, Columns] = field(default_factory=dict)
    """The letters whose case must change. A marked site does not give them."""


def read_labels(site: Site, corpus: Path = CORPUS) -> Labels:
    file = _file_of(site, corpus)
    if not file.exists():
        raise EvaluationError(f"{site.name} has no labels yet: {file} is missing")
    labels = Labels()
    for row in filter(None, file.read_text(encoding="utf-8-sig").splitlines()):
        match row.split("\t"):
            case [path, line, "right"] if line.isdecimal():
                labels.right.add(Place(path, int(line)))
            case [path, line, "wrong", *columns] if all(map(str.isdecimal, [line, *columns])):
                labels.wrong[Place(path, int(line))] = frozenset(map(int, columns))
            case _:
                raise EvaluationError(f"{file}: not a label: {row}")
    return labels


def write_labels(site: Site, labels: Labels, corpus: Path = CORPUS) -> None:
    rows = []
    for place in sorted({*labels.right, *labels.wrong}):
        verdict = "right" if place in labels.right else "wrong"
        columns = sorted(labels.wrong.get(place, ()))
        rows.append("\t".join(map(str, [place.path, place.line, verdict, *columns])) + "\n")
    _file_of(site, corpus).write_text("".join(rows), encoding="utf-8")


def changed_columns(before: str, after: str) -> Columns:
    pairs = enumerate(zip(before, after, strict=False))
    return frozenset(column for column, (old, new) in pairs if old != new)


def recased(line: str, columns: Columns) -> str:
    return "".join(each.swapcase() if at in columns else each for at, each in enumerate(line))


def _file_of(site: Site, corpus: Path) -> Path:
    return corpus / "labels" / f"{site.name}.tsv"
