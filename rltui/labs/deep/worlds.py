"""The two worlds, and what the lab must know of each."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium import Env
from gymnasium.envs.classic_control.cartpole import CartPoleEnv, CartPoleVectorEnv
from gymnasium.vector import VectorEnv
from gymnasium.wrappers import TimeLimit

from rltui.common.language import phrase
from rltui.worlds import flap
from rltui.worlds.flap import Seen

WorldName = Literal["cartpole", "flap"]
MOST_BALANCED = 500
"""As in CartPole-v1."""


class Sense(NamedTuple):
    """One of the four numbers that an agent sees. It mostly lies within `spread` of `middle`."""

    label: str
    middle: float
    spread: float


class World(NamedTuple):
    name: WorldName
    one: Callable[[], Env[Any, Any]]
    many: Callable[[int], VectorEnv[Any, Any, Any]]
    senses: tuple[Sense, ...]
    actions: tuple[str, str]
    """Phrases."""
    scored: str
    """A phrase for what a score counts."""
    perfect: int
    """A game is cut short at this score."""
    moves_a_point: int
    pass_mark: int
    """The world counts as solved when a test's mean score reaches this."""
    shove: tuple[int, float]
    """Which of the environment's own numbers a shove changes, and by how much."""
    idle: int | None
    """The action when no key is pressed. If there is none, the two take turns and cancel out."""
    knack: Callable[[Seen], int]
    """A rule of thumb, for showing how to play by hand."""
    lapses: float
    """How often a beginner fails to follow it."""

    @property
    def middle(self) -> Seen:
        return np.array([sense.middle for sense in self.senses], dtype=np.float32)

    @property
    def spread(self) -> Seen:
        return np.array([sense.spread for sense in self.senses], dtype=np.float32)


def _cartpole() -> Env[Any, Any]:
    return TimeLimit(CartPoleEnv(), MOST_BALANCED)


def _follow_the_lean(seen: Seen) -> int:
    return int(seen[2] + 0.1 * seen[3] > 0)


def _flap_when_low(seen: Seen) -> int:
    return int(seen[3] > 0.06)


CARTPOLE = World(
    "cartpole",
    _cartpole,
    CartPoleVectorEnv,
    (
        Sense(phrase("place"), 0, 1.2),
        Sense(phrase("speed"), 0, 0.8),
        Sense(phrase("lean"), 0, 0.12),
        Sense(phrase("spin"), 0, 0.8),
    ),
    (phrase("left"), phrase("right")),
    phrase("moves balanced"),
    perfect=MOST_BALANCED,
    moves_a_point=1,
    pass_mark=495,
    shove=(3, 0.7),
    idle=None,
    knack=_follow_the_lean,
    lapses=0.65,
)
FLAP = World(
    "flap",
    flap.FlapEnv,
    flap.FlapVectorEnv,
    (
        Sense(phrase("height"), 0.5, 0.5),
        Sense(phrase("climb"), 0, 0.06),
        Sense(phrase("gate ahead"), flap.SPACING / 2, flap.SPACING / 2),
        Sense(phrase("gap above"), 0, 0.3),
    ),
    (phrase("glide"), phrase("flap")),
    phrase("gates cleared"),
    perfect=flap.MOST_GATES,
    moves_a_point=flap.SPACING,
    pass_mark=90,
    shove=(0, 0.1),
    idle=flap.GLIDE,
    knack=_flap_when_low,
    lapses=0.3,
)
WORLDS = {world.name: world for world in (CARTPOLE, FLAP)}
