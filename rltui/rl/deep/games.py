"""What every learner here plays: several games side by side, since a net likes batches."""

from typing import NamedTuple, Protocol

from torch import Tensor, nn


class Moves(NamedTuple):
    """Each field has an entry for each move."""

    states: Tensor  # four numbers, each scaled to lie between about −1 and 1
    actions: Tensor
    rewards: Tensor
    next_states: Tensor
    terminated: Tensor  # the game was lost, so nothing lies ahead
    ended: Tensor  # it was lost, or its time ran out
    real: Tensor  # False if the game had already ended, so that there is nothing to learn


class Games(Protocol):
    states: Tensor

    def step(self, actions: Tensor | list[int]) -> Moves:
        """Make one move in every game. One that has just ended starts again instead."""

    def stacked(self, played: list[Moves]) -> Moves:
        """As tables, with a row for each moment and a column for each game."""

    def give_one_try_each(self) -> None:
        """Start every game afresh. As each ends, it sits out."""

    def all_ended(self) -> bool: ...


class Update(NamedTuple):
    """What a learner has just learned from, for the screen to show."""

    moves: Moves
    targets: Tensor | list[float]  # what each move turned out to be worth
    expected: Tensor | list[float]  # what the learner had expected


def only(moves: Moves, wanted: Tensor) -> Moves:
    """Just the moves that are wanted."""
    return Moves._make(column[wanted] for column in moves)


def start_undecided(net: nn.Sequential) -> None:
    """With its last layer at 0, a net begins by giving every action the same chance."""
    for weights in net[-1].parameters():
        nn.init.zeros_(weights)


def of_actions(outputs: Tensor, actions: Tensor) -> Tensor:
    """From each row of outputs, the one for the action that was taken."""
    return outputs.gather(1, actions.unsqueeze(1)).squeeze(1)
