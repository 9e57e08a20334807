"""The ad lab: choose ads by hand, then watch a net learn to."""

from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from rltui.common.language import phrase
from rltui.common.work import Work, part_of
from rltui.labs.ads.orders import Build
from rltui.labs.ads.settings import CLASSIC, TUNED, AdsSettings
from rltui.labs.ads.training import Score, Trainer, Training, play_table
from rltui.labs.lab import Lab, action, index_of
from rltui.rl.ads import VIEWERS, Recipe, clicks, hidden_clicks
from rltui.rl.arrays import Floats
from rltui.rl.bandit import running_mean

WINDOW = 50
COMPARED_NETS = 32
STAGES = 8
Contender = Literal["classic", "tuned", "yours", "table"]
CONTENDERS = {
    "classic": phrase("classic"),
    "tuned": phrase("tuned"),
    "yours": phrase("yours"),
    "table": phrase("a table"),
}


class Shown(NamedTuple):
    shop: int
    ad: int
    reward: float


class AdsGame(Lab[AdsSettings]):
    name = "ads"
    settings_type = AdsSettings
    default_scene = "tuned"
    modes: ClassVar = {
        "train": phrase("train"),
        "beliefs": phrase("beliefs"),
        "microscope": phrase("microscope"),
        "hand": phrase("by hand"),
        "compare": phrase("compare"),
    }

    def __init__(self, settings: AdsSettings, seed: int) -> None:
        self.trainer = Trainer()
        super().__init__(settings, seed)

    def begin(self, settings: AdsSettings, seed: int) -> None:
        self.ghost: Floats | None = None
        """The rewards of the run before the last change of settings."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.trainer.forget_trouble()
        self.training = self._training(self.settings.recipe(), runs=1)
        self.truth: Floats = self.training.truth[0]
        self.stage_reached = 0
        self.compared: dict[str, Score] = {}
        self._visitors = self.stream("visitors")
        self.shop = int(self._visitors.integers(self.settings.sites))
        self.cursor = 0
        self.found = np.zeros(self.truth.shape)
        self.tried = np.zeros(self.truth.shape, dtype=np.intp)
        self.last_shown: Shown | None = None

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

    def code(self) -> Sequence[str]:
        net = [f"adnet.AdNets.{name}" for name in ("train_step", "predict", "__init__")]
        return [*net, "ads.ad_target", "bandit.softmax", "ads.temperature"]

    def _worlds(self, runs: int) -> Floats:
        return hidden_clicks(runs, self.settings.sites, self.settings.ads, self.stream("world"))

    def _training(self, recipe: Recipe, runs: int) -> Training:
        return Training(Build(self._worlds(runs), recipe, self.stream("net")), self.settings.steps)

    def _train(self, training: Training, steps: int) -> Work[None]:
        return self.trainer.train(training, steps, keep=self.training)

    def step(self) -> Work[None]:
        if self.mode == "hand":
            self.advertise(self.cursor + 1)
        elif self.mode == "compare":
            yield from self.compare()
        elif self.mode == "microscope" and 0 < self.stage_reached < STAGES:
            self.stage_reached += 1
        elif not self.training.complete:
            yield from self._train(self.training, 1)
            self.stage_reached = int(self.mode == "microscope")

    def advance(self, times: int) -> Work[None]:
        if self.mode in ("train", "beliefs"):
            self.stage_reached = 0
            return self._train(self.training, times)
        return super().advance(times)

    def finish(self) -> Work[None]:
        if self.mode in ("train", "beliefs"):
            yield from self.advance(self.settings.steps)
        elif self.mode == "microscope":
            yield from self.advance(STAGES - self.stage_reached % STAGES)
        elif self.mode == "compare":
            yield from self.compare()

    def finished(self) -> bool:
        if self.mode == "compare":
            return bool(self.compared) and all(s.complete for s in self.compared.values())
        midway = self.mode == "microscope" and 0 < self.stage_reached < STAGES
        return self.mode != "hand" and self.training.complete and not midway

    @action
    def look(self, ad: int) -> None:
        """Put the cursor on an ad, counted from 1."""
        self.cursor = index_of(ad, self.settings.ads, "ad")

    @action
    def advertise(self, ad: int) -> None:
        """By hand: show that ad to the current shop's visitors."""
        self.look(ad)
        pair = (np.array([self.shop]), np.array([self.cursor]))
        reward = clicks(self.truth[pair], self._visitors.random((1, VIEWERS)))
        self.found[pair] = running_mean(self.found[pair], self.tried[pair], reward)
        self.tried[pair] += 1
        self.last_shown = Shown(self.shop, self.cursor, float(reward[0]))
        self.shop = int(self._visitors.integers(self.settings.sites))

    @action
    def compare(self, only: Contender | None = None) -> Work[None]:
        """Train 32 each of `classic`, `tuned`, `yours` and `table`; or only one of those."""
        self.mode, yours = "compare", self.settings.recipe()
        recipes = {"classic": CLASSIC, "tuned": TUNED, "yours": yours}
        names = (
            [only]
            if only
            else [n for n in CONTENDERS if n != "yours" or yours not in (CLASSIC, TUNED)]
        )
        self.compared = {
            name: self._training(recipes[name], COMPARED_NETS)
            if name in recipes
            else Score(self._worlds(COMPARED_NETS), self.settings.steps)
            for name in names
        }
        for turn, score in enumerate(self.compared.values()):
            if isinstance(score, Training):
                work = self._train(score, self.settings.steps)
            else:
                work = play_table(score, self.stream("table"))
            yield from part_of(work, turn, len(names))
