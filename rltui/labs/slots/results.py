"""How one entrant did in many casinos. It fills in as the games are played."""

from functools import cached_property

import numpy as np

from rltui.labs.charts import Series
from rltui.labs.curves import Curve, Estimate, estimate, last_tenth
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.games import IDEAL, LATE_BEST, REGRET, TRIED, WINNINGS, GamesInStep, Score
from rltui.rl.arrays import Floats

CURVES = ("regret", "reward", "best", "ideal")


class Results:
    def __init__(self, entrant: Entrant, runs: int, pulls: int) -> None:
        self.entrant, self.runs, self.pulls = entrant, runs, pulls
        self.curves = {name: Curve(pulls) for name in CURVES}
        self.played = 0
        self.under_way: GamesInStep | None = None
        """Games that all end together. Until they do, they give the curves' beginnings."""
        self._totals = np.zeros((6, runs))

    def add(self, score: Score) -> None:
        games = score.totals.shape[1]
        self._totals[:, self.played : self.played + games] = score.totals
        for name, curve in self.curves.items():
            curve.add_tally(games, getattr(score, name))
        self.played += games

    @property
    def complete(self) -> bool:
        return self.played == self.runs

    def line(self, curve: str, colour: int) -> Series:
        points, name, label = self.curves[curve], self.entrant.name, self.entrant.label
        if self.under_way and not self.played:
            means = self.under_way.means_so_far(curve)
            return Series(name, "", points.steps[: len(means)], means, None, colour, label)
        errors = points.errors if self.played > 1 else None
        return Series(name, "", points.steps, points.means, errors, colour, label)

    @property
    def ideal(self) -> float:
        """What the best machine pays, on average over the casinos so far."""
        return float(self._totals[IDEAL].sum()) / (self.played * self.pulls)

    @property
    def regret_so_far(self) -> Estimate:
        curve = self.curves["regret"]
        return Estimate(curve.means[-1], curve.errors[-1] if self.played > 1 else None)

    # The rest is for when it is complete.

    @property
    def regrets(self) -> Floats:
        regrets: Floats = self._totals[REGRET]
        return regrets

    @property
    def winnings(self) -> Floats:
        winnings: Floats = self._totals[WINNINGS]
        return winnings

    @cached_property
    def regret(self) -> Estimate:
        return estimate(self.regrets)

    @cached_property
    def reward(self) -> Estimate:
        """For a pull."""
        return estimate(self.winnings / self.pulls)

    @cached_property
    def best_share(self) -> Estimate:
        """Of the last tenth of the pulls, those on the best machine."""
        return estimate(self._totals[LATE_BEST] / last_tenth(self.pulls))

    @cached_property
    def tried(self) -> float:
        return float(self._totals[TRIED].mean())

    def share_worse_than(self, regret: float) -> float:
        """More regret by a mere rounding is a tie."""
        return float((self.regrets > regret + 1e-9).mean())

    def summary(self) -> dict[str, str | float | None]:
        return {
            "name": self.entrant.name,
            "regret": self.regret.mean,
            "regret_se": self.regret.error,
            "mean_reward": self.reward.mean,
            "best_arm_share": self.best_share.mean,
            "arms_tried": self.tried,
        }
