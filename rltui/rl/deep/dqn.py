"""DQN: Q-learning, with a net in place of the table."""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from rltui.rl.deep.dials import ACTIONS, SENSES, Dials
from rltui.rl.deep.games import Games, Moves, Update, of_actions, only

MEMORY = 100_000  # moves
BATCH = 128
COPY_EVERY = 50  # updates
EXPLORING = 1500  # updates, while ε falls from 1
LEAST_EPSILON = 0.05


def new_net(hidden: int) -> nn.Sequential:
    """A state goes in, and a Q comes out for each action."""
    return nn.Sequential(
        nn.Linear(SENSES, hidden),
        nn.ReLU(),
        nn.Linear(hidden, hidden),
        nn.ReLU(),
        nn.Linear(hidden, ACTIONS),
    )


class DQN:
    def __init__(self, dials: Dials) -> None:
        self.dials = dials
        self.net = new_net(dials.hidden)
        self.target_net = deepcopy(self.net) if dials.target_net else self.net
        self.adam = torch.optim.Adam(self.net.parameters(), dials.learning_rate, fused=True)
        self.memory = Memory()
        self.epsilon = 1.0
        self.updates = 0

    def update(self, games: Games) -> Update:
        moves = games.step(self.act(games.states))
        if self.dials.replay:
            self.memory.add(moves)
            moves = self.memory.sample()

        with torch.no_grad():
            best_next = self.target_net(moves.next_states).amax(1)
            ahead = torch.where(moves.terminated, 0, best_next)
            targets = moves.rewards + self.dials.gamma * ahead
        q = of_actions(self.net(moves.states), moves.actions)
        errors = torch.where(moves.real, targets - q, 0)  # starting again is no move
        loss: Any = errors.square().mean()
        self.adam.zero_grad()
        loss.backward()
        self.adam.step()

        self.updates += 1
        self.epsilon = max(1 - self.updates / EXPLORING, LEAST_EPSILON)
        if self.dials.target_net and self.updates % COPY_EVERY == 0:
            self.target_net.load_state_dict(self.net.state_dict())
        return Update(moves, targets, q.detach())

    def act(self, states: Tensor) -> Tensor:
        """ε-greedy, in each game."""
        with torch.no_grad():
            best = self.net(states).argmax(1)
        exploring = torch.rand(len(states)) < self.epsilon
        return torch.where(exploring, torch.randint_like(best, ACTIONS), best)


class Memory:
    """The replay memory. When it is full, new moves take the place of the oldest."""

    def __init__(self) -> None:
        self.moves = Moves(
            states=torch.zeros(MEMORY, SENSES),
            actions=torch.zeros(MEMORY, dtype=torch.long),
            rewards=torch.zeros(MEMORY),
            next_states=torch.zeros(MEMORY, SENSES),
            terminated=torch.zeros(MEMORY, dtype=torch.bool),
            ended=torch.zeros(MEMORY, dtype=torch.bool),
            real=torch.zeros(MEMORY, dtype=torch.bool),
        )
        self.added = 0

    def add(self, moves: Moves) -> None:
        places = torch.arange(self.added, self.added + len(moves.states)) % MEMORY
        for kept, new in zip(self.moves, moves, strict=True):
            kept[places] = new
        self.added += len(places)

    def sample(self) -> Moves:
        places = torch.randint(min(self.added, MEMORY), (BATCH,))
        return only(self.moves, places)
