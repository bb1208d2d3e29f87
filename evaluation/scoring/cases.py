"""Scores the command on the single pages whose right result is known.

Usage: python -m evaluation.scoring.cases --help
"""

import json
import os
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from evaluation.corpus.pages import read_again
from evaluation.scoring.command import command_on
from evaluation.script import run_script
from evaluation.versions import PROJECT, Version, temporary_version

FILES = sorted(PROJECT.glob("tests/cases/*.jsonl"))

Case = dict[str, Any]
"""tests/cases/README.md describes it."""


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m evaluation.scoring.cases")
    parser.add_argument("files", nargs="*", type=Path, default=FILES, help="by default, all")
    parser.add_argument("--commit", help="a commit to run in place of the working tree")
    options = parser.parse_args(arguments)
    cases = read_cases(options.files)
    with temporary_version(options.commit) as version, ThreadPoolExecutor(os.cpu_count()) as pool:
        print(f"== The cases, with {version.label} ==")
        faults = list(pool.map(partial(_fault_in, version), cases))
    for case, fault in zip(cases, faults, strict=True):
        if fault:
            print(f"{case['id']} ({case['style']}): {fault}")
    print(f"{faults.count(None)} of {len(cases)} cases pass")


def read_cases(files: list[Path]) -> list[Case]:
    rows = (row for file in files for row in file.read_text(encoding="utf-8-sig").split("\n"))
    return [json.loads(row) for row in rows if row.strip()]


def _fault_in(version: Version, case: Case) -> str | None:
    flags = ["--style", case["style"], "--doubts", "guess"]
    for name in case.get("names", []):
        flags += ["--name", name]
    if "strictness" in case:
        flags += ["--strictness", case["strictness"]]
    pages = {case["file"]: case["source"]}
    with command_on(pages, version) as command:
        if case.get("fixed", case["source"]) == case["source"]:
            lines = sorted({entry["line"] for entry in command.entries(*flags)})
            expected = case.get("lines", [])
            return None if lines == expected else f"reported lines {lines}, expected {expected}"
        command.run("check", ".", "--fix", *flags)
        fixed = read_again(pages, command.folder)[case["file"]]
        return None if fixed == case["fixed"] else f"wrote {fixed!r}, expected {case['fixed']!r}"


if __name__ == "__main__":
    run_script(main)
