"""The prediction lab's settings."""

from collections.abc import Collection
from typing import Annotated, Literal

from rltui.common.errors import check_limit
from rltui.common.language import phrase, tr
from rltui.labs.predict.predictors import PREDICTORS, PredictorName
from rltui.labs.settings import COUNTS, Knob
from rltui.labs.world.knobs import Episodes, MostMoves, NSteps, RandomStarts
from rltui.labs.world.tables import AnyWorldSettings
from rltui.rl.agents.tabular import Dials
from rltui.worlds.maps.squares import MOST_REWARD

ALPHAS = (0.01, 0.02, 0.03, 0.04, 0.05, 0.1, 0.15, *(tenths / 10 for tenths in range(2, 11)))
STEP_SIZES = {"alpha", *(method.alpha for method in PREDICTORS.values())}


def _step_size(label: str, help: str) -> Knob:
    return Knob(label, help, 0, 1, stops=ALPHAS)


class PredictSettings(AnyWorldSettings, frozen=True):
    alpha: Annotated[
        float,
        _step_size(
            phrase("α step size"), phrase("How far an update shifts a value. It sets all three.")
        ),
    ] = 0.1
    td_alpha: Annotated[
        float, _step_size(phrase("α of TD(0)"), phrase("The step size of TD(0) alone."))
    ] = 0.1
    n_step_alpha: Annotated[
        float, _step_size(phrase("α of n steps"), phrase("The step size of n-step TD alone."))
    ] = 0.1
    monte_carlo_alpha: Annotated[
        float, _step_size(phrase("α, Monte Carlo"), phrase("The step size of Monte Carlo alone."))
    ] = 0.1
    n: NSteps = 4
    initial: Annotated[
        float,
        Knob(
            phrase("first guess"),
            phrase("Every value begins here. A terminal state is always worth 0."),
            -MOST_REWARD,
            MOST_REWARD,
            0.1,
        ),
    ] = 0.0
    policy: Annotated[
        Literal["random", "best"],
        Knob(
            phrase("policy"),
            phrase("How the walker chooses its actions. Learning never changes it."),
            names={"random": phrase("random"), "best": phrase("best")},
        ),
    ] = "random"
    random_starts: RandomStarts = False
    episodes: Episodes = 100
    most_moves: MostMoves = 1000
    runs: Annotated[
        int,
        Knob(
            phrase("runs"),
            phrase("How many agents of a kind race, or are trained by `rltui run`."),
            1,
            10**5,
            stops=COUNTS,
        ),
    ] = 100
    predictor: Annotated[
        PredictorName,
        Knob(
            phrase("predictor"),
            phrase("The one that `rltui run` trains. The screen shows all three."),
            in_pane=False,
        ),
    ] = "td"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_limit("runs × episodes", self.runs * self.episodes, 10**8)

    def implied(self, values: dict[str, object]) -> dict[str, object]:
        implied = super().implied(values)
        if "alpha" in values:
            implied |= {method.alpha: values["alpha"] for method in PREDICTORS.values()}
        return implied

    def worth_naming(self, turned: Collection[str]) -> Collection[str]:
        return {*turned, *STEP_SIZES} - {"alpha"}

    def dials(self, predictor: str) -> Dials:
        alpha = getattr(self, PREDICTORS[predictor].alpha)
        return Dials(alpha=alpha, epsilon=0.0, gamma=self.gamma, n=self.n)

    def label(self, predictor: str) -> str:
        if predictor == "n-step":
            return tr("{n}-step TD", n=self.n)
        return tr(PREDICTORS[predictor].label)
