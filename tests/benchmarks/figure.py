"""What every benchmark returns, and how it times things."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    ours: float
    baseline_name: str
    baseline: float
    unit: str
    target: str = ""
    speedup: bool = True
    """Report baseline ÷ ours ("30× faster"); otherwise ours ÷ baseline ("1.5× the bare app")."""


def best_seconds(call, repeats=3):
    """The fastest of a few runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return min(times)
