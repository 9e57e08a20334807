"""A grid world as a Markov decision process, and the Bellman update. Arrays are (move, state)."""

from dataclasses import dataclass

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints

MOVES = ("up", "down", "left", "right")
UP, DOWN, LEFT, RIGHT = range(4)
SIDEWAYS = np.array([[LEFT, RIGHT], [LEFT, RIGHT], [UP, DOWN], [UP, DOWN]])


@dataclass(frozen=True, eq=False)
class World:
    """The last state is the end: every exit leads there, and nothing happens in it."""

    neighbour: Ints
    """Where going in each direction leads. At a wall or an edge, that is the same square."""
    chances: Floats
    """(move chosen, direction gone)."""
    payout: Floats
    """The reward for going in each direction."""
    reward: Floats
    """The reward to expect from choosing each move."""
    exits: Bools
    gamma: float
    sign: int
    """+1 to seek the most reward, −1 to seek the least."""

    @property
    def size(self) -> int:
        return len(self.exits)


def action_values(world: World, values: Floats) -> Floats:
    """Q(s, a) = reward + γ × the average value of where move a may lead."""
    around = values.take(world.neighbour, mode="wrap")
    q = (world.gamma * world.chances) @ around
    q += world.reward
    return q


def sweep(world: World, values: Floats) -> Floats:
    """The Bellman update for every square at once: V(s) = the best Q(s, a)."""
    q = action_values(world, values)
    best: Floats = q.max(axis=0) if world.sign > 0 else q.min(axis=0)
    return best


def random_sweep(world: World, values: Floats) -> Floats:
    """The same for a walker who moves at random: V(s) = the average Q(s, a)."""
    average: Floats = action_values(world, values).mean(axis=0)
    return average


def best_moves(q: Floats, sign: int, rounding: float = 1e-10) -> Bools:
    """Mark each square's best move: all of them, where they differ only by rounding."""
    merit = q if sign > 0 else -q
    best = merit.max(axis=0)
    size = np.maximum(best, -merit.min(axis=0))
    marked: Bools = merit >= best - rounding * size - 1e-14 * size.max()
    return marked


def go(world: World, state: Ints, move: Ints, roll: Floats) -> tuple[Ints, Ints, Floats]:
    """Really move, slips and all: the direction gone, the square reached and the reward."""
    straight = world.chances[0, 0]
    side = (roll >= (1 + straight) / 2).astype(np.intp)
    direction = np.where(roll < straight, move, SIDEWAYS[move, side])
    return direction, world.neighbour[direction, state], world.payout[direction, state]


def build_world(
    walls: Bools,
    exits: Bools,
    rewards: Floats,
    *,
    gamma: float,
    slip: float,
    on_entry: bool,
    sign: int,
) -> World:
    """States are the squares that aren't walls, in reading order."""
    rows, columns = np.nonzero(~walls)
    own = np.arange(len(rows))
    end = len(own)
    numbered = np.full((walls.shape[0] + 2, walls.shape[1] + 2), -1)
    numbered[rows + 1, columns + 1] = own
    offsets = ((0, 1), (2, 1), (1, 0), (1, 2))
    beside = np.array([numbered[rows + down, columns + across] for down, across in offsets])

    is_exit = np.append(exits[~walls], False)
    neighbour = np.full((4, end + 1), end)
    neighbour[:, :end] = np.where(beside < 0, own, beside)
    neighbour[:, is_exit] = end

    chances = (1 - slip) * np.eye(4)
    chances[np.arange(4)[:, None], SIDEWAYS] = slip / 2
    earned = np.append(rewards[~walls], 0.0)
    payout = earned[neighbour] if on_entry else np.tile(earned, (4, 1))
    expected = chances @ payout if on_entry else payout
    return World(neighbour, chances, payout, expected, is_exit, gamma, sign)
