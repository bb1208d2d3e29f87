import os
import time
from functools import partial

import pytest

from headingcase.engine import workers

ITEMS = range(300)
in_parallel = partial(workers.in_parallel, warn=print)


def slowly(item):
    time.sleep(0.003)
    return item, os.getpid()


def dies_in_a_worker(parent, item):
    if os.getpid() != parent:
        os.kill(os.getpid(), 9)
    return slowly(item)


def loads_a_parser(item):
    time.sleep(0.2 if item == 0 else 0)
    return os.getpid()


def no_valid_unicode(item):
    return "\ud800", slowly(item)[0]


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def test_slow_work_is_done_by_several_processes_and_in_order():
    items, processes = zip(*in_parallel(slowly, ITEMS, tuple[int, int]), strict=True)
    assert (list(items), len(set(processes)) > 1) == (list(ITEMS), True)


def test_quick_work_is_done_here():
    assert set(in_parallel(lambda _: os.getpid(), range(9), int)) == {os.getpid()}


def test_a_slow_first_item_alone_starts_no_workers():
    assert set(in_parallel(loads_a_parser, range(9), int)) == {os.getpid()}


@pytest.mark.filterwarnings("error")  # Also for a traceback in a thread.
def test_the_share_of_a_worker_that_dies_is_done_here_with_one_message(capsys):
    results = in_parallel(partial(dies_in_a_worker, os.getpid()), ITEMS, tuple[int, int])
    assert list(results) == [(item, os.getpid()) for item in ITEMS]
    assert capsys.readouterr().out.count("a worker process died") == 1


def test_what_a_worker_cannot_send_is_done_here():
    results = in_parallel(no_valid_unicode, ITEMS, tuple[str, int])
    assert list(results) == [("\ud800", item) for item in ITEMS]
