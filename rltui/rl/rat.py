"""A rat in a Skinner box. Arrays have one entry per rat."""

import numpy as np

from rltui.rl.arrays import Bools, Floats, Ints
from rltui.rl.bandit import softmax

HUNGRY, FED = 0, 1
PRESS, WAIT = 0, 1
EFFORT = -0.2
TEMPERATURE = 0.1


def consequence(lever: str, state: Ints, action: Ints) -> tuple[Floats, Bools]:
    """The box's answer: a reward, and whether the rat ate."""
    pressed = action == PRESS
    ate = pressed & (state == HUNGRY) & (lever == "food")
    if lever == "shock":
        return np.where(pressed, -1.0, 0.0), ate
    if lever == "quiet":  # a buzzer sounds unless the rat presses
        return np.where(pressed, 0.0, -1.0), ate
    return np.where(ate, 1.0, np.where(pressed, EFFORT, 0.0)), ate


def next_state(state: Ints, ate: Bools, roll: Floats) -> Ints:
    """Eating makes a rat fed. A fed rat gets hungry again half the time."""
    return np.where(ate | ((state == FED) & (roll < 0.5)), FED, HUNGRY)


def urges(worth: Floats) -> Floats:
    """The chances of pressing and of waiting: the better an action has been, the likelier."""
    return softmax(worth, TEMPERATURE)


def learn(worth: Floats, reward: Floats, rate: float) -> Floats:
    """Move what the action seems worth a little way toward what it just brought."""
    return worth + rate * (reward - worth)
