"""The twelve figures: their computing, their whole commands, and their memory."""

import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from rltui.labs.figures import bundled_figures
from rltui.numerics.jobs import finish_compiling
from tests.benchmarks.commands import seconds
from tests.benchmarks.figure import Figure, never_compiled, timed
from tests.benchmarks.plain_figures import PLAIN
from tests.labs.helpers import figure_lines
from tests.terminal import RLTUI


def assert_same_lines(ours, theirs):
    """Both sides have as many runs, so their errors are alike."""
    for line, plain in zip(ours, theirs, strict=True):
        assert np.abs(line.y - plain).mean() < 2.5 * line.se.mean(), line.name


def computing(name):
    command = [*RLTUI, "figure", name, "--json"]
    subprocess.check_output(command)  # which leaves the compiled code on disk
    figure_lines(name)
    finish_compiling()
    ours = timed(partial(figure_lines, name), 20)
    if name in PLAIN:
        random.seed(0)
        theirs = timed(PLAIN[name])
        assert_same_lines(ours.result, theirs.result)
        yield Figure(f"`{name}`: computing", ours.seconds, "s", theirs.seconds, "≥ 25×", True)
    else:
        yield Figure(f"`{name}`: computing", ours.seconds, "s")
    yield Figure(f"`{name}`: the command", seconds(*command), "s", target="≤ 2 s")


def peak_memory(*words):
    """In MB, of the command and its children together."""
    process, peak = psutil.Popen([*RLTUI, "figure", *words], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        try:
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        except psutil.NoSuchProcess:
            pass
        time.sleep(0.02)
    return peak / 1e6


def figures():
    for name in bundled_figures():
        yield from computing(name)
    with tempfile.TemporaryDirectory() as folder:
        slide = [*RLTUI, "figure", "cliff", "--force", "--out", Path(folder, "cliff.png")]
        yield Figure("`cliff`: the command, to a PNG", seconds(*slide), "s", target="≤ 2 s")
    yield Figure("`cliff`: the command, as a chart", seconds(*RLTUI, "figure", "cliff"), "s")
    for name in ("2.2", "cliff"):
        script = f"from tests.benchmarks.plain_figures import *; PLAIN['{name}']()"
        theirs = seconds(sys.executable, "-c", script, repeats=1)
        with never_compiled():
            first = seconds(*RLTUI, "figure", name, "--json", repeats=1)
        yield Figure(
            f"`{name}`: the command, the first time ever", first, "s", theirs, speedup=True
        )
    for name, runs in (("2.2", 100_000), ("cliff", 5000), ("7.2", 5000)):
        usual, many = peak_memory(name), peak_memory(name, "--set", f"runs={runs}")
        yield Figure(f"`{name}`: memory with 50 times the runs", many, "MB", usual, "≤ 1.1×")
