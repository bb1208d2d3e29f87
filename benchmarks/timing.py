"""Times whole processes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time


def measure(command, folder):
    """Seconds, and the peak memory of the largest process in MB."""
    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        errors.seek(0)
        process.returncode, output = os.waitstatus_to_exitcode(status), errors.read().decode()
    # Checkers exit with 1 for findings. A crash would look fast.
    if process.returncode not in (0, 1) or "Traceback (most recent" in output:
        sys.exit(f"{command[0]} failed in {folder}:\n{output[-2000:]}")
    return seconds, usage.ru_maxrss / 1024


def rounds(usual):
    """`ROUNDS=1 make bench` gives a rough result quickly."""
    return int(os.environ.get("ROUNDS", usual))


def race(runs, usual_rounds):
    """The median of what each run returns. They take turns, so that noise hits all alike."""
    results = [[run() for run in runs] for _ in range(rounds(usual_rounds))]
    return [statistics.median(column) for column in zip(*results, strict=True)]
