"""Sweeps as frames, and when to stop them."""

from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from rltui.common.work import Work, in_background
from rltui.labs.planning.frames import Frame, bulk, plainly, runs_plain, without_blocking
from rltui.numerics.jobs import run, warm_up
from rltui.numerics.model import model_of
from rltui.numerics.routes import moves_to_end
from rltui.numerics.sweeps import Sweeps
from rltui.rl.arrays import Floats
from rltui.rl.mdp import MDP
from rltui.rl.planning import RandomWalker, ValueIteration

TOLERANCE = 1e-6
PATIENCE = 10_000
"""Sweeps allowed, beyond one per state, before the exact solution is put in their place."""
MOST_UPDATES = 8 * 10**7
"""Sweeps × bulk: a big world gets fewer sweeps, since each takes longer."""
MOST_VISITS = 10**9
"""In all, however long the routes, where a sweep must visit each outcome by itself."""
VISITS_PER_STATE = 5
AT_ONCE = 100
UPDATES_AT_ONCE = 3 * 10**5
COMPILED_FROM = 50_000
"""So many outcomes take longer to sweep plain than a key should wait."""


class Sweeping:
    def __init__(self, mdp: MDP, at_random: bool, in_place: bool) -> None:
        self._mdp, self._at_random, self._in_place = mdp, at_random, in_place
        self._bulk = bulk(mdp)
        self.most = PATIENCE + len(mdp.allowed) + 1
        self._budgeted = self.most * self._bulk <= MOST_UPDATES
        self.true_values: Floats | None = None
        """Until these are given, sweeps stop short of the first that can't be judged without."""

    def iteration(self, values: Floats) -> ValueIteration:
        kind = RandomWalker if self._at_random else ValueIteration
        iteration = kind(self._mdp, self._in_place)
        iteration.values[:] = values
        return iteration

    def get_ready(self) -> None:
        """Have a big world's sweep in place compiled while the first key is awaited."""
        if self._in_place and len(self._mdp.chance) > COMPILED_FROM:
            warm_up(Sweeps(self.iteration(np.zeros(len(self._mdp.allowed))), 1, 0.0))

    def after(self, frame: Frame, most: int, hurried: bool = False) -> Work[list[Frame]]:
        """The next few frames. On whole arrays, they may differ in their last digits."""
        if not self._budgeted:
            self.most = yield from in_background(self._affordable)
            self._budgeted = True
        # Once it has arrived, each sweep begins from values that have been put right.
        most = 1 if frame.arrived else min(most, AT_ONCE, 1 + UPDATES_AT_ONCE // self._bulk)
        swept: Iterable[Floats]
        plain = runs_plain(self._mdp)
        if not self._in_place and (hurried or not plain):
            swept = self._whole_arrays(frame.values, most)
            return (yield from in_background(partial(self._frames, frame, swept)))
        creeping = frame.number and frame.change <= TOLERANCE
        iteration, theta = self.iteration(frame.values), 0.0 if creeping else TOLERANCE
        if most == 1 and plain:
            yield from plainly(self._mdp, partial(iteration.run, theta, 1))
            swept = [iteration.values]
        else:
            job = Sweeps(iteration, most, theta)
            yield from run(job)
            swept = map(np.copy, job.history[1 : job.sweeps + 1])
        return (yield from without_blocking(self._mdp, partial(self._frames, frame, swept)))

    def _affordable(self) -> int:
        """News moves a state a sweep, so value iteration is given time for the longest route."""
        mdp = self._mdp
        far_sighted = not self._at_random and mdp.gamma > 0.99
        longest = max(int(moves_to_end(mdp).max()) - 1, 0) if far_sighted else 0
        most = min(self.most, MOST_UPDATES // self._bulk + 2 * longest)
        quick = model_of(mdp).stencil and not self._in_place
        visits = len(mdp.chance) + VISITS_PER_STATE * len(mdp.allowed)
        return most if quick else min(most, MOST_VISITS // visits)

    def _whole_arrays(self, values: Floats, sweeps: int) -> Iterator[Floats]:
        """Several times as fast as compiled loops on a map, and there is no compiler to start."""
        model = model_of(self._mdp)
        sweep = model.sweeper(model.reward, self._at_random)
        for _ in range(sweeps):
            yield (values := sweep(values))

    def _frames(self, frame: Frame, swept: Iterable[Floats]) -> list[Frame]:
        frames, true = [], self.true_values
        valueless = np.flatnonzero(np.isnan([] if true is None else true))
        for values in swept:
            if frame.arrived:
                values, moving = frame.values.copy(), values
                values[valueless] = moving[valueless]
            changes = abs(values - frame.values)
            change, number = float(changes.max()), frame.number + 1
            frame = frame._replace(
                values=values, earlier=frame.values, change=change, number=number
            )
            if len(valueless):
                changes[valueless] = 0
                change = float(changes.max())
            if not frame.arrived and self._is_in_doubt(number, change):
                if true is None:
                    break
                frame = self._judged(frame, change, true)
            frames.append(frame)
            if frame.arrived:
                break
        return frames

    def _is_in_doubt(self, number: int, change: float) -> bool:
        return change <= TOLERANCE or number >= self.most or self._is_dear(number)

    def _is_dear(self, number: int) -> bool:
        """Whether the rest is hopeless is worth asking, now and then, after much work."""
        return number % 100 == 0 and number * self._bulk > MOST_UPDATES / 10

    def _judged(self, frame: Frame, change: float, true: Floats) -> Frame:
        # A small change alone proves nothing: with γ near 1, values creep a long way.
        short = np.fmax.reduce(abs(frame.values - true), initial=0)
        if max(change, short) <= TOLERANCE:
            return frame._replace(arrived=True)
        # No sweep changes more than the one before it.
        left = self.most - frame.number
        hopeless = self._is_dear(frame.number) and short > TOLERANCE + change * left
        if not change or left <= 0 or hopeless:
            values = np.where(np.isnan(true), frame.values, true)
            return frame._replace(values=values, arrived=True, shortcut=True)
        return frame
