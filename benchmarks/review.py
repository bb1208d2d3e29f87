"""Answers the questions of `review` in a pseudo-terminal, and times each next question.

Usage: python -m benchmarks.review SITE KEYS

KEYS has one answer for each question, such as "snok". The answers edit the site, so use a copy.
"""

import os
import subprocess
import sys
import termios
import time


def waits(site, keys):
    """Seconds until the first question, and then from each key to the next question."""
    keyboard, own_end = os.openpty()
    started = time.perf_counter()
    streams = {"stdin": own_end, "stdout": own_end, "stderr": own_end}
    with subprocess.Popen(["headingcase", "review"], cwd=site, **streams) as review:
        os.close(own_end)
        seconds = [_until_prompt(keyboard) - started]
        for key in keys:
            while termios.tcgetattr(keyboard)[3] & termios.ICANON:  # It does not yet take a key.
                time.sleep(0.001)
            started = time.perf_counter()
            os.write(keyboard, key.encode())
            seconds.append(_until_prompt(keyboard) - started)
        review.kill()
    os.close(keyboard)
    return seconds


def _until_prompt(keyboard):
    screen = b""
    while not screen.endswith(b"[?]\r\n"):
        screen += os.read(keyboard, 65536)
    return time.perf_counter()


if __name__ == "__main__":
    site, keys = sys.argv[1:]
    for step, seconds in zip(["first question", *keys], waits(site, keys), strict=True):
        print(f"{step}: {seconds:.2f} s")
