"""The command in a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time

import pytest

if os.name == "posix":
    import termios


def open_terminal():
    """The two ends of a pseudo-terminal: the test's, and the command's."""
    if os.name != "posix":
        pytest.skip("Python has no pseudo-terminal on Windows")
    return os.openpty()


class Terminal:
    """`screen` is what the command printed since the last key."""

    def __init__(self, root, *arguments, columns=100, colour=False):
        self._keyboard, own_end = open_terminal()
        termios.tcsetwinsize(own_end, (24, columns))
        unset = ("COLUMNS", "NO_COLOR", "TERM")
        env = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "headingcase", *arguments],
            cwd=root,
            env=env | ({} if colour else {"NO_COLOR": "1"}),
            stdin=own_end,
            stdout=own_end,
            stderr=own_end,
        )
        os.close(own_end)
        self.screen = self._read()

    def press(self, keys):
        for key in keys:
            os.write(self._keyboard, key.encode())
            self.screen = self._read()
        return self.screen

    def enter(self, line):
        os.write(self._keyboard, f"{line}\n".encode())
        self.screen = self._read()
        return self.screen

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    @property
    def status(self):
        return self.process.wait(10)

    def _read(self):
        """Until the command ends, or waits for a key or a line."""
        data, deadline = b"", time.monotonic() + 120
        while not self._waits_for_input(data):
            assert time.monotonic() < deadline, data
            if select.select([self._keyboard], [], [], 0.005)[0]:
                try:
                    more = os.read(self._keyboard, 65536)
                except OSError:  # Linux's way to say that the other end is closed.
                    more = b""
                if not more:
                    break
                data += more
        assert b"Traceback" not in data, data.decode()
        return data.decode().replace("\r\n", "\n")

    def _waits_for_input(self, screen):
        takes_single_keys = not termios.tcgetattr(self._keyboard)[3] & termios.ICANON
        return screen.endswith(b"Enter: ") or (screen.endswith(b"[?]\r\n") and takes_single_keys)
