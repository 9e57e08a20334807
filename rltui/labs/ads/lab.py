"""What can be known about the ad game: facts for lessons, and the report."""

from typing import ClassVar, Literal

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work, part_of
from rltui.labs.ads.charts import WINDOW, clicks_chart, loss_chart, over_runs
from rltui.labs.ads.game import OFF_SCREEN, UNITS_SHOWN, AdsGame
from rltui.labs.ads.modes import Beliefs, ByHand, Compare, Contender, Microscope
from rltui.labs.ads.orders import Wiring
from rltui.labs.ads.scores import moving_average
from rltui.labs.ads.settings import ad_name, shop_name
from rltui.labs.ads.table import TABLES
from rltui.labs.arguments import index_of
from rltui.labs.curves import estimate
from rltui.labs.lab import fact
from rltui.labs.report import Report, Table
from rltui.rl.softmax import softmax


class Ads(AdsGame):
    parts: ClassVar = {
        "findings": "your own table, by hand",
        "truth": "the true table",
        "beliefs": "the net's table",
        "reward": "the reward chart",
        "loss": "the loss chart",
        "regret": "the regret chart, which comes once there is another run to compare with",
        "summary": "the training figures",
        "dead": "the count and marks of dead outputs",
        "unseen": "the marks on pairs never shown",
        "picks": "the marks on the net's top predictions. Without them, it marks the best ads",
        "town": "all the shops, where they have features",
        "shop": "one shop's features, and what is expected there",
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

    def _last_wiring(self) -> Wiring | None:
        return self.training.nudge.before if self.training.nudge else None

    def _unit(self, unit: int) -> int:
        return index_of(unit, min(self.settings.hidden, UNITS_SHOWN), "unit")

    @fact
    def unit_sum(self, unit: int) -> float | None:
        """That hidden unit's weighted sum and bias for the last visitor, before its ReLU."""
        index, wiring = self._unit(unit), self._last_wiring()
        return float(wiring.sums[index]) if wiring else None

    @fact
    def unit_bias(self, unit: int) -> float | None:
        """That hidden unit's bias for the last visitor."""
        index, wiring = self._unit(unit), self._last_wiring()
        return float(wiring.biases[index]) if wiring else None

    @fact
    def unit_weighted(self, unit: int) -> float | None:
        """That hidden unit's weighted sum without its bias. For a one-hot input, one weight."""
        total, bias = self.unit_sum(unit), self.unit_bias(unit)
        return None if total is None or bias is None else total - bias

    @fact
    def unit_value(self, unit: int) -> float | None:
        """What that hidden unit passed on for the last visitor."""
        return None if (total := self.unit_sum(unit)) is None else max(total, 0.0)

    @fact
    def units_nudged(self) -> int | None:
        """Of the first 100 hidden units, those with a weight that the last step moved."""
        if self.training.nudge is None:
            return None
        before, after = self.training.nudge
        moved = (before.into_hidden != after.into_hidden).any(axis=0)
        return int((moved | (before.into_ads != after.into_ads).any(axis=1)).sum())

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
    def dead_best_ads(self) -> int | None:
        """Shops whose truly best ad is predicted to get exactly 0."""
        if (beliefs := self.training.beliefs) is None:
            return None
        return int((beliefs[0, np.arange(len(self.truth)), self.best_ads] == 0).sum())

    @fact
    def never_shown(self) -> int:
        """Pairs of shop and ad that the net has never tried."""
        return self.training.never_shown()

    @fact
    def last_run(
        self, figure: Literal["regret", "best_ads_found", "dead_outputs", "never_shown"]
    ) -> float | None:
        """That fact, for the run before the last change of settings."""
        if self.ghost is None:
            return None
        return {
            "regret": float(self.ghost.regret[0]),
            "best_ads_found": self.ghost.best_ads_found(),
            "dead_outputs": self.ghost.dead_outputs(),
            "never_shown": self.ghost.never_shown(),
        }[figure]

    @fact
    def hope_left(self) -> float | None:
        """The net's mean prediction for the pairs that it has never tried."""
        if self.training.beliefs is None or not self.never_shown():
            return None
        return float(self.training.beliefs[0][self.training.shown == 0].mean())

    @fact
    def tau_cost(self) -> float:
        """Clicks a visitor that softmax at the starting τ would lose with perfect predictions."""
        earned = [softmax(row, self.settings.tau) @ row for row in self.truth]
        return self.best_possible() - float(np.mean(earned))

    @fact
    def strangers(self) -> int:
        """Shops that have not yet sent the net a visitor."""
        return int((~self.training.shown.any(axis=1)).sum())

    @fact
    def stranger_clicks(self) -> float | None:
        """The clicks that the net's top prediction would get at those shops, on average."""
        shops = np.flatnonzero(~self.training.shown.any(axis=1))
        if self.training.beliefs is None or not len(shops):
            return None
        return float(self.truth[shops, self.training.picks[shops]].mean())

    @fact
    def inspected(self) -> int:
        """Where shops have features: the one that the beliefs show, counted from 1."""
        return self.mode_of(Beliefs).shop + 1

    @fact
    def inspected_visits(self) -> int:
        """The visitors that it has sent."""
        return int(self.training.shown[self.mode_of(Beliefs).shop].sum())

    @fact
    def rival_regret(self, who: Literal["table", "boxes"]) -> float | None:
        """Where shops have features: that table's regret, on the same visitors as the net's."""
        return float(self.rivals[who].regret[0]) if self.rivals else None

    @fact
    def regret_share(self) -> float | None:
        """Where shops have features: the net's regret, as a share of the better table's."""
        least = min((rival.regret[0] for rival in self.rivals.values()), default=0)
        return self.regret() / float(least) if least else None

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
        """The net's mean error on ads that it has never shown, and on the others."""
        unseen = self.training.shown == 0
        if self.training.beliefs is None or unseen.all() or not unseen.any():
            return None
        errors = np.nan_to_num(abs(self.training.beliefs[0] - self.truth))
        return float(errors[unseen].mean()), float(errors[~unseen].mean())

    def report(self) -> Work[Report]:
        runs, steps = self.settings.runs, self.settings.steps
        training = self.training = self.new_training(self.settings.recipe(), runs)
        yield from part_of(
            self.train(training, steps, OFF_SCREEN), 0, 2 if self.settings.features else 1
        )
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
        if self.settings.features:
            figures += yield from self._tables_figures()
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

    def _tables_figures(self) -> Work[list[tuple[str, str, float | None]]]:
        """Both tables play in the same worlds as the nets did."""
        worlds, regrets = self.worlds(self.settings.runs), []
        for turn, kind in enumerate(TABLES.values(), 2):
            table = kind(worlds, self.settings.steps, self.stream("table"))
            yield from part_of(table.play(), turn, 4)
            regrets.append(float(table.regret.mean()))
        by_shop, by_box = regrets
        return [
            ("table_regret", tr("regret of the better table"), min(regrets)),
            ("shop_table_regret", tr("with a row for each shop"), by_shop),
            ("box_table_regret", tr("with a row for each box of shops"), by_box),
        ]


def blow_up_warning() -> str:
    return tr(
        "The net blew up: it predicted over ±100 clicks from 10 viewers. Lower the learning rate."
    )
