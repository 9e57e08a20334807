"""The three planning methods, one visible step at a time."""

from functools import partial
from typing import NamedTuple

import numpy as np

from rltui.common.work import Work, in_background
from rltui.labs.grid.truth.solve import Solution, true_solution, with_values_only
from rltui.labs.timeline import Timeline
from rltui.labs.world.settings import Method
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import World, action_values, best_moves, random_sweep, sweep
from rltui.rl.policies import as_chances, evaluate, first_policy, improve, is_progress, with_rest
from rltui.rl.routes import moves_to_exit

TOLERANCE = 1e-6
PATIENCE = 10_000
"""Sweeps allowed, beyond one per square, before the exact solution is put in their place."""
PATIENCE_ROUNDS = 50
MOST_UPDATES = 8 * 10**7
"""Sweeps × squares: a big map gets fewer sweeps, since each takes longer."""
MOST_EVALUATED = 3 * 10**5
"""Likewise, rounds × squares."""
DIVERGING_SWEEPS = 20


class Frame(NamedTuple):
    values: Floats
    earlier: Floats
    change: float = 0.0
    policy: Ints | None = None
    """Policy iteration's own policy."""
    switched: int | None = None
    """How many squares changed their move, if this frame is an improvement."""
    arrived: bool = False
    """Every square that has a true value is at it. Any others may sweep on."""
    shortcut: bool = False
    """The method was too slow, or stuck, and these are the exact values instead."""
    number: int = 0


class Planner:
    def __init__(self, world: World, method: Method, watch_policy: bool = True) -> None:
        self.world, self.method = world, method
        zeros = np.zeros(world.size)
        self.timeline = Timeline(Frame(zeros, zeros), self._following)
        self.truth: Solution | None = None
        self.valueless: Bools = np.zeros(world.size, dtype=bool)
        self.diverges = False
        self.opening: Ints | None = None
        """Policy iteration's first guess."""
        self.changes: list[float] = []
        self._watch_policy = watch_policy and method == "value"
        self._last_wrong_policy = 0
        self._most_sweeps = PATIENCE + world.size
        self._evaluable = world

    @property
    def frame(self) -> Frame:
        return self.timeline.now

    @property
    def settled(self) -> bool:
        return self.frame.arrived and not self.diverges

    @property
    def at_end(self) -> bool:
        """Values without a limit can be swept for ever, but not evaluated."""
        return self.frame.arrived if self.method == "policy" else self.settled

    @property
    def sweeps(self) -> int:
        """For policy iteration, evaluations."""
        return (self.frame.number + 1) // 2 if self.method == "policy" else self.frame.number

    @property
    def best(self) -> Bools:
        """The best moves by the values now; exactly, once those are the true values."""
        if self.truth and self.frame.arrived and not self.diverges:
            return self.truth.best
        marked = best_moves(action_values(self.world, self.frame.values), self.world.sign)
        if self.truth and self.frame.arrived:
            return np.where(self.valueless, marked, self.truth.best)
        return marked

    @property
    def policy_settled_at(self) -> int | None:
        """The sweep from which every arrow was a truly best move, if the sweeps got that far."""
        swept = self.frame.number - self.frame.shortcut
        known = self._watch_policy and self.settled and self._last_wrong_policy < swept
        return self._last_wrong_policy + 1 if known else None

    def solve(self) -> Work[None]:
        if self.truth:
            return
        truth = yield from true_solution(self.world, at_random=self.method == "random")
        if self.method == "policy":
            self._evaluable = with_values_only(self.world, truth.causes)
            self.opening = yield from in_background(partial(first_policy, self._evaluable))
        elif self._most_sweeps * self.world.size > MOST_UPDATES:
            self._most_sweeps = yield from in_background(self._affordable_sweeps)
        self.truth, self.valueless = truth, np.isnan(truth.values)
        self.diverges = bool(self.valueless.any())

    def _affordable_sweeps(self) -> int:
        """News moves a square a sweep, so value iteration is given time for the longest route."""
        far_sighted = self.method == "value" and self.world.gamma > 0.99
        longest = int(moves_to_exit(self.world).max()) if far_sighted else 0
        return min(PATIENCE + self.world.size, MOST_UPDATES // self.world.size + 2 * longest)

    def upcoming(self) -> Frame:
        return self._following(self.frame)

    def forward(self) -> Work[None]:
        yield from self.solve()
        if self.at_end:
            return
        if self.method == "policy":
            frame = yield from in_background(partial(self._following, self.frame))
        else:
            frame = self._following(self.frame)
        self.timeline.forward(frame)
        if len(self.changes) < frame.number <= self._most_sweeps:
            self.changes.append(frame.change)
            if self.truth and self._watch_policy and not (frame.shortcut or self.diverges):
                arrows = best_moves(action_values(self.world, frame.values), self.world.sign)
                if (arrows > self.truth.best).any():
                    self._last_wrong_policy = frame.number

    def finish(self) -> Work[None]:
        yield from self.solve()
        while not (self.at_end or (self.frame.arrived and self.frame.number >= DIVERGING_SWEEPS)):
            yield from self.forward()
            yield None

    def _following(self, frame: Frame) -> Frame:
        assert self.truth is not None
        if self.method == "policy":
            return self._next_phase(frame, self.truth)
        values = (sweep if self.method == "value" else random_sweep)(self.world, frame.values)
        if frame.arrived:
            values = np.where(self.valueless, values, frame.values)
        changes = abs(values - frame.values)
        after = frame._replace(
            values=values,
            earlier=frame.values,
            change=float(changes.max()),
            number=frame.number + 1,
        )
        if frame.arrived:
            return after
        change = float(changes[~self.valueless].max()) if self.diverges else after.change
        return self._judged(after, change, self.truth.values)

    def _judged(self, frame: Frame, change: float, true: Floats) -> Frame:
        left = self._most_sweeps - frame.number
        # Whether the rest is hopeless is worth asking, now and then, once sweeping has been dear.
        dear = frame.number % 100 == 0 and frame.number * self.world.size > MOST_UPDATES / 10
        if change > TOLERANCE and left > 0 and not dear:
            return frame
        # A small change alone proves nothing: with γ near 1, values creep a long way.
        short = np.nanmax(abs(frame.values - true))
        if max(change, short) <= TOLERANCE:
            return frame._replace(arrived=True)
        # No sweep changes more than the one before it.
        if not change or left <= 0 or (dear and short > TOLERANCE + change * left):
            values = np.where(self.valueless, frame.values, true)
            return frame._replace(values=values, arrived=True, shortcut=True)
        return frame

    def _next_phase(self, frame: Frame, truth: Solution) -> Frame:
        """Odd frames evaluate the policy, and even ones improve it."""
        world, number = self._evaluable, frame.number + 1
        policy = self.opening if frame.policy is None else frame.policy
        assert policy is not None
        still = Frame(frame.values, frame.values, policy=policy, number=number)
        if number % 2 == 0:
            better = improve(world, with_rest(world)(frame.values), policy)
            after = still._replace(policy=better, switched=int((better != policy).sum()))
            if not after.switched or number >= 2 * min(
                PATIENCE_ROUNDS, MOST_EVALUATED // world.size
            ):
                return self._last_phase(after, truth)
            return after
        values = evaluate(world, as_chances(policy))
        if number > 1 and not is_progress(world, frame.values, values):
            return self._last_phase(still, truth)
        return still._replace(values=values, change=float(abs(values - frame.values).max()))

    def _last_phase(self, frame: Frame, truth: Solution) -> Frame:
        """Rounding can hide a better move from policy iteration, and time can run out."""
        assert frame.policy is not None
        right = (truth.best[frame.policy, np.arange(self.world.size)] | self.valueless).all()
        if right and frame.switched == 0:
            return frame._replace(arrived=True)
        values = np.where(self.valueless, frame.values, truth.values)
        return frame._replace(
            values=values,
            policy=truth.policy,
            arrived=True,
            shortcut=not right or bool(frame.switched),
        )
