"""The planning lab: the Bellman update on a known world."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

import numpy as np

from rltui.common.language import phrase
from rltui.common.work import Work
from rltui.labs.grid.planner import Planner
from rltui.labs.grid.walks import LONGEST_WALK, Crowd, Walk, many_walks
from rltui.labs.lab import action
from rltui.labs.settings import Knob
from rltui.labs.world.maplab import MapLab, Move
from rltui.labs.world.settings import MapSettings, Method
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import MOVES, action_values

METHODS = {
    "value": phrase("value iteration"),
    "policy": phrase("policy iteration"),
    "random": phrase("random walker"),
}


class GridSettings(MapSettings, frozen=True):
    method: Annotated[
        Method,
        Knob(
            phrase("method"),
            phrase("Plan by values or by policies, or find what a random walker earns."),
            names=METHODS,
        ),
    ] = "value"


class GridGame(MapLab[GridSettings]):
    name = "grid"
    settings_type = GridSettings
    default_scene = "classic"
    modes: ClassVar = {
        "plan": phrase("plan"),
        "q": phrase("Q-values"),
        "walk": phrase("walk"),
        "edit": phrase("edit"),
    }

    def reset(self) -> None:
        super().reset()
        self.planner = Planner(self.oldworld, self.settings.method)
        self.squares_done = 0
        """How far the next sweep has got, when it is taken square by square."""
        self._luck = self.stream("walk")
        self.walk = Walk(self.oldworld, self.layout.start, self._luck)
        self.crowd: Crowd | None = None

    def adapt(self, before: GridSettings) -> Work[None] | None:
        """A turn of a knob shows the new answer at once. A new map or method starts over."""
        self.reset()
        turned = not self.settings.differences(before).keys() & {"map", "method", "title"}
        return (
            self.planner.finish() if turned and self.mode in ("plan", "q") else self.planner.solve()
        )

    def show(self, mode: str) -> Work[None] | None:
        super().show(mode)
        return self.planner.solve()

    def restart(self, seed: int | None = None) -> Work[None] | None:
        super().restart(seed)
        return self.show(self.mode)

    def code(self) -> Sequence[str]:
        own = {
            "value": ["oldmdp.sweep"],
            "policy": ["policies.evaluate", "policies.improve"],
            "random": ["oldmdp.random_sweep"],
        }
        return [
            *own[self.settings.method],
            "oldmdp.action_values",
            "oldmdp.best_moves",
            "oldmdp.go",
        ]

    @property
    def values(self) -> Floats:
        """As on the board, where a sweep may be half done."""
        values = self.planner.frame.values
        if done := self.squares_done:
            return np.append(self.planner.upcoming().values[:done], values[done:])
        return values

    @property
    def q_values(self) -> Floats:
        return action_values(self.oldworld, self.planner.frame.values)

    @property
    def arrows(self) -> Bools:
        frame = self.planner.frame
        if (policy := self.planner.opening if frame.policy is None else frame.policy) is not None:
            return np.eye(4, dtype=bool)[:, policy] & ~self.planner.valueless
        return self.planner.best & bool(frame.number)

    def policy_from(self, state: int) -> Ints | None:
        """The solved policy, if there is a best one from this square."""
        truth = self.planner.truth
        return truth.policy if truth and not self.planner.valueless[state] else None

    def step(self) -> Work[None]:
        if self.mode != "walk":
            yield from self.planner.forward()
            self.squares_done = 0
            return
        yield from self.planner.solve()
        if self.walk.over:
            self.walk = Walk(self.oldworld, self.layout.start, self._luck)
        elif self.settings.method == "random":
            self.walk.move(int(self._luck.integers(4)))
        elif (policy := self.policy_from(self.walk.state)) is not None:
            self.walk.move(int(policy[self.walk.state]))

    def finish(self) -> Work[None]:
        self.squares_done = 0
        if self.mode != "walk":
            yield from self.planner.finish()
            return
        for _ in range(min(LONGEST_WALK, 100 * self.oldworld.size)):
            yield from self.step()
            if self.finished():
                break
            yield None

    def finished(self) -> bool:
        if self.mode == "walk":
            return self.walk.over or bool(self.planner.valueless[self.walk.state])
        return self.planner.at_end

    @action
    def square(self) -> Work[None]:
        """Update one square, in reading order; the last one completes the sweep."""
        yield from self.planner.solve()
        if self.settings.method != "policy" and not self.planner.settled:
            self.squares_done += 1
        if self.squares_done in (0, self.oldworld.size - 1):
            yield from self.step()
        self.cursor = self.layout.square(self.squares_done)

    @action
    def back(self) -> Work[None]:
        """One square, or one sweep, back."""
        if self.squares_done:
            self.squares_done -= 1
        else:
            yield from self.planner.timeline.back()

    @action
    def move(self, to: Move) -> Work[None]:
        """Steer the walker. After an exit, a move begins a new walk."""
        self.mode = "walk"
        if self.walk.over:
            self.walk = Walk(self.oldworld, self.layout.start, self._luck)
        else:
            self.walk.move(MOVES.index(to))
        yield from self.planner.solve()

    @action
    def walks(self) -> Work[None]:
        """Send 1,000 walkers along the best policy."""
        self.mode = "walk"
        yield from self.planner.solve()
        start = self.layout.start
        if (best := self.policy_from(start)) is not None:
            policy = None if self.settings.method == "random" else best
            self.crowd = yield from many_walks(self.oldworld, start, policy, self.stream("walks"))
