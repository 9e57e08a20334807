"""What each hidden unit adds to the line, in a little graph of its own."""

from collections.abc import Callable
from functools import partial
from math import ceil

import numpy as np

from rltui.common.language import tr
from rltui.labs.neuron.names import unit_of
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Box, Picture
from rltui.ui.views.neuron.frame import Frame, padded
from rltui.ui.views.neuron.moment import CHOSEN, LINE, Moment, unit_ink
from rltui.ui.views.neuron.points import corners, inputs_shown


def draw_hinges(now: Moment, choose: Callable[[str], object], width: int, rows: int) -> Block:
    """All on one scale. A lone neuron has no hinge, but is the sum of a slope and a level."""
    land, values, picture = now.fit.land, now.values, Picture(width, rows)
    across = inputs_shown(land)
    xs = corners(now, across)
    shares = {f"v{unit}": land.share(values, unit, xs) for unit in land.units}
    shares = shares or {"w": values["w"] * xs, "b": np.full(len(xs), values["b"])}
    ranges = {name: (min(s.min(), 0), max(s.max(), 0)) for name, s in shares.items()}
    tallest = max(float(abs(land.ys).max()) / 2, *(high - low for low, high in ranges.values()))
    dead = land.dead(values)
    for (name, share), box in zip(shares.items(), _boxes(len(shares), width, rows), strict=False):
        unit, middle = unit_of(name), sum(ranges[name]) / 2
        up = padded(middle - tallest / 2, middle + tallest / 2, 0.12)
        frame, ink = Frame(picture, box, across, up), unit_ink(unit) if unit else LINE
        picture.rect(*box, "track")
        _shade(frame, xs, share, mix("track", ink, 0.25))
        frame.curve(np.array(across), np.zeros(2), "faint", every=3)
        frame.curve(xs, share, ink, bold=box.height > 6)
        label = str(unit) if unit else {"w": "w × x", "b": "b"}[name]
        is_chosen = unit_of(now.chosen) == unit if unit else now.chosen == name
        picture.text(box.x, box.y, f" {label} ", CHOSEN if is_chosen else f"{ink} bold")
        if unit in dead:
            picture.text(box.x + box.width, box.y, tr("dead"), "bad", ">")
        if name in now.fit.weights:
            picture.clickable(*box, partial(choose, name))
    return picture.block()


def _boxes(count: int, width: int, rows: int) -> list[Box]:
    def shortest_side(columns: int) -> float:
        return min(width / columns / 1.2, 2 * rows / ceil(count / columns))

    columns = max(range(1, count + 1), key=shortest_side)
    across, down = (width + 1) // columns, 2 * max(rows // ceil(count / columns), 1)
    return [
        Box(n % columns * across, n // columns * down, max(across - 1, 2), max(down - 1, 2))
        for n in range(count)
    ]


def _shade(frame: Frame, xs: Floats, share: Floats, colour: str) -> None:
    along, zero = frame.columns(), frame.y(0)
    for column, height in enumerate(np.interp(along, xs, share).tolist()):
        top, bottom = sorted((zero, frame.y(height)))
        frame.picture.rect(frame.box.x + column, top, 1, bottom - top, colour)
