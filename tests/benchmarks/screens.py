"""Launch, keys, idling and memory, in a real pseudo-terminal."""

import os
import re
import sys
import time
from contextlib import nullcontext
from pathlib import Path

import numpy as np

from rltui.course.outline import open_course
from rltui.course.progress import Progress
from rltui.course.record import CourseRecord
from tests.benchmarks.figure import Figure, never_compiled
from tests.benchmarks.solving import square_map
from tests.terminal import DOWN, END, LEFT, RIGHT, RLTUI, UP, Terminal

BARE = [sys.executable, "-m", "tests.benchmarks.bare_app"]
PRESSES = 60
ROOMY = (140, 40)
FLAT = "≤ 1.1×"
# Where the rest of the screen changes by itself, only these patterns show the key's answer.
COMPILING = "qlearn, through its first compile"
WATCHED = {
    "ads, while training": "Esc .*",
    COMPILING: "Esc .*",
    "gallery, turning a knob": "◀.*▶",
    "grid 200×200, cursor while it sweeps": r"\(\d+,\d+\)",
}


def launch():
    record = CourseRecord(Progress(), open_course())
    for lesson in record.course.lessons[:20]:
        record.complete(lesson.id)
    starts = {"bare": (BARE, "space count", ""), "home": (RLTUI, "Slots", "≤ 1.8×")}
    starts["home, at 140×40"] = starts["home"]
    starts |= {
        lab: ([*RLTUI, "play", lab], "help", "≤ 2.5×")
        for lab in ("grid", "slots", "chain", "neuron", "deep")
    }
    starts["slots, at 140×40"] = starts["slots"]
    times = {name: [] for name in starts}
    for _ in range(9):
        for name, (command, ready, _) in starts.items():
            with Terminal(command, ROOMY if "140" in name else (80, 24)) as terminal:
                terminal.wait_for(ready)
                times[name].append(1000 * (terminal.last_output - terminal.started))
    bare = np.median(times.pop("bare"))
    for name, taken in times.items():
        yield Figure(f"start to {name}", np.median(taken), "ms", bare, starts[name][2])


def drain(terminal, seconds):
    deadline = time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        terminal.read(left)


def latencies(terminal, keys, presses=PRESSES, watched="(?s).*"):
    """Milliseconds from each key to the end of the output that changes the watched text."""
    taken = []
    for press in range(presses):
        drain(terminal, 0.04 + 0.004 * (press % 5))
        before, sent = re.search(watched, terminal.text)[0], time.perf_counter()
        terminal.child.send(keys[press % len(keys)])
        while len(taken) <= press:
            # Drawing is slow, so it waits until the bursts have been timed.
            bursts, until = [], time.perf_counter() + 0.04
            while (left := until - time.perf_counter()) > 0:
                bursts.append((terminal.receive(left), terminal.last_output))
            for burst, ended in bursts:
                terminal.draw(burst)
                if len(taken) <= press and re.search(watched, terminal.text)[0] != before:
                    taken.append(1000 * (ended - sent))
            assert until - sent < 30, terminal.text
    return taken


def live_latencies(scene, modes):
    """Of the speed keys. The output is only searched: drawing it would fall behind the game."""
    command = [*RLTUI, "play", "deep", scene, "--set", "stop_if_solved=false"]
    with Terminal(command, ROOMY) as terminal:
        terminal.wait_for("help")
        terminal.child.send(modes)
        while b"still exploring" not in (burst := terminal.receive(60)):
            assert burst
        taken = []
        for press, (key, shown) in enumerate([("-", b" 15/s"), ("+", b" 30/s")] * (PRESSES // 2)):
            until = time.perf_counter() + 0.2 + 0.007 * (press % 5)
            while (left := until - time.perf_counter()) > 0:
                terminal.receive(left)
            sent = time.perf_counter()
            terminal.child.send(key)
            while shown not in terminal.receive(1):
                assert time.perf_counter() - sent < 30
            taken.append(1000 * (terminal.last_output - sent))
    return taken


def keys():
    with Terminal(BARE) as terminal:
        terminal.wait_for("space count")
        bare = np.median(latencies(terminal, " "))
    big = Path(os.environ["RLTUI_HOME"], "big.toml")
    big.write_text(f"gamma = 1\nslip = 0.2\nmap = '''{square_map(200, winding=True)}'''")
    plays = [
        ("home", [], "", [DOWN]),
        ("box", ["play", "box"], "m", " "),
        ("slots", ["play", "slots", "--set", "pulls=100"], "", "1234567890"),
        ("ads, a visitor", ["play", "ads"], " ", " "),
        ("ads, while training", ["play", "ads", "--set", "steps=100000"], "p", "s"),
        ("neuron, a step", ["play", "neuron", "hill"], "", " "),
        ("ads, a visitor among 1,000 shops", ["play", "ads", "features"], " ", " "),
        ("deep, a move by hand", ["play", "deep"], "", " " * 15 + "r"),
        ("deep, another move of an update", ["play", "deep"], "m ", [DOWN]),
        ("chain", ["play", "chain"], "", " "),
        ("grid", ["play", "grid", "textbook"], "", " " * 20 + "\x7f" * 20),
        ("grid, turning γ", ["play", "grid", "berkeley"], "s", [LEFT, RIGHT]),
        ("qlearn", ["play", "qlearn"], "", " "),
        (COMPILING, ["play", "qlearn", "book-cliff", "--set", "episodes=5000"], "a", "s"),
        ("mdp, a diagram", ["play", "mdp", "student"], "", " " * 4 + "\x7f" * 4),
        ("mdp, a table", ["play", "mdp", "taxi"], "", " " * 10 + "\x7f" * 10),
        ("blackjack", ["play", "blackjack"], "", " "),
        ("predict", ["play", "predict"], "", " "),
        ("qlearn, Dyna", ["play", "qlearn", "dyna", "--set", "learner=dyna-q"], "\r", " "),
        ("gallery, turning a knob", ["figure", "cliff", "--gallery"], "\r", [RIGHT, LEFT]),
        ("code, a line", ["play", "qlearn"], "c", " "),
        ("grid 200×200, cursor while it sweeps", ["play", "grid", str(big)], END, [RIGHT, LEFT]),
        ("lesson, next step", ["learn", "bellman"], "", ["\x1b[6~", "\x1b[5~"]),
        ("help, open and close", ["play", "grid"], "", "?"),
        ("lesson, a move", ["learn", "walk"], "", [UP, DOWN]),
    ]
    # Animation frames would be mistaken for the next key's answer.
    Progress().prefer("animation", 0)
    runs = [(play, (80, 24)) for play in plays] + [(play, ROOMY) for play in plays]
    runs.append((next(play for play in plays if play[0] == "chain"), (200, 60)))
    for (name, arguments, first, presses), size in runs:
        cache = never_compiled() if name == COMPILING else nullcontext()
        with cache, Terminal([*RLTUI, *arguments], size) as terminal:
            terminal.wait_for("help")
            terminal.child.send(first)
            drain(terminal, 6 if "ads" in name or "deep" in name else 1)
            taken = latencies(terminal, presses, watched=WATCHED.get(name, "(?s).*"))
        name += "" if size == (80, 24) else ", at {}×{}".format(*size)
        yield Figure(f"{name}: median", np.median(taken), "ms", bare, "≤ 7×")
        yield Figure(f"{name}: p95", np.percentile(taken, 95), "ms", target="≤ 16.7 ms")
    Progress().prefer("animation", 1)
    for name, scene, modes in (("deep's race", "cartpole", "m"), ("deep's insides", "flap", "mm")):
        taken = live_latencies(scene, modes)
        name += ", while it plays and trains, at 140×40"
        yield Figure(f"{name}: median", np.median(taken), "ms", bare, "≤ 7×")
        yield Figure(f"{name}: p95", np.percentile(taken, 95), "ms", target="≤ 16.7 ms")


def rest():
    with Terminal([*RLTUI, "play", "chain"]) as terminal:
        terminal.wait_for("help")

        def megabytes():
            return terminal.process.memory_info().rss / 2**20

        terminal.child.send(" " * 100)
        drain(terminal, 2)
        written, used = len(terminal.raw), sum(terminal.process.cpu_times()[:2])
        drain(terminal, 5)
        yield Figure(
            "idle: output in 5 s", len(terminal.raw) - written, "bytes", target="≤ 0 bytes"
        )
        yield Figure(
            "idle: CPU", 20 * (sum(terminal.process.cpu_times()[:2]) - used), "%", target="< 1%"
        )
        yield Figure("memory in a lab", at_first := megabytes(), "MB", target="< 90 MB")
        for hundreds in range(2, 102):
            terminal.child.send(" " * 100)
            terminal.wait_for(f"Step {100 * hundreds:,}")
        yield Figure("memory after 10,000 steps", megabytes(), "MB", at_first, FLAT)
        terminal.child.send("\x1b")
        terminal.wait_for("Labs")
        terminal.child.send(UP * 2 + RIGHT * 4)
        for change in range(110):
            at_first = megabytes() if change == 10 else at_first
            for key, shown in (("\r", "Sweep 0"), ("\x1b", "Labs")):
                terminal.child.send(key)
                terminal.wait_for(shown)
        yield Figure("memory after 200 screen changes", megabytes(), "MB", at_first, FLAT)
