"""The app in a real pseudo-terminal, for tests and benchmarks."""

import os
import re
import sys
import time
from contextlib import suppress

import pexpect
import psutil
import pyte

RLTUI = [sys.executable, "-m", "rltui"]
UP, DOWN, RIGHT, LEFT, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F"
# pyte doesn't know the keyboard protocol's codes, and would print their tails.
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=?][0-9;]*u")


class Terminal:
    def __init__(self, command, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        usual = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        usual |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = self.last_output = time.perf_counter()
        self.child = pexpect.spawn(
            command[0], command[1:], dimensions=size[::-1], env=usual | environment
        )
        self.child.delaybeforesend = None
        self.process = psutil.Process(self.child.pid)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def receive(self, timeout):
        """One burst of output, not yet drawn; empty if none came."""
        burst = b""
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while len(burst) < 200_000:
                burst += self.child.read_nonblocking(65536, 0.001 if burst else timeout)
                self.last_output = time.perf_counter()
        return burst

    def draw(self, burst):
        self.raw += burst
        self.stream.feed(UNKNOWN_TO_PYTE.sub(b"", burst))

    def read(self, timeout):
        self.draw(burst := self.receive(timeout))
        return bool(burst)

    def exit_status(self):
        while self.read(timeout=30):
            pass
        assert self.child.eof(), f"it is still running:\n{self.text}"
        return self.child.wait()

    def wait_for(self, pattern):
        while not re.search(pattern, self.text):
            assert self.read(timeout=60), f"{pattern!r} never showed:\n{self.text}"
