"""Learners, one after another, as a job: the same code for one on screen and for thousands."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.labs.curves import Tally, checkpoints, last_tenth
from rltui.numerics.jobs import frozen, restore
from rltui.rl.agents.tabular import Dials, TabularAgent
from rltui.rl.arrays import Ints
from rltui.rl.loop import train
from rltui.rl.mdp import MDP
from rltui.rl.simulator import Simulator

POINTS = 1000
"""With more episodes than this, each point of a curve is the mean of several."""


class Task(NamedTuple):
    mdp: MDP
    kind: type[TabularAgent]
    dials: Dials
    episodes: int
    most_moves: int
    points: int = POINTS
    opening: int = -1
    """The action of which to count how often an episode opens with it."""


@lru_cache(maxsize=8)
def _ends(episodes: int, points: int) -> Ints:
    return frozen(np.array([0, *checkpoints(episodes, points)]))


class Score:
    def __init__(self, runs: int, task: Task) -> None:
        self.ends = _ends(task.episodes, task.points)
        self.points = 0
        """How many the run under way has finished."""
        self.returns = Tally(len(self.ends) - 1)
        self.lengths = Tally(len(self.ends) - 1)
        self.openings = Tally(len(self.ends) - 1)
        self.opening = task.opening
        self.earned, self.moves, self.opened = 0.0, 0, 0
        """Since the last point."""
        self.late = last_tenth(task.episodes)
        self.final_returns = np.zeros(runs)
        self.cut_short = 0

    def note_episode(self, run: int, env: Simulator) -> None:
        self.earned += env.last_return
        self.moves += env.last_length
        self.opened += env.first_action == self.opening
        self.cut_short += env.last_cut_short
        if env.episodes > self.ends[-1] - self.late:
            self.final_returns[run] += env.last_return
        if env.episodes == self.ends[self.points + 1]:
            episodes = env.episodes - self.ends[self.points]
            self.returns.add(self.points, self.earned / episodes)
            self.lengths.add(self.points, self.moves / episodes)
            self.openings.add(self.points, self.opened / episodes)
            self.earned, self.moves, self.opened = 0.0, 0, 0
            self.points += 1


class Runs:
    def __init__(self, task: Task, runs: int, luck: Generator, whims: Generator) -> None:
        """The world rolls `luck`, and the agents `whims`, so that neither shifts the other."""
        mdp = task.mdp
        self.env = Simulator(mdp, task.most_moves, luck)
        self.agent = task.kind(mdp.allowed, task.dials, whims)
        self.blank_env = copy(self.env)
        # One run never needs it, and a large table is slow to send.
        self.blank_agent = task.kind(
            mdp.allowed if runs > 1 else mdp.allowed[:1], task.dials, whims
        )
        self.score = Score(runs, task)
        self.earlier_tables = np.zeros((runs - 1, *mdp.allowed.shape))
        """The Q-tables that the runs ended with, but for the last, which is the agent's."""
        self.run = 0
        self.until = task.episodes
        """The episode at which a run stops. One run alone can be taken further afterwards."""
        self.done = False

    def advance(self, effort: int) -> None:
        env = self.env
        while effort > 0 and not self.done:
            moves, episodes = env.moves, env.episodes
            train(env, self.agent, episodes + 1, moves + effort)
            effort -= env.moves - moves
            if env.episodes > episodes:
                self.score.note_episode(self.run, env)
            if env.episodes == self.until:
                self.done = self.run == len(self.earlier_tables)
                if not self.done:
                    self.begin_next_run()

    def begin_next_run(self) -> None:
        # Entry by entry, since numba takes ten seconds to compile the copy of a whole array.
        for (state, action), q in np.ndenumerate(self.agent.q):
            self.earlier_tables[self.run, state, action] = q
        self.run += 1
        self.score.points = 0
        restore(self.env, self.blank_env)
        restore(self.agent, self.blank_agent)
        self.env.reset()
