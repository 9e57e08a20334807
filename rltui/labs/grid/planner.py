"""The three planning methods, one visible step at a time."""

from functools import partial
from typing import NamedTuple

import numpy as np

from rltui.common.work import Work, in_background
from rltui.labs.grid.maplab import Method
from rltui.labs.timeline import Timeline
from rltui.rl.chance import Floats, Ints
from rltui.rl.mdp import World, action_values, best_moves, random_sweep, sweep
from rltui.rl.policies import (
    Solution,
    as_chances,
    evaluate,
    first_policy,
    improve,
    is_progress,
    solve_random,
    solving,
    with_rest,
)

TOLERANCE = 1e-6
PATIENCE = 10_000
"""Sweeps allowed, beyond one per square, before the exact solution is put in their place."""
PATIENCE_ROUNDS = 50
DIVERGING_SWEEPS = 20


class Frame(NamedTuple):
    values: Floats
    earlier: Floats
    change: float = 0.0
    policy: Ints | None = None
    """Policy iteration's own policy."""
    switched: int | None = None
    """How many squares changed their move, if this frame is an improvement."""
    settled: bool = False
    shortcut: bool = False
    """The method was too slow, or stuck, and these are the exact values instead."""
    number: int = 0


def true_solution(world: World, method: Method = "value") -> Work[Solution | None]:
    if method == "random":
        return (yield from in_background(partial(solve_random, world)))
    rounds, best = solving(world), None
    while (found := (yield from in_background(partial(next, rounds, ())))) != ():
        best = found or None
    return best


class Planner:
    def __init__(self, world: World, method: Method, watch_policy: bool = True) -> None:
        self.world, self.method = world, method
        zeros = np.zeros(world.size)
        self.timeline = Timeline(Frame(zeros, zeros), self._following)
        self.solved = False
        self.truth: Solution | None = None
        self.opening: Ints | None = None
        """Policy iteration's first guess."""
        self.changes: list[float] = []
        self._watch_policy = watch_policy and method == "value"
        self._last_wrong_policy = 0

    @property
    def frame(self) -> Frame:
        return self.timeline.now

    @property
    def diverges(self) -> bool:
        return self.solved and self.truth is None

    @property
    def sweeps(self) -> int:
        """For policy iteration, evaluations."""
        return (self.frame.number + 1) // 2 if self.method == "policy" else self.frame.number

    @property
    def policy_settled_at(self) -> int | None:
        """The sweep from which every arrow was a truly best move; known once values settle."""
        return self._last_wrong_policy + 1 if self._watch_policy and self.frame.settled else None

    def solve(self) -> Work[None]:
        if not self.solved:
            if self.method == "policy":
                self.opening = yield from in_background(partial(first_policy, self.world))
            self.truth = yield from true_solution(self.world, self.method)
            self.solved = True
            if self.truth and self._watch_policy:
                q = action_values(self.world, self.truth.values)
                self._wrong = ~best_moves(q, self.world.sign, rounding=TOLERANCE)

    def upcoming(self) -> Frame:
        return self._following(self.frame)

    def forward(self) -> Work[None]:
        yield from self.solve()
        if self.frame.settled:
            return
        if self.method == "policy":
            frame = yield from in_background(partial(self._following, self.frame))
        else:
            frame = self._following(self.frame)
        self.timeline.forward(frame)
        if len(self.changes) < frame.number <= PATIENCE + self.world.size:
            self.changes.append(frame.change)
            if self.truth and self._watch_policy and not frame.settled:
                arrows = best_moves(action_values(self.world, frame.values), self.world.sign)
                if (arrows & self._wrong).any():
                    self._last_wrong_policy = frame.number

    def finish(self) -> Work[None]:
        yield from self.solve()
        while not (self.frame.settled or (self.diverges and self.frame.number >= DIVERGING_SWEEPS)):
            yield from self.forward()
            yield None

    def _following(self, frame: Frame) -> Frame:
        if self.method == "policy":
            return self._next_phase(frame)
        values = (sweep if self.method == "value" else random_sweep)(self.world, frame.values)
        change = float(abs(values - frame.values).max())
        after = Frame(values, frame.values, change, number=frame.number + 1)
        if self.truth is None:
            return after
        # A small change alone proves nothing: with γ near 1, values creep a long way.
        if change <= TOLERANCE and abs(values - self.truth.values).max() <= TOLERANCE:
            return after._replace(settled=True)
        if change == 0 or after.number >= PATIENCE + self.world.size:
            return after._replace(values=self.truth.values, settled=True, shortcut=True)
        return after

    def _next_phase(self, frame: Frame) -> Frame:
        """Odd frames evaluate the policy, and even ones improve it."""
        world, number = self.world, frame.number + 1
        policy = self.opening if frame.policy is None else frame.policy
        assert policy is not None
        still = Frame(frame.values, frame.values, policy=policy, number=number)
        if number % 2 == 0:
            better = improve(world, with_rest(world)(frame.values), policy)
            switched = int((better != policy).sum())
            settled = not switched and self.truth is not None
            return still._replace(policy=better, switched=switched, settled=settled)
        values = evaluate(world, as_chances(policy))
        slow = number > 2 * PATIENCE_ROUNDS
        stuck = values is None or (number > 1 and not is_progress(world, frame.values, values))
        if self.truth and (slow or stuck):
            values, policy = self.truth
            return still._replace(values=values, policy=policy, settled=True, shortcut=slow)
        if values is None:
            return still
        return still._replace(values=values, change=float(abs(values - frame.values).max()))
