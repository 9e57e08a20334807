"""What can be known about the slots game: facts for lessons, and the report."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.curves import estimate
from rltui.labs.lab import chance_fact, fact, index_of
from rltui.labs.report import Report, Table
from rltui.labs.slots.arena import Record
from rltui.labs.slots.game import SlotsGame
from rltui.labs.slots.players import Player

CODE = {
    "random": ["bandit.epsilon_greedy"],
    "greedy": ["bandit.greedy"],
    "epsilon": ["bandit.epsilon_greedy"],
    "softmax": ["bandit.softmax", "bandit.softmax_choice"],
    "ucb": ["bandit.upper_bounds"],
    "thompson": ["bandit.thompson_coins", "bandit.thompson_gaussian"],
}


class Slots(SlotsGame):
    parts: ClassVar = {
        "machines": "the row of machines",
        "averages": "your average and count under each machine",
        "scores": "everyone's winnings",
        "chart": "the chart of the current mode",
        "truth": "the true averages in the debrief",
        "split": "the debrief's split into regret and luck",
        "remarks": "the debrief's remarks",
        "ranks": "your rank among the replays",
        "estimates": "the watched agent's counts and estimates",
        "rule": "the watched agent's rule, in words",
        "chances": "the watched agent's chances of choosing",
        "update": "the running-mean update",
        "results": "the arena's table",
    }

    def code(self) -> Sequence[str]:
        agents = self.line_up[self.chosen :] + self.line_up[: self.chosen]
        names = [name for a in agents for name in CODE.get(a.kind, [])]
        return [*dict.fromkeys(names), "bandit.running_mean", "chance.draw"]

    @property
    def player(self) -> Player:
        """You, or in watch mode the watched agent."""
        return self.subject if self.mode == "watch" and self.subject else self.you

    def _arm(self, arm: int) -> int:
        return index_of(arm, self.settings.arms, "arm")

    def _record(self, agent: int) -> Record | None:
        index = index_of(agent, len(self.watched), "agent")
        return self.records[index] if self.records and self.records[index].complete else None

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
        return int(self.player.counts[0, self._arm(arm)])

    @fact
    def mean(self, arm: int) -> float:
        """The estimate of that machine."""
        return float(self.player.means[0, self._arm(arm)])

    @fact
    def favourite(self) -> int:
        """The machine with the highest estimate."""
        return int(self.player.means[0].argmax()) + 1

    @fact
    def winnings(self) -> float:
        """Dollars won."""
        return float(self.player.winnings[0])

    @fact
    def regret(self) -> float:
        """Expected dollars lost by not always pulling the best machine."""
        return float(self.player.regret[0])

    @fact
    def luck(self) -> float:
        """Dollars won above what those same pulls pay on average."""
        return self.winnings() - (self.player.pulls * self.best_mean() - self.regret())

    @fact
    def next_payout(self, arm: int) -> float:
        """What that machine will pay at its next pull."""
        return float(
            self.player.casino.pay(np.array([self._arm(arm)]), np.array([self.count(arm)]))[0]
        )

    @fact
    def midpoint(self, arm: int) -> float:
        """A usual slip: halfway between the estimate and the next payout."""
        return (self.mean(arm) + self.next_payout(arm)) / 2

    @fact
    def true_mean(self, arm: int) -> float:
        """That machine's hidden average."""
        return float(self.player.casino.means[0, self._arm(arm)])

    @fact
    def best_mean(self) -> float:
        """The best machine's hidden average."""
        return float(self.player.casino.best[0])

    @fact
    def dial(self) -> float | None:
        """The chosen agent's ε, τ or c."""
        return self.subject.agent.number if self.subject else None

    @fact
    def one_minus_dial(self) -> float | None:
        """A usual slip: 1 − ε."""
        return 1 - self.subject.agent.number if self.subject else None

    @chance_fact
    def chance(self, arm: int) -> float | None:
        """The watched agent's chance of pulling that machine next."""
        chances = self.subject.chances() if self.subject else None
        return None if chances is None else float(chances[self._arm(arm)])

    @chance_fact
    def favourite_chance(self) -> float | None:
        """The watched agent's chance of pulling its favourite next."""
        return self.chance(self.favourite())

    @fact
    def arena_regret(self, agent: int) -> float | None:
        """That agent's mean regret in the arena."""
        return float(record.regrets.mean()) if (record := self._record(agent)) else None

    @fact
    def arena_tried(self, agent: int) -> float | None:
        """How many machines that agent tried, on average."""
        return float(record.tried.mean()) if (record := self._record(agent)) else None

    @chance_fact
    def arena_wins(self, agent: int, other: int) -> float | None:
        """The share of casinos in which one agent won more than another."""
        one, two = self._record(agent), self._record(other)
        return float((one.winnings > two.winnings).mean()) if one and two else None

    @fact
    def arena_leader(self) -> int | None:
        """The agent with the least mean regret."""
        if not (self.records and self.records[-1].complete):
            return None
        return int(np.argmin([record.regrets.mean() for record in self.records])) + 1

    @fact
    def sweep_best(self) -> float | None:
        """The ε, τ or c with the least regret in the sweep."""
        if not (self.swept and self.swept[-1].complete):
            return None
        return min(self.swept, key=lambda record: record.regrets.mean()).agent.number

    @fact
    def casinos_played(self) -> int:
        """Duels finished in this series."""
        return len(self.series)

    @fact
    def series_regret(self) -> float | None:
        """Your mean regret over the series."""
        return float(np.mean([regret for regret, _ in self.series])) if self.series else None

    @fact
    def opponents_beaten(self) -> int:
        """Opponents whose replays had more regret than you, over the series."""
        leads = [np.subtract(theirs, yours) for yours, theirs in self.series]
        return int((np.sum(leads, axis=0) > 0).sum())

    def report(self) -> Work[Report]:
        yield from self.arena()
        summaries = [record.summary() for record in self.records]
        title = tr(
            "{runs:,} casinos, {pulls:,} pulls each",
            runs=self.settings.runs,
            pulls=self.settings.pulls,
        )
        header = [tr("agent"), tr("regret"), tr("per pull"), tr("late pulls on best"), tr("tried")]
        rows = [
            (
                record.agent.name if record.agent in self.own_code else record.agent.label,
                estimate(record.regrets).text(),
                float(record.rewards.mean()),
                f"{record.best_shares.mean():.0%}",
                float(record.tried.mean()),
            )
            for record in self.records
        ]
        keys = ["name", "regret", "regret_se", "mean_reward", "best_arm_share", "arms_tried"]
        return Report(
            {"runs": self.settings.runs, "pulls": self.settings.pulls, "agents": summaries},
            [Table(title, header, rows, decimals=2)],
            Table("", keys, [[summary[key] for key in keys] for summary in summaries]),
            [code.printed for code in self.own_code.values() if code.printed],
        )
