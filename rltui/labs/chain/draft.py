"""A chain being edited. Its rows may not add up yet, and what isn't edited stays as written."""

from contextlib import suppress
from typing import Any

import numpy as np

from rltui.common.errors import InputError, check_limit
from rltui.common.language import tr
from rltui.common.numbers import is_bare
from rltui.labs.chain.settings import MOST_STATES, ChainSettings, check_name, find_state
from rltui.rl.arrays import Floats
from rltui.worlds.chances import Chance, adds_up, chance_of, chances_in


class Draft:
    """Row 0 is the start; the matrix follows."""

    def __init__(self, settings: ChainSettings) -> None:
        parsed, self._settings = settings.parsed(), settings
        self.names = list(parsed.names)
        self.rows: Floats = parsed.unscaled.copy()
        start = settings.start
        first = start if isinstance(start, tuple) else self.rows[0].astype(int).tolist()
        self._written: list[list[Chance]] = [list(row) for row in (first, *settings.matrix)]
        self._states = list(settings.states or parsed.names)
        self._looks = list(settings.looks)

    def unbalanced(self) -> list[int]:
        return np.flatnonzero(~adds_up(self.rows.sum(axis=1))).tolist()

    def total(self, row: int) -> float:
        return float(self.rows[row].sum())

    def is_rescaled(self, row: int) -> bool:
        """Whether a row that is accepted only nearly adds up."""
        return abs(self.total(row) - 1) > 1e-11

    def values(self) -> dict[str, Any]:
        numbered = self.names == [str(state + 1) for state in range(len(self.names))]
        return {
            "states": [] if numbered and not self._settings.states else self._states,
            "matrix": self._written[1:],
            "start": self._start(),
            "looks": self._looks,
        }

    def _start(self) -> list[Chance] | str | int | None:
        """A name stays a name, and no start stays none, for as long as that says it."""
        before, state = self._settings.start, int(self.rows[0].argmax())
        if isinstance(before, tuple) or (self.rows[0] != np.eye(1, len(self.names), state)).any():
            return self._written[0]
        if before is None:
            return self._states[state] if state else None
        with suppress(InputError):
            if find_state(str(before), self.names) == state:
                return before
        return self._states[state]

    def put(self, row: int, column: int, written: Chance) -> None:
        """A bare number past 1 can only be a percentage."""
        (chance,) = chances_in([written], percent=chance_of(written) > 1)
        if not 0 <= chance <= 1:
            raise InputError(tr("A chance is from 0 to 1 (or 0% to 100%)."))
        if chance != self.rows[row, column]:
            self._drop_bare_percentages(row)
            self.rows[row, column] = chance
            self._written[row][column] = chance if is_bare(written) else str(written).strip()

    def _drop_bare_percentages(self, row: int) -> None:
        """Only its sum shows that a row is in percent, and the sum is about to change."""
        self._written[row] = [
            written if chance_of(written) == chance else chance
            for written, chance in zip(self._written[row], self.rows[row].tolist(), strict=True)
        ]

    def balance(self, row: int, column: int) -> None:
        """Keep one entry, and scale the rest of its row to fill what is left."""
        others = np.arange(len(self.names)) != column
        if not others.any():
            self.put(row, column, 1)
            return
        shares = self.rows[row, others] if self.rows[row, others].any() else others[others]
        scaled = max(1 - self.rows[row, column], 0) * shares / shares.sum()
        self._drop_bare_percentages(row)
        for other, chance in zip(np.flatnonzero(others), scaled.tolist(), strict=True):
            if abs(chance - self.rows[row, other]) > 1e-14 * chance:
                self.rows[row, other] = self._written[row][other] = float(f"{chance:.15g}")

    def rename(self, state: int, name: str) -> None:
        name, before = name.strip(), self.names[state]
        check_name(state, name, others=self.names[:state] + self.names[state + 1 :])
        # A state that looks like nothing but itself goes on doing so.
        if self._looks.count(before) == 1 and self._looks[state] == before:
            self._looks[state] = before if name in self._looks else name
        if name != before:
            self.names[state] = self._states[state] = name

    def add_state(self) -> None:
        size = len(self.names)
        check_limit(tr("states"), size + 1, MOST_STATES)
        taken = {*self.names, *self._looks}
        name = next(str(n) for n in range(size + 1, 999) if str(n) not in taken)
        self.names.append(name)
        self._states.append(name)
        if self._looks:
            self._looks.append(name)
        self._written = [*([*row, 0] for row in self._written), [*[0] * size, 1]]
        self.rows = np.pad(self.rows, ((0, 1), (0, 1)))
        self.rows[-1, -1] = 1

    def remove_state(self, state: int) -> None:
        if len(self.names) == 1:
            raise InputError(tr("A chain needs at least one state."))
        for row in np.flatnonzero(self.rows[:, state]).tolist():
            self._drop_bare_percentages(row)
        del self.names[state], self._states[state], self._looks[state : state + 1]
        del self._written[state + 1]
        for written in self._written:
            del written[state]
        self.rows = np.delete(np.delete(self.rows, state + 1, axis=0), state, axis=1)
