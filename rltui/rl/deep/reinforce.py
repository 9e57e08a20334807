"""REINFORCE: play to the end, then do more of whatever was followed by a high return."""

from typing import Any

import torch
from torch import Tensor, nn

from rltui.rl.deep.dials import ACTIONS, SENSES, Dials
from rltui.rl.deep.games import Games, Moves, Update, of_actions, only, start_undecided


def new_net(hidden: int) -> nn.Sequential:
    """A state goes in, and a preference comes out for each action."""
    return nn.Sequential(
        nn.Linear(SENSES, hidden),
        nn.Tanh(),
        nn.Linear(hidden, hidden),
        nn.Tanh(),
        nn.Linear(hidden, ACTIONS),
    )


class Reinforce:
    def __init__(self, dials: Dials) -> None:
        self.dials = dials
        self.net = new_net(dials.hidden)
        start_undecided(self.net)
        self.adam = torch.optim.Adam(self.net.parameters(), dials.learning_rate, fused=True)

    def update(self, games: Games) -> Update:
        with torch.no_grad():
            played = self.play_to_the_end(games)
        returns = self.returns(played)[played.real]
        moves = only(played, played.real)
        baseline = float(returns.mean()) if self.dials.baseline else 0.0

        # Raising the log of a chance raises the chance. The return says how hard to push.
        log_chances = of_actions(self.net(moves.states).log_softmax(1), moves.actions)
        loss: Any = -((returns - baseline) * log_chances).mean()
        self.adam.zero_grad()
        loss.backward()
        self.adam.step()
        return Update(moves, returns, torch.full_like(returns, baseline))

    def play_to_the_end(self, games: Games) -> Moves:
        played = []
        games.give_one_try_each()
        while not games.all_ended():
            chances = self.net(games.states).softmax(1)
            actions = torch.multinomial(chances, 1).squeeze(1)
            played.append(games.step(actions))
        return games.stacked(played)

    def returns(self, played: Moves) -> Tensor:
        """A move's return is its reward, plus γ × the next move's return."""
        returns = torch.where(played.real, played.rewards, 0)
        for moment in reversed(range(len(returns) - 1)):
            returns[moment] += self.dials.gamma * returns[moment + 1]
        return returns
