"""Learning action values from experience alone. Arrays have one entry, or row, per run."""

import numpy as np

from rltui.rl.arrays import Floats, Ints
from rltui.rl.chance import any_of, ties


def explore_or_exploit(q: Floats, epsilon: float, roll: Floats, pick: Floats) -> Ints:
    """ε-greedy: with chance ε any move will do; otherwise any of the best."""
    return any_of(ties(q) | (roll < epsilon)[:, None], pick)


def q_learning_ahead(next_q: Floats) -> Floats:
    """Q-learning counts on the best move from the next square, whatever it then does."""
    best: Floats = next_q.max(axis=1)
    return best


def sarsa_ahead(next_q: Floats, next_move: Ints) -> Floats:
    """SARSA counts on the move that it will really make next, exploring or not."""
    return next_q[np.arange(len(next_q)), next_move]


def q_update(
    q: Floats, reward: Floats, ahead: Floats, alpha: Floats | float, gamma: float
) -> Floats:
    """Move Q(s, a) a fraction α of the way toward the target, reward + γ × what lies ahead."""
    target = reward + gamma * ahead
    return q + alpha * (target - q)


def shrunk(alpha: float, earlier_updates: Ints) -> Floats:
    """A smaller α for a move that has been tried often, so that luck averages out."""
    return alpha * 5 / (5 + alpha * earlier_updates)
