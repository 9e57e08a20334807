"""Every lab through `run` and `play`: at its usual size, ten times that, and near its limit."""

import json
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from rltui.course.progress import Progress
from tests.benchmarks.figure import Figure, timed
from tests.benchmarks.screens import drain, latencies
from tests.benchmarks.solving import square_map
from tests.terminal import RLTUI, Terminal


def dense(states):
    return np.random.default_rng(0).dirichlet(np.ones(states), states).tolist()


def tangle(states, actions=5, outcomes=5):
    """Any state may lead to any other."""
    rng = np.random.default_rng(0)
    pairs = np.arange(states * actions).repeat(outcomes)
    reached, paid = rng.integers(states, size=len(pairs)), rng.integers(-9, 10, len(pairs))
    rows = np.stack([*np.divmod(pairs, actions), reached, paid], axis=1).tolist()
    return [[f"s{s}", f"a{a}", f"s{to}", 1 / outcomes, reward] for s, a, to, reward in rows]


SIZES = [
    ("box", "60 steps", {}),
    ("box", "600 steps", {"steps": 600}),
    ("box", "100,000 steps", {"steps": 100_000}),
    ("slots", "2,000 × 50", {}),
    ("slots", "2,000 × 500", {"pulls": 500}),
    ("slots", "100 machines, 10⁸ pulls", {"arms": 100, "pulls": 1000, "runs": 100_000, "agents": ["epsilon:0.2"]}),
    ("ads", "10 × 10", {}),
    ("ads", "32 × 32", {"sites": 32, "ads": 32}),
    ("ads", "100 × 1,000 × 100", {"sites": 100, "ads": 100, "hidden": 1000}),
    ("chain", "3 states", {}),
    ("chain", "30 states", {"matrix": dense(30)}),
    ("chain", "200 states, 10⁹ steps", {"matrix": dense(200), "steps": 10**9}),
    ("grid", "4×3", {"slip": 0.2}),
    ("grid", "11×11", {"map": square_map(11), "slip": 0.2}),
    ("grid", "200×200", {"map": square_map(200), "slip": 0.2}),
    ("mdp", "4 states", {"transitions": tangle(4, 2, 2)}),
    ("mdp", "400 states", {"transitions": tangle(400)}),
    ("mdp", "40,000 states, 10⁶ rows", {"transitions": tangle(40_000)}),
    ("predict", "5 states", {}),
    ("predict", "11×11", {"map": square_map(11)}),
    ("predict", "400 states", {"transitions": tangle(400)}),
    ("blackjack", "as it comes", {}),
    ("qlearn", "4×3", {}),
    ("qlearn", "11×11", {"map": square_map(11)}),
    ("qlearn", "200×200", {"map": square_map(200)}),
    ("qlearn", "40,000 states, 10⁶ rows", {"transitions": tangle(40_000)}),
]  # fmt: skip


def sizes():
    Progress().prefer("animation", 0)
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, "scene.toml")
        for lab, size, settings in SIZES:
            scene.write_text(
                "".join(f"{key} = {json.dumps(each)}\n" for key, each in settings.items())
            )
            run = partial(subprocess.check_output, [*RLTUI, "run", lab, scene, "--json"])
            yield Figure(f"run {lab}, {size}", timed(run, repeats=2).seconds, "s")
            with Terminal([*RLTUI, "play", lab, str(scene)]) as terminal:
                terminal.wait_for("help")
                drain(terminal, 3 if lab in ("ads", "grid", "mdp", "qlearn") else 1)
                taken = latencies(terminal, " ", presses=20)
            yield Figure(f"play {lab}, {size}: median Space", np.median(taken), "ms")
    Progress().prefer("animation", 1)
