"""Agents that learn nothing: they are told what to do."""

from numpy.random import Generator

from rltui.rl.arrays import Bools, Ints
from rltui.rl.choosing import roll_die


class Walker:
    def act(self, state: int) -> int:
        raise NotImplementedError

    def learn(
        self, state: int, action: int, reward: float, next_state: int, terminated: bool
    ) -> None:
        pass

    def end_episode(self) -> None:
        pass


class PolicyFollower(Walker):
    def __init__(self, policy: Ints) -> None:
        self.policy = policy

    def act(self, state: int) -> int:
        """Do what the policy says."""
        return int(self.policy[state])


class RandomChooser(Walker):
    def __init__(self, allowed: Bools, rng: Generator) -> None:
        self.allowed = allowed
        self.rng = rng

    def act(self, state: int) -> int:
        """Roll until the die shows an action that this state allows."""
        while True:
            action = roll_die(len(self.allowed[state]), self.rng)
            if self.allowed[state, action]:
                return action
