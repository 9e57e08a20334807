"""Any small MDP solved in exact fractions, with none of the product's solver.

A table is a list, by state, of {action: [(chance, next state or None, reward), ...]}.
"""

from fractions import Fraction

import numpy as np

from rltui.worlds.world import Transitions, build_mdp
from tests.labs.exact_grid import evaluate

ALMOST_1 = 1 - Fraction(1, 10**40)
"""Discounted values at this γ are the undiscounted ones, or else enormous."""
ENORMOUS = 10**20
SPLITS = [["1"], ["1"], ["1"], ["1/2", "1/2"], ["0.3", "0.7"], ["1/3", "1/3", "1/3"]]
PAYOUTS = [
    [-1, 0, 1],
    [-1, 1],
    [-2, -1, -1, 0, 1],
    [0, 0, 0, -1, 1],
    [-1, -1, -3, "0.1", 2],
    [0, -1],
]


def go(to, reward=0):
    return [(1, to, reward)]


def toss(heads, tails, reward=0):
    return [(Fraction(1, 2), heads, reward), (Fraction(1, 2), tails, reward)]


def random_table(rng):
    size, payouts, ending = rng.randint(1, 7), rng.choice(PAYOUTS), rng.choice([0, 0.1, 0.3])

    def outcome(chance):
        to = None if rng.random() < ending else rng.randrange(size)
        return Fraction(chance), to, Fraction(rng.choice(payouts))

    def state(choices):
        actions = sorted(rng.sample(range(4), choices))
        return {action: [*map(outcome, rng.choice(SPLITS))] for action in actions}

    most = rng.choice([1, 2, 2, 3])
    return [state(0 if s and rng.random() < ending else rng.randint(1, most)) for s in range(size)]


def mdp_of(table, gamma):
    rows = [
        (state, action, state if to is None else to, float(chance), float(reward), to is None)
        for state, actions in enumerate(table)
        for action, outcomes in actions.items()
        for chance, to, reward in outcomes
    ]
    columns = Transitions(*map(np.array, zip(*rows, strict=True)))
    return build_mdp(columns, columns.action.max() + 1, np.eye(1, len(table))[0], float(gamma))


def q_values(actions, values, gamma):
    return {
        action: sum(p * (r + gamma * (0 if to is None else values[to])) for p, to, r in outcomes)
        for action, outcomes in actions.items()
    }


def worth(table, choices, gamma):
    """Of taking any of each state's `choices`, at random."""
    chosen = {
        (state,): [
            (Fraction(p) / len(some), None if to is None else (to,), r, 0)
            for action in some
            for p, to, r in table[state][action]
        ]
        for state, some in enumerate(choices)
    }
    values = evaluate(chosen, gamma)
    return [values[state,] for state in range(len(table))]


def optimum(table, gamma):
    """The best values, and for each state a list of its one chosen action, if it has any."""
    policy = [list(actions)[:1] for actions in table]
    while True:
        values, stable = worth(table, policy, gamma), True
        for state, actions in enumerate(table):
            q = q_values(actions, values, gamma)
            if q and max(q.values()) > values[state]:
                policy[state], stable = [max(q, key=q.get)], False
        if stable:
            return values, policy


def reached_from(table, state):
    """None stands for the end."""
    reached = [state]
    for here in reached:
        ahead = (
            [to for ways in table[here].values() for _, to, _ in ways] if here is not None else []
        )
        reached += {*(ahead or [None])} - {*reached}
    return reached


def swept(table, choices, pick, sweeps=3000):
    """The values after each of the last 60 undiscounted sweeps, once those repeat themselves."""
    size = len(table)
    chances, rewards = np.zeros((4, size, size + 1)), np.full((4, size), np.nan)
    for state, some in enumerate(choices):
        rewards[some or 0, state] = 0
        for action in some:
            for p, to, r in table[state][action]:
                chances[action, state, size if to is None else to] += p
                rewards[action, state] += p * r
    history = [np.zeros(size)]
    while len(history) < sweeps:
        for _ in range(60):
            history.append(pick(rewards + chances[..., :size] @ history[-1]))
        if len(history) > 121 and abs(np.diff(history[-121::60], 2, axis=0)).max() < 1e-11:
            break
    return np.array(history[-60:])
