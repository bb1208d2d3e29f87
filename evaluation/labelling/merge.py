"""Writes the labels on which both judges agree.

Usage: python -m evaluation.labelling.merge --help
"""

import json
import re
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

from evaluation.corpus.labels import Labels, Place, changed_columns, write_labels
from evaluation.corpus.sites import CORPUS, OPEN_SETS, SEALED, read_sites
from evaluation.git import EvaluationError
from evaluation.script import run_script

_SMALL_WORD = "(to|of|in|by|and)"
_OPEN_COMPOUND = re.compile(
    rf"\b[A-Z]\w*(-{_SMALL_WORD})?-((?!{_SMALL_WORD}-)[a-z]|(To|Of|In|By|And)-)"
)
"""Judges leave the later parts of a compound as written, though `headline` has a rule for them."""


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m evaluation.labelling.merge")
    parser.add_argument("--work", type=Path, required=True, help="the folder of the batches")
    parser.add_argument("--corpus", type=Path, default=CORPUS, help="where the labels go")
    options = parser.parse_args(arguments)
    sites = {site.name: site for site in read_sites(options.corpus, [*OPEN_SETS, SEALED])}
    items = json.loads((options.work / "items.json").read_text(encoding="utf-8"))
    judges = [_answers_of(judge, options.work, len(items)) for judge in "ab"]
    labels: dict[str, Labels] = defaultdict(Labels)
    for item, *answers in zip(items, *judges, strict=True):
        site, place = sites[item["site"]], Place(item["path"], item["line"])
        line = agreed_line(item["text"], answers, site.style)
        if line == item["text"]:
            labels[site.name].right.add(place)
        elif line:
            labels[site.name].wrong[place] = changed_columns(item["text"], line)
    for name, each in labels.items():
        write_labels(sites[name], each, options.corpus)
    right = sum(len(each.right) for each in labels.values())
    wrong = sum(len(each.wrong) for each in labels.values())
    print(f"{right} right, {wrong} wrong, {len(items) - right - wrong} left out")


def agreed_line(line: str, answers: list[str], style: str) -> str | None:
    """The line as it should be, or None if the heading is left out."""
    text = line.strip()
    first, second = (text if answer == "=" else answer for answer in answers)
    if first != second or first.lower() != text.lower():
        return None
    if style == "headline" and _OPEN_COMPOUND.search(first):
        return None
    return line.replace(text, first)


def _answers_of(judge: str, work: Path, count: int) -> list[str]:
    answers = {}
    for file in sorted(work.glob(f"batch*-{judge}.tsv")):
        for row in file.read_text(encoding="utf-8-sig").split("\n"):
            number, _, answer = row.partition("\t")
            answers[number] = answer.strip()
    numbers = [str(number) for number in range(count)]
    if missing := [number for number in numbers if number not in answers]:
        raise EvaluationError(f"judge {judge} lacks {len(missing)} answers, from id {missing[0]}")
    return [answers[number] for number in numbers]


if __name__ == "__main__":
    run_script(main)
