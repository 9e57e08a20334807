"""The chain lab: one thrower, a crowd, and the exact chances, advanced together."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from rltui.common.files import read_text
from rltui.common.language import phrase
from rltui.common.work import Work, in_background
from rltui.labs.chain.draft import Draft
from rltui.labs.chain.settings import ChainSettings
from rltui.labs.chain.sheet import read_sheet
from rltui.labs.lab import Lab, Reading, action, cursor_action, index_of, interrupting_action
from rltui.labs.timeline import Timeline
from rltui.numerics.chains.longrun import LongRun, long_run
from rltui.numerics.chains.memory import Memory, memory_of
from rltui.numerics.chains.moments import Moment, Stepper, first_moment
from rltui.numerics.chains.powers import Powers, steps_to_settle
from rltui.rl.arrays import Floats

WALKED_UP_TO = 20_000
"""End leaps over a longer stretch than this, and the counting starts afresh."""
SOLVED_AT_ONCE = 30
CLOSE = 0.01
MOST_LOOKS = 4


class Outlook(NamedTuple):
    far: LongRun
    settles_at: int | None
    memory: Memory | None
    """None with more looks than the test is shown for."""


def outlook_of(matrix: Floats, start: Floats, shows: Floats) -> Outlook:
    far = long_run(matrix, start)
    return Outlook(
        far,
        steps_to_settle(start, matrix, far.average, CLOSE) if far.settles else None,
        memory_of(matrix, start, shows) if shows.shape[1] <= MOST_LOOKS else None,
    )


class ChainGame(Lab[ChainSettings]):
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

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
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
        seen = self.settings.looks or self.names
        self.looks = list(dict.fromkeys(seen))
        self.shows: Floats = np.eye(len(self.looks))[list(map(self.looks.index, seen))]
        """1 where a state, by row, has a look, by column."""
        self._keep_cursor_within(len(self.names))
        self.powers, self.stepper = Powers(self.matrix), Stepper(self.matrix, self.seed)
        self._begin_at(0, self.first)
        small = len(self.names) <= SOLVED_AT_ONCE
        self.outlook = outlook_of(self.matrix, self.first, self.shows) if small else None

    def adapt(self, before: ChainSettings) -> Work[None] | None:
        if self.settings.differences(before).keys() <= {"steps"}:
            return None
        self.draft = Draft(self.settings)
        self.reset()
        return self.look_ahead()

    def _begin_at(self, step: int, distribution: Floats) -> None:
        first = first_moment(step, distribution, self.stream(f"start {step}"))
        self.timeline = Timeline(first, self.stepper.quickly)

    def look_ahead(self) -> Work[None]:
        if self.outlook is None:
            self.outlook = yield from in_background(
                partial(outlook_of, self.matrix, self.first, self.shows)
            )

    @property
    def now(self) -> Moment:
        return self.timeline.now

    def code(self) -> Sequence[str]:
        return ["markov.run_chain"]

    def step(self) -> Work[None]:
        self.timeline.forward(self.stepper.plainly(self.now))
        yield from self.look_ahead()

    def advance(self, times: int) -> Work[None]:
        for done in range(times):
            self.timeline.forward(self.stepper.quickly(self.now))
            yield (done + 1) / times
        yield from self.look_ahead()

    def finish(self) -> Work[None]:
        ahead = self.settings.steps - self.now.step
        if ahead > WALKED_UP_TO:
            yield from self._leap_to(self.settings.steps)
        else:
            yield from self.advance(ahead if ahead > 0 else min(self.settings.steps, WALKED_UP_TO))

    def _leap_to(self, step: int) -> Work[None]:
        self._begin_at(
            step, (yield from in_background(partial(Powers(self.matrix).after, self.first, step)))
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

    @cursor_action
    def look(self, row: int, column: int) -> None:
        """Put the cursor on an entry. Row 0 is the start."""
        size = len(self.draft.names)
        self.cursor = (row and index_of(row, size, "row") + 1, index_of(column, size, "column"))

    @interrupting_action
    def put(
        self, row: int, column: int, chance: float | str, balance: bool = False
    ) -> Work[None] | None:
        """Edit one chance; `balance` rescales the rest of its row. Rows that add up take effect."""
        self.look(row, column)
        self.draft.put(*self.cursor, chance)
        if balance:
            self.draft.balance(*self.cursor)
        return self._edited()

    @action
    def rename(self, state: int, name: str) -> Work[None] | None:
        """Rename a state, counted from 1."""
        self.draft.rename(index_of(state, len(self.draft.names), "state"), name)
        return self._edited()

    @action
    def add_state(self) -> Work[None] | None:
        """Add a state, which at first nothing leads to."""
        self.draft.add_state()
        return self._edited()

    @action
    def remove_state(self, state: int) -> Work[None] | None:
        """Remove a state, counted from 1."""
        self.draft.remove_state(index_of(state, len(self.draft.names), "state"))
        return self._edited()

    def _keep_cursor_within(self, size: int) -> None:
        self.cursor = (min(self.cursor[0], size), min(self.cursor[1], size - 1))

    def _edited(self) -> Work[None] | None:
        self._keep_cursor_within(len(self.draft.names))
        return None if self.draft.unbalanced() else self.set(**self.draft.values())
