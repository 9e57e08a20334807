"""The learners, and how each is run."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rltui.common.language import phrase

LearnerName = Literal["table", "dqn", "reinforce", "ppo"]


class Learner(NamedTuple):
    code: str
    """Its class in `rltui.rl`."""
    label: str
    dials: tuple[str, ...]
    """The settings that only some learners have."""
    games: int
    """How many it plays side by side."""
    usual_moves: Mapping[str, int]
    """By world: about how many it takes to solve it. Tests and watching are paced by this."""
    learns_q: bool
    """Whether its outputs are Q-values. If not, they are preferences."""


NET = ("learning_rate", "hidden")
LEARNERS = {
    "table": Learner(
        "deep.table.Table",
        phrase("table"),
        ("bins",),
        games=16,
        usual_moves={"cartpole": 200_000, "flap": 200_000},
        learns_q=True,
    ),
    "dqn": Learner(
        "deep.dqn.DQN",
        "DQN",
        (*NET, "replay", "target_net"),
        games=8,
        usual_moves={"cartpole": 9_000, "flap": 16_000},
        learns_q=True,
    ),
    "reinforce": Learner(
        "deep.reinforce.Reinforce",
        "REINFORCE",
        (*NET, "baseline"),
        games=16,
        usual_moves={"cartpole": 24_000, "flap": 120_000},
        learns_q=False,
    ),
    "ppo": Learner(
        "deep.ppo.PPO",
        "PPO",
        (*NET, "leash", "epochs"),
        games=32,
        usual_moves={"cartpole": 14_000, "flap": 11_000},
        learns_q=False,
    ),
}
