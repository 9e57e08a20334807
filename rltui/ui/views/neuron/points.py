"""The points, the net's line through them, and a stick for each error."""

from collections.abc import Callable
from functools import partial

import numpy as np

from rltui.labs.neuron.landscape import Landscape
from rltui.rl.arrays import Floats
from rltui.rl.neuron import Points
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.views.neuron.frame import Frame, Range, padded
from rltui.ui.views.neuron.moment import LINE, MISS, Moment, unit_ink

MOST_SQUARES = 6
ROOM_FOR_A_SHOP = 6


def inputs_shown(land: Landscape) -> Range:
    """From 0 if that is near, since a line with no bias turns about it."""
    low, high = float(land.xs.min()), float(land.xs.max())
    return padded(0 if 0 < low <= high - low else low, high, 0.07)


def corners(now: Moment, across: Range) -> Floats:
    """The line is straight between these."""
    land = now.fit.land
    hinges = (land.hinge(now.values, unit) for unit in land.units)
    inside = [x for x in hinges if x is not None and across[0] < x < across[1]]
    return np.array(sorted([*across, *inside]))


def draw_points(
    now: Moment, squares: bool, look: Callable[[int], object], width: int, rows: int
) -> Block:
    land, picture = now.fit.land, Picture(width, rows)
    up = padded(min(land.ys.min(), 0), max(1.1 * land.ys.max(), 0), 0.07)
    frame = Frame.with_axes(picture, inputs_shown(land), up, "")
    picture.rect(frame.box.x, frame.y(0) - 0.5, frame.box.width, 1, "track")
    if frame.holds(0, 0):
        picture.rect(frame.x(0) - 0.5, 0, 1, frame.box.height, "track")
    _errors(frame, now, squares and len(land.xs) <= MOST_SQUARES)
    xs = corners(now, frame.across)
    ys = land.predictions(now.values, xs)
    frame.curve(xs, ys, LINE, bold=True)
    if ys.min() > up[1] or ys.max() < up[0]:
        above = ys.min() > up[1]
        picture.text(width / 2, 0 if above else frame.box.height - 2, "▲" if above else "▼", LINE)
    for unit in land.units:
        if (hinge := land.hinge(now.values, unit)) is not None and frame.holds(hinge, 0):
            picture.text(frame.x(hinge), frame.box.height - 2, "▲", unit_ink(unit), "^")
    _shops(frame, now, look)
    return picture.block()


def _errors(frame: Frame, now: Moment, squares: bool) -> None:
    land, picture = now.fit.land, frame.picture
    guesses = land.predictions(now.values, land.xs).tolist()
    sticks = []
    for (x, y), guess in zip(now.fit.points, guesses, strict=True):
        top, bottom = sorted((frame.y(y), frame.at(x, guess)[1]))
        sticks.append((int(frame.x(x)), top, bottom - top))
    for left, top, side in sticks if squares else ():
        start = left if left + side <= picture.width else left + 1 - side
        picture.wash(start, top, side, side, MISS, 0.13)
    for point, (left, top, side) in enumerate(sticks):
        picture.rect(left, top, 1, side, mix("card", MISS, 0.9 if point == now.point else 0.55))


def _shops(frame: Frame, now: Moment, look: Callable[[int], object]) -> None:
    picture, points = frame.picture, now.fit.points
    roomy = frame.box.height >= 24 and frame.box.width >= ROOM_FOR_A_SHOP * len(points)
    if now.fit.land.units:
        _heights(frame, points, 3 if roomy else 1)
    for point in sorted(range(len(points)), key=lambda point: point == now.point):
        x, y = frame.at(*points[point])
        is_lit = point == now.point
        if roomy:
            shop = sprite("neuron.shop", a="gold" if is_lit else "#7456c8")
            picture.sprite(int(x) - 2, y - 2, shop)
        else:
            picture.text(int(x), y, *(("◆", "card gold") if is_lit else ("●", "card")))
        picture.clickable(int(x) - 1 - roomy, y - 2, 3 + 2 * roomy, 4, partial(look, point + 1))


def _heights(frame: Frame, points: Points, offset: int) -> None:
    """Each point's y beside it, if all of them fit: the axis is too coarse to place hinges by."""
    labels = [(int(frame.x(x)), frame.y(y), f"{y:g}") for x, y in sorted(points)]
    edges = [column - offset + 1 for column, *_ in labels[1:]] + [frame.picture.width + 1]
    ends = [column + offset + len(label) for column, _, label in labels]
    if all(end < edge for end, edge in zip(ends, edges, strict=True)):
        for column, y, label in labels:
            frame.picture.text(column + offset, y, label, "dim")
