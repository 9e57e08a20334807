"""Walking the world for real: once by hand, or a thousand times by a policy."""

from collections import deque
from typing import NamedTuple

import numpy as np

from rltui.common.work import Work
from rltui.labs.curves import Estimate, estimate
from rltui.rl.arrays import Floats, Ints
from rltui.rl.oldmdp import World, go

WALKS = 1000
LONGEST_WALK = 50_000


class Stride(NamedTuple):
    source: int
    move: int | None
    """None for collecting an exit's reward."""
    direction: int | None
    reward: float
    weight: float


class Walk:
    def __init__(self, world: World, start: int, rng: np.random.Generator) -> None:
        self.world, self.rng, self.state = world, rng, start
        self.strides: deque[Stride] = deque(maxlen=30)
        self.visited = {start}
        self.moves = self.slips = 0
        self.total = self.discounted = 0.0
        self._collect_exit()

    @property
    def over(self) -> bool:
        return bool(self.world.exits[self.state])

    def move(self, move: int) -> None:
        went = go(self.world, np.array([self.state]), np.array([move]), self.rng.random(1))
        direction, state, reward = int(went[0][0]), int(went[1][0]), float(went[2][0])
        self._earn(move, direction, reward)
        self.state = state
        self.visited.add(state)
        self.moves += 1
        self.slips += direction != move
        self._collect_exit()

    def _collect_exit(self) -> None:
        if self.over and (prize := float(self.world.payout[0, self.state])):
            self._earn(None, None, prize)

    def _earn(self, move: int | None, direction: int | None, reward: float) -> None:
        weight = self.world.gamma**self.moves
        self.strides.append(Stride(self.state, move, direction, reward, weight))
        self.total += reward
        self.discounted += weight * reward


class Crowd(NamedTuple):
    returns: Estimate
    ended_at: Floats
    """For each state, the share of walks that ended there."""
    cut_short: bool


def many_walks(
    world: World, start: int, policy: Ints | None, rng: np.random.Generator
) -> Work[Crowd]:
    """With no policy, the walkers move at random."""
    state, returns = np.full(WALKS, start), np.zeros(WALKS)
    ended_at, weight = np.zeros(world.size), 1.0
    walking = np.arange(WALKS)
    for moves in range(LONGEST_WALK):
        leaving = world.exits[state]
        np.add.at(ended_at, state[leaving], 1 / WALKS)
        move = rng.integers(4, size=len(state)) if policy is None else policy[state]
        _, state, reward = go(world, state, move, rng.random(len(state)))
        returns[walking] += weight * reward
        walking, state, weight = walking[~leaving], state[~leaving], weight * world.gamma
        # A walk that has gone on this long has nothing more to add, even if it would end.
        if not len(walking) or (weight < 1e-12 and moves > 1000):
            break
        yield 1 - len(walking) / WALKS
    return Crowd(estimate(returns), ended_at, bool(len(walking)) and weight >= 1e-12)
