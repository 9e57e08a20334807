"""The learning curve."""

from collections.abc import Sequence

import numpy as np

from rltui.common.language import tr
from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.labs.deep.orders import Test
from rltui.labs.deep.training import Training
from rltui.labs.deep.worlds import WORLDS

TESTED, PRACTISING, YOU = 0, 2, 1
"""Colours."""


def score_chart(training: Training, earlier: Sequence[Test], record: Guide | None) -> Chart:
    world, tests = WORLDS[training.settings.world], training.tests
    practised = [test for test in tests if np.isfinite(test.practice)]
    lines = [
        _line("last", tr("last run"), earlier, "score", None),
        _line("practice", tr("while exploring"), practised, "practice", PRACTISING),
        _line("test", tr("tests"), tests, "score", TESTED),
    ]
    # The axis grows in a few jumps, not at every test.
    reach, furthest = training.expected_moves, max([0, *(t.moves for t in (*earlier, *tests))])
    while reach < furthest:
        reach += reach // 2 + 1
    across = Axis(
        tr("moves of training"), 0, max(min(reach, training.settings.steps), furthest), True
    )
    up = Axis(tr(world.scored), 0, world.perfect)
    return Chart(across, up, lines if earlier else lines[1:], [record] if record else [])


def _line(name: str, label: str, tests: Sequence[Test], field: str, colour: int | None) -> Series:
    moves, scores = [test.moves for test in tests], [getattr(test, field) for test in tests]
    return Series(name, label, moves, scores, colour=colour)
