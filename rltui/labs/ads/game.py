"""The ad lab: choose ads by hand, then watch a net learn to."""

from collections.abc import Mapping, Sequence

from rltui.common.work import Work
from rltui.labs.ads.charts import WINDOW
from rltui.labs.ads.modes import Beliefs, ByHand, Compare, Contender, Microscope, Train
from rltui.labs.ads.orders import Build
from rltui.labs.ads.orders import Train as Order
from rltui.labs.ads.scores import Training
from rltui.labs.ads.settings import AdsSettings, Recipe, ad_name, shop_name
from rltui.labs.ads.worlds import hidden_clicks, yardsticks
from rltui.labs.arguments import index_of
from rltui.labs.lab import Lab, action, fact
from rltui.labs.trainer.link import Trainer
from rltui.rl.arrays import Floats, Ints

MODES = (Train, Beliefs, Microscope, ByHand, Compare)
UNITS_SHOWN = 100
"""A picture chooses its few hidden units from the first so many."""


class AdsGame(Lab[AdsSettings]):
    name = "ads"
    settings_type = AdsSettings
    default_scene = "tuned"
    mode_types = MODES

    def __init__(self, settings: AdsSettings, seed: int) -> None:
        self.trainer = Trainer()
        super().__init__(settings, seed)

    def begin(self, settings: AdsSettings, seed: int) -> None:
        self.ghost: Floats | None = None
        """The rewards of the run before the last change of settings."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.trainer.forget_trouble()
        self.training = self.new_training(self.settings.recipe(), runs=1, units_shown=UNITS_SHOWN)
        self.truth: Floats = self.training.truth[0]
        self.best_ads: Ints = self.truth.argmax(axis=1)
        for kind in MODES:
            self.mode_of(kind).reset()

    def adapt(self, before: AdsSettings) -> None:
        if (before.sites, before.ads) != (self.settings.sites, self.settings.ads):
            self.ghost = None
        elif self.training.steps >= WINDOW:
            self.ghost = self.training.rewards[: self.training.steps]
        self.reset()

    def restart(self, seed: int | None = None) -> None:
        if seed not in (None, self.seed):
            self.ghost = None
        super().restart(seed)

    def close(self) -> None:
        self.trainer.close()

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return {
            "shop": [shop_name(shop) for shop in range(self.settings.sites)],
            "ad": [ad_name(ad) for ad in range(self.settings.ads)],
        }

    def worlds(self, runs: int) -> Floats:
        return hidden_clicks(runs, self.settings.sites, self.settings.ads, self.stream("world"))

    def new_training(self, recipe: Recipe, runs: int, units_shown: int = 0) -> Training:
        build = Build(self.worlds(runs), recipe, self.stream("net"))
        return Training(build, self.settings.steps, units_shown)

    def train(self, training: Training, steps: int) -> Work[None]:
        first = training.steps
        steps = min(steps, training.total_steps - first)
        while (left := first + steps - training.steps) > 0:
            order = Order(min(left, training.clicks.room()), training.units_shown)
            yield from self.trainer.ask(training.job, order, training.absorb, self.training.job)
            yield (training.steps - first) / steps

    @action
    def look(self, ad: int) -> None:
        """Put the cursor on an ad, counted from 1."""
        self.mode_of(ByHand).cursor = index_of(ad, self.settings.ads, "ad")

    @action
    def advertise(self, ad: int) -> None:
        """By hand: show that ad to the current shop's visitors."""
        self.look(ad)
        self.mode_of(ByHand).step()

    @action
    def compare(self, only: Contender | None = None) -> Work[None]:
        """Train 32 each of `classic`, `tuned`, `yours` and `table`; or only one of those."""
        return self.switch_to(Compare).run(only)

    @fact
    def random_line(self) -> float:
        """Average clicks for ads picked at random."""
        return yardsticks(self.truth).random

    @fact
    def blind_line(self) -> float:
        """Average clicks for the best single ad, shown to every shop."""
        return yardsticks(self.truth).blind

    @fact
    def best_possible(self) -> float:
        """Average clicks for each shop's own best ad."""
        return yardsticks(self.truth).best
