"""Each state's exact chance over time."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.chain.game import CLOSE
from rltui.labs.chain.lab import Chain
from rltui.labs.chain.words import shown_names
from rltui.rl.arrays import Floats
from rltui.ui.drawing.chart import Axis, Series, chart, level, numbered
from rltui.ui.drawing.inks import MARKERS, series_ink
from rltui.ui.drawing.lines import Block, cut, window
from rltui.ui.views.chain.symbols import likeliest
from rltui.ui.views.view import View

STEPS = 60
FEW = 5
"""How many lines to draw when there are more states than colours."""


def draw(view: View[Chain], focus: int, width: int, height: int) -> Block:
    lab, step = view.lab, view.lab.now.step
    first = max(step - STEPS, 0)
    rows = lab.powers.along(lab.first, range(first, step + 1))
    names, steps, chances = shown_names(lab.names), np.arange(first, step + 1), np.array(rows)
    outlook = lab.outlook if view.shows("stationary") else None
    far = outlook.far.average if outlook else np.zeros(len(names))
    states, title = _chosen(chances[-1] + far, focus)
    inks, rest = _inks(states), np.delete(chances, states, axis=1).sum(axis=1)
    highest = max(chances.max(), far.max())
    lines: list[Series] = []
    if outlook:
        lines += [level("", far[state], "·", series_ink(inks[state])) for state in states]
        if (at := outlook.settles_at) is not None and first <= at <= step:
            label = tr("within {close} at step {at}", close=CLOSE, at=at)
            lines.append(Series(label, [at, at], [0, highest], "dim", pen="┊"))
    lines += [numbered(inks[s], cut(names[s], 11), steps, chances[:, s]) for s in states]
    if len(states) < len(names):
        title += tr("; the rest hold {share:.0%}", share=rest[-1])
    across = Axis(tr("step"), first, max(step, 10), whole=True)
    return view.part("chart", chart(lines, across, Axis(title, 0, highest), width, height))


def _chosen(weights: Floats, focus: int) -> tuple[list[int], str]:
    """All the states, or else the likeliest until the arrows scroll to others; and a title."""
    count = len(weights)
    if count <= len(MARKERS):
        return list(range(count)), tr("Chance")
    if focus:
        states = window(count, FEW, focus)
        title = tr(
            "Chance: states {first} to {last} of {count}",
            first=states.start + 1,
            last=states.stop,
            count=count,
        )
        return list(states), title
    title = tr("Chance: the {shown} likeliest of {count} states", shown=FEW, count=count)
    return likeliest(weights, FEW), title


def _inks(states: list[int]) -> dict[int, int]:
    """Each state's usual colour, unless another line has it."""
    owners = {state % len(MARKERS): state for state in reversed(states)}
    inks = {state: ink for ink, state in owners.items()}
    free = (ink for ink in range(len(MARKERS)) if ink not in owners)
    return {state: inks[state] if state in inks else next(free) for state in states}
