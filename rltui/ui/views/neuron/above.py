"""The loss from above, as two weights turn: a map with bands of height, and the path taken."""

from collections.abc import Callable
from functools import partial

import numpy as np

from rltui.labs.neuron.names import partners
from rltui.ui.drawing.colours import by_theme, mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.neuron.frame import Frame
from rltui.ui.views.neuron.moment import Moment
from rltui.ui.views.neuron.valley import draw_ball, reach

BANDS = 9
MOST_SUMS = 150_000
"""Of a unit at a point, for one map. Past that it is drawn more coarsely."""
CLICK = 6
PATH_POINTS = 60


def draw_map(
    now: Moment, notch: float, place: Callable[[dict[str, float]], object], width: int, rows: int
) -> Block:
    fit, picture = now.fit, Picture(width, rows)
    names = partners(now.chosen, len(fit.land.units))
    trail = [each.values for each in fit.trail][:-1]
    path = [*trail[:20], *trail[20 :: len(trail) // PATH_POINTS + 1], now.values]
    bottom = fit.land.bottom(fit.here.values, names)
    across, up = (
        reach((low + seen[0]) / 2, [low, *seen], notch)
        for name, low in zip(names, bottom, strict=True)
        for seen in [[each.values[name] for each in fit.trail]]
    )
    frame = Frame.with_axes(picture, across, up, names[0])
    _bands(frame, now, names)
    if names[1] not in fit.weights:  # a bias that is switched off stays at 0
        frame.curve(np.array(across), np.zeros(2), "text", every=2)
    picture.text(frame.box.x + 1, 0, names[1], "bold")
    xs, ys = (np.array([values[name] for values in path]) for name in names)
    frame.curve(xs, ys, "gold")
    if bottom != [fit.here.values[name] for name in names]:
        x, y = frame.at(*bottom)
        picture.text(int(x), y, "×", "bold")
    if trail:
        x, y = frame.at(xs[0], ys[0])
        picture.text(int(x), y, "○", "gold")
    draw_ball(frame, xs[-1], ys[-1])

    levels = np.linspace(up[1], up[0], int(frame.box.height))[1::4].tolist()
    for x in frame.columns()[CLICK // 2 :: CLICK].tolist():
        for y in levels:
            spot = {name: round(at / notch) * notch for name, at in zip(names, (x, y), strict=True)}
            left, top = int(frame.x(x)) - CLICK // 2, int(frame.y(y)) - 1
            picture.clickable(left, top, CLICK, 4, partial(place, spot))
    return picture.block()


def _bands(frame: Frame, now: Moment, names: tuple[str, str]) -> None:
    """The lowest ground is brightest. Bands are even in the root of the loss, like a bowl's."""
    land, box = now.fit.land, frame.box
    sums = box.width * box.height * len(land.xs) * max(len(land.units), 1)
    coarse = max((sums / MOST_SUMS) ** 0.5, 1)
    xs = np.linspace(*frame.across, max(int(box.width / coarse), 2))
    ys = np.linspace(*frame.up[::-1], max(int(box.height / coarse), 2))
    grid = {names[0]: xs[None, :, None], names[1]: ys[:, None, None]}
    losses = land.losses({**now.fit.here.values, **grid})
    heights = (losses - losses.min()) ** 0.35
    bands = (heights / (heights.max() or 1) * BANDS).astype(int).clip(0, BANDS - 1)
    low = by_theme("#7456c8", "#b69cff")
    colours = [mix(low, "card", band / BANDS) for band in range(BANDS)]
    tiles = [[colours[band] for band in row] for row in bands.tolist()]
    frame.picture.tiles(int(box.x), 0, tiles, int(box.width), int(box.height))
