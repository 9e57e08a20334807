"""What the lab and its pupil, in the trainer's process, say to each other."""

from typing import Literal, NamedTuple

from rltui.labs.deep.brains import Brain
from rltui.labs.deep.settings import DeepSettings
from rltui.rl.arrays import Floats
from rltui.worlds.flap import Seen

Ending = Literal["solved", "out of moves", "blew up"]
TESTED_GAMES = 100
SAMPLES = 5
TESTS = 12
"""About this many are held before a world is solved."""


class Build(NamedTuple):
    settings: DeepSettings
    seed: int


class Train(NamedTuple):
    """Take whole updates, until so many moves have been made in all."""

    until: int


class OneUpdate(NamedTuple):
    """Take one update, and give its numbers."""


class Export(NamedTuple):
    """Give the best policy as the bytes of a `.pt2` file."""


class Test(NamedTuple):
    moves: int
    tries: int
    score: float
    """The mean of fresh games, played with no exploring and no learning."""
    practice: float
    """The mean of the training games that have ended since the last test. NaN if none has."""
    largest_q: float
    """The most that any move since the last test was expected to be worth."""


class Sample(NamedTuple):
    """One of the moves that an update learned from."""

    seen: Seen
    action: int
    reward: float
    next_seen: Seen
    terminated: bool
    target: float
    """Q-learning's target, REINFORCE's return, or what PPO's critic makes of the outcome."""
    expected: float
    """The move's Q, REINFORCE's baseline, or the critic's value of the state."""
    before: Floats
    """For each action: its Q, or its chance if the learner has no Q."""
    after: Floats

    @property
    def surprise(self) -> float:
        """The TD error, or the advantage."""
        return self.target - self.expected


class Workings(NamedTuple):
    """One update, with its numbers."""

    samples: list[Sample]
    """A few, from the best surprise to the worst."""
    moves: int
    """How many it learned from."""
    mean_surprise: float
    brain_before: Brain


class Standing(NamedTuple):
    """How training stands."""

    moves: int
    tries: int
    updates: int
    brain: Brain
    """The latest, until training ends. Then it is the one that tested best."""
    tests: tuple[Test, ...]
    ending: Ending | None
    score: float | None
    """Once training has ended: `brain`'s mean in games that played no part in choosing it."""
    workings: Workings | None
