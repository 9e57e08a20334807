"""What can be known about either planning game: facts for lessons, and the report."""

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.lab import fact
from rltui.labs.planning.game import P, PlanningGame
from rltui.labs.planning.modes import Plan
from rltui.labs.report import Later, Report, Table
from rltui.labs.world import words
from rltui.labs.world.reports import q_report, values_report
from rltui.numerics.model import model_of
from rltui.rl.arrays import Floats
from rltui.rl.mdp import MDP


class PlanningLab(PlanningGame[P]):
    @fact
    def sweeps(self) -> int:
        """Sweeps done; for policy iteration, evaluations."""
        return self.planner.sweeps

    @fact
    def phases(self) -> int:
        """Presses of Space: for policy iteration, evaluations and improvements."""
        return self.planner.frame.number

    @fact
    def settled(self) -> bool:
        """Whether the values have settled."""
        return self.planner.settled

    @fact
    def diverges(self) -> bool:
        """Whether any value is known never to settle."""
        return self.planner.diverges

    @fact
    def policy_settled_at(self) -> int | None:
        """The sweep from which every best action was right. Known once the values have settled."""
        return self.planner.policy_settled_at

    @fact
    def start_value(self) -> float | None:
        """The start's true value, once solved, if it has one. With several starts, the mean."""
        truth, start = self.planner.truth, self.world.mdp.start
        if truth is None or not self.start_has_value:
            return None
        return self.world.shown(float(start[start > 0] @ truth.values[start > 0]))

    @fact
    def walker(self) -> str:
        """The walker's state; on a map, its square, such as `"(4,3)"`."""
        return self.world.states[self.walk.state]

    @fact
    def walk_over(self) -> bool:
        """Whether the walk has reached an end, such as an exit."""
        return self.walk.over

    @fact
    def moves(self) -> int:
        """Moves in this walk."""
        return self.walk.moves

    @fact
    def walk_total(self) -> float:
        """This walk's rewards, simply added."""
        return self.walk.total

    @fact
    def walk_return(self) -> float:
        """This walk's discounted return."""
        return self.walk.discounted

    @fact
    def walk_weight(self) -> float:
        """γ to the power of the moves made."""
        return self.walk.weight

    @fact
    def walks_average(self) -> float | None:
        """The mean return of the 1,000 walks."""
        return self.crowd.returns.mean if self.crowd else None

    # Each lab makes facts of these, with its own way to name a state.

    def updates_done(self) -> int:
        return self.sweeps() * len(self.planner.turns) + self.planner.states_done

    def value_of(self, state: int) -> float:
        return self.world.shown(float(self.planner.values[state]))

    def q_of(self, state: int, action: int) -> float:
        return self.world.shown(float(self.planner.q_values[state, action]))

    def best_in(self, state: int) -> list[str]:
        return [self.world.actions[action] for action in self.planner.best[state].nonzero()[0]]

    def share_ending_in(self, state: int) -> float | None:
        return float(self.crowd.ended_at[state]) if self.crowd else None

    def outcome(self, most_named: int) -> str:
        """Which values never settle and why, or how they did."""
        planner = self.planner
        if planner.truth and planner.diverges:
            missing = words.without_values(self.world, planner.truth.causes, most_named)
            return f"{missing} {tr('Lower γ to give them values.')}"
        if planner.frame.shortcut and planner.by_rounds:
            return tr(
                "After round {rounds:,} the policy was still short of the best one, so the "
                "equations were solved directly.",
                rounds=planner.sweeps,
            )
        if planner.frame.shortcut:
            return tr(
                "After {sweeps:,} sweeps the values were still short of the true ones, so the "
                "equations were solved directly.",
                sweeps=planner.sweeps,
            )
        if planner.by_rounds:
            return tr("The policy settled in round {rounds:,}.", rounds=planner.sweeps)
        return tr("The values settled at sweep {sweeps:,}.", sweeps=planner.sweeps)

    def trouble(self, most_named: int = words.MOST_NAMED_ON_SCREEN) -> str:
        """The outcome, if it calls for a warning."""
        troubled = self.planner.diverges or self.planner.frame.shortcut
        return self.outcome(most_named) if troubled else ""

    def report(self) -> Work[Report]:
        planner = self.planner = self.new_planner(watch_policy=False)
        yield from planner.conclude()
        truth = planner.truth
        assert truth is not None
        found = values_report(self.world, truth.values, truth.policy, truth.best)
        if planner.diverges:
            found = _as_partial(found)
        trouble = self.trouble(words.MOST_NAMED)
        sentences = [self.outcome(words.MOST_NAMED), *self.headlines()]
        return Report(
            {
                "outcome": "diverges" if planner.diverges else "converged",
                "sweeps": None if planner.diverges else planner.sweeps,
                "start_value": self.start_value(),
                **found.json,
                "solved_directly": planner.frame.shortcut,
                "no_value": words.listed_without_values(self.world, truth.causes),
            },
            Later(lambda: [*sentences, *found.readable]),
            found.csv,
            [trouble] if trouble else [],
            self.mode_of(Plan).charts(),
            lambda: q_report(self.world, _true_q(self.world.mdp, truth.values)),
        )

    def headlines(self) -> list[str]:
        """Sentences to print above the tables."""
        return []


def _true_q(mdp: MDP, values: Floats) -> Floats:
    """NaN for an action that may lead to a state with no value."""
    model, valueless = model_of(mdp), np.isnan(values)
    unknown = model.leading_to(valueless) | valueless[model.state]
    return model.table(np.where(unknown, np.nan, model.q(np.nan_to_num(values))))


def _as_partial(report: Report) -> Report:
    """Moved to other keys, so that no program takes what exists for the whole answer."""
    data = dict.fromkeys(report.json) | {f"partial_{k}": each for k, each in report.json.items()}
    header, value = report.csv.header, report.csv.header.index("value")
    rows = [(*row, "diverges" if row[value] is None else "converged") for row in report.csv.rows]
    return report._replace(json=data, csv=Table("", [*header, "outcome"], rows))
