"""The MDP that a map makes. Its states are the squares that aren't walls, in reading order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rltui.numerics.jobs import frozen
from rltui.numerics.typed import as_typed
from rltui.rl.arrays import Bools, Ints
from rltui.rl.mdp import MDP
from rltui.worlds.maps.layout import Layout
from rltui.worlds.world import Transitions, World, build_mdp

MOVES = ("up", "down", "left", "right")
ARROWS = "↑↓←→"
UP, DOWN, LEFT, RIGHT = range(4)
WAYS = np.array([[UP, LEFT, RIGHT], [DOWN, LEFT, RIGHT], [LEFT, UP, DOWN], [RIGHT, UP, DOWN]])
"""Where each move may go: ahead, or to either side."""


@dataclass(frozen=True, eq=False)
class MapWorld(World):
    """Any move from an exit collects its prize, if it has one left to give, and ends the walk."""

    layout: Layout
    exits: Bools
    """By state."""
    neighbour: Ints
    """By state and direction: where going that way ends up."""
    ways: Ints
    """By move: the direction that each of its outcomes goes in."""

    @cached_property
    def played(self) -> MDP:
        """An episode ends on reaching an exit, so that move brings γ × the prize with it."""
        mdp = self.mdp
        arriving = self.exits[mdp.next_state] & ~mdp.terminated
        prize = mdp.reward[mdp.first[mdp.next_state, 0]]
        return replace(
            mdp,
            reward=frozen(mdp.reward + arriving * mdp.gamma * prize),
            terminated=frozen(mdp.terminated | arriving),
        )

    def direction(self, state: int, move: int, outcome: int) -> int:
        """The way that a move really went."""
        return int(self.ways[move, outcome - self.mdp.first[state, move]])

    def route(self, policy: Ints) -> list[int]:
        """The states that a policy visits if nothing slips, up to an exit or a loop."""
        visited, state = dict[int, None](), self.layout.start
        while state not in visited:
            visited[state] = None
            state = int(self.neighbour[state, policy[state]])
        return list(visited)


def map_world(
    layout: Layout, *, gamma: float, slip: float, step_reward: float, on_entry: bool, sign: int
) -> MapWorld:
    exits = layout.exits[~layout.walls]
    own = np.arange(len(exits))
    neighbour = np.where(exits[:, None], own[:, None], _beside(layout))
    earned = np.where(np.isnan(layout.rewards), step_reward, layout.rewards)[~layout.walls]
    paid = earned[neighbour] * ~exits[:, None] if on_entry else earned[:, None].repeat(4, axis=1)

    # As fractions, so that 1 − 0.7 is 0.3 and moves that should tie do.
    aside = as_typed(slip) / 2
    chances = np.array([1 - 2 * aside, aside, aside], dtype=float)
    ways, chances = WAYS[:, chances > 0], chances[chances > 0]
    each = ways.size
    rows = Transitions(
        state=own.repeat(each),
        action=np.tile(np.arange(4).repeat(len(chances)), len(own)),
        next_state=neighbour[:, ways].ravel(),
        chance=np.tile(chances, 4 * len(own)),
        reward=sign * paid[:, ways].ravel() + 0.0,
        terminated=exits.repeat(each),
    )
    mdp = build_mdp(rows, len(MOVES), 1.0 * (own == layout.start), gamma)
    return MapWorld(mdp, SquareNames(layout), MOVES, sign, layout, exits, neighbour, ways)


def _beside(layout: Layout) -> Ints:
    """At a wall or an edge, that is the same square."""
    padded = np.pad(layout.states, 1, constant_values=-1)
    rows, columns = layout.places.T
    offsets = ((0, 1), (2, 1), (1, 0), (1, 2))
    beside = np.stack([padded[rows + down, columns + across] for down, across in offsets], axis=1)
    return np.where(beside < 0, np.arange(len(rows))[:, None], beside)


class SquareNames(Sequence[str]):
    """Made as they are asked for, since a big map has 40,000."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def __len__(self) -> int:
        return len(self._layout.places)

    def __getitem__(self, state: Any) -> Any:
        return self._layout.name(state)
