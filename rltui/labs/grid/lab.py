"""The planning lab: the Bellman update on a known world."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

import numpy as np

from rltui.common.language import phrase, tr
from rltui.common.work import Work
from rltui.labs.grid.maplab import MapLab, Method, Move, WorldSettings
from rltui.labs.grid.planner import Planner
from rltui.labs.grid.walks import LONGEST_WALK, Crowd, Walk, many_walks
from rltui.labs.lab import action, fact
from rltui.labs.report import Report, Table
from rltui.labs.settings import Knob
from rltui.rl.chance import Bools, Floats
from rltui.rl.mdp import MOVES, action_values, best_moves

METHODS = {
    "value": phrase("value iteration"),
    "policy": phrase("policy iteration"),
    "random": phrase("random walker"),
}


class GridSettings(WorldSettings, frozen=True):
    method: Annotated[
        Method,
        Knob(
            phrase("method"),
            phrase("Plan by values or by policies, or find what a random walker earns."),
            names=METHODS,
        ),
    ] = "value"


class Grid(MapLab[GridSettings]):
    name = "grid"
    settings_type = GridSettings
    default_scene = "classic"
    modes: ClassVar = {
        "plan": phrase("plan"),
        "q": phrase("Q-values"),
        "walk": phrase("walk"),
        "edit": phrase("edit"),
    }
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

    def reset(self) -> None:
        super().reset()
        self.planner = Planner(self.world, self.settings.method)
        self.squares_done = 0
        """How far the next sweep has got, when it is taken square by square."""
        self._luck = self.stream("walk")
        self.walk = Walk(self.world, self.layout.start, self._luck)
        self.crowd: Crowd | None = None

    def adapt(self, before: GridSettings) -> Work[None] | None:
        """A turn of a knob shows the new answer at once. A new map or method starts over."""
        self.reset()
        turned = not self.settings.differences(before).keys() & {"map", "method", "title"}
        return (
            self.planner.finish() if turned and self.mode in ("plan", "q") else self.planner.solve()
        )

    def show(self, mode: str) -> Work[None] | None:
        super().show(mode)
        return self.planner.solve()

    def restart(self, seed: int | None = None) -> Work[None] | None:
        super().restart(seed)
        return self.show(self.mode)

    def code(self) -> Sequence[str]:
        own = {
            "value": ["mdp.sweep"],
            "policy": ["policies.evaluate", "policies.improve"],
            "random": ["mdp.random_sweep"],
        }
        return [*own[self.settings.method], "mdp.action_values", "mdp.best_moves", "mdp.go"]

    @property
    def values(self) -> Floats:
        """As on the board, where a sweep may be half done."""
        values = self.planner.frame.values
        if done := self.squares_done:
            return np.append(self.planner.upcoming().values[:done], values[done:])
        return values

    @property
    def q_values(self) -> Floats:
        return action_values(self.world, self.planner.frame.values)

    @property
    def arrows(self) -> Bools:
        frame, truth = self.planner.frame, self.planner.truth
        if (policy := self.planner.opening if frame.policy is None else frame.policy) is not None:
            return np.eye(4, dtype=bool)[:, policy]
        values = truth.values if truth and frame.settled else frame.values
        return best_moves(action_values(self.world, values), self.world.sign) & bool(frame.number)

    def step(self) -> Work[None]:
        if self.mode != "walk":
            yield from self.planner.forward()
            self.squares_done = 0
            return
        yield from self.planner.solve()
        if self.walk.over:
            self.walk = Walk(self.world, self.layout.start, self._luck)
        elif self.settings.method == "random":
            self.walk.move(int(self._luck.integers(4)))
        elif truth := self.planner.truth:
            self.walk.move(int(truth.policy[self.walk.state]))

    def finish(self) -> Work[None]:
        self.squares_done = 0
        if self.mode != "walk":
            yield from self.planner.finish()
            return
        for _ in range(min(LONGEST_WALK, 100 * self.world.size)):
            yield from self.step()
            if self.finished():
                break
            yield None

    def finished(self) -> bool:
        if self.mode == "walk":
            return self.walk.over or self.planner.diverges
        return self.planner.frame.settled

    @action
    def square(self) -> Work[None]:
        """Update one square, in reading order; the last one completes the sweep."""
        yield from self.planner.solve()
        if self.settings.method != "policy" and not self.planner.frame.settled:
            self.squares_done += 1
        if self.squares_done in (0, self.world.size - 1):
            yield from self.step()
        row, column = self.layout.places[self.squares_done].tolist()
        self.cursor = (column + 1, self.layout.height - row)

    @action
    def back(self) -> Work[None]:
        """One square, or one sweep, back."""
        if self.squares_done:
            self.squares_done -= 1
        else:
            yield from self.planner.timeline.back()

    @action
    def move(self, to: Move) -> Work[None]:
        """Steer the walker. After an exit, a move begins a new walk."""
        self.mode = "walk"
        if self.walk.over:
            self.walk = Walk(self.world, self.layout.start, self._luck)
        else:
            self.walk.move(MOVES.index(to))
        yield from self.planner.solve()

    @action
    def walks(self) -> Work[None]:
        """Send 1,000 walkers along the best policy."""
        self.mode = "walk"
        yield from self.planner.solve()
        if truth := self.planner.truth:
            policy = None if self.settings.method == "random" else truth.policy
            start = self.layout.start
            self.crowd = yield from many_walks(self.world, start, policy, self.stream("walks"))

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
        return self.sweeps() * (self.world.size - 1) + self.squares_done

    @fact
    def settled(self) -> bool:
        """Whether the values have settled."""
        return self.planner.frame.settled

    @fact
    def diverges(self) -> bool:
        """Whether the values are known never to settle."""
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
        marked = best_moves(self.q_values, self.world.sign)[:, self.layout.state(x, y)]
        return [move for move, is_best in zip(MOVES, marked, strict=True) if is_best]

    def _best_ahead(self, x: int, y: int) -> tuple[float, float]:
        state, move = self.layout.state(x, y), MOVES.index(self.best(x, y)[0])
        around = self.planner.frame.values[self.world.neighbour[:, state]]
        return float(self.world.reward[move, state]), float(self.world.chances[move] @ around)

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
        """The start's true value, once the world has been solved."""
        truth = self.planner.truth
        return float(truth.values[self.layout.start]) if truth else None

    @fact
    def route_moves(self) -> int | None:
        """Moves from the start to an exit by the solved policy, if nothing slips."""
        route = self.route(self.planner.truth.policy) if self.planner.truth else []
        return len(route) - 1 if route and self.world.exits[route[-1]] else None

    @fact
    def route_end(self) -> str | None:
        """The exit at which that route ends, such as `"(4,3)"`, or `"nowhere"`."""
        if self.planner.truth is None:
            return None
        last = self.route(self.planner.truth.policy)[-1]
        return self.layout.name(last) if self.world.exits[last] else "nowhere"

    @fact
    def route_passes(self, x: int, y: int) -> bool:
        """Whether that route crosses that square."""
        truth = self.planner.truth
        return truth is not None and self.layout.state(x, y) in self.route(truth.policy)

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

    @fact
    def walks_ending(self, x: int, y: int) -> float | None:
        """The share of the 1,000 walks that ended at that exit."""
        return float(self.crowd.ended_at[self.layout.state(x, y)]) if self.crowd else None

    def outcome(self) -> str:
        """Why the values never settle, or how they did."""
        planner = self.planner
        if planner.diverges:
            return tr(
                "The values never settle: with γ = 1, a walker who never reaches an exit gains "
                "or loses without end. Lower γ, or make every walk worth ending."
            )
        if planner.frame.shortcut:
            return tr(
                "After {sweeps:,} sweeps the values were still short of the true ones, so the "
                "equations were solved directly.",
                sweeps=planner.sweeps,
            )
        return tr("The values settled at sweep {sweeps:,}.", sweeps=planner.sweeps)

    def report(self) -> Work[Report]:
        planner = self.planner = Planner(self.world, self.settings.method, watch_policy=False)
        yield from planner.solve()
        if planner.truth is None:
            nothing = dict.fromkeys(("sweeps", "values", "best", "policy"))
            csv = Table("", ["outcome"], [["diverges"]])
            return Report({"outcome": "diverges", **nothing}, [self.outcome()], csv)
        yield from planner.finish()
        data, tables, csv = self.tables(*planner.truth)
        marked = best_moves(action_values(self.world, planner.truth.values), self.world.sign)
        ties = [[m for bit, m in enumerate(MOVES) if code >> bit & 1] for code in range(16)]
        codes = (2 ** np.arange(4) @ marked) * ~self.world.exits
        data["best"] = self.layout.table([ties[code] for code in codes.tolist()], wall=[])
        head = {"outcome": "converged", "sweeps": planner.sweeps}
        return Report(head | data, [self.outcome(), *tables], csv)
