"""Whole commands, start-up and all, against a script that does the same."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.figure import Figure, never_compiled, timed
from tests.benchmarks.solving import square_map
from tests.terminal import RLTUI

SOLVING = "from tests.benchmarks.solving import *; quantecon_values({})"
LEARNING = "from tests.benchmarks.experiments import *; plain_q_learning('book-cliff', 1000, 500)"
CASINOS = "from tests.benchmarks.experiments import *; plain_arena(10, 2000, 500)"


def seconds(*command, repeats=3):
    return timed(partial(subprocess.check_output, command), repeats).seconds


def commands():
    with tempfile.TemporaryDirectory() as folder:
        big = Path(folder, "big.toml")
        big.write_text(f"gamma = 0.99\nslip = 0.2\nmap = '''{square_map(100)}'''")
        from_map = "0.99, *from_map(map=square_map(100), gamma=0.99, slip=0.2)"
        arena = ["slots", "--set", "pulls=500", "--set", 'agents=["epsilon:0.2", "softmax:0.7"]']
        for what, words, script, compiles in [
            ("grid: 100×100 open map", ["grid", big], SOLVING.format(from_map), False),
            ("mdp: Taxi", ["mdp", "taxi"], SOLVING.format("0.9, *from_taxi()"), False),
            ("arena, 10 machines", arena, CASINOS, True),
            ("1,000 Q-learners", ["qlearn", "book-cliff", "--set", "runs=1000"], LEARNING, True),
        ]:
            ours, theirs = [*RLTUI, "run", *words, "--json"], seconds(sys.executable, "-c", script)
            yield Figure(what, seconds(*ours), "s", theirs, speedup=True)
            if compiles:
                with never_compiled():
                    first = seconds(*ours, repeats=1)
                yield Figure(f"{what}, the first time ever", first, "s", theirs, speedup=True)
