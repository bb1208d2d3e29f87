"""Runs the command on public repositories, and reports its crashes and what has changed.

Usage: python -m evaluation.ecosystem --help
"""

import os
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from evaluation.cloning import GITHUB, clone_of
from evaluation.comparing import differences
from evaluation.git import EvaluationError
from evaluation.report import Outcome, outcome_of, report
from evaluation.repositories import LIST, Repository, read_repositories
from evaluation.running import Runner
from evaluation.store import runs_of
from evaluation.versions import PROJECT, Version, set_aside


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    with tempfile.TemporaryDirectory(prefix="headingcase-source-") as temporary:
        try:
            repositories = read_repositories(options.list, options.only)
            new = set_aside(options.project, options.commit, Path(temporary, "new"))
            base = None
            if options.base:
                base = set_aside(options.project, options.base, Path(temporary, "base"))
        except EvaluationError as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
        print(f"The runs of {new.label} are in {options.store / new.digest}", file=sys.stderr)
        outcomes = _try_all(repositories, new, base, options)
    print(*report(outcomes, new.label, base.label if base else None), sep="\n", end="")
    if any(each.crashes for each in outcomes):
        return 1
    return 2 if any(each.skipped for each in outcomes) else 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m evaluation.ecosystem")
    add, build = parser.add_argument, PROJECT / "build"
    add("only", nargs="*", help="globs for OWNER/NAME, NAME or the host; by default, all")
    add("--base", help="a commit to compare with")
    add("--commit", help="a commit to run in place of the working tree")
    add("--clones", type=Path, default=build / "clones", help="the folder of OWNER+NAME clones")
    add("--server", default=GITHUB, help="the URL under which OWNER/NAME is cloned")
    add("--store", type=Path, default=build / "ecosystem", help="where the runs are kept")
    add("--list", type=Path, default=LIST, help="another list of repositories")
    add("--project", type=Path, default=PROJECT, help="another checkout of headingcase")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="repositories to run at once")
    add("--timeout", type=float, default=300, help="seconds for each run")
    return parser


def _try_all(
    repositories: list[Repository], new: Version, base: Version | None, options: Namespace
) -> list[Outcome]:
    runner = Runner(options.timeout)

    def try_one(repository: Repository) -> tuple[Outcome, float]:
        started = time.monotonic()
        try:
            clone = clone_of(repository, options.clones, options.server)
        except EvaluationError as error:
            return Outcome(repository.name, skipped=str(error)), time.monotonic() - started
        runs = runs_of(new, clone, runner, options.store)
        outcome = outcome_of(repository.name, runs)
        outcome.warnings = clone.warnings
        if base:
            outcome.differences = differences(runs_of(base, clone, runner, options.store), runs)
        return outcome, time.monotonic() - started

    with ThreadPoolExecutor(options.jobs) as pool:
        futures = [pool.submit(try_one, each) for each in repositories]
        try:
            for count, future in enumerate(as_completed(futures), 1):
                outcome, seconds = future.result()
                progress = f"{count}/{len(futures)} {outcome.name}, {seconds:.0f} s"
                print(progress + _state(outcome), file=sys.stderr)
        finally:  # Ctrl-C reaches only this thread.
            runner.interrupted.set()
            pool.shutdown(cancel_futures=True)
    return [future.result()[0] for future in futures]


def _state(outcome: Outcome) -> str:
    states = {"not run": outcome.skipped, "crash": outcome.crashes, "exit with 2": outcome.errors}
    return "".join(f", {state}" for state, holds in states.items() if holds)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
