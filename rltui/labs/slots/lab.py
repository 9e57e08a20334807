"""What can be known about the slots game: facts for lessons, and the report."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import numpy as np

from rltui.common.errors import unknown
from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.arguments import index_of
from rltui.labs.lab import chance_fact, fact
from rltui.labs.report import Report, Table
from rltui.labs.slots.arena import Arena, Sweep
from rltui.labs.slots.bot import Nudge
from rltui.labs.slots.game import SlotsGame
from rltui.labs.slots.options import OPTIONS
from rltui.labs.slots.players import Player
from rltui.labs.slots.results import Results
from rltui.labs.slots.settings import SlotsSettings
from rltui.labs.slots.trial import MEASURES, SlotsTrial
from rltui.labs.slots.watch import Watch


class Slots(SlotsGame):
    parts: ClassVar = {
        "machines": "the row of machines",
        "rivals": "which machine each opponent pulls",
        "averages": "your payouts, average and count under each machine",
        "scores": "everyone's winnings",
        "chart": "the chart of the current mode",
        "truth": "the true averages: in the debrief, and in watch mode if they drift",
        "split": "the debrief's split into regret and luck",
        "remarks": "the debrief's remarks",
        "ranks": "your rank among the replays",
        "estimates": "the watched agent's payouts, counts, estimates and doubts, or preferences",
        "doubts": "those doubts alone: the bands and their numbers",
        "rule": "the watched agent's rule, in words",
        "chances": "the watched agent's chances of choosing",
        "update": "the watched agent's update",
        "results": "the arena's table",
        "workshop": "the chosen agent's own knobs, which open when a lesson points at them",
    }
    measures = MEASURES
    counted = "pulls"

    @classmethod
    def trial(
        cls, settings: SlotsSettings, seed: int, measure: str, of: str, points: int
    ) -> SlotsTrial:
        return SlotsTrial(settings, seed, measure, points)

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        noun = tr("treatment") if self.settings.story == "doctor" else tr("machine")
        return {"action": [f"{noun} {arm + 1}" for arm in range(self.settings.arms)]}

    @property
    def player(self) -> Player:
        """You, or in watch mode the watched agent."""
        return self.mode.player or self.duel.you

    def _arm(self, arm: int) -> int:
        return index_of(arm, self.settings.arms, "arm")

    def _results(self, agent: int) -> Results | None:
        return self.mode_of(Arena).complete(index_of(agent, len(self.line_up), "agent"))

    def _nudge(self) -> Nudge | None:
        return bot.nudge() if (bot := self.mode_of(Watch).player) else None

    @fact
    def pulls_made(self) -> int:
        """Pulls so far: yours, or in watch mode the agent's. So too for the next eight facts."""
        return self.player.pulls

    @fact
    def arms_tried(self) -> int:
        """Machines pulled at least once."""
        return int(np.count_nonzero(self.player.counts))

    @fact
    def most_pulls(self) -> int:
        """Pulls of the most pulled machine."""
        return int(self.player.counts.max())

    @fact
    def count(self, arm: int) -> int:
        """Pulls of that machine."""
        return int(self.player.counts[self._arm(arm)])

    @fact
    def mean(self, arm: int) -> float:
        """The estimate of that machine."""
        return float(self.player.means[self._arm(arm)])

    @fact
    def favourite(self) -> int:
        """The machine with the highest estimate or preference."""
        return int(self.player.scores.argmax()) + 1

    @fact
    def winnings(self) -> float:
        """Dollars won."""
        return self.player.winnings

    @fact
    def regret(self) -> float:
        """Expected dollars lost by not always pulling the best machine."""
        return self.player.regret

    @fact
    def luck(self) -> float:
        """Dollars won above what those same pulls pay on average."""
        return self.winnings() - (self.player.casino.ideal - self.regret())

    @fact
    def next_payout(self, arm: int) -> float:
        """What that machine will pay at its next pull."""
        return float(self.player.casino.next_payout(self._arm(arm)))

    @fact
    def midpoint(self, arm: int) -> float:
        """A usual mistake: halfway between the estimate and the next payout."""
        return (self.mean(arm) + self.next_payout(arm)) / 2

    @fact
    def true_mean(self, arm: int) -> float:
        """That machine's hidden average."""
        return float(self.player.casino.means[self._arm(arm)])

    @fact
    def best_mean(self) -> float:
        """The best machine's hidden average."""
        return self.player.casino.best_mean

    @fact
    def dial(self) -> float | None:
        """The chosen agent's ε, τ, c or α."""
        return self.entrant.number if self.entrant else None

    @fact
    def one_minus_dial(self) -> float | None:
        """A usual mistake: 1 − ε."""
        return 1 - self.entrant.number if self.entrant else None

    @chance_fact
    def chance(self, arm: int) -> float | None:
        """The watched agent's chance of pulling that machine next."""
        bot = self.mode_of(Watch).player
        chances = bot.chances() if bot else None
        return None if chances is None else float(chances[self._arm(arm)])

    @chance_fact
    def favourite_chance(self) -> float | None:
        """The watched agent's chance of pulling its favourite next."""
        return self.chance(self.favourite())

    @fact
    def last_pulled(self) -> int | None:
        """The machine of the last pull."""
        return last.arm + 1 if (last := self.player.last) else None

    @fact
    def last_payout(self) -> float | None:
        """What the last pull paid."""
        return last.reward if (last := self.player.last) else None

    @fact
    def mean_error(self) -> float:
        """How far an estimate is from its machine's true average, on average."""
        return float(np.abs(self.player.means - self.player.casino.means).mean())

    @fact
    def doubt(self, arm: int) -> float | None:
        """The height of that machine's band: UCB's bonus, or the range of Thompson's guesses."""
        bot = self.mode_of(Watch).player
        return doubts[self._arm(arm)].width if bot and (doubts := bot.doubts()) else None

    @fact
    def preference(self, arm: int) -> float | None:
        """The watched gradient agent's preference for that machine."""
        bot = self.mode_of(Watch).player
        return float(bot.scores[self._arm(arm)]) if bot and bot.has_preferences else None

    @fact
    def compared_with(self) -> float | None:
        """The baseline of the watched gradient agent's last update."""
        return nudge.baseline if (nudge := self._nudge()) else None

    @fact
    def push(self) -> float | None:
        """That update's α × (payout − baseline)."""
        return nudge.push if (nudge := self._nudge()) else None

    @fact
    def rule(self) -> str | None:
        """The chosen agent's kind, such as `ucb`."""
        return self.entrant.kind if self.entrant else None

    @fact
    def own(self, setting: str) -> float | None:
        """The `initial`, `step_size`, `baseline` or `try_each_first` that the chosen agent uses."""
        if setting not in OPTIONS:
            raise unknown(tr("setting"), setting, OPTIONS)
        return getattr(self.seats()[self.chosen].dials, setting) if self.entrant else None

    @chance_fact
    def arena_best(self, agent: int) -> float | None:
        """The share of that agent's last tenth of pulls that were on the best machine."""
        return results.best_share.mean if (results := self._results(agent)) else None

    @fact
    def arena_regret(self, agent: int) -> float | None:
        """That agent's mean regret in the arena."""
        return results.regret.mean if (results := self._results(agent)) else None

    @fact
    def arena_tried(self, agent: int) -> float | None:
        """How many machines that agent tried, on average."""
        return results.tried if (results := self._results(agent)) else None

    @chance_fact
    def arena_wins(self, agent: int, other: int) -> float | None:
        """The share of casinos in which one agent won more than another."""
        one, two = self._results(agent), self._results(other)
        return float((one.winnings > two.winnings).mean()) if one and two else None

    @fact
    def arena_leader(self) -> int | None:
        """The agent with the least mean regret."""
        arena = self.mode_of(Arena)
        return arena.results.index(leader) + 1 if (leader := arena.leader()) else None

    @fact
    def sweep_best(self) -> float | None:
        """The ε, τ, c or α with the least regret in the sweep."""
        return leader.entrant.number if (leader := self.mode_of(Sweep).leader()) else None

    @fact
    def casinos_played(self) -> int:
        """Duels finished in this series."""
        return len(self.duel.series)

    @fact
    def series_regret(self) -> float | None:
        """Your mean regret over the series."""
        series = self.duel.series
        return float(np.mean([regret for regret, _ in series])) if series else None

    @fact
    def opponents_beaten(self) -> int:
        """Opponents whose replays had more regret than you, over the series."""
        return self.duel.opponents_beaten()

    def report(self) -> Work[Report]:
        yield from self.arena()
        arena = self.mode_of(Arena)
        summaries = [each.summary() for each in arena.results]
        title = tr(
            "{runs:,} casinos, {pulls:,} pulls each",
            runs=self.settings.runs,
            pulls=self.settings.pulls,
        )
        header = [tr("agent"), tr("regret"), tr("per pull"), tr("late pulls on best"), tr("tried")]
        rows = [
            (
                each.entrant.name if each.entrant in self.own_code else each.entrant.label,
                each.regret.text(),
                each.reward.mean,
                f"{each.best_share.mean:.0%}",
                each.tried,
            )
            for each in arena.results
        ]
        keys = ["name", "regret", "regret_se", "mean_reward", "best_arm_share", "arms_tried"]
        return Report(
            {"runs": self.settings.runs, "pulls": self.settings.pulls, "agents": summaries},
            [Table(title, header, rows, decimals=2)],
            Table("", keys, [[summary[key] for key in keys] for summary in summaries]),
            [code.printed for code in self.own_code.values() if code.printed],
            curves=arena.charts(),
        )
