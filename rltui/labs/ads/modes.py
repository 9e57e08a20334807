"""The ways to play the ad lab."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work, part_of
from rltui.labs.ads.charts import (
    clicks_chart,
    close_up,
    guides_at,
    loss_chart,
    over_runs,
    regret_chart,
    sampled,
    smoothed,
)
from rltui.labs.ads.scores import Score
from rltui.labs.ads.settings import CLASSIC, TUNED
from rltui.labs.ads.table import TABLES
from rltui.labs.ads.worlds import Yardsticks, yardsticks
from rltui.labs.charts import Chart, Guide, Series
from rltui.labs.curves import Estimate, estimate
from rltui.labs.modes import Mode
from rltui.labs.tracing.tracer import Stop, Trace, Tracer, pass_on
from rltui.rl.ads import count_clicks
from rltui.rl.averages import running_mean

if TYPE_CHECKING:
    from rltui.labs.ads.game import AdsGame  # noqa: F401

COMPARED_NETS = 32
Contender = Literal["classic", "tuned", "yours", "table", "boxes"]
CONTENDERS = {
    "classic": phrase("classic"),
    "tuned": phrase("tuned"),
    "yours": phrase("yours"),
    "table": phrase("a table"),
    "boxes": phrase("boxes"),
}
STAGE_ENDS = ("shop", "predicted", "chances", "ad", "clicks", "target", "loss")
"""The variable of `train_step` that each of the microscope's stages finds. The last updates."""
STAGES = len(STAGE_ENDS) + 1
MOST_LINES = 10_000
"""More than any visitor takes."""
ONE_NET = ("adnet.AdNet.__init__", "adnet.train_step", "adnet.AdNet", "ads.Shops")


def colour_of(contender: str) -> int:
    return list(CONTENDERS).index(contender)


class AdsMode(Mode["AdsGame"]):
    def reset(self) -> None:
        """The lab has started again."""

    def code(self) -> Sequence[str]:
        return ONE_NET

    def remark_on_code(self) -> str:
        settings, remarks = self.lab.settings, []
        if settings.hope:
            remarks.append(
                tr("Hope adds {hope:g} to the last biases at the start.", hope=settings.hope)
            )
        if settings.separate_shops:
            remarks.append(tr("Separate shops lowers the hidden biases, and freezes all biases."))
        return " ".join(remarks)


class Train(AdsMode):
    name, label = "train", phrase("train")

    def step(self) -> Work[None]:
        return self.advance(1)

    def advance(self, times: int) -> Work[None]:
        self.lab.mode_of(Microscope).reset()
        if not self.finished():
            yield from self.lab.train(self.lab.training, times)

    def finish(self) -> Work[None]:
        return self.advance(self.lab.settings.steps)

    def finished(self) -> bool:
        return self.lab.training.complete

    def charts(self) -> Mapping[str, Chart]:
        return self.charts_after(self.lab.training.steps)

    def charts_after(self, done: int) -> Mapping[str, Chart]:
        """As they stood after so many visitors. A long curve grows only by steps that show."""
        lab, reach = self.lab, self._reach(done)
        if 100 < done < lab.settings.steps:
            done -= done % max(reach // 200, 1)
        players: list[tuple[str, str, Score, int, int | None]]
        players = [("net", tr("net"), lab.training, done, 0)]
        for name, rival in lab.rivals.items():
            players.insert(0, (name, tr(CONTENDERS[name]), rival, done, colour_of(name)))
        if lab.ghost:
            players.insert(0, ("last", tr("last run"), lab.ghost, lab.ghost.steps, None))
        clicks, regrets = [], []
        for name, label, score, end, colour in players:
            clicks.append(Series(name, label, *smoothed(score.rewards[:end], reach), None, colour))
            regrets.append(Series(name, label, *sampled(score.regrets[:end], reach), None, colour))
        guides = guides_at(yardsticks(lab.truth))
        if lab.rivals:  # here the colours stand for the players
            clicks = [line for line in clicks if line.name != "boxes"]
            guides = [guide._replace(colour=None) for guide in guides[1:]]
        loss = Series("net", "", *smoothed(lab.training.losses[:done], reach), colour=1)
        return {
            "reward": close_up(clicks_chart(clicks, reach, guides)),
            "loss": loss_chart(loss, reach),
            "regret": regret_chart(regrets, reach),
        }

    def _reach(self, done: int) -> int:
        """The axis grows in a few jumps, so that the first steps can be seen."""
        steps = self.lab.settings.steps
        done = steps if self.lab.ghost is not None else done
        return min(next((reach for reach in (100, 1000, 4000) if 0 < done <= reach), steps), steps)


class Beliefs(Train):
    name, label = "beliefs", phrase("beliefs")

    def reset(self) -> None:
        self.shop = 0
        """The one on show, where shops have features."""


class Microscope(AdsMode):
    """A visitor is served all at once, and then shown a stage at a time."""

    name, label = "microscope", phrase("microscope")

    def reset(self) -> None:
        self.stage = 0
        self._stages: list[list[Stop]] = []

    def step(self) -> Work[None]:
        if 0 < self.stage < STAGES:
            self.stage += 1
        elif self.lab.training.complete:
            return
        else:
            self.reset()
            tracer = Tracer(MOST_LINES)
            yield from tracer.follow(self.lab.train(self.lab.training, 1))
            self._stages, self.stage = _in_stages(tracer.stops), 1
        # The code page gets only this stage's lines, so that it gives no later one away.
        pass_on(Trace(self._stages[self.stage - 1], cut_short=False))

    def finish(self) -> Work[None]:
        return self.advance(STAGES - self.stage % STAGES)

    def finished(self) -> bool:
        return self.lab.training.complete and not 0 < self.stage < STAGES

    def found(self, variable: str, within: str = "train_step") -> float:
        """The first value that a function of the visitor's code gave to a variable."""
        stops = (stop for stage in self._stages for stop in stage)
        values = (stop.new.get(variable) for stop in stops if stop.calls[-1].endswith(within))
        return next(value for value in values if isinstance(value, int | float))


def _in_stages(stops: Sequence[Stop]) -> list[list[Stop]]:
    stages: list[list[Stop]] = [[]]
    for stop in stops:
        stages[-1].append(stop)
        if len(stop.calls) == 1 and stop.new.keys() & set(STAGE_ENDS):
            stages.append([])
    return stages


class Shown(NamedTuple):
    shop: int
    ad: int
    clicks: int


class ByHand(AdsMode):
    name, label = "hand", phrase("by hand")

    def reset(self) -> None:
        self._visitors = self.lab.stream("visitors")
        self.shop = int(self._visitors.integers(self.lab.settings.sites))
        self.cursor = 0
        self.found = np.zeros(self.lab.truth.shape)
        self.tried = np.zeros(self.lab.truth.shape, dtype=np.intp)
        self.last: Shown | None = None

    def step(self) -> None:
        pair = self.shop, self.cursor
        clicks = count_clicks(self.lab.truth[pair], self._visitors)
        self.found[pair] = running_mean(self.found[pair], self.tried[pair], clicks)
        self.tried[pair] += 1
        self.last = Shown(*pair, clicks)
        self.shop = int(self._visitors.integers(self.lab.settings.sites))

    def finish(self) -> None:
        """There is always another visitor."""

    def code(self) -> Sequence[str]:
        return ["ads.count_clicks", "averages.running_mean"]

    def remark_on_code(self) -> str:
        return ""

    def secrets(self) -> Sequence[str]:
        return ["ads.count_clicks"]


class Result(NamedTuple):
    regret: Estimate
    final_clicks: Estimate
    best_ads_found: float | None
    dead_outputs: float | None
    blew_up: bool


class Compare(AdsMode):
    name, label = "compare", phrase("compare")

    def reset(self) -> None:
        self.scores: dict[str, Score] = {}
        self._levels: Yardsticks | None = None

    def step(self) -> Work[None]:
        return self.run(None)

    def finish(self) -> Work[None]:
        return self.run(None)

    def finished(self) -> bool:
        return bool(self.scores) and all(score.complete for score in self.scores.values())

    def code(self) -> Sequence[str]:
        return ["adnet.train_step", "adnet.AdNet.__init__", "adnet.AdNet.predict"]

    def remark_on_code(self) -> str:
        return tr(
            "Here this loop trains 32 nets at once. The Sequential holds 32 of each Linear, "
            "stacked, and the shops, the choosing and the loss have an entry for each net."
        )

    def entrants(self) -> list[str]:
        """Who takes part in a full comparison. Your recipe does unless it is one of the others."""
        if self.lab.settings.features:
            return ["yours", "table", "boxes"]
        is_new = self.lab.settings.recipe() not in (CLASSIC, TUNED)
        return ["classic", "tuned", "yours", "table"] if is_new else ["classic", "tuned", "table"]

    def run(self, only: Contender | None) -> Work[None]:
        lab = self.lab
        recipes = {"classic": CLASSIC, "tuned": TUNED, "yours": lab.settings.recipe()}
        self.scores, turns = {}, []
        for name in [only] if only else self.entrants():
            if name in recipes:
                self.scores[name] = nets = lab.new_training(recipes[name], COMPARED_NETS)
                turns.append(lab.train(nets, lab.settings.steps))
            else:
                kind, worlds = TABLES[name], lab.worlds(COMPARED_NETS)
                self.scores[name] = table = kind(worlds, lab.settings.steps, lab.stream("table"))
                turns.append(table.play())
        for turn, work in enumerate(turns):
            yield from part_of(work, turn, len(turns))

    def results(self) -> dict[str, Result | None]:
        """None for a contender that hasn't finished."""
        return {
            name: _result(score) if score.complete else None for name, score in self.scores.items()
        }

    def charts(self) -> Mapping[str, Chart]:
        lines = [
            over_runs(name, score.clicks, COMPARED_NETS, colour_of(name))
            for name, score in self.scores.items()
        ]
        self._levels = self._levels or yardsticks(self.lab.worlds(COMPARED_NETS).truth)
        # Here the colours stand for the contenders.
        # The best of them cover the top line, so the legend says where it is.
        guides = [
            Guide(f"{each.label} {each.at:.1f}", each.at) for each in guides_at(self._levels)[1:]
        ]
        low = None if lines else 0
        return {"reward": clicks_chart(lines, self.lab.settings.steps, guides, low)}

    def runs_behind(self) -> list[int]:
        return [COMPARED_NETS]


def _result(score: Score) -> Result:
    return Result(
        estimate(score.regret),
        estimate(score.final_rewards),
        score.best_ads_found(),
        score.dead_outputs(),
        bool(score.blew_up.any()),
    )
