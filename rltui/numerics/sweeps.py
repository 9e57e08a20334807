"""The sweeps of `rl.planning`, as a job."""

import numpy as np

from rltui.numerics.jobs.running import FIRST_EFFORT
from rltui.rl.planning import ValueIteration

FIRST_OUTCOMES = 1000
"""A sweep of no more outcomes than this is over before the job could leave this process."""


class Sweeps:
    """Keeps the values after each sweep. It stops at `most`, or at one that changes little."""

    def __init__(self, iteration: ValueIteration, most: int, theta: float) -> None:
        self.iteration, self.theta = iteration, theta
        self.history = np.zeros((most, len(iteration.values)))
        self.sweeps = 0
        self.done = False
        outcomes_each = max(len(iteration.mdp.chance) / len(iteration.values), 1)
        self.backups_per_effort = FIRST_OUTCOMES / FIRST_EFFORT / outcomes_each

    def advance(self, effort: int) -> None:
        iteration = self.iteration
        pause_at = iteration.backups + 1 + int(effort * self.backups_per_effort)
        while iteration.backups < pause_at and not self.done:
            end_of_sweep = (self.sweeps + 1) * len(iteration.values)
            iteration.run(self.theta, min(pause_at, end_of_sweep))
            if iteration.backups == end_of_sweep:
                for state in range(len(iteration.values)):
                    self.history[self.sweeps, state] = iteration.values[state]
                self.sweeps += 1
                self.done = self.sweeps == len(self.history) or iteration.change <= self.theta
