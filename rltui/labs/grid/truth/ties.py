"""Telling moves that truly tie from those that differ past the last digit of a float.

An exit 400 moves away changes a value by γ⁴⁰⁰ of its reward. So the world is solved again and
again, each time for what the last answer left over (see `remainder`), and each pass rules out the
moves that it can see are worse.
"""

import math
from dataclasses import replace

import numpy as np

from rltui.common.work import Work
from rltui.labs.grid.truth.climb import ROUNDING
from rltui.labs.grid.truth.passes import BestPasses, RandomPasses
from rltui.labs.grid.truth.remainder import BITS, Remainder
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import World, action_values
from rltui.rl.routes import arriving

MOST_UPDATES = 10**8
"""Passes × squares. Moves that are level after that count as tied."""
SPARE_UPDATES = 2000
"""What a small world may spend on passes that find nothing."""


class Contest:
    """The moves that may yet be best, and how closely they have been looked at, in bits."""

    def __init__(self, world: World, values: Floats, at_random: bool) -> None:
        self.in_play = np.ones((4, world.size), dtype=bool)
        self.size = max(abs(values).max(), abs(world.payout).max())
        self.depth = self._faintest = 0.0
        self._clear = 10 * ROUNDING / max(1 - world.gamma, 1e-5)
        # Equal for moves with the same outcomes, such as two ways of walking into a wall.
        self._outcomes = world.chances @ np.sin(np.arange(world.size)).take(world.neighbour)
        self._stride, self._thorough = _strides(world, self.size, at_random)
        self.rule_out(action_values(world, values))

    def rule_out(self, q: Floats) -> Bools:
        """Drop the moves that are clearly worse. Returns the squares that lost one."""
        q = np.where(self.in_play, q, -np.inf)
        gap = q.max(axis=0) - q
        worse = self.in_play & (gap > self._clear * self.size)
        if worse.any():
            self._faintest = self.depth + math.log2(self.size / gap[worse].min())
        self.in_play ^= worse
        return np.asarray(worse.any(axis=0))

    def is_open(self) -> bool:
        """A fading reward leaves a trail of ever closer calls. Where that ends, ties are true."""
        seen = self.depth - math.log2(self._clear)
        if seen > max(self._faintest + self._stride, self._thorough):
            return False
        one = np.where(self.in_play, self._outcomes, -np.inf).max(axis=0)
        return bool((self.in_play & (self._outcomes != one)).any())


def _strides(world: World, size: float, at_random: bool) -> tuple[float, float]:
    """The most bits that may lie between one close call and the next, and a small world's due."""
    if not size or not world.gamma:
        return 0, 0
    chances = np.diff(np.unique(np.append(world.chances, [0, 0.25 * at_random])))
    per_move = -math.log2(world.gamma) - math.log2(chances[chances > 1e-15].min(initial=1))
    finest = np.diff(np.unique(world.payout)).min(initial=size)
    fine = max(math.log2(size) - math.log2(finest), -math.log2(1 - world.gamma or 1))
    thorough = min(world.size * per_move, BITS * (SPARE_UPDATES // world.size))
    return per_move + max(fine, 6), thorough + fine


def best_of(
    world: World, values: Floats, policy: Ints | None, walker: Floats | None = None
) -> Work[tuple[Bools, Ints]]:
    """Every best move, and a policy among them, from values that are right but for rounding.

    The values are the best ones, or else those of `walker`, who moves at random.
    """
    contest = Contest(world, values, at_random=walker is not None)
    if not contest.size or not contest.is_open():
        return contest.in_play, arriving(world, contest.in_play) if policy is None else policy
    passes = BestPasses(world, policy) if walker is None else RandomPasses(world, walker)
    remainder = Remainder(world, at_random=walker is not None)
    values, contest.size = values * remainder.unit, contest.size * remainder.unit
    for _ in range(MOST_UPDATES // world.size):
        taken = remainder.take_out(values, contest.size, contest.in_play)
        rewards = remainder.rewards()
        values = yield from passes.values(rewards, contest.in_play)
        contest.size = max(abs(values).max(), 1)
        if not contest.size < taken / 16:  # the equations are too ill-conditioned to go on
            break
        contest.depth += math.log2(taken / contest.size)
        decided = contest.rule_out(action_values(replace(world, reward=rewards[:4]), values))
        if not contest.is_open():
            break
        passes.heed(contest.in_play, decided)
    return contest.in_play, passes.policy(contest.in_play)
