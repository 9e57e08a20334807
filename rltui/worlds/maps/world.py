"""The MDP that a map makes. Its states are the squares that aren't walls, in reading order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rltui.common.language import tr
from rltui.numerics.jobs import frozen
from rltui.numerics.typed import as_typed
from rltui.rl.arrays import Bools, Ints
from rltui.rl.mdp import MDP
from rltui.worlds.maps.layout import Layout
from rltui.worlds.maps.moves import DOWN, LEFT, RIGHT, UP, Moves, moves_on, rewards_of
from rltui.worlds.world import World

MOVES = ("up", "down", "left", "right")
ARROWS = "↑↓←→"
WAYS = np.array([[UP, LEFT, RIGHT], [DOWN, LEFT, RIGHT], [LEFT, UP, DOWN], [RIGHT, UP, DOWN]])
"""Where each move may go: ahead, or to either side."""


@dataclass(frozen=True, eq=False)
class MapWorld(World):
    """Any move from an exit collects its prize, if it has one left to give, and ends the walk."""

    layout: Layout
    exits: Bools
    """By state."""
    standing: Bools
    """By state: False for a back-to-start square. No move leads to one and no episode begins on
    one, so it has no value to show or to measure. In the MDP it is an end that is worth 0."""
    neighbour: Ints
    """By state and direction: where going that way ends up, once all its `events` are over."""
    ways: Ints
    """By move: the direction that each of its outcomes goes in."""
    moves: Moves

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
        """The way that the walker stepped, slips and all. Nothing slips on a teleport pad."""
        if self.layout.landing[state] >= 0:
            return move
        return int(self.ways[move, outcome - self.mdp.first[state, move]])

    def events(self, state: int, direction: int) -> list[str]:
        """A word or two for each thing that befalls a step that way, in order: most have none.

        Show them beside where it ends up. Even with `reward_on = "state"`, a step that bumps or is
        sent back may pay another reward than the square's other steps do.
        """
        happened = {
            tr("teleported"): self.layout.landing[state] >= 0,
            tr("bumps"): self.moves.bumped[state, direction],
            tr("blown"): self.moves.blown[state, direction],
            tr("sent back"): self.standing[state]
            and not self.standing[self.moves.entered[state, direction]],
        }
        return [words for words, did in happened.items() if did]

    def route(self, policy: Ints) -> list[int]:
        """The states that a policy visits if nothing slips, up to an exit or a loop."""
        visited, state = dict[int, None](), self.layout.start
        while state not in visited:
            visited[state] = None
            state = int(self.neighbour[state, policy[state]])
        return list(visited)


def map_world(
    layout: Layout,
    *,
    gamma: float,
    slip: float,
    step_reward: float,
    bump_reward: float,
    on_entry: bool,
    sign: int,
) -> MapWorld:
    exits, standing = layout.exits[layout.open], ~layout.sends_back[layout.open]
    moves, own = moves_on(layout), np.arange(len(exits))
    neighbour = np.where(standing, own, layout.start)[moves.entered]
    paid = rewards_of(
        layout, moves, step_reward=step_reward, bump_reward=bump_reward, on_entry=on_entry
    )

    # As fractions, so that 1 − 0.7 is 0.3 and moves that should tie do.
    aside = as_typed(slip) / 2
    chances = np.array([1 - 2 * aside, aside, aside], dtype=float)
    ways, chances = WAYS[:, chances > 0], chances[chances > 0]
    # Every move has as many outcomes, and they come in order, so there is nothing to sort.
    mdp = MDP(
        allowed=frozen(np.ones(neighbour.shape, dtype=bool)),
        first=frozen(np.arange(0, len(own) * ways.size, len(chances)).reshape(neighbour.shape)),
        count=frozen(np.full(neighbour.shape, len(chances))),
        chance=frozen(np.tile(chances, neighbour.size)),
        next_state=frozen(neighbour.take(ways.ravel(), axis=1).ravel()),
        reward=frozen((sign * paid + 0.0).take(ways.ravel(), axis=1).ravel()),
        terminated=frozen((exits | ~standing).repeat(ways.size)),
        start=frozen(1.0 * (own == layout.start)),
        gamma=float(gamma),
    )
    names = SquareNames(layout)
    return MapWorld(mdp, names, MOVES, sign, layout, exits, standing, neighbour, ways, moves)


class SquareNames(Sequence[str]):
    """Made as they are asked for, since a big map has 40,000."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def __len__(self) -> int:
        return len(self._layout.places)

    def __getitem__(self, state: Any) -> Any:
        return self._layout.name(state)
