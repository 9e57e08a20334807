"""What animation costs in a real 140×40 pseudo-terminal, and whether it holds a key up."""

import time

import numpy as np

from tests.benchmarks.figure import Figure
from tests.benchmarks.screens import ROOMY, drain
from tests.terminal import RLTUI, Terminal

PRESSES = 30
APART = 0.25
"""Seconds between keys: less than any animation, so that the picture never rests."""
PLAYS = [
    ("box", ["box"], "", "1"),
    ("slots", ["slots", "--set", "pulls=100"], "", "1234567890"),
    ("ads", ["ads"], " ", " "),
    ("chain", ["chain"], "", " "),
    ("grid", ["grid", "textbook", "--set", "gamma=0.999"], "", " "),
    ("qlearn", ["qlearn"], "", " "),
    ("mdp", ["mdp", "robot"], "", " "),
]


LIVE = [
    ("deep, the pole's race", ["deep"], "m"),
    ("deep, the pole's insides", ["deep"], "mm"),
    ("deep, flap's race", ["deep", "flap"], "m"),
    ("deep, flap's insides", ["deep", "flap"], "mm"),
]
"""These play by themselves, while a child process trains."""


def bursts_within(terminal, seconds):
    """When each frame ended. They aren't drawn, which would take longer than they do."""
    ends, deadline = [], time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        if terminal.receive(left):
            ends.append(terminal.last_output)
    return ends


def motion():
    live = [(name, arguments, first, [""]) for name, arguments, first in LIVE]
    for name, arguments, first, keys in [*PLAYS, *live]:
        with Terminal([*RLTUI, "play", *arguments], ROOMY) as terminal:
            terminal.wait_for("help")
            terminal.child.send(first)
            if arguments[0] == "deep":
                terminal.wait_for("still exploring")
            drain(terminal, 5 if name == "ads" else 1)
            began, used = time.perf_counter(), sum(terminal.process.cpu_times()[:2])
            gaps = []
            for press in range(PRESSES):
                terminal.child.send(keys[press % len(keys)])
                gaps += np.diff(bursts_within(terminal, APART)).tolist()
            used = sum(terminal.process.cpu_times()[:2]) - used
            share = 100 * used / (time.perf_counter() - began)
        yield Figure(f"{name}: frames a second", 1 / np.median(gaps), "/s", target="≥ 29 /s")
        yield Figure(f"{name}: CPU", share, "%", target="< 33%")
