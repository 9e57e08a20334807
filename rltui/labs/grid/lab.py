"""What can be known about the planning game: facts for lessons, and the report."""

from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.grid import words
from rltui.labs.grid.game import GridGame
from rltui.labs.grid.planner import Planner
from rltui.labs.lab import chance_fact, fact
from rltui.labs.report import Report, Table
from rltui.labs.world.maplab import Move
from rltui.rl.oldmdp import MOVES


class Grid(GridGame):
    parts: ClassVar = {
        "board": "the map",
        "values": "the numbers on the map",
        "numbers": "γ and the other settings, in the top line",
        "sweeps": "the count of sweeps",
        "arrows": "the arrows on the map",
        "cursor": "the cursor, when the microscope is hidden",
        "microscope": "the arithmetic for the square under the cursor",
        "verdict": "the microscope's best move and result",
        "chart": "the largest change per sweep",
        "ledger": "the walk's rewards",
        "discounting": "the ledger's discount and return",
        "expected": "what the best policy expects",
    }

    @fact
    def sweeps(self) -> int:
        """Sweeps done; for policy iteration, evaluations."""
        return self.planner.sweeps

    @fact
    def phases(self) -> int:
        """Presses of Space: for policy iteration, evaluations and improvements."""
        return self.planner.frame.number

    @fact
    def squares(self) -> int:
        """Squares updated so far, over all sweeps."""
        return self.sweeps() * (self.oldworld.size - 1) + self.squares_done

    @fact
    def settled(self) -> bool:
        """Whether the values have settled."""
        return self.planner.settled

    @fact
    def diverges(self) -> bool:
        """Whether any square's value is known never to settle."""
        return self.planner.diverges

    @fact
    def policy_settled_at(self) -> int | None:
        """The sweep from which every arrow was right. Known once the values have settled."""
        return self.planner.policy_settled_at

    @fact
    def value(self, x: int, y: int) -> float:
        """That square's value now."""
        return float(self.values[self.layout.state(x, y)])

    @fact
    def q(self, x: int, y: int, move: Move) -> float:
        """That move's Q-value now."""
        return float(self.q_values[MOVES.index(move), self.layout.state(x, y)])

    @fact
    def best(self, x: int, y: int) -> list[str]:
        """The best moves from that square, by the values now."""
        marked = self.planner.best[:, self.layout.state(x, y)]
        return [move for move, is_best in zip(MOVES, marked, strict=True) if is_best]

    def _best_ahead(self, x: int, y: int) -> tuple[float, float]:
        state, move = self.layout.state(x, y), MOVES.index(self.best(x, y)[0])
        around = self.planner.frame.values[self.oldworld.neighbour[:, state]]
        return float(self.oldworld.reward[move, state]), float(self.oldworld.chances[move] @ around)

    @fact
    def without_gamma(self, x: int, y: int) -> float:
        """A usual slip: that square's next value with γ left out."""
        return sum(self._best_ahead(x, y))

    @fact
    def without_reward(self, x: int, y: int) -> float:
        """A usual slip: that square's next value with the reward left out."""
        return self.settings.gamma * self._best_ahead(x, y)[1]

    @fact
    def start_value(self) -> float | None:
        """The start's true value, once the world has been solved, if it has one."""
        truth, start = self.planner.truth, self.layout.start
        return float(truth.values[start]) if truth and not self.planner.valueless[start] else None

    def _best_route(self) -> list[int]:
        policy = self.policy_from(self.layout.start)
        return [] if policy is None else self.route(policy)

    @fact
    def route_moves(self) -> int | None:
        """Moves from the start to an exit by the solved policy, if nothing slips."""
        route = self._best_route()
        return len(route) - 1 if route and self.oldworld.exits[route[-1]] else None

    @fact
    def route_end(self) -> str | None:
        """The exit at which that route ends, such as `"(4,3)"`, or `"nowhere"`."""
        if not (route := self._best_route()):
            return None
        return self.layout.name(route[-1]) if self.oldworld.exits[route[-1]] else "nowhere"

    @fact
    def route_passes(self, x: int, y: int) -> bool:
        """Whether that route crosses that square."""
        return self.layout.state(x, y) in self._best_route()

    @fact
    def walker(self) -> str:
        """The walker's square, such as `"(4,3)"`."""
        return self.layout.name(self.walk.state)

    @fact
    def walk_over(self) -> bool:
        """Whether the walker is at an exit."""
        return self.walk.over

    @fact
    def moves(self) -> int:
        """Moves in this walk."""
        return self.walk.moves

    @fact
    def slips(self) -> int:
        """Slips in this walk."""
        return self.walk.slips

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
        return float(self.settings.gamma**self.walk.moves)

    @fact
    def walks_average(self) -> float | None:
        """The mean return of the 1,000 walks."""
        return self.crowd.returns.mean if self.crowd else None

    @chance_fact
    def walks_ending(self, x: int, y: int) -> float | None:
        """The share of the 1,000 walks that ended at that exit."""
        return float(self.crowd.ended_at[self.layout.state(x, y)]) if self.crowd else None

    def outcome(self, most_named: int) -> str:
        """Which values never settle and why, or how they did."""
        planner = self.planner
        if planner.truth and planner.diverges:
            missing = words.without_values(self.layout, planner.truth.causes, most_named)
            return f"{missing} {tr('Lower γ to give them values.')}"
        if planner.frame.shortcut and planner.method == "policy":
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
        if planner.method == "policy":
            return tr("The policy settled in round {rounds:,}.", rounds=planner.sweeps)
        return tr("The values settled at sweep {sweeps:,}.", sweeps=planner.sweeps)

    def report(self) -> Work[Report]:
        planner = self.planner = Planner(self.oldworld, self.settings.method, watch_policy=False)
        yield from planner.solve()
        if not planner.diverges:
            yield from planner.finish()
        truth = planner.truth
        assert truth is not None
        data, tables, csv = self.tables(truth.values, truth.policy)
        ties = [[m for bit, m in enumerate(MOVES) if code >> bit & 1] for code in range(16)]
        codes = (2 ** np.arange(4) @ truth.best) * ~self.oldworld.exits
        data["best"] = self.layout.table([ties[code] for code in codes.tolist()], wall=[])
        outcome = self.outcome(words.MOST_NAMED)
        if planner.diverges:
            data = {
                "outcome": "diverges",
                **dict.fromkeys(("sweeps", *data)),
                **{f"partial_{name}": table for name, table in data.items()},
            }
            rows = [(*row, "diverges" if row[2] is None else "converged") for row in csv.rows]
            csv = Table("", [*csv.header, "outcome"], rows)
        else:
            data = {"outcome": "converged", "sweeps": planner.sweeps, **data}
        data["solved_directly"] = planner.frame.shortcut
        data["no_value"] = words.listed_without_values(self.layout, truth.causes)
        notices = [outcome] if planner.diverges or planner.frame.shortcut else []
        return Report(data, [outcome, *tables], csv, notices)
