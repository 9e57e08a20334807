"""What every benchmark returns, and how it times things."""

import operator
import os
import re
import tempfile
import time
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

HEADER = "| what | rltui | baseline | ratio | target |\n| --- | --- | --- | --- | --- |"
COMPARISONS = {"≥": operator.ge, "≤": operator.le, "<": operator.lt}


class Figure(NamedTuple):
    what: str
    ours: float
    unit: str
    baseline: float = 0
    target: str = ""
    """Such as “≥ 30×” for the ratio, or “< 90 MB” where there is no baseline."""
    speedup: bool = False
    """The ratio is baseline ÷ ours (“30× faster”) instead of ours ÷ baseline."""

    @property
    def ratio(self):
        return self.baseline / self.ours if self.speedup else self.ours / self.baseline

    @property
    def missed(self):
        if not self.target:
            return False
        sign, bound = re.match(r"(.) ([\d.]+)", self.target).groups()
        return not COMPARISONS[sign](self.ratio if self.baseline else self.ours, float(bound))

    def row(self):
        baseline = ratio = ""
        if self.baseline:
            baseline, ratio = f"{self.baseline:.3g} {self.unit}", f"{self.ratio:.2f}×"
        if self.speedup:
            faster = self.ratio >= 1
            ratio = f"{self.ratio:.1f}× faster" if faster else f"{1 / self.ratio:.1f}× slower"
        target = f"{self.target}: **missed**" if self.missed else self.target
        return f"| {self.what} | {self.ours:.3g} {self.unit} | {baseline} | {ratio} | {target} |"


class Timed(NamedTuple):
    seconds: float
    result: Any


def timed(call, repeats=3):
    """The fastest of a few runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - started)
    return Timed(min(times), result)


@contextmanager
def never_compiled():
    """Processes that start meanwhile find numba's cache empty."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, NUMBA_CACHE_DIR=folder):
        yield
