"""Keeps the runs, so that no source runs twice on the same pages."""

import gzip
import hashlib
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from evaluation.cloning import Clone
from evaluation.running import COMMANDS, STYLES, Runner
from evaluation.runs import Run
from evaluation.versions import Version


def runs_of(version: Version, clone: Clone, runner: Runner, store: Path) -> list[Run]:
    """The stored runs, or else new ones."""
    if clone.is_edited:  # No commit says what its pages hold.
        return runner.run_all(version, clone)
    file = store / version.digest / _file_name(clone)
    if file.exists():
        return [Run(**each) for each in json.loads(gzip.decompress(file.read_bytes()))]
    runs = runner.run_all(version, clone)
    # A timeout or a signal may be the fault of a busy machine.
    if not any(run.was_stopped for run in runs):
        file.parent.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_bytes(gzip.compress(json.dumps([*map(asdict, runs)]).encode(), 3))
        partial.replace(file)
    return runs


def _file_name(clone: Clone) -> str:
    inputs = (clone.commit, clone.repository.path, COMMANDS, STYLES, sys.version)
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    return f"{clone.repository.folder_name}-{digest}.json.gz"
