"""An MDP as an agent meets it: one move at a time, with the chances out of sight."""

import numpy as np
from numpy.random import Generator

from rltui.rl.arrays import Floats
from rltui.rl.choosing import draw
from rltui.rl.mdp import MDP


class Simulator:
    def __init__(self, mdp: MDP, most_moves: int, rng: Generator) -> None:
        self.mdp = mdp
        self.most_moves = most_moves
        self.rng = rng
        self.moves = self.episodes = 0
        self.outcome = -1  # the last one to come up
        self.first_action = -1
        self.last_return = 0.0
        self.last_length = 0
        self.last_cut_short = False
        self.start_by(mdp.start)
        self.reset()

    def start_by(self, chances: Floats) -> None:
        """Only the states that have a chance are kept: most have none."""
        self.starts = np.flatnonzero(chances)
        self.start_chances = chances[self.starts]

    def reset(self) -> None:
        """Go to the start of an episode."""
        self.state = self.starts[draw(self.start_chances, self.rng)]
        self.length = 0
        self.earned = 0.0
        self.discount = 1.0

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        """Roll for one of the action's outcomes."""
        mdp = self.mdp
        self.outcome = roll_outcome(mdp, self.state, action, self.rng)
        self.state = mdp.next_state[self.outcome]
        reward = mdp.reward[self.outcome]
        terminated = mdp.terminated[self.outcome]

        if self.length == 0:
            self.first_action = action
        self.moves += 1
        self.length += 1
        self.earned += self.discount * reward
        self.discount *= mdp.gamma
        cut_short = self.length >= self.most_moves and not terminated
        return self.state, reward, terminated, cut_short

    def next_episode(self) -> None:
        """Note the score, and begin again."""
        self.episodes += 1
        self.last_return = self.earned
        self.last_length = self.length
        self.last_cut_short = not self.mdp.terminated[self.outcome]
        self.reset()


def as_allowed(mdp: MDP, state: int, action: int) -> int:
    """An action that isn't allowed counts as the first one that is."""
    if mdp.allowed[state, action]:
        return action
    return int(mdp.allowed[state].argmax())


def roll_outcome(mdp: MDP, state: int, action: int, rng: Generator) -> int:
    """Its place in the list of outcomes."""
    action = as_allowed(mdp, state, action)
    first: int = mdp.first[state, action]
    count = mdp.count[state, action]
    if count == 1:
        return first
    if count == 2:  # a coin toss, which is much quicker than a search
        return first + int(rng.random() >= mdp.chance[first])
    return first + draw(mdp.chance[first : first + count], rng)
