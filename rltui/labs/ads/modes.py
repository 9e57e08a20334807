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
    smoothed,
)
from rltui.labs.ads.scores import Score
from rltui.labs.ads.settings import CLASSIC, TUNED
from rltui.labs.ads.table import play_table
from rltui.labs.ads.worlds import Yardsticks, yardsticks
from rltui.labs.charts import Chart, Series
from rltui.labs.curves import Estimate, estimate
from rltui.labs.modes import Mode
from rltui.labs.tracing.tracer import Stop, Trace, Tracer, pass_on
from rltui.rl.ads import count_clicks
from rltui.rl.averages import running_mean

if TYPE_CHECKING:
    from rltui.labs.ads.game import AdsGame  # noqa: F401

COMPARED_NETS = 32
Contender = Literal["classic", "tuned", "yours", "table"]
CONTENDERS = {
    "classic": phrase("classic"),
    "tuned": phrase("tuned"),
    "yours": phrase("yours"),
    "table": phrase("a table"),
}
STAGE_ENDS = ("shop", "predicted", "chances", "ad", "clicks", "target", "loss")
"""The variable of `train_step` that each of the microscope's stages finds. The last updates."""
STAGES = len(STAGE_ENDS) + 1
MOST_LINES = 10_000
"""More than any visitor takes."""
ONE_NET = ("adnet.train_step", "adnet.AdNet", "ads.Shops")


class AdsMode(Mode["AdsGame"]):
    def reset(self) -> None:
        """The lab has started again."""

    def code(self) -> Sequence[str]:
        return ONE_NET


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
        lines = [Series("net", tr("net"), *smoothed(lab.training.rewards[:done], reach))]
        if lab.ghost is not None:
            lines.insert(0, Series("last", tr("last run"), *smoothed(lab.ghost, reach), None, None))
        guides = guides_at(yardsticks(lab.truth))
        loss = Series("net", "", *smoothed(lab.training.losses[:done], reach), colour=1)
        reward = close_up(clicks_chart(lines, reach, guides))
        return {"reward": reward, "loss": loss_chart(loss, reach)}

    def _reach(self, done: int) -> int:
        """The axis grows in a few jumps, so that the first steps can be seen."""
        steps = self.lab.settings.steps
        done = steps if self.lab.ghost is not None else done
        return min(next((reach for reach in (100, 1000) if 0 < done <= reach), steps), steps)


class Beliefs(Train):
    name, label = "beliefs", phrase("beliefs")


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
        return ["adnet.train_step"]

    def remark_on_code(self) -> str:
        return tr(
            "Here this loop trains 32 nets at once. In place of the two classes below, it calls "
            "twins of them that have an entry for each net."
        )

    def entrants(self) -> list[str]:
        """Who takes part in a full comparison. Your recipe does unless it is one of the others."""
        is_new = self.lab.settings.recipe() not in (CLASSIC, TUNED)
        return [name for name in CONTENDERS if name != "yours" or is_new]

    def run(self, only: Contender | None) -> Work[None]:
        lab = self.lab
        recipes = {"classic": CLASSIC, "tuned": TUNED, "yours": lab.settings.recipe()}
        self.scores, turns = {}, []
        for name in [only] if only else self.entrants():
            if name in recipes:
                self.scores[name] = nets = lab.new_training(recipes[name], COMPARED_NETS)
                turns.append(lab.train(nets, lab.settings.steps))
            else:
                self.scores[name] = Score(lab.worlds(COMPARED_NETS), lab.settings.steps)
                turns.append(play_table(self.scores[name], lab.stream("table")))
        for turn, work in enumerate(turns):
            yield from part_of(work, turn, len(turns))

    def results(self) -> dict[str, Result | None]:
        """None for a contender that hasn't finished."""
        return {
            name: _result(score) if score.complete else None for name, score in self.scores.items()
        }

    def charts(self) -> Mapping[str, Chart]:
        lines = [
            over_runs(name, score.clicks, COMPARED_NETS, list(CONTENDERS).index(name))
            for name, score in self.scores.items()
        ]
        self._levels = self._levels or yardsticks(self.lab.worlds(COMPARED_NETS))
        # Here the colours stand for the contenders.
        guides = [guide._replace(colour=None) for guide in guides_at(self._levels)]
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
