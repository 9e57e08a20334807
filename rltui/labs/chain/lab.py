"""The chain lab: one thrower, a crowd, and the exact chances, advanced together."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from rltui.common.files import read_text
from rltui.common.language import phrase, tr
from rltui.common.work import Work, in_background
from rltui.labs.chain.draft import Draft
from rltui.labs.chain.settings import ChainSettings, find_state
from rltui.labs.chain.sheet import read_sheet
from rltui.labs.chain.words import kind_of, shown_names
from rltui.labs.lab import Lab, action, fact, index_of
from rltui.labs.report import Report, Table
from rltui.labs.timeline import Timeline
from rltui.rl import markov
from rltui.rl.chance import Floats, Ints
from rltui.rl.longrun import LongRun, long_run

CROWD = 1000
PATH_KEPT = 60
WALKED_UP_TO = 20_000
"""End leaps over a longer stretch than this, and the counting starts afresh."""
SOLVED_AT_ONCE = 30
CLOSE = 0.01


class Moment(NamedTuple):
    step: int
    distribution: Floats
    earlier: Floats | None
    path: tuple[int, ...]
    counts: Ints
    crowd: Ints


class Outlook(NamedTuple):
    far: LongRun
    settles_at: int | None


def outlook_of(matrix: Floats, start: Floats) -> Outlook:
    far = long_run(matrix, start)
    return Outlook(
        far, markov.steps_to_settle(start, matrix, far.average, CLOSE) if far.settles else None
    )


def _following(matrix: Floats, seed: int, now: Moment) -> Moment:
    # A stream per step, so that going back and forward again repeats the same throws.
    rng = np.random.default_rng([seed, now.step + 1])
    state, counts = markov.throw(now.path[-1], matrix, rng), now.counts.copy()
    counts[state] += 1
    distribution = markov.chain_step(now.distribution, matrix)
    return Moment(
        now.step + 1,
        distribution / distribution.sum(),
        now.distribution,
        (*now.path[1 - PATH_KEPT :], state),
        counts,
        markov.crowd_flows(now.crowd, matrix, rng).sum(axis=0),
    )


class Chain(Lab[ChainSettings]):
    name = "chain"
    settings_type = ChainSettings
    default_scene = "haunted"
    modes: ClassVar = {
        "throw": phrase("throw"),
        "diagram": phrase("diagram"),
        "chart": phrase("chart"),
        "memory": phrase("memory"),
        "edit": phrase("edit"),
    }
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

    @classmethod
    def read_scene(cls, path: Path) -> Mapping[str, object]:
        if path.suffix.lower() in (".csv", ".tsv", ".txt"):
            return read_sheet(read_text(path))
        return super().read_scene(path)

    def begin(self, settings: ChainSettings, seed: int) -> None:
        self.draft = Draft(settings)
        self.cursor = (1, 0)
        """A row of the draft, where 0 is the start, and a column."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.names, self.matrix, self.first, *_ = self.settings.parsed()
        self.cursor = (
            min(self.cursor[0], len(self.names)),
            min(self.cursor[1], len(self.names) - 1),
        )
        self._powers = [self.matrix]
        self._begin_at(0, self.first)
        small = len(self.names) <= SOLVED_AT_ONCE
        self.outlook = outlook_of(self.matrix, self.first) if small else None

    def adapt(self, before: ChainSettings) -> Work[None] | None:
        if self.settings.differences(before).keys() <= {"steps"}:
            return None
        self.draft = Draft(self.settings)
        self.reset()
        return self.look_ahead()

    def _begin_at(self, step: int, distribution: Floats) -> None:
        rng = self.stream(f"start {step}")
        state, crowd = (
            markov.throw(0, distribution[None], rng),
            rng.multinomial(CROWD, distribution),
        )
        first = Moment(step, distribution, None, (state,), np.zeros_like(crowd), crowd)
        self.timeline = Timeline(first, partial(_following, self.matrix, self.seed))

    def look_ahead(self) -> Work[None]:
        if self.outlook is None:
            self.outlook = yield from in_background(partial(outlook_of, self.matrix, self.first))

    def exact_at(self, step: int) -> Floats:
        """S·Tⁿ for any step, quickly enough to draw with."""
        return markov.after(self.first, self._powers, step)

    @property
    def now(self) -> Moment:
        return self.timeline.now

    def code(self) -> Sequence[str]:
        return ["markov.chain_step", "markov.throw", "markov.crowd_flows", "markov.after"]

    def step(self) -> Work[None]:
        self.timeline.forward(self.timeline.following(self.now))
        yield from self.look_ahead()

    def finish(self) -> Work[None]:
        ahead = self.settings.steps - self.now.step
        if ahead > WALKED_UP_TO:
            yield from self._leap_to(self.settings.steps)
        else:
            yield from self.advance(ahead if ahead > 0 else min(self.settings.steps, WALKED_UP_TO))

    def _leap_to(self, step: int) -> Work[None]:
        self._begin_at(
            step, (yield from in_background(partial(markov.after, self.first, [self.matrix], step)))
        )
        yield from self.look_ahead()

    def finished(self) -> bool:
        return False

    @action
    def back(self) -> Work[None]:
        """One step back."""
        if self.timeline.position or not self.now.step:
            return self.timeline.back()
        return self._leap_to(self.now.step - 1)

    @action
    def look(self, row: int, column: int) -> None:
        """Put the cursor on an entry. Row 0 is the start."""
        size = len(self.draft.names)
        self.cursor = (row and index_of(row, size, "row") + 1, index_of(column, size, "column"))

    @action
    def put(self, row: int, column: int, chance: float, balance: bool = False) -> Work[None] | None:
        """Edit one chance; `balance` rescales the rest of its row. Rows that add up take effect."""
        self.look(row, column)
        self.draft.put(*self.cursor, chance)
        return self._edited(partial(self.draft.balance, *self.cursor) if balance else None)

    @action
    def rename(self, state: int, name: str) -> Work[None] | None:
        """Rename a state, counted from 1."""
        return self._edited(
            partial(self.draft.rename, index_of(state, len(self.draft.names), "state"), name)
        )

    @action
    def add_state(self) -> Work[None] | None:
        """Add a state, which at first nothing leads to."""
        return self._edited(self.draft.add_state)

    @action
    def remove_state(self, state: int) -> Work[None] | None:
        """Remove a state, counted from 1."""
        index = index_of(state, len(self.draft.names), "state")
        return self._edited(partial(self.draft.remove_state, index))

    def _edited(self, edit: Callable[[], None] | None) -> Work[None] | None:
        if edit:
            edit()
        size = len(self.draft.names)
        self.cursor = (min(self.cursor[0], size), min(self.cursor[1], size - 1))
        return None if self.draft.unbalanced() else self.set(**self.draft.values())

    def _state(self, name: str) -> int:
        return find_state(name, self.names)

    @fact
    def steps_taken(self) -> int:
        """Steps so far."""
        return self.now.step

    @fact
    def state(self) -> str:
        """This thrower's state."""
        return shown_names(self.names)[self.now.path[-1]]

    @fact
    def entry(self, source: str, target: str) -> float:
        """The matrix's chance of going from one state to another."""
        return float(self.matrix[self._state(source), self._state(target)])

    @fact
    def chance(self, state: str) -> float:
        """The exact chance of that state now."""
        return float(self.now.distribution[self._state(state)])

    @fact
    def backwards(self, state: str) -> float:
        """A usual slip: the next step's chance by T·S instead of S·T."""
        return float(self.matrix[self._state(state)] @ self.now.distribution)

    @fact
    def frequency(self, state: str) -> float | None:
        """The share of this thrower's throws that gave that state."""
        counts = self.now.counts
        return float(counts[self._state(state)] / counts.sum()) if counts.any() else None

    @fact
    def crowd(self, state: str) -> int:
        """How many of the 1,000 are in that state."""
        return int(self.now.crowd[self._state(state)])

    @fact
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
        return markov.steps_to_settle(self.first, self.matrix, self.outlook.far.average, within)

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

    @fact
    def most_staying(self) -> float:
        """The largest chance of staying put."""
        return float(self.matrix.diagonal().max())

    @fact
    def least_staying(self) -> float:
        """The smallest chance of staying put."""
        return float(self.matrix.diagonal().min())

    @fact
    def balanced(self) -> bool:
        """Whether every row in the editor adds up to 1."""
        return not self.draft.unbalanced()

    @property
    def looks(self) -> list[str]:
        return list(dict.fromkeys(self.settings.looks or self.names))

    def after_seeing(self, before: int, now: int) -> Floats | None:
        """The long-run chances of each look, after two looks in a row. None if they never occur."""
        if self.outlook is None:
            return None
        seen = np.array(self.settings.looks or self.names)[:, None] == np.array(self.looks)
        here = (self.outlook.far.average * seen[:, before]) @ self.matrix * seen[:, now]
        chances: Floats | None = here @ self.matrix @ seen / here.sum() if here.any() else None
        return chances

    @fact
    def follows(self, before: str, now: str, then: str) -> float | None:
        """The long-run chance of seeing `then` after `before` and `now`."""
        chances = self.after_seeing(find_state(before, self.looks), find_state(now, self.looks))
        return None if chances is None else float(chances[find_state(then, self.looks)])

    def report(self) -> Work[Report]:
        yield from self.look_ahead()
        assert self.outlook is not None
        far, steps = self.outlook.far, self.settings.steps
        distribution = _tidy(self.exact_at(steps))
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
                " ".join(kind_of(far, self.first, names)),
            ],
            Table("", ["state", *keys], list(zip(self.names, *values, strict=True))),
        )


def _tidy(numbers: Floats) -> list[float | None]:
    """Without the last digits' rounding noise. None stands for a number too large to hold."""
    return [float(f"{n:.14g}") if math.isfinite(n) else None for n in numbers.tolist()]
