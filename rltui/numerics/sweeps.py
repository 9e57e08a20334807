"""The sweeps of `rl.planning`, as a job."""

import numpy as np

from rltui.numerics.jobs.running import FIRST_EFFORT
from rltui.rl.planning import ValueIteration

FIRST_OUTCOMES = 1000
"""A sweep of no more outcomes than this is over before the job could leave this process."""


class Sweeps:
    """`ValueIteration.run`, able to pause between two states, and keeping each sweep's values."""

    def __init__(self, iteration: ValueIteration, most: int, theta: float) -> None:
        self.iteration, self.theta = iteration, theta
        self.history = np.zeros((most + 1, len(iteration.values)))
        """The values to begin with, and after each sweep."""
        self.history[0] = iteration.values
        self.sweeps, self.state, self.delta = 0, 0, 0.0
        self.done = False
        outcomes_each = max(len(iteration.mdp.chance) / len(iteration.values), 1)
        self.backups_per_effort = FIRST_OUTCOMES / FIRST_EFFORT / outcomes_each

    def advance(self, effort: int) -> None:
        values = self.iteration.values
        backups = 1 + int(effort * self.backups_per_effort)
        while backups > 0 and not self.done:
            known = values if self.iteration.in_place else self.history[self.sweeps]
            pause_at = min(self.state + backups, len(values))
            for state in range(self.state, pause_at):
                value = self.iteration.backup(known, state)
                self.delta = max(self.delta, abs(value - values[state]))
                values[state] = self.history[self.sweeps + 1, state] = value
            backups -= pause_at - self.state
            self.state = pause_at
            if pause_at == len(values):
                self.sweeps += 1
                self.done = self.sweeps + 1 == len(self.history) or self.delta <= self.theta
                self.state, self.delta = 0, 0.0
