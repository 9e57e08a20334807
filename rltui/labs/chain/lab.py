"""What can be known about the chain: facts for lessons, and the report."""

import math
from typing import ClassVar

import numpy as np

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.chain.charts import WholeRun, likeliest
from rltui.labs.chain.game import ChainGame
from rltui.labs.chain.settings import find_state
from rltui.labs.chain.words import kind_of, shown_names
from rltui.labs.lab import chance_fact, fact
from rltui.labs.report import Report, Table
from rltui.numerics.chains.moments import CROWD
from rltui.numerics.chains.outlook import CLOSE
from rltui.numerics.chains.powers import steps_to_settle
from rltui.rl.arrays import Floats

Moves = tuple[tuple[int, int], ...]


class Chain(ChainGame):
    parts: ClassVar = {
        "path": "this thrower's path",
        "counted": "the counted frequencies",
        "exact": "the exact distribution",
        "notation": "the formula S·Tⁿ above it",
        "stationary": "the long-run distribution",
        "matrix": "the matrix",
        "arithmetic": "the multiplication, written out",
        "kind": "what kind of chain it is",
        "diagram": "the state diagram",
        "crowd": "the crowd",
        "chart": "each state's chance over time",
        "memory": "the test of the Markov property",
    }
    _moves: tuple[Floats, Moves] | None = None
    """With the matrix that they were read from."""

    def _state(self, name: str) -> int:
        return find_state(name, self.names)

    @property
    def starts_by_chance(self) -> bool:
        return bool(self.first.max() < 1)

    def in_sight(self, room: int) -> list[int]:
        """The states to list in so many rows: the likeliest, until the arrows scroll to others."""
        room, count = max(room, 1), len(self.names)
        if not self.focus:
            return likeliest(self.now.distribution, room)
        first = max(min(self.focus - room // 2, count - room), 0)
        return list(range(first, min(first + room, count)))

    def possible_moves(self) -> Moves:
        """Each pair of states with a chance of going from the first to the second."""
        if self._moves is None or self._moves[0] is not self.matrix:
            pairs = np.argwhere(self.matrix).tolist()
            self._moves = self.matrix, tuple((source, target) for source, target in pairs)
        return self._moves[1]

    def crowd_shares(self) -> Floats:
        return self.now.crowd / CROWD

    def fullest(self) -> int:
        """How many of the crowd a state must have room for. With few states, it is everyone."""
        flows = self.flows()
        most = max(flows.sum(axis=0).max(), flows.sum(axis=1).max())
        return CROWD // 2 if len(self.names) > 5 and 2 * most <= CROWD else CROWD

    def kind_in_words(self) -> str:
        """Empty until the outlook is known."""
        if self.outlook is None:
            return ""
        return " ".join(kind_of(self.outlook.far, self.first, shown_names(self.names)))

    @fact
    def steps_taken(self) -> int:
        """Steps so far."""
        return self.now.step

    @fact
    def state(self) -> str:
        """This thrower's state."""
        return shown_names(self.names)[self.now.path[-1]]

    @chance_fact
    def entry(self, source: str, target: str) -> float:
        """The matrix's chance of going from one state to another."""
        return float(self.matrix[self._state(source), self._state(target)])

    @chance_fact
    def chance(self, state: str) -> float:
        """The exact chance of that state now."""
        return float(self.now.distribution[self._state(state)])

    @chance_fact
    def backwards(self, state: str) -> float:
        """A usual mistake: the next step's chance by T·S instead of S·T."""
        return float(self.matrix[self._state(state)] @ self.now.distribution)

    @chance_fact
    def frequency(self, state: str) -> float | None:
        """The share of this thrower's throws that gave that state."""
        shares = self.now.frequencies
        return None if shares is None else float(shares[self._state(state)])

    @fact
    def crowd(self, state: str) -> int:
        """How many of the 1,000 are in that state."""
        return int(self.now.crowd[self._state(state)])

    @chance_fact
    def long_run(self, state: str) -> float | None:
        """The share of time spent in that state in the long run, from this start."""
        return float(self.outlook.far.average[self._state(state)]) if self.outlook else None

    @fact
    def settles(self) -> bool | None:
        """Whether the distribution settles from this start."""
        return self.outlook.far.settles if self.outlook else None

    @fact
    def settles_at(self, within: float = CLOSE) -> int | None:
        """The first step at which the distribution is that close to its limit."""
        if not (self.outlook and self.outlook.far.settles):
            return None
        return steps_to_settle(self.first, self.matrix, self.outlook.far.average, within)

    @fact
    def closed_classes(self) -> int | None:
        """How many stationary distributions it has: one for each closed class."""
        return len(self.outlook.far.classes) if self.outlook else None

    @fact
    def period(self) -> int | None:
        """The longest period of a closed class."""
        return max(self.outlook.far.periods) if self.outlook else None

    @fact
    def steps_to_absorb(self, state: str) -> float | None:
        """The expected steps from that state until the chain is absorbed."""
        steps = self.outlook.far.steps_to_absorb if self.outlook else None
        return None if steps is None else float(steps[self._state(state)])

    @chance_fact
    def most_staying(self) -> float:
        """The largest chance of staying put."""
        return float(self.matrix.diagonal().max())

    @chance_fact
    def least_staying(self) -> float:
        """The smallest chance of staying put."""
        return float(self.matrix.diagonal().min())

    @fact
    def balanced(self) -> bool:
        """Whether every row in the editor adds up to 1."""
        return not self.editor.draft.unbalanced()

    @fact
    def is_markov(self) -> bool | None:
        """Whether the last look alone gives the next one's chances. For up to four looks."""
        memory = self.outlook.memory if self.outlook else None
        return None if memory is None else memory.contrary is None

    @chance_fact
    def follows(self, before: str, now: str, then: str) -> float | None:
        """The long-run chance of seeing `then` after `before` and `now`."""
        chances = self.after_seeing(find_state(before, self.looks), find_state(now, self.looks))
        return None if chances is None else float(chances[find_state(then, self.looks)])

    def report(self) -> Work[Report]:
        yield from self.look_ahead()
        assert self.outlook is not None
        far, steps = self.outlook.far, self.settings.steps
        distribution = _tidy(self.powers.after(self.first, steps))
        stationary = [_tidy(vector) for vector in far.stationary]
        limit = _tidy(far.average) if far.settles else None
        absorb = None if far.steps_to_absorb is None else _tidy(far.steps_to_absorb)
        numbers = [""] if len(stationary) == 1 else [f" {n + 1}" for n in range(len(stationary))]
        columns = [
            ("distribution", tr("step {step:,}", step=steps), distribution),
            ("limit", tr("limit"), limit),
            *(
                (f"stationary{n.replace(' ', '_')}", tr("stationary") + n, vector)
                for n, vector in zip(numbers, stationary, strict=True)
            ),
            ("steps_to_absorb", tr("steps to absorb"), absorb),
        ]
        keys, titles, values = zip(*(column for column in columns if column[2]), strict=True)
        names = shown_names(self.names)
        return Report(
            {
                "states": self.names,
                "distribution": distribution,
                "stationary": stationary,
                "periods": far.periods,
                "limit": limit,
                "steps_to_absorb": absorb,
            },
            [
                Table(
                    "", [tr("state"), *titles], list(zip(names, *values, strict=True)), decimals=6
                ),
                self.kind_in_words(),
            ],
            Table("", ["state", *keys], list(zip(self.names, *values, strict=True))),
            curves=WholeRun(self),
        )


def _tidy(numbers: Floats) -> list[float | None]:
    """Without the last digits' rounding noise. None stands for a number too large to hold."""
    return [float(f"{n:.14g}") if math.isfinite(n) else None for n in numbers.tolist()]
