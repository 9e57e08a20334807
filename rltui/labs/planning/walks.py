"""Walking a world for real: once, a move at a time, or a thousand times over."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rltui.common.work import Work
from rltui.labs.curves import Estimate, estimate
from rltui.labs.steering import Steered
from rltui.numerics.jobs import run
from rltui.rl.arrays import Floats
from rltui.rl.loop import Agent, train
from rltui.rl.mdp import MDP
from rltui.rl.simulator import Simulator
from rltui.rl.walkers import Walker
from rltui.worlds.world import World, action_of

WALKS = 1000
LONGEST_WALK = 50_000
NEGLIGIBLE = 1e-12
"""A reward that is discounted to less than this has nothing to add."""
TIME_TO_END = 1000
"""Even then, a walk gets this many moves in which to show where it ends."""
FOR_EVER = 2**62


class Stride(NamedTuple):
    source: int
    action: int | None
    """None for collecting an exit's reward."""
    outcome: int
    next_state: int
    reward: float
    weight: float

    @property
    def counts(self) -> float:
        return self.weight * self.reward


class Walk:
    """One episode and its ledger. Rewards have the scene's sign."""

    def __init__(self, world: World, rng: Generator) -> None:
        self.world = world
        self._env = Simulator(world.mdp, FOR_EVER, rng)
        self.start = self.state = int(self._env.state)
        self.over = not world.mdp.allowed[self.state].any()
        self.strides: deque[Stride] = deque(maxlen=30)
        self.visited = {self.state}
        self.moves = 0
        self.total = self.discounted = 0.0

    @property
    def weight(self) -> float:
        """What the next reward will be multiplied by."""
        return float(self.world.mdp.gamma**self.moves)

    def steer(self, action: int) -> None:
        self.move(Steered(Walker(), action))

    def move(self, walker: Agent) -> None:
        mdp = self.world.mdp
        outcome = self._roll(walker)
        self._earn(action_of(mdp, self.state, outcome), outcome)
        self.state, self.over = int(mdp.next_state[outcome]), bool(mdp.terminated[outcome])
        self.visited.add(self.state)
        self.moves += 1

    def _roll(self, walker: Agent) -> int:
        train(self._env, walker, 1, self._env.moves + 1)
        return int(self._env.outcome)

    def _earn(self, action: int | None, outcome: int) -> None:
        mdp = self.world.mdp
        reward = self.world.shown(float(mdp.reward[outcome]))
        stride = Stride(
            self.state, action, outcome, int(mdp.next_state[outcome]), reward, self.weight
        )
        self.strides.append(stride)
        self.total += reward
        self.discounted += stride.counts


class Crowd(NamedTuple):
    returns: Estimate
    ended_at: Floats
    """For each state, the share of walks that ended there."""
    cut_short: bool
    """Whether any was stopped while its rewards still counted."""


class Walks:
    """A job."""

    def __init__(self, mdp: MDP, walker: Walker, most_moves: int, rng: Generator) -> None:
        self.env = Simulator(mdp, most_moves, rng)
        self.walker = walker
        self.returns = np.zeros(WALKS)
        self.ends = np.full(WALKS, -1)
        self.done = False

    def advance(self, effort: int) -> None:
        env = self.env
        stop = env.moves + effort
        while env.moves < stop and not self.done:
            walk = env.episodes
            train(env, self.walker, walk + 1, stop)
            if env.episodes > walk:
                self.returns[walk] = env.last_return
                if not env.last_cut_short:
                    self.ends[walk] = env.mdp.next_state[env.outcome]
                self.done = env.episodes == len(self.returns)


def many_walks(world: World, walker: Walker, rng: Generator) -> Work[Crowd]:
    mdp = world.played
    worth_making = max(_moves_that_count(mdp.gamma), TIME_TO_END if mdp.terminated.any() else 1)
    walks = Walks(mdp, walker, int(min(worth_making, LONGEST_WALK)), rng)
    yield from run(walks, lambda: walks.env.episodes / WALKS)
    ends = walks.ends[walks.ends >= 0]
    return Crowd(
        estimate(world.shown(walks.returns)),
        np.bincount(ends, minlength=len(world.states)) / WALKS,
        len(ends) < WALKS and worth_making > LONGEST_WALK,
    )


def _moves_that_count(gamma: float) -> float:
    if gamma == 1:
        return math.inf
    return 1 + math.log(NEGLIGIBLE, gamma) if gamma else 1
