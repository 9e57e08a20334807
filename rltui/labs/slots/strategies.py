"""The agents that come with the casino. A new one is a file in `rl/agents/`, and a line here."""

from typing import NamedTuple

from rltui.common.language import phrase
from rltui.labs.slots import working
from rltui.labs.slots.working import Working
from rltui.rl.agents.bandit import Bandit
from rltui.rl.agents.blind import Blind
from rltui.rl.agents.epsilon_greedy import EpsilonGreedy
from rltui.rl.agents.gradient import Gradient
from rltui.rl.agents.greedy import Greedy
from rltui.rl.agents.softmax import Softmax
from rltui.rl.agents.thompson import GaussianThompson, Thompson
from rltui.rl.agents.ucb import UCB


class Dial(NamedTuple):
    """An agent's one number."""

    name: str
    """Among its `Dials`."""
    symbol: str
    default: float
    low: float
    high: float
    stops: tuple[float, ...]
    label: str
    help: str
    chance: bool = False


ANY_AGENT = ("try_each_first",)
BY_ESTIMATES = ("initial", "step_size", *ANY_AGENT)


class Strategy(NamedTuple):
    label: str
    agent: type[Bandit]
    working: Working = Working()
    dial: Dial | None = None
    options: tuple[str, ...] = BY_ESTIMATES
    """The settings that it uses, and so may have of its own."""
    for_bell_curves: type[Bandit] | None = None
    """If they call for another agent."""


EPSILON = Dial(
    "epsilon",
    "ε",
    0.2,
    0,
    1,
    (0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1),
    chance=True,
    label=phrase("chance ε"),
    help=phrase("How often it pulls at random."),
)
TAU = Dial(
    "tau",
    "τ",
    0.7,
    5e-324,
    1e300,
    (0.05, 0.1, 0.2, 0.4, 0.7, 1.12, 1.5, 2, 3, 5, 10),
    label=phrase("temperature τ"),
    help=phrase("The hotter, the more it explores."),
)
C = Dial(
    "c",
    "c",
    1.4,
    0,
    1e6,
    (0, 0.2, 0.5, 1, 1.4, 2, 3, 5, 10),
    label=phrase("bonus c"),
    help=phrase("How much doubt counts."),
)
ALPHA = Dial(
    "alpha",
    "α",
    0.1,
    0,
    1000,
    (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1, 2, 4),
    label=phrase("push α"),
    help=phrase("How hard a payout pushes preferences."),
)

STRATEGIES = {
    "random": Strategy(phrase("random"), Blind, working.Blindly(), None, ANY_AGENT),
    "greedy": Strategy(phrase("greedy"), Greedy, working.ByEstimate()),
    "epsilon": Strategy(phrase("ε-greedy"), EpsilonGreedy, working.ByRoll(), EPSILON),
    "softmax": Strategy(phrase("softmax"), Softmax, working.ByLot(), TAU),
    "ucb": Strategy(phrase("UCB"), UCB, working.ByBound(), C, ("step_size", *ANY_AGENT)),
    "thompson": Strategy(
        phrase("Thompson"), Thompson, working.ByGuess(), None, ANY_AGENT, GaussianThompson
    ),
    "gradient": Strategy(
        phrase("gradient"), Gradient, working.ByPreference(), ALPHA, ("baseline", *ANY_AGENT)
    ),
}
OWN_CODE = Strategy("", Bandit, working.AsTold())
"""For the learner's file, which does the choosing. The agent only keeps the estimates."""
