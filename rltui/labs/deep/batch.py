"""`rl.deep.games.Games`, on one of Gymnasium's vector environments. It also keeps count."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from rltui.labs.deep.worlds import World
from rltui.rl.arrays import Bools, Floats
from rltui.rl.deep.games import Moves


class OutOfMovesError(Exception):
    """Another move in each game would pass the limit."""


class Batch:
    states: Tensor
    _playing: Bools
    _earned: Floats

    def __init__(self, world: World, games: int, seed: int, most_moves: int) -> None:
        self._envs, self._most_moves = world.many(games), most_moves
        self._middle, self._spread = world.middle, world.spread
        self._one_try_each = False
        self.moves = self.tries = 0
        self.scores: list[float] = []
        """Of the games that have ended since it was last emptied."""
        self._start(seed)

    def step(self, actions: Tensor | list[int]) -> Moves:
        states, real, actions = self.states, self._playing, torch.as_tensor(actions)
        moves = self.moves + int(np.count_nonzero(real))
        if moves > self._most_moves:
            raise OutOfMovesError
        seen, rewards, terminated, cut_short, _ = self._envs.step(actions.numpy())
        self.states, self.moves, ended = self._scaled(seen), moves, (terminated | cut_short) & real
        self._playing = real & ~ended if self._one_try_each else ~ended
        self._earned += np.maximum(rewards, 0)
        if count := int(np.count_nonzero(ended)):
            self.tries += count
            self.scores += self._earned[ended].tolist()
            self._earned[ended] = 0
        flags = map(torch.from_numpy, (terminated, ended, real))
        return Moves(states, actions, torch.from_numpy(rewards), self.states, *flags)

    def stacked(self, played: list[Moves]) -> Moves:
        return Moves._make(map(torch.stack, zip(*played, strict=True)))

    def give_one_try_each(self) -> None:
        self._one_try_each = True
        self._start(None)

    def all_ended(self) -> bool:
        return not self._playing.any()

    def _start(self, seed: int | None) -> None:
        self.states = self._scaled(self._envs.reset(seed=seed)[0])
        self._playing = np.ones(self._envs.num_envs, dtype=bool)
        self._earned = np.zeros(self._envs.num_envs)

    def _scaled(self, seen: Any) -> Tensor:
        return torch.from_numpy((seen - self._middle) / self._spread)
