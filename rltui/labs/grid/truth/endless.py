"""With γ = 1, which squares have no value.

Every move between floor squares can be walked back, so the floor falls into rooms, and rewards
that add up without end from one square do so from its whole room.
"""

from dataclasses import replace
from enum import IntEnum

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.oldmdp import World, sweep
from rltui.rl.routes import moves_to_exit

MOST_SWEEPS = 5000
MOST_UPDATES = 3 * 10**7


class Cause(IntEnum):
    """Why a square has no value."""

    NONE = 0
    NO_EXIT = 1
    NEVER_LEAVES = 2
    SWINGS = 3


def rooms(world: World) -> Ints:
    """For each state, the first state of its room. An exit is a room of its own."""
    beside = np.where(world.exits[world.neighbour], world.size - 1, world.neighbour).T.tolist()
    room = [-1] * (world.size - 1) + [world.size - 1]
    for first in range(world.size):
        if room[first] < 0:
            room[first], inside = first, [first]
            for state in inside:
                for other in beside[state]:
                    if room[other] < 0:
                        room[other] = first
                        inside.append(other)
    return np.array(room)


def causes_in_rooms_of(world: World, endless: Bools) -> Ints:
    room = rooms(world)
    cause = np.where(moves_to_exit(world) < 0, Cause.NO_EXIT, Cause.NEVER_LEAVES)
    return np.where(np.isin(room, room[endless]), cause, Cause.NONE)


def without(world: World, squares: Bools) -> World:
    """The same world, where these squares end the walk and pay nothing."""
    return replace(
        world,
        neighbour=np.where(squares, world.size - 1, world.neighbour),
        payout=np.where(squares, 0.0, world.payout),
        reward=np.where(squares, 0.0, world.reward),
    )


def room_means(room: Ints, numbers: Floats) -> Floats:
    means: Floats = np.bincount(room, numbers)[room] / np.bincount(room)[room]
    return means


def floor_rewards(world: World) -> Floats:
    """What each way of going from floor to floor pays."""
    onward = world.neighbour
    paid: Floats = world.payout[(onward < world.size - 1) & ~world.exits[onward]]
    return paid


def swinging(world: World) -> Bools:
    """Squares whose sweeps go round in a cycle, because of a loop of gains and losses."""
    still = np.zeros(world.size, dtype=bool)
    on_floor = floor_rewards(world)
    if world.gamma < 1 or not on_floor.min(initial=0) < 0 < on_floor.max(initial=0):
        return still
    values = landmark = np.zeros(world.size)
    moved, scale = still, abs(on_floor).max()
    for count in range(1, min(MOST_SWEEPS, MOST_UPDATES // world.size)):
        old, values = values, sweep(world, values)
        moving = abs(values - old) > 1e-6 * scale
        if not moving.any():
            break
        moved = moved | moving
        if abs(values - landmark).max() < 1e-11 * scale:
            return np.asarray(moved)
        if count.bit_count() == 1:
            landmark, moved = values, still
    return still
