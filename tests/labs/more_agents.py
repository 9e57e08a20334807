"""Agents that the screens know nothing about, each written as docs/architecture.md says to."""

import numpy as np

from rltui.rl.agents.q_learning import QLearning
from rltui.rl.agents.tabular import TabularAgent
from rltui.rl.choosing import epsilon_greedy, roll_die


class MonteCarlo(TabularAgent):
    """It keeps a list, and learns only at an episode's end."""

    steps: list[tuple[int, int, float]]

    def __init__(self, allowed, dials, rng):
        super().__init__(allowed, dials, rng)
        self.steps = []

    def act(self, state):
        return epsilon_greedy(self.q[state], self.dials.epsilon, self.rng)

    def learn(self, state, action, reward, next_state, terminated):
        self.steps.append((state, action, reward))

    def end_episode(self):
        earned = 0.0
        for place in reversed(range(len(self.steps))):
            state, action, reward = self.steps[place]
            earned = reward + self.dials.gamma * earned
            self.update(state, action, earned)
        self.steps.clear()


class Replaying(QLearning):
    """It inherits `act`, keeps tables of its own, and makes several updates a move."""

    seen: list[tuple[int, int]]

    def __init__(self, allowed, dials, rng):
        super().__init__(allowed, dials, rng)
        self.seen = []
        self.reward = np.zeros(allowed.shape)
        self.leads_to = np.full(allowed.shape, -2)

    def learn(self, state, action, reward, next_state, terminated):
        if self.leads_to[state, action] == -2:
            self.seen.append((state, action))
        self.reward[state, action] = reward
        self.leads_to[state, action] = -1 if terminated else next_state
        for _ in range(3):
            ahead = 0.0
            if self.leads_to[state, action] >= 0:
                ahead = self.q[self.leads_to[state, action]].max()
            self.update(state, action, self.reward[state, action] + self.dials.gamma * ahead)
            state, action = self.seen[roll_die(len(self.seen), self.rng)]
