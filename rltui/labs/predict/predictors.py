"""The algorithms that `predict` offers, from the shortest wait to the longest."""

from typing import Literal, NamedTuple

from rltui.common.language import phrase
from rltui.rl.agents.monte_carlo_prediction import MonteCarloPrediction
from rltui.rl.agents.n_step_prediction import NStepPrediction
from rltui.rl.agents.predictor import Predictor
from rltui.rl.agents.td_prediction import TDPrediction

PredictorName = Literal["td", "n-step", "monte-carlo"]


class Method(NamedTuple):
    kind: type[Predictor]
    label: str
    alpha: str
    """The setting that holds its step size."""

    @property
    def code(self) -> str:
        return f"{self.kind.__module__.removeprefix('rltui.rl.')}.{self.kind.__name__}"


PREDICTORS: dict[str, Method] = {
    "td": Method(TDPrediction, phrase("TD(0)"), "td_alpha"),
    "n-step": Method(NStepPrediction, phrase("n-step TD"), "n_step_alpha"),
    "monte-carlo": Method(MonteCarloPrediction, phrase("Monte Carlo"), "monte_carlo_alpha"),
}
