"""Double Q-learning: Sutton and Barto, section 6.7."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.tabular import Dials, TabularAgent, step_size_after
from rltui.rl.arrays import Bools
from rltui.rl.choosing import epsilon_greedy, greedy, roll_die


class DoubleQ(TabularAgent):
    """It keeps two tables, and acts by `q`, their mean."""

    def __init__(self, allowed: Bools, dials: Dials, rng: Generator) -> None:
        super().__init__(allowed, dials, rng)
        self.tables = np.array([self.q, self.q])
        self.table_updates = np.array([self.updates, self.updates])
        self.picker = 0  # which table learns from this move

    def act(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """One table picks the best next action. The other, whose luck is its own, values it."""
        self.picker = roll_die(2, self.rng)
        ahead = 0.0
        if not terminated:
            best = self.pick(next_state)
            ahead = self.tables[1 - self.picker, next_state, best]
        target = reward + self.dials.gamma * ahead
        self.update(state, action, target)

    def pick(self, state: int) -> int:
        return greedy(self.tables[self.picker, state], self.rng)

    def update(self, state: int, action: int, target: float) -> None:
        """Only the table that picked moves toward the target."""
        table = self.tables[self.picker]
        alpha = self.step_size(state, action)
        table[state, action] += alpha * (target - table[state, action])
        self.q[state, action] = (self.tables[0, state, action] + self.tables[1, state, action]) / 2
        self.table_updates[self.picker, state, action] += 1
        self.updates[state, action] += 1

    def step_size(self, state: int, action: int) -> float:
        return step_size_after(self.table_updates[self.picker, state, action], self.dials)
