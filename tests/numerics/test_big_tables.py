"""Tables too tangled to eliminate, checked by the Bellman equation itself."""

import subprocess
import sys

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from rltui.numerics import sparse
from rltui.numerics.truth import true_solution
from rltui.worlds.world import Transitions, build_mdp

STATES, ACTIONS, OUTCOMES = 4000, 3, 4
SHAPES = {
    "tangle": lambda state, roll: roll(STATES),
    "tangle, then a road": lambda state, roll: np.where(state < 3000, roll(3100), state + 1),
    "rooms": lambda state, roll: np.where(roll(200), state // 500 * 500 + roll(500), roll(STATES)),
    "cube": lambda state, roll: state + np.array([1, -1, 16, -16, 256, -256])[roll(6)],
}


def table(shape, gamma):
    rng, size = np.random.default_rng(0), (STATES, ACTIONS, OUTCOMES)
    state, action, _ = np.indices(size)
    target = SHAPES[shape](state, lambda sides: rng.integers(sides, size=size)) % STATES
    chance, reward = rng.dirichlet(np.ones(OUTCOMES), size[:2]), -rng.random(size)
    ends = state >= STATES - 5
    rows = Transitions(*map(np.ravel, (state, action, target, chance, reward, ends)))
    return build_mdp(rows, ACTIONS, np.eye(1, STATES)[0], gamma), (target, chance, reward, ends)


@pytest.mark.parametrize("at_random", [False, True])
@pytest.mark.parametrize("gamma", [0.999, 1])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_values_obey_the_bellman_equation(shape, gamma, at_random, monkeypatch):
    monkeypatch.setattr(sparse, "MOST_ELIMINATION", 10**7)
    mdp, (target, chance, reward, ends) = table(shape, gamma)

    solution = complete(true_solution(mdp, at_random))

    q = (chance * (reward + gamma * solution.values[target] * ~ends)).sum(axis=2)
    assert solution.values == pytest.approx((q.mean if at_random else q.max)(axis=1), rel=1e-11)
    assert solution.best[np.arange(STATES), q.argmax(axis=1)].all()
    assert solution.best.sum() < 1.01 * STATES


def test_equations_that_iteration_cannot_solve_are_refused(monkeypatch):
    monkeypatch.setattr(sparse, "MOST_ELIMINATION", 10**7)
    monkeypatch.setattr(sparse, "MOST_RESTARTS", 2)
    with pytest.raises(InputError, match="too tangled"):
        complete(true_solution(table("cube", 1)[0], at_random=True))


def test_small_worlds_load_neither_scipy_nor_the_compiler():
    program = """
import sys
from rltui.numerics.jobs.running import _compiler
from tests.labs.helpers import answer
for lab, scene in ("grid", "textbook"), ("grid", "maze"), ("mdp", "gambler"):
    for method in "value", "policy", "random":
        answer(lab, scene, method=method)
sys.exit("scipy" in sys.modules or _compiler.starts)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
