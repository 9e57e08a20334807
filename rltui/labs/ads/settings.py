"""The ad world's settings, and the two recipes."""

from typing import Annotated, NamedTuple

from rltui.common.errors import check_limit
from rltui.common.language import phrase, tr
from rltui.labs.settings import COUNTS, Knob, Settings

SHOPS = (
    phrase("Books"), phrase("Shoes"), phrase("Pets"), phrase("Games"), phrase("Farm"),
    phrase("Music"), phrase("Trips"), phrase("Toys"), phrase("Tools"), phrase("Cakes"),
)  # fmt: skip
ADS = (
    phrase("tea"), phrase("bike"), phrase("lamp"), phrase("tent"), phrase("hat"),
    phrase("pizza"), phrase("phone"), phrase("sofa"), phrase("kite"), phrase("soap"),
)  # fmt: skip
FEATURES = (
    phrase("young"), phrase("rich"), phrase("urban"),
    phrase("fit"), phrase("arty"), phrase("busy"),
)  # fmt: skip
"""What a shop's customers are like, each from −1 to 1."""


def shop_name(index: int) -> str:
    return tr(SHOPS[index]) if index < len(SHOPS) else f"#{index + 1}"


def ad_name(index: int) -> str:
    return tr(ADS[index]) if index < len(ADS) else f"#{index + 1}"


class Recipe(NamedTuple):
    hidden: int
    learning_rate: float
    output_relu: bool
    hope: float
    separate_shops: bool
    tau: float
    cooling: int


class AdsSettings(Settings, frozen=True):
    output_relu: Annotated[
        bool,
        Knob(
            phrase("output ReLU"),
            phrase("Clip predictions at 0. One that is clipped stops learning."),
        ),
    ] = False
    hope: Annotated[
        float,
        Knob(
            phrase("hope"),
            phrase("Where predictions start. High hopes get every ad tried."),
            -20,
            20,
        ),
    ] = 8.0
    cooling: Annotated[
        int,
        Knob(
            phrase("cooling"),
            phrase("τ halves every this many visitors, down to 0.05. At 0 it never cools."),
            0,
            10**6,
            stops=(0, 100, 300, 600, 1000, 2000, 5000),
        ),
    ] = 300
    separate_shops: Annotated[
        bool,
        Knob(
            phrase("separate shops"),
            phrase("Shops share few hidden units and biases are frozen, so they interfere less."),
        ),
    ] = True
    tau: Annotated[
        float,
        Knob(
            phrase("τ temperature"),
            phrase("How much softmax explores at the start."),
            1e-9,
            1e6,
            stops=(0.05, 0.1, 0.2, 0.4, 0.7, 1.12, 1.5, 2, 3, 5, 10),
        ),
    ] = 1.12
    learning_rate: Annotated[
        float,
        Knob(
            phrase("learning rate"),
            phrase("How far Adam moves the weights after each visitor."),
            0,
            1e6,
            stops=(0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10),
        ),
    ] = 0.01
    steps: Annotated[
        int,
        Knob(
            phrase("visitors"), phrase("Training steps: one visitor each."), 1, 10**6, stops=COUNTS
        ),
    ] = 10_000
    hidden: Annotated[
        int,
        Knob(
            phrase("hidden units"), phrase("The size of the middle layer."), 1, 1000, stops=COUNTS
        ),
    ] = 100
    sites: Annotated[int, Knob(phrase("shops"), phrase("How many shops."), 1, 1000)] = 10
    features: Annotated[
        int,
        Knob(
            phrase("features"),
            phrase("Numbers that describe a shop and decide its tastes. At 0, no two are alike."),
            0,
            len(FEATURES),
        ),
    ] = 0
    one_hot: Annotated[
        bool,
        Knob(
            phrase("hide features"),
            phrase("Tell the net only which shop it is, as a 1 among 0s, even if it has features."),
        ),
    ] = False
    ads: Annotated[int, Knob(phrase("ads"), phrase("How many ads."), 2, 100)] = 10
    runs: Annotated[
        int,
        Knob(phrase("nets"), phrase("How many nets `rltui run` trains."), 1, 1000, in_pane=False),
    ] = 1

    def __post_init__(self) -> None:
        check_limit("runs × steps", self.runs * self.steps, 10**7)
        check_limit("runs × sites × ads", self.runs * self.sites * self.ads, 10**7)
        inputs = "features" if self.sees_features else "sites"
        check_limit(f"hidden × {inputs}", self.hidden * self.inputs, 10**5)
        weights = self.runs * self.hidden * (self.inputs + self.ads)
        check_limit(f"runs × hidden × ({inputs} + ads)", weights, 10**7)

    @property
    def sees_features(self) -> bool:
        return self.features > 0 and not self.one_hot

    @property
    def inputs(self) -> int:
        return self.features if self.sees_features else self.sites

    def recipe(self) -> Recipe:
        return Recipe(*(getattr(self, name) for name in Recipe._fields))


TUNED = AdsSettings().recipe()
CLASSIC = TUNED._replace(output_relu=True, hope=0.0, cooling=0, separate_shops=False)
