"""The algorithms that `qlearn` offers. A new one is a file in `rl/agents/`, and a line here."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal, NamedTuple

from rltui.common.language import phrase
from rltui.rl.agents.tabular import TabularAgent

SHARED_DIALS = ("alpha", "epsilon", "shrink_alpha", "average")


class Learner(NamedTuple):
    code: str
    """Its class, under `rltui.rl`."""
    label: str
    ahead: str = phrase("what lies ahead")
    """A phrase for what its target adds to the reward."""
    dials: tuple[str, ...] = SHARED_DIALS
    """The settings that it heeds."""

    def kind(self) -> type[TabularAgent]:
        found: type[TabularAgent] = resolve_name(f"rltui.rl.{self.code}")
        return found


LEARNERS = {
    "q-learning": Learner("agents.q_learning.QLearning", phrase("Q-learning"), phrase("best next")),
    "sarsa": Learner("agents.sarsa.Sarsa", phrase("SARSA"), phrase("next move")),
    "expected-sarsa": Learner("agents.expected_sarsa.ExpectedSarsa", phrase("Expected SARSA")),
    "double-q": Learner("agents.double_q.DoubleQ", phrase("double Q")),
    "monte-carlo": Learner("agents.monte_carlo.MonteCarlo", phrase("Monte Carlo")),
    "n-step-sarsa": Learner(
        "agents.n_step_sarsa.NStepSarsa", phrase("n-step SARSA"), dials=("n", *SHARED_DIALS)
    ),
    "dyna-q": Learner("agents.dyna_q.DynaQ", phrase("Dyna-Q"), dials=("planning", *SHARED_DIALS)),
}

if TYPE_CHECKING:
    LearnerName = str
else:
    LearnerName = Literal[*LEARNERS]
