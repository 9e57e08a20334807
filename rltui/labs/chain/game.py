"""The chain lab: one thrower, a crowd, and the exact chances, advanced together."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rltui.common.files import read_text
from rltui.common.work import Work, in_background
from rltui.labs.arguments import index_of
from rltui.labs.chain.crowd import CrowdStepper
from rltui.labs.chain.draft import Draft
from rltui.labs.chain.modes import Diagram, Editor, History, MemoryTest, Throw
from rltui.labs.chain.settings import ChainSettings
from rltui.labs.chain.sheet import read_sheet
from rltui.labs.lab import Lab, Reading, action, cursor_action, interrupting_action
from rltui.labs.timeline import Timeline
from rltui.numerics.chains.memory import after_pair
from rltui.numerics.chains.moments import Moment, first_moment
from rltui.numerics.chains.outlook import outlook_of
from rltui.numerics.chains.powers import Powers
from rltui.rl.arrays import Floats, Ints

SOLVED_AT_ONCE = 30


class Way(NamedTuple):
    """A state's old chance, and the chance of its move."""

    source: int
    chance: float
    move: float

    @property
    def share(self) -> float:
        return self.chance * self.move


class ChainGame(Lab[ChainSettings]):
    name = "chain"
    settings_type = ChainSettings
    default_scene = "haunted"
    mode_types = (Throw, Diagram, History, MemoryTest, Editor)

    @classmethod
    def read_scene(cls, path: Path) -> Reading:
        if path.suffix.lower() in (".csv", ".tsv", ".txt"):
            return read_sheet(read_text(path))
        return super().read_scene(path)

    def begin(self, settings: ChainSettings, seed: int) -> None:
        self.editor = self.mode_of(Editor)
        self.editor.begin(Draft(settings))
        self.editor.look(1, 1)
        self.focus = 0
        """The state to keep in sight, where there are too many to show."""
        super().begin(settings, seed)

    def reset(self) -> None:
        self.names, self.matrix, self.first, *_ = self.settings.parsed()
        seen = self.settings.looks or self.names
        self.looks = list(dict.fromkeys(seen))
        self.look_of = [self.looks.index(look) for look in seen]
        """By state."""
        self._shows: Floats = np.eye(len(self.looks))[self.look_of]
        self.powers, self.stepper = Powers(self.matrix), CrowdStepper(self.matrix, self.seed)
        self._begin_at(0, self.first)
        small = len(self.names) <= SOLVED_AT_ONCE
        self.outlook = outlook_of(self.matrix, self.first, self._shows) if small else None

    def adapt(self, before: ChainSettings) -> Work[None] | None:
        if self.settings.differences(before).keys() <= {"steps"}:
            return None
        self.editor.begin(Draft(self.settings))
        self.reset()
        return self.look_ahead()

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return dict.fromkeys(("state", "source", "target"), self.names)

    def _begin_at(self, step: int, distribution: Floats) -> None:
        first = first_moment(step, distribution, self.stream(f"start {step}"))
        self.timeline = Timeline(first, self.stepper.quickly)
        self._before: Moment | None = None
        self._flows: Ints | None = None

    def look_ahead(self) -> Work[None]:
        if self.outlook is None:
            self.outlook = yield from in_background(
                partial(outlook_of, self.matrix, self.first, self._shows)
            )

    def leap_to(self, step: int) -> Work[None]:
        leap = partial(Powers(self.matrix).after, self.first, step)
        self._begin_at(step, (yield from in_background(leap)))
        yield from self.look_ahead()

    @property
    def now(self) -> Moment:
        return self.timeline.now

    def forward(self, moment: Moment) -> None:
        self._before, self._flows = self.now, None
        self.timeline.forward(moment)

    def flows(self) -> Ints:
        """How many of the crowd the last step took from each state (a row) to each (a column)."""
        if self._flows is None:
            before = self._before
            self._flows = self.stepper.flows(before) if before else np.diag(self.now.crowd)
        return self._flows

    def looks_seen(self) -> list[int]:
        """The path, as an onlooker saw it."""
        return [self.look_of[state] for state in self.now.path]

    def scroll(self, by: int) -> None:
        self.focus = min(max(self.focus + by, 0), len(self.names) - 1)

    def ways_into(self, target: int, most: int) -> list[Way]:
        """The first so many of the terms that the last step added up for this state."""
        if (earlier := self.now.earlier) is None:
            return []
        moves = self.matrix[:, target]
        sources = np.flatnonzero(earlier * moves)[:most].tolist()
        return [Way(source, float(earlier[source]), float(moves[source])) for source in sources]

    def after_seeing(self, before: int, now: int) -> Floats | None:
        """The long-run chances of each look, after two looks in a row."""
        if self.outlook is None:
            return None
        return after_pair(self.matrix, self.outlook.far.average, self._shows, before, now)

    @action
    def back(self) -> Work[None]:
        """One step back."""
        if self.timeline.position or not self.now.step:
            return self._rewind()
        return self.leap_to(self.now.step - 1)

    def _rewind(self) -> Work[None]:
        yield from self.timeline.back()
        self._before = self._flows = None
        if self.timeline.position:
            self._before, self._flows = (yield from self.timeline.previous()), None

    @cursor_action
    def look(self, row: int, column: int) -> None:
        """Put the cursor on an entry. Row 0 is the start."""
        self.editor.look(row, column)

    @interrupting_action
    def put(
        self, row: int, column: int, chance: float | str, balance: bool = False
    ) -> Work[None] | None:
        """Edit one chance; `balance` rescales the rest of its row. Rows that add up take effect."""
        editor = self.editor
        editor.look(row, column)
        editor.draft.put(*editor.cursor, chance)
        if balance:
            editor.draft.balance(*editor.cursor)
        return self._edited()

    @action
    def rename(self, state: int, name: str) -> Work[None] | None:
        """Rename a state, counted from 1."""
        draft = self.editor.draft
        draft.rename(index_of(state, len(draft.names), "state"), name)
        return self._edited()

    @action
    def add_state(self) -> Work[None] | None:
        """Add a state, which at first nothing leads to."""
        self.editor.draft.add_state()
        return self._edited()

    @action
    def remove_state(self, state: int) -> Work[None] | None:
        """Remove a state, counted from 1."""
        draft = self.editor.draft
        draft.remove_state(index_of(state, len(draft.names), "state"))
        self.editor.keep_cursor_within()
        return self._edited()

    def _edited(self) -> Work[None] | None:
        draft = self.editor.draft
        return None if draft.unbalanced() else self.set(**draft.values())
