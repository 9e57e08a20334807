"""A chain being edited. Its rows may not add up yet."""

from typing import Any

import numpy as np

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.labs.chain.settings import MOST_STATES, ChainSettings, check_name
from rltui.labs.settings import check_limit
from rltui.rl.chance import Floats


class Draft:
    """Row 0 is the start; the matrix follows."""

    def __init__(self, settings: ChainSettings) -> None:
        parsed = settings.parsed()
        self.names = list(parsed.names)
        self.rows: Floats = np.vstack([parsed.start, parsed.matrix])

    def unbalanced(self) -> list[int]:
        """Stricter than for a file: here a sum of 0.99 is more likely a half-done edit."""
        return [row for row, total in enumerate(self.rows.sum(axis=1)) if abs(total - 1) > 1e-9]

    def values(self) -> dict[str, Any]:
        start, *matrix = self.rows.tolist()
        return {"states": self.names, "matrix": matrix, "start": start}

    def put(self, row: int, column: int, chance: float) -> None:
        if not 0 <= chance <= 1:
            raise InputError(tr("A chance is from 0 to 1 (or 0% to 100%)."))
        self.rows[row, column] = chance

    def balance(self, row: int, column: int) -> None:
        """Keep one entry, and scale the rest of its row to fill what is left."""
        others = np.arange(len(self.names)) != column
        if not others.any():
            self.rows[row] = 1
            return
        shares = self.rows[row, others] if self.rows[row, others].any() else others[others]
        self.rows[row, others] = (1 - self.rows[row, column]) * shares / shares.sum()

    def rename(self, state: int, name: str) -> None:
        name = name.strip()
        check_name(state, name, others=self.names[:state] + self.names[state + 1 :])
        self.names[state] = name

    def add_state(self) -> None:
        size = len(self.names)
        check_limit(tr("states"), size + 1, MOST_STATES)
        self.names.append(next(str(n) for n in range(size + 1, 999) if str(n) not in self.names))
        self.rows = np.pad(self.rows, ((0, 1), (0, 1)))
        self.rows[-1, -1] = 1

    def remove_state(self, state: int) -> None:
        if len(self.names) == 1:
            raise InputError(tr("A chain needs at least one state."))
        del self.names[state]
        self.rows = np.delete(np.delete(self.rows, state + 1, axis=0), state, axis=1)
