"""Dyna-Q: Sutton and Barto, section 8.2."""

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.tabular import Dials, TabularAgent
from rltui.rl.arrays import Bools
from rltui.rl.choosing import epsilon_greedy, roll_die


class DynaQ(TabularAgent):
    """Its model is what each action did when last taken, which misleads where chance has a say."""

    def __init__(self, allowed: Bools, dials: Dials, rng: Generator) -> None:
        super().__init__(allowed, dials, rng)
        self.reward = np.zeros(allowed.shape)
        self.next_state = np.zeros(allowed.shape, dtype=np.int32)
        self.terminated = np.zeros(allowed.shape, dtype=bool)
        self.known = np.zeros((allowed.size, 2), dtype=np.int32)  # each a state and an action
        self.known_count = 0

    def act(self, state: int) -> int:
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """Learn from the real move, then from imagined ones: any remembered move, at random."""
        self.remember(state, action, reward, next_state, terminated)
        self.replay(state, action)
        for _ in range(self.dials.planning):
            place = roll_die(self.known_count, self.rng)
            self.replay(self.known[place, 0], self.known[place, 1])

    def remember(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        if self.updates[state, action] == 0:
            self.known[self.known_count, 0] = state
            self.known[self.known_count, 1] = action
            self.known_count += 1
        self.reward[state, action] = reward
        self.next_state[state, action] = next_state
        self.terminated[state, action] = terminated

    def replay(self, state: int, action: int) -> None:
        """Q-learning's update, on the move as the model has it."""
        next_state = self.next_state[state, action]
        ahead = 0.0 if self.terminated[state, action] else max(self.q[next_state])
        target = self.reward[state, action] + self.dials.gamma * ahead
        self.update(state, action, target)
