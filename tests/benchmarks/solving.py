"""Solving a world, against QuantEcon. Both sides start from the scene, and end with a policy."""

from functools import partial

import numpy as np

from rltui.labs import lab_class
from rltui.labs.scenes import load_scene
from rltui.worlds.maps.layout import parse_map
from rltui.worlds.tables import toytext
from tests.benchmarks.figure import Figure, timed
from tests.labs.helpers import answer


def square_map(side, winding=False):
    rows = [["."] * side for _ in range(side)]
    for y in range(1, side - 1, 2) if winding else ():
        rows[y] = ["#"] * side
        rows[y][-1 if y % 4 == 1 else 0] = "."
    rows[0][0] = "+1"
    return "\n".join(map(" ".join, rows))


def from_map(**settings):
    """The counts of states and actions, and then arrays by outcome. rltui reads the map."""
    mdp = load_scene(lab_class("grid"), None).changed(settings).world().mdp
    pair = np.arange(mdp.count.size).repeat(mdp.count.ravel())
    return mdp.allowed.shape, pair, mdp.chance, mdp.next_state, mdp.reward, mdp.terminated


def from_taxi():
    import gymnasium

    table = gymnasium.make("Taxi-v4").unwrapped.P
    rows = [(6 * s + a, *outcome) for s in table for a in table[s] for outcome in table[s][a]]
    return (500, 6), *map(np.array, zip(*rows, strict=True))


def quantecon_values(gamma, shape, pair, chance, next_state, reward, terminated):
    """Sparse value iteration, until it is within 1e-6 of the truth, as rltui's sweeps are."""
    from quantecon.markov import DiscreteDP
    from scipy.sparse import csr_matrix

    # Its rows must add up to 1, so what ends an episode leads to one more state, and stays there.
    end, pairs = shape[0], shape[0] * shape[1]
    places = np.append(pair, pairs), np.append(np.where(terminated, end, next_state), end)
    matrix = csr_matrix((np.append(chance, 1), places))
    rewards = np.bincount(pair, chance * reward, pairs + 1)
    model = DiscreteDP(rewards, matrix, gamma, *np.divmod(np.arange(pairs + 1), shape[1]))
    return model.value_iteration(np.zeros(end + 1), epsilon=2e-6, max_iter=10**6).v[:-1]


def afresh(solve):
    """With no map or table remembered from the last try."""
    parse_map.cache_clear()
    toytext._made.cache_clear()
    return solve()


def compared(what, ours, theirs, repeats):
    ours, theirs = (timed(partial(afresh, solve), repeats) for solve in (ours, theirs))
    table = ours.result["values"]
    rows = [table.values()] if isinstance(table, dict) else table
    values = [value for row in rows for value in row if value is not None]
    assert abs(theirs.result - values).max() < 2e-6
    what = f"{what}, {ours.result['sweeps']:,} sweeps"
    return Figure(what, ours.seconds, "s", theirs.seconds, "≥ 1×", speedup=True)


def big_map(winding, gamma, side=100, repeats=5):
    settings = {"map": square_map(side, winding), "gamma": gamma, "slip": 0.2}
    return compared(
        f"grid: {side}×{side} {'winding' if winding else 'open'} map",
        partial(answer, "grid", **settings),
        lambda: quantecon_values(gamma, *from_map(**settings)),
        repeats,
    )


def taxi(repeats=20):
    ours = partial(answer, "mdp", "taxi")
    return compared("mdp: Taxi", ours, lambda: quantecon_values(0.9, *from_taxi()), repeats)


def figures():
    yield big_map(winding=False, gamma=0.99)
    yield big_map(winding=True, gamma=0.9999)
    yield taxi()
