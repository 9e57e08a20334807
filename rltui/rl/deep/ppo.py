"""PPO: an actor chooses, a critic judges, and a leash keeps each change small."""

from typing import Any

import torch
from torch import Tensor, nn

from rltui.rl.deep.dials import ACTIONS, SENSES, Dials
from rltui.rl.deep.games import Games, Moves, Update, of_actions, only, start_undecided

MOVES = 16  # in each game, between updates
LAMBDA = 0.9  # 0 trusts the critic after one move, as TD does; 1 waits, as Monte Carlo does
CRITIC_HASTE = 10  # values are larger than preferences, so the critic has further to go


def new_net(hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(SENSES, hidden),
        nn.Tanh(),
        nn.Linear(hidden, hidden),
        nn.Tanh(),
        nn.Linear(hidden, outputs),
    )


class PPO:
    def __init__(self, dials: Dials) -> None:
        self.dials = dials
        self.net = new_net(dials.hidden, ACTIONS)  # the actor: a preference for each action
        start_undecided(self.net)
        self.critic = new_net(dials.hidden, 1)  # the state's value
        actor = {"params": self.net.parameters(), "lr": dials.learning_rate}
        critic = {"params": self.critic.parameters(), "lr": dials.learning_rate * CRITIC_HASTE}
        self.adam = torch.optim.Adam([actor, critic], fused=True)

    def update(self, games: Games) -> Update:
        with torch.no_grad():
            played = self.play(games)
            advantages = self.advantages(played)[played.real]
            moves = only(played, played.real)
            values = self.values(moves.states)
            targets = values + advantages
            advantages = (advantages - advantages.mean()) / (advantages.std() + 0.001)
            old_chances = self.chances(moves)

        leash = self.dials.leash
        for _ in range(self.dials.epochs):
            ratios = self.chances(moves) / old_chances
            leashed = ratios.clamp(1 - leash, 1 + leash)
            # Past the end of the leash, there is nothing more to gain.
            gain = torch.min(ratios * advantages, leashed * advantages).mean()
            critic_loss = nn.functional.mse_loss(self.values(moves.states), targets)
            loss: Any = critic_loss - gain
            self.adam.zero_grad()
            loss.backward()
            self.adam.step()
        return Update(moves, targets, values)

    def play(self, games: Games) -> Moves:
        played = []
        for _ in range(MOVES):
            chances = self.net(games.states).softmax(1)
            actions = torch.multinomial(chances, 1).squeeze(1)
            played.append(games.step(actions))
        return games.stacked(played)

    def advantages(self, played: Moves) -> Tensor:
        """A move's TD error, plus a fading share of those that follow it."""
        gamma = self.dials.gamma
        ahead = torch.where(played.terminated, 0, self.values(played.next_states))
        advantages = played.rewards + gamma * ahead - self.values(played.states)
        fading = torch.where(played.ended, 0, gamma * LAMBDA)
        for moment in reversed(range(MOVES - 1)):
            advantages[moment] += fading[moment] * advantages[moment + 1]
        return advantages

    def values(self, states: Tensor) -> Tensor:
        values: Tensor = self.critic(states).squeeze(-1)
        return values

    def chances(self, moves: Moves) -> Tensor:
        """The actor's chance of the action that was taken, for each move."""
        return of_actions(self.net(moves.states).softmax(1), moves.actions)
