import os
import resource
import subprocess
import sys

import pytest

from headingcase.base.sources import Sources
from headingcase.engine.pool import read_in_parallel
from headingcase.engine.reading import PageReader
from headingcase.readers.dialect import Dialect
from tests.project import REPOSITORY

PAGES = range(300)


class WhoReads(PageReader):
    def __call__(self, file):
        return file, os.getpid()


class DiesInAWorker(PageReader):
    def __call__(self, file):
        if file == 200 and str(os.getpid()) != self.dialect.encoding:
            os.kill(os.getpid(), 9)
        return file


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def test_a_large_site_is_read_by_several_processes_and_in_order():
    files, readers = zip(*read_in_parallel(WhoReads(Dialect(), Sources()), PAGES), strict=True)
    assert (list(files), len(set(readers))) == (list(PAGES), 2)


def test_a_small_site_is_read_here():
    readings = read_in_parallel(WhoReads(Dialect(), Sources()), range(9))
    assert {reader for _, reader in readings} == {os.getpid()}


def test_the_pages_of_a_worker_that_dies_are_read_here():
    reader = DiesInAWorker(Dialect(encoding=str(os.getpid())), Sources())
    assert list(read_in_parallel(reader, PAGES)) == list(PAGES)


@pytest.mark.parametrize("limit", range(1, 7))
def test_under_a_process_limit(limit):
    # The limit does not bind root, so root becomes a user that has no other process.
    script = f"""
import os, resource, concurrent.futures.process, concurrent.futures.thread
import multiprocessing.popen_fork, multiprocessing.synchronize
from tests.engine.test_pool import *
os.cpu_count = lambda: 2
if os.getuid() == 0:
    os.setuid({54320 + limit})
resource.setrlimit({resource.RLIMIT_NPROC}, ({limit}, {limit}))
print(len(list(read_in_parallel(WhoReads(Dialect(), Sources()), PAGES))))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=REPOSITORY, capture_output=True, timeout=60, check=False
    )
    assert (done.stdout, done.stderr) == (b"300\n", b"")
