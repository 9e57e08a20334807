"""How much of the last move, and of its updates, one frame shows."""

from typing import NamedTuple

from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.workings import Dreams, Trail, Workings
from rltui.ui.drawing.tweens import phase

WALKED = 0.3
"""When many updates follow a move, the robot's own step takes this share of the time."""
FIRST, LAST = 0.2, 0.9
"""And the updates after the first are made between these."""


class Showing(NamedTuple):
    last: Arithmetic
    workings: Workings
    share: float

    @property
    def is_long(self) -> bool:
        """Whether its updates are shown one after another."""
        return isinstance(self.workings, Trail | Dreams) and len(self.last.updates) > 1

    @property
    def walked(self) -> float:
        return phase(self.share, 0, WALKED) if self.is_long else self.share

    @property
    def made(self) -> int:
        """How many of the updates are on show."""
        count = len(self.last.updates)
        return 1 + int((count - 1) * phase(self.share, FIRST, LAST)) if self.is_long else count

    @property
    def featured(self) -> int:
        """Which update is written out. Monte Carlo's follows the return, back to the start."""
        flows_back = isinstance(self.workings, Trail) and self.workings.backward
        return self.made - 1 if flows_back else 0

    def due(self, update: int) -> float:
        """When one of the later updates is made."""
        return FIRST + (LAST - FIRST) * update / (len(self.last.updates) - 1)
