"""What the agents for slot machines have in common. There is only one state, so they ignore it."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from rltui.rl.agents.constant_step import step_toward
from rltui.rl.averages import running_mean
from rltui.rl.choosing import roll_die

COINS = 10
"""A coin machine tosses this many at each pull, and pays 1 for each head."""


@dataclass(frozen=True)
class Dials:
    """The settings. Those that an agent doesn't use keep these values."""

    initial: float = 0.0
    """The estimate of a machine that has never been pulled."""
    try_each_first: bool = False
    step_size: float = 0.0
    """0 for the plain average."""
    epsilon: float = 0.0
    tau: float = 1.0
    c: float = 0.0
    alpha: float = 0.0
    baseline: bool = True


class Bandit:
    def __init__(self, arms: int, dials: Dials, rng: Generator) -> None:
        self.q = np.full(arms, dials.initial)  # estimates
        self.n = np.zeros(arms, dtype=int)  # pulls of each
        self.t = 0  # pulls in all
        self.dials = dials
        self.rng = rng

    def act(self, state: int) -> int:
        if self.is_trying_each():
            return self.any_untried()
        return self.choose()

    def choose(self) -> int:
        raise NotImplementedError

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        """A machine's estimate is the average of what it has paid, or paid lately."""
        if self.dials.step_size == 0:
            self.q[action] = running_mean(self.q[action], self.n[action], reward)
        else:
            self.q[action] = step_toward(self.q[action], reward, self.dials.step_size)
        self.count(action)

    def count(self, action: int) -> None:
        self.n[action] += 1
        self.t += 1

    def end_episode(self) -> None:
        """A game of slots has no episodes."""

    def is_trying_each(self) -> bool:
        return self.dials.try_each_first and self.t < len(self.q)

    def any_untried(self) -> int:
        """Roll until the die shows a machine that has never been pulled."""
        while True:
            action = roll_die(len(self.q), self.rng)
            if self.n[action] == 0:
                return action
