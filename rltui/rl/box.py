"""A Skinner box, as an environment. It never ends, so it is all one episode."""

from numpy.random import Generator

HUNGRY, FED = 0, 1
PRESS, WAIT = 0, 1
GETS_HUNGRY = 0.5


class SkinnerBox:
    def __init__(self, lever: str, rng: Generator) -> None:
        self.lever = lever
        self.rng = rng
        self.state = HUNGRY
        self.moves = self.episodes = 0
        self.last_action = WAIT

    def step(self, action: int) -> tuple[int, float, bool, bool]:
        """Eating makes a rat fed. Half the time, a fed rat gets hungry."""
        reward = reward_for(self.lever, self.state, action)
        roll = self.rng.random()
        if eats(self.lever, self.state, action):
            self.state = FED
        elif roll < GETS_HUNGRY:
            self.state = HUNGRY
        self.moves += 1
        self.last_action = action
        return self.state, reward, False, False

    def next_episode(self) -> None:
        """There is none."""


def reward_for(lever: str, state: int, action: int) -> float:
    if action == WAIT:
        return -1.0 if lever == "quiet" else 0.0  # −1 is the buzzer
    if eats(lever, state, action):
        return 1.0
    if lever == "shock":
        return -1.0
    if lever == "quiet":
        return 0.0
    return -0.2  # wasted effort


def eats(lever: str, state: int, action: int) -> bool:
    return lever == "food" and state == HUNGRY and action == PRESS
