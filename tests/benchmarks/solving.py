"""Solving a world, against QuantEcon. Both sides start from the scene, and end with a policy."""

from functools import partial

import numpy as np

from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
from tests.benchmarks.figure import Figure, timed
from tests.labs.helpers import answer


def square_map(side, winding=False):
    rows = [["."] * side for _ in range(side)]
    for y in range(1, side - 1, 2) if winding else ():
        rows[y] = ["#"] * side
        rows[y][-1 if y % 4 == 1 else 0] = "."
    rows[0][0] = "+1"
    return "\n".join(map(" ".join, rows))


def quantecon_values(lab, scene, **settings):
    """Sparse value iteration, until it is within 1e-6 of the truth, as rltui's sweeps are."""
    from quantecon.markov import DiscreteDP
    from scipy.sparse import csr_matrix

    mdp = load_scene(lab_class(lab), scene).changed(settings).world().mdp
    # Its rows must add up to 1, so what ends an episode leads to one more state, and stays there.
    end, (states, actions) = len(mdp.allowed), np.nonzero(mdp.allowed)
    first = np.append(mdp.first[mdp.allowed], len(mdp.chance))
    targets = np.append(np.where(mdp.terminated, end, mdp.next_state), end)
    matrix = csr_matrix((np.append(mdp.chance, 1), targets, np.append(first, len(targets))))
    rewards = np.add.reduceat(np.append(mdp.chance * mdp.reward, 0), first)
    model = DiscreteDP(rewards, matrix, mdp.gamma, np.append(states, end), np.append(actions, 0))
    return model.value_iteration(np.zeros(end + 1), epsilon=2e-6, max_iter=10**6).v[:-1]


def solver(what, lab, scene=None, repeats=5, **settings):
    ours = timed(partial(answer, lab, scene, **settings), repeats)
    theirs = timed(partial(quantecon_values, lab, scene, **settings), repeats)
    values = ours.result["values"]
    rows = values if lab == "grid" else [values.values()]
    values = [value for row in rows for value in row if value is not None]
    assert abs(theirs.result - values).max() < 2e-6
    what = f"{lab}: {what}, {ours.result['sweeps']:,} sweeps"
    return Figure(what, ours.seconds, "s", theirs.seconds, "≥ 1×", speedup=True)


def figures():
    yield solver("100×100 open map", "grid", map=square_map(100), gamma=0.99, slip=0.2)
    winding = square_map(100, winding=True)
    yield solver("100×100 winding map", "grid", map=winding, gamma=0.9999, slip=0.2)
    yield solver("Taxi", "mdp", "taxi", repeats=20)
