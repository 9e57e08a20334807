"""The ad lab: choose ads by hand, then watch a net learn to."""

from collections.abc import Mapping, Sequence

import numpy as np

from rltui.common.work import Work
from rltui.labs.ads.charts import WINDOW
from rltui.labs.ads.modes import Beliefs, ByHand, Compare, Contender, Microscope, Train
from rltui.labs.ads.orders import Build, Trained
from rltui.labs.ads.orders import Train as Order
from rltui.labs.ads.scores import Training
from rltui.labs.ads.settings import AdsSettings, Recipe, ad_name, shop_name
from rltui.labs.ads.table import TABLES
from rltui.labs.ads.worlds import Worlds, new_worlds, yardsticks
from rltui.labs.arguments import index_of
from rltui.labs.lab import action, fact
from rltui.labs.trainer.lab import TrainingLab
from rltui.rl.arrays import Floats, Ints

MODES = (Train, Beliefs, Microscope, ByHand, Compare)
ON_SCREEN, OFF_SCREEN = 0.01, 0.2
"""Seconds of training between answers. A key that cancels has to wait for the next."""
UNITS_SHOWN = 100
"""A picture chooses its few hidden units from the first so many."""


class AdsGame(TrainingLab[AdsSettings]):
    name = "ads"
    settings_type = AdsSettings
    default_scene = "tuned"
    mode_types = MODES

    def begin(self, settings: AdsSettings, seed: int) -> None:
        self.ghost: Training | None = None
        """The run before the last change of settings."""
        super().begin(settings, seed)

    def reset(self) -> None:
        super().reset()
        self.training = self.new_training(self.settings.recipe(), runs=1, units_shown=UNITS_SHOWN)
        self.truth: Floats = self.training.truth[0]
        self.best_ads: Ints = self.truth.argmax(axis=1)
        world = self.worlds(1)
        self.features: Floats = world.features[0]
        self.rivals = {
            name: kind(world, self.settings.steps, self.stream("table"))
            for name, kind in (TABLES.items() if self.settings.features else ())
        }
        """Where shops have features, tables serve the same visitors as the net."""
        for kind in MODES:
            self.mode_of(kind).reset()

    def adapt(self, before: AdsSettings) -> None:
        if {"sites", "ads", "features"} & {*self.settings.differences(before)}:
            self.ghost = None
        elif self.training.steps >= WINDOW:
            self.ghost = self.training
        self.reset()

    def restart(self, seed: int | None = None) -> None:
        if seed not in (None, self.seed):
            self.ghost = None
        super().restart(seed)

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return {
            "shop": [shop_name(shop) for shop in range(self.settings.sites)],
            "ad": [ad_name(ad) for ad in range(self.settings.ads)],
        }

    def worlds(self, runs: int) -> Worlds:
        settings, rng = self.settings, self.stream("world")
        return new_worlds(runs, settings.sites, settings.ads, settings.features, rng)

    def new_training(self, recipe: Recipe, runs: int, units_shown: int = 0) -> Training:
        build = Build(self.worlds(runs), self.settings.sees_features, recipe, self.stream("net"))
        return Training(build, self.settings.steps, units_shown)

    def train(self, training: Training, steps: int, seconds: float = ON_SCREEN) -> Work[None]:
        first = training.steps
        steps = min(steps, training.total_steps - first)
        rivals = list(self.rivals.values()) if training.units_shown else []

        def absorb(trained: Trained) -> None:
            training.absorb(trained)
            for rival in rivals:
                rival.follow(trained.visits.shop)

        while (left := first + steps - training.steps) > 0:
            order = Order(left, training.units_shown, seconds)
            yield from self.trainer.ask(training.job, order, absorb, self.training.job)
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
    def inspect(self, shop: int) -> None:
        """Where shops have features: have the beliefs show one, counted from 1."""
        self.mode_of(Beliefs).shop = index_of(shop, self.settings.sites, "shop")

    @action
    def stranger(self) -> None:
        """Have the beliefs show the next of the shops that have sent the fewest visitors."""
        beliefs, visits = self.mode_of(Beliefs), self.training.shown.sum(axis=1)
        fewest = np.flatnonzero(visits == visits.min())
        beliefs.shop = int(fewest[(fewest > beliefs.shop).argmax()])

    @action
    def compare(self, only: Contender | None = None) -> Work[None]:
        """Train 32 of each rival, or only of `classic`, `tuned`, `yours`, `table` or `boxes`."""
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
