"""What can be known about the ad game: facts for lessons, and the report."""

from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.ads.charts import WINDOW, clicks_chart, loss_chart, over_runs
from rltui.labs.ads.game import AdsGame
from rltui.labs.ads.modes import ByHand, Compare, Contender, Microscope
from rltui.labs.ads.scores import moving_average
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.labs.arguments import index_of
from rltui.labs.curves import estimate
from rltui.labs.lab import fact
from rltui.labs.report import Report, Table

SELDOM = 5


class Ads(AdsGame):
    parts: ClassVar = {
        "findings": "your own table, by hand",
        "truth": "the true table",
        "beliefs": "the net's table",
        "reward": "the reward chart",
        "loss": "the loss chart",
        "summary": "the training figures",
        "dead": "the count and marks of dead outputs, in train mode",
        "microscope": "one visitor's numbers",
        "results": "the comparison's table",
    }

    @fact
    def visitors(self) -> int:
        """Ads that you have shown by hand."""
        return int(self.mode_of(ByHand).tried.sum())

    @fact
    def pairs_tried(self) -> int:
        """Different pairs of shop and ad that you have tried by hand."""
        return int(np.count_nonzero(self.mode_of(ByHand).tried))

    @fact
    def pairs(self) -> int:
        """Shops × ads."""
        return int(self.truth.size)

    @fact
    def hand_average(self) -> float | None:
        """Your clicks per visitor."""
        hand = self.mode_of(ByHand)
        return float((hand.found * hand.tried).sum() / self.visitors()) if self.visitors() else None

    @fact
    def shop_name(self, shop: int) -> str:
        """That shop's name."""
        return shop_name(index_of(shop, self.settings.sites, "shop"))

    @fact
    def best_ad(self, shop: int) -> str:
        """The name of that shop's truly best ad."""
        return ad_name(int(self.best_ads[index_of(shop, self.settings.sites, "shop")]))

    @fact
    def different_best_ads(self) -> int:
        """How many different ads are some shop's best."""
        return len(np.unique(self.best_ads))

    @fact
    def stage(self) -> int:
        """The microscope's stage, from 1 to 8; 0 before it begins."""
        return self.mode_of(Microscope).stage

    @fact
    def last_reward(self) -> float | None:
        """The clicks at the net's last step."""
        return visit.clicks if (visit := self.training.last) else None

    @fact
    def last_prediction(self) -> float | None:
        """What the net had predicted for the ad that it last showed."""
        return visit.predicted[visit.ad] if (visit := self.training.last) else None

    @fact
    def last_loss(self) -> float | None:
        """The loss at the net's last step."""
        return visit.loss if (visit := self.training.last) else None

    @fact
    def last_squared_error(self) -> float | None:
        """A usual mistake: the loss before it is divided by the number of ads."""
        return None if (loss := self.last_loss()) is None else loss * self.settings.ads

    @fact
    def target_changes(self) -> int | None:
        """How many entries of the last target differ from the prediction."""
        visit = self.training.last
        return int(np.not_equal(visit.target, visit.predicted).sum()) if visit else None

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
        result = self.mode_of(Compare).results().get(who)
        return result.regret.mean if result else None

    @fact
    def compared_winner(self) -> str | None:
        """The contender with the least regret."""
        results = self.mode_of(Compare).results()
        done = {name: result.regret.mean for name, result in results.items() if result}
        return min(done, key=done.__getitem__) if done else None

    def misjudgement(self) -> tuple[float, float] | None:
        """The net's mean error on ads that it has seldom shown, and on the others."""
        seldom = self.training.shown < SELDOM
        if self.training.beliefs is None or seldom.all() or not seldom.any():
            return None
        errors = np.nan_to_num(abs(self.training.beliefs[0] - self.truth))
        return float(errors[seldom].mean()), float(errors[~seldom].mean())

    def report(self) -> Work[Report]:
        runs, steps = self.settings.runs, self.settings.steps
        training = self.training = self.new_training(self.settings.recipe(), runs)
        yield from self.train(training, steps)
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
        title = tr("{runs:,} × {steps:,} visitors", runs=runs, steps=steps)
        return Report(
            dict(zip(keys, values, strict=True)),
            [Table(title, ["", tr("mean")], list(zip(labels, values, strict=True)), decimals=2)],
            Table("", keys, [values]),
            [blow_up_warning()] if training.blew_up.any() else [],
            curves={
                "reward": clicks_chart([over_runs("net", training.clicks, runs)], steps, []),
                "loss": loss_chart(over_runs("net", training.loss, runs), steps),
            },
        )


def blow_up_warning() -> str:
    return tr(
        "The net blew up: it predicted over ±100 clicks from 10 viewers. Lower the learning rate."
    )
