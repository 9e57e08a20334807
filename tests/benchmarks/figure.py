"""What every benchmark returns, and how it times things."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    ours: float
    unit: str
    baseline: float = 0
    target: str = ""
    speedup: bool = False
    """Report baseline ÷ ours (“30× faster”) instead of ours ÷ baseline."""

    def row(self):
        baseline = ratio = ""
        if self.baseline:
            baseline = f"{self.baseline:.3g} {self.unit}"
            ratio = (
                f"{self.baseline / self.ours:.1f}× faster"
                if self.speedup
                else f"{self.ours / self.baseline:.2f}×"
            )
        return (
            f"| {self.what} | {self.ours:.3g} {self.unit} | {baseline} | {ratio} | {self.target} |"
        )


def best_seconds(call, repeats=3):
    """The fastest of a few runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return min(times)
