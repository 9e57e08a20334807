"""Q-learning with a table. Each of the four numbers is chopped into bins, to make boxes."""

import numpy as np
from numpy.random import default_rng

from rltui.rl.choosing import epsilon_greedy
from rltui.rl.deep.dials import ACTIONS, SENSES, TABLE_ALPHA, Dials
from rltui.rl.deep.games import Games, Update

EPSILON = 0.1


class Table:
    def __init__(self, dials: Dials) -> None:
        self.dials = dials
        self.q = np.zeros((dials.bins**SENSES, ACTIONS))
        self.epsilon = EPSILON
        self.rng = default_rng(dials.seed)

    def update(self, games: Games) -> Update:
        boxes = [self.box_of(state) for state in games.states.tolist()]
        actions = [epsilon_greedy(self.q[box], self.epsilon, self.rng) for box in boxes]
        moves = games.step(actions)
        next_boxes = [self.box_of(state) for state in moves.next_states.tolist()]
        rewards = moves.rewards.tolist()
        terminated = moves.terminated.tolist()
        real = moves.real.tolist()

        targets, expected = [], []
        for game, box in enumerate(boxes):
            ahead = 0.0 if terminated[game] else max(self.q[next_boxes[game]])
            target = rewards[game] + self.dials.gamma * ahead
            q = self.q[box, actions[game]]
            if real[game]:
                self.q[box, actions[game]] = q + TABLE_ALPHA * (target - q)
            targets.append(target)
            expected.append(q)
        return Update(moves, targets, expected)

    def box_of(self, state: list[float]) -> int:
        """Each number's bin, counted from 0, is one digit of the box's number."""
        bins, box = self.dials.bins, 0
        for number in state:
            digit = int((number + 1) / 2 * bins)
            box = box * bins + min(max(digit, 0), bins - 1)
        return box
