"""All that can be said of a chain before it takes a step."""

from typing import NamedTuple

from rltui.numerics.chains.longrun import LongRun, long_run
from rltui.numerics.chains.memory import Memory, memory_of
from rltui.numerics.chains.powers import steps_to_settle
from rltui.rl.arrays import Floats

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
