"""Solving one world for one set of rewards after another, each time in the quickest way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from rltui.common.work import Work
from rltui.labs.grid.truth.climb import MOST_SWEEPS, ROUNDING, by_sweeps, climb
from rltui.labs.grid.truth.endless import floor_rewards
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.linear import DENSE_UP_TO, equations
from rltui.rl.oldmdp import World, action_values
from rltui.rl.policies import as_chances, evaluate
from rltui.rl.routes import arriving, head_for, moves_to_exit


class RandomPasses:
    def __init__(self, world: World, walker: Floats) -> None:
        self._world, self._worth = world, _evaluator(world, walker)

    def values(self, rewards: Floats, in_play: Bools) -> Work[Floats]:
        yield None
        return self._worth(rewards[4])

    def heed(self, in_play: Bools, decided: Bools) -> None:
        """The walker takes no notice of which moves are best."""

    def policy(self, in_play: Bools) -> Ints:
        return arriving(self._world, in_play)


class BestPasses:
    def __init__(self, world: World, policy: Ints | None) -> None:
        self._world, self._policy, self._turned = world, policy, False
        self._worth: Callable[[Floats], Floats] | None = None
        # Otherwise, tied moves may lead round in circles that earn nothing.
        self._any_tie_will_do = world.gamma < 1 or floor_rewards(world).max(initial=-1) < 0
        self._sweeping = (
            self._any_tie_will_do
            and world.size > DENSE_UP_TO
            and moves_to_exit(world).max() < MOST_SWEEPS
        )

    def values(self, rewards: Floats, in_play: Bools) -> Work[Floats]:
        yield None
        world = replace(self._world, reward=rewards)
        if self._sweeping:
            precision = ROUNDING if world.gamma <= 0.99 else 50 * ROUNDING
            swept = by_sweeps(replace(world, reward=np.where(in_play, rewards, -np.inf)), precision)
            if swept is not None:
                return swept
            self._sweeping, self._policy = False, None
        if self._policy is None:
            self._policy = arriving(world, in_play)
        self._worth = self._worth or _evaluator(world, as_chances(self._policy))
        values = self._worth(rewards.take(self._policy * world.size + np.arange(world.size)))
        gains = in_play & (action_values(world, values) > values + ROUNDING * abs(values).max())
        self._turned = bool(gains.any())
        if self._turned:
            q_of = partial(action_values, world)
            values, policy = yield from climb(world, self._policy, q_of, in_play, values)
            if not np.isnan(values).any():
                self._policy, self._worth = policy, None
        return values

    def heed(self, in_play: Bools, decided: Bools) -> None:
        """A guess that saves work: undecided squares will go where the news is coming from."""
        if self._turned and self._world.gamma < 1 and self._policy is not None:
            toward = head_for(self._world, in_play, decided)
            self._policy = np.where(toward < 0, self._policy, toward)

    def policy(self, in_play: Bools) -> Ints:
        if self._any_tie_will_do or self._policy is None:
            return arriving(self._world, in_play)
        return self._policy


def _evaluator(world: World, chances: Floats) -> Callable[[Floats], Floats]:
    """A policy's values, for one reward after another."""
    if world.gamma < 1:
        return equations(world.neighbour, world.gamma * (world.chances.T @ chances))
    return lambda reward: evaluate(replace(world, reward=np.tile(reward, (4, 1))), chances)
