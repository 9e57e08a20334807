"""The states in a row, as the lanes show them: a whole corridor, or else the episode's own path."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from rltui.labs.predict.lab import Predict
from rltui.labs.predict.walk import Walk


class Place(NamedTuple):
    name: str = ""
    state: int | None = None
    """None if it has no value to learn: an end, a wall, or a step not yet taken."""
    reward: float = 0.0
    """For getting there."""
    terminal: bool = False
    wall: bool = False


class Column(NamedTuple):
    """One predictor's value of one place."""

    value: float
    before_move: float
    before_episode: float
    credited: bool
    """Whether the last move updated it."""
    waiting: bool
    """Whether it has been visited, and still awaits that visit's update."""


class Strip:
    """Its numbers have the scene's sign."""

    def __init__(self, lab: Predict, room: int, whole: int) -> None:
        """It has at most `room` places of a path, or `whole` of a corridor."""
        self._lab, walk = lab, lab.walk
        self.is_path = not lab.corridor or len(lab.corridor.states) + 2 > whole
        self._first = max(len(walk.steps) + 1 - room, 0) if self.is_path else 0
        """The earliest step that it shows."""
        if self.is_path:
            self.places = self._path(walk, room)
            self.walker = len(walk.steps) - self._first
            self._visits: Sequence[int] = range(self.walker)
        else:
            self.places = self._corridor()
            where = {place.state: at for at, place in enumerate(self.places)}
            self._visits = [where[state] for state, _, _ in walk.steps]
            self.walker = self._end_reached() if walk.terminated else where[walk.at]
        self.came_from = self._visits[-1] if self._visits else self.walker
        self.visited = set(self._visits)
        true = lab.true_values()
        self.truths = [np.nan if p.state is None else float(true[p.state]) for p in self.places]

    def _path(self, walk: Walk, room: int) -> list[Place]:
        world, steps = self._lab.world, walk.steps[self._first :]
        states = [*(state for state, _, _ in steps), walk.at]
        rewards = [walk.steps[self._first - 1][2] if self._first else 0.0, *(r for *_, r in steps)]
        places = [
            Place(world.states[state], state, world.shown(reward))
            for state, reward in zip(states, rewards, strict=True)
        ]
        if walk.terminated:
            places[-1] = places[-1]._replace(state=None, terminal=True)
        return places + [Place()] * (room - len(places))

    def _corridor(self) -> list[Place]:
        world, corridor = self._lab.world, self._lab.corridor
        assert corridor
        mdp = world.mdp
        inner = [
            Place(world.states[state], state, self._pay_at(state)) for state in corridor.states
        ]
        left, right = (
            Place(
                world.states[mdp.next_state[end]] if mdp.terminated[end] else "",
                reward=world.shown(float(mdp.reward[end])),
                terminal=bool(mdp.terminated[end]),
                wall=not mdp.terminated[end],
            )
            for end in corridor.ends
        )
        return [left, *inner, right]

    def _pay_at(self, state: int) -> float:
        """0 unless every way there pays the same."""
        world = self._lab.world
        rewards = set(world.mdp.reward[world.mdp.next_state == state].tolist())
        return world.shown(float(rewards.pop())) if len(rewards) == 1 else 0.0

    def _end_reached(self) -> int:
        return 0 if self._visits[-1] == 1 else len(self.places) - 1

    def columns(self, predictor: str) -> dict[int, Column]:
        """By place."""
        shown, lane = self._lab.world.shown, self._lab.walk.lanes[predictor]
        old = {credit.state: credit.old for credit in reversed(lane.credits)}
        credited = self._visited(lane.credited - len(lane.credits), lane.credited)
        waiting = self._visited(lane.credited, len(self._lab.walk.steps))
        columns = {}
        for at, place in enumerate(self.places):
            if (state := place.state) is not None:
                value = float(lane.agent.values[state])
                numbers: Iterable[float] = (
                    value,
                    old.get(state, value),
                    lane.before.get(state, value),
                )
                now, before_move, before_episode = map(shown, numbers)
                columns[at] = Column(
                    now, before_move, before_episode, at in credited, at in waiting
                )
        return columns

    def _visited(self, first: int, end: int) -> set[int]:
        """The places of these steps."""
        return set(self._visits[max(first - self._first, 0) : max(end - self._first, 0)])
