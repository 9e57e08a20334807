"""Solving a world, whole or in part."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rltui.common.work import T, Work, in_background
from rltui.labs.grid.truth.climb import ROUNDING, by_sweeps, climb
from rltui.labs.grid.truth.endless import (
    Cause,
    causes_in_rooms_of,
    room_means,
    rooms,
    swinging,
    without,
)
from rltui.labs.grid.truth.ties import best_of
from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.linear import DENSE_UP_TO
from rltui.rl.oldmdp import World
from rltui.rl.policies import evaluate, first_policy, with_rest
from rltui.rl.routes import moves_to_exit

SLICE_SECONDS = 0.05


class Worth(NamedTuple):
    values: Floats
    """NaN where a square has none."""
    causes: Ints
    """For each state, a `Cause`."""


class Solution(NamedTuple):
    values: Floats
    causes: Ints
    best: Bools
    """Every best move. A square with no value has none."""
    policy: Ints


def true_values(world: World) -> Work[Worth]:
    """The best values alone, which is quicker."""
    values, causes, _ = yield from _in_slices(_best_values(_seeking_most(world)))
    return _worth(world, values, causes)


def true_solution(world: World, at_random: bool = False) -> Work[Solution]:
    """For a random walker, the best moves are those that look best by its values."""
    return _in_slices(_solution(world, at_random))


def with_values_only(world: World, causes: Ints) -> World:
    """The world without its rooms of endless rewards."""
    endless = (causes == Cause.NO_EXIT) | (causes == Cause.NEVER_LEAVES)
    return without(world, endless) if endless.any() else world


def _solution(world: World, at_random: bool) -> Work[Solution]:
    seeking, policy, walker = _seeking_most(world), None, None
    if at_random:
        values, causes, walker = _random_values(seeking)
    else:
        values, causes, policy = yield from _best_values(seeking)
    best, policy = yield from best_of(with_values_only(seeking, causes), values, policy, walker)
    return Solution(*_worth(world, values, causes), best & (causes == Cause.NONE), policy)


def _seeking_most(world: World) -> World:
    sign = world.sign
    return replace(world, payout=sign * world.payout, reward=sign * world.reward, sign=1)


def _worth(world: World, values: Floats, causes: Ints) -> Worth:
    return Worth(np.where(causes, np.nan, world.sign * values + 0.0), causes)


def _best_values(world: World) -> Work[tuple[Floats, Ints, Ints | None]]:
    causes = np.zeros(world.size, dtype=np.intp)
    worth_sweeping = world.size > DENSE_UP_TO and world.gamma <= 0.999
    if worth_sweeping and (values := by_sweeps(world)) is not None:
        return values, causes, None
    anything = np.ones((4, world.size), dtype=bool)
    while True:
        values, policy = yield from climb(world, first_policy(world), with_rest(world), anything)
        if not np.isnan(values).any():
            return values, np.where(swinging(world), Cause.SWINGS, causes), policy
        causes = np.where(causes, causes, causes_in_rooms_of(world, np.isnan(values)))
        world = with_values_only(world, causes)


def _random_values(world: World) -> tuple[Floats, Ints, Floats]:
    """Also the chances of the walker's moves."""
    walker, causes = np.full((4, world.size), 0.25), np.zeros(world.size, dtype=np.intp)
    if world.gamma < 1 or not (shut_in := moves_to_exit(world) < 0)[:-1].any():
        return evaluate(world, walker), causes, walker
    # Shut in a room, it comes to spend equal time on every square. If their rewards cancel, the
    # values exist and average 0: hold one square still, and shift them all afterwards.
    room, reward = rooms(world), world.reward.mean(axis=0)
    drifts = abs(room_means(room, reward)) > ROUNDING * room_means(
        room, abs(world.payout).max(axis=0)
    )
    causes[shut_in & drifts] = Cause.NO_EXIT
    walker[:, shut_in & (room == np.arange(world.size))] = 0
    values = evaluate(with_values_only(world, causes), walker)
    return values - shut_in * room_means(room, values), causes, walker


def _in_slices(work: Work[T]) -> Work[T]:
    """Run work whose steps are too long for the screen's thread, yet can be given up between."""

    def one_slice() -> list[T]:
        due = time.monotonic() + SLICE_SECONDS
        try:
            while time.monotonic() < due:
                next(work)
        except StopIteration as stop:
            return [stop.value]
        return []

    while not (result := (yield from in_background(one_slice))):
        pass
    return result[0]
