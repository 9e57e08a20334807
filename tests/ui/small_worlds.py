"""Small worlds to draw."""

import numpy as np

from rltui.ui.drawing.lines import spans
from rltui.ui.views.states import Picture
from rltui.worlds.world import Transitions, World, build_mdp


def world_of(rows, sign=1, start=0):
    """From rows of state, action, next state, chance and reward."""
    states = list(dict.fromkeys(name for row in rows for name in (row[0], row[2])))
    actions = list(dict.fromkeys(row[1] for row in rows))
    index = {name: state for state, name in enumerate(states)}
    acting = {row[0] for row in rows}
    columns = zip(
        *(
            (index[s], actions.index(a), index[t], float(p), float(sign * r), t not in acting)
            for s, a, t, p, r in rows
        ),
        strict=True,
    )
    begins = 1.0 * (np.arange(len(states)) == start)
    mdp = build_mdp(Transitions(*map(np.array, columns)), len(actions), begins, 0.9)
    return World(mdp, states, actions, sign)


def gambler(goal=100):
    return world_of(
        [
            (f"${money}", str(stake), f"${after}", chance, after == goal)
            for money in range(1, goal)
            for stake in range(1, min(money, goal - money) + 1)
            for after, chance in ((money + stake, 0.4), (money - stake, 0.6))
        ]
    )


def solved(world, sweeps=60, **parts):
    mdp, values = world.mdp, np.zeros(len(world.states))
    pair = np.repeat(np.arange(mdp.count.size), mdp.count.ravel())
    for _ in range(sweeps):
        gains = mdp.chance * (mdp.reward + mdp.gamma * values[mdp.next_state] * ~mdp.terminated)
        q = np.bincount(pair, gains, mdp.count.size).reshape(mdp.count.shape)
        q[~mdp.allowed] = -np.inf
        values = np.where(mdp.allowed.any(axis=1), q.max(axis=1), 0)
    best = mdp.allowed & (q >= values[:, None] - 1e-9)
    return Picture(world, **{"values": values, "q": q, "best": best, **parts})


def text_of(block):
    return ["".join(span.text for span in spans(line)).rstrip() for line in block]
