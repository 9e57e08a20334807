"""The ad lab: choose ads by hand, then watch a net learn to."""

from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work, part_of
from rltui.labs.ads.orders import Build
from rltui.labs.ads.settings import CLASSIC, TUNED, AdsSettings, ad_name, shop_name
from rltui.labs.ads.training import Score, Trainer, Training, play_table
from rltui.labs.curves import estimate
from rltui.labs.lab import Lab, action, fact, index_of
from rltui.labs.report import Report, Table
from rltui.rl.ads import VIEWERS, Recipe, clicks, hidden_clicks, moving_average
from rltui.rl.bandit import running_mean
from rltui.rl.chance import Floats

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


class Ads(Lab[AdsSettings]):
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
    parts: ClassVar = {
        "findings": "your own table, by hand",
        "truth": "the true table",
        "beliefs": "the net's table",
        "reward": "the reward chart",
        "loss": "the loss chart",
        "summary": "the training figures",
        "microscope": "one visitor's numbers",
        "results": "the comparison's table",
    }

    def __init__(self, settings: AdsSettings, seed: int) -> None:
        self.trainer = Trainer()
        super().__init__(settings, seed)

    def begin(self, settings: AdsSettings, seed: int) -> None:
        self.ghost: Floats | None = None
        """The rewards of the run before the last change of settings."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.trainer.trouble = None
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
        """Train 32 nets of each recipe (`classic`, `tuned`, `yours`), and a `table`; or just one."""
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

    @fact
    def visitors(self) -> int:
        """Ads that you have shown by hand."""
        return int(self.tried.sum())

    @fact
    def pairs_tried(self) -> int:
        """Different pairs of shop and ad that you have tried by hand."""
        return int(np.count_nonzero(self.tried))

    @fact
    def pairs(self) -> int:
        """Shops × ads."""
        return int(self.truth.size)

    @fact
    def hand_average(self) -> float | None:
        """Your clicks per visitor."""
        return float((self.found * self.tried).sum() / self.visitors()) if self.visitors() else None

    @fact
    def shop_name(self, shop: int) -> str:
        """That shop's name."""
        return shop_name(index_of(shop, self.settings.sites, "shop"))

    @fact
    def best_ad(self, shop: int) -> str:
        """The name of that shop's truly best ad."""
        return ad_name(int(self.truth[index_of(shop, self.settings.sites, "shop")].argmax()))

    @fact
    def different_best_ads(self) -> int:
        """How many different ads are some shop's best."""
        return len(np.unique(self.truth.argmax(axis=1)))

    @fact
    def random_line(self) -> float:
        """Average clicks for ads picked at random."""
        return float(self.truth.mean())

    @fact
    def blind_line(self) -> float:
        """Average clicks for the best single ad, shown to every shop."""
        return float(self.truth.mean(axis=0).max())

    @fact
    def best_possible(self) -> float:
        """Average clicks for each shop's own best ad."""
        return float(self.truth.max(axis=1).mean())

    @fact
    def stage(self) -> int:
        """The microscope's stage, from 1 to 8; 0 before it begins."""
        return self.stage_reached

    @fact
    def last_reward(self) -> float | None:
        """The clicks at the net's last step."""
        return float(visit.reward[0]) if (visit := self.training.last) else None

    @fact
    def last_prediction(self) -> float | None:
        """What the net had predicted for the ad that it last showed."""
        return float(visit.predicted[0, visit.ad[0]]) if (visit := self.training.last) else None

    @fact
    def last_loss(self) -> float | None:
        """The loss at the net's last step."""
        return float(visit.loss[0]) if (visit := self.training.last) else None

    @fact
    def last_squared_error(self) -> float | None:
        """A usual slip: the loss before it is divided by the number of ads."""
        return None if (loss := self.last_loss()) is None else loss * self.settings.ads

    @fact
    def target_changes(self) -> int | None:
        """How many entries of the last target differ from the prediction."""
        visit = self.training.last
        return int((visit.target != visit.predicted).sum()) if visit else None

    @fact
    def steps_done(self) -> int:
        """Visitors that the net has trained on."""
        return self.training.steps

    @fact
    def average(self, window: int = WINDOW) -> float | None:
        """The net's average clicks over its last `window` visitors."""
        steps, window = self.training.steps, index_of(window, 10**6, "window") + 1
        if not steps:
            return None
        return float(moving_average(self.training.rewards, window, np.array([steps - 1]))[0])

    @fact
    def shortfall(self) -> float | None:
        """How far the average of the last 2,000 visitors is below the best possible."""
        return None if (recent := self.average(2000)) is None else self.best_possible() - recent

    @fact
    def regret(self) -> float:
        """Expected clicks that the net has lost by not showing the best ads."""
        return float(self.training.regret[0])

    @fact
    def best_ads_found(self) -> float | None:
        """Shops whose top prediction is their truly best ad."""
        return self.training.best_ads_found()

    @fact
    def dead_outputs(self) -> float | None:
        """Predictions that are exactly 0."""
        return self.training.dead_outputs()

    @fact
    def blew_up(self) -> bool:
        """Whether a prediction has passed ±100 clicks."""
        return bool(self.training.blew_up[0])

    @fact
    def compared_regret(self, who: Contender) -> float | None:
        """That contender's mean regret in the comparison."""
        score = self.compared.get(who)
        return float(score.regret.mean()) if score and score.complete else None

    @fact
    def compared_winner(self) -> str | None:
        """The contender with the least regret."""
        done = {name: s.regret.mean() for name, s in self.compared.items() if s.complete}
        return min(done, key=done.__getitem__) if done else None

    def report(self) -> Work[Report]:
        training = self.training = self._training(self.settings.recipe(), self.settings.runs)
        yield from self._train(training, self.settings.steps)
        regret = estimate(training.regret)
        figures = [
            ("regret", tr("regret"), regret.mean),
            ("regret_se", tr("its standard error"), regret.error),
            ("final_reward", tr("clicks in the last tenth"), float(training.final_rewards.mean())),
            ("best_possible", tr("best possible"), float(training.best.mean())),
            ("best_ads_found", tr("best ads found"), training.best_ads_found()),
            ("dead_outputs", tr("dead outputs"), training.dead_outputs()),
            ("blown_up", tr("nets that blew up"), int(training.blew_up.sum())),
        ]
        keys, labels, values = zip(*figures, strict=True)
        title = tr("{runs:,} × {steps:,} visitors", runs=self.settings.runs, steps=training.steps)
        return Report(
            dict(zip(keys, values, strict=True)),
            [Table(title, ["", tr("mean")], list(zip(labels, values, strict=True)), decimals=2)],
            Table("", keys, [values]),
            [blow_up_warning()] if training.blew_up.any() else [],
        )


def blow_up_warning() -> str:
    return tr(
        "The net blew up: it predicted over ±100 clicks from 10 viewers. Lower the learning rate."
    )
