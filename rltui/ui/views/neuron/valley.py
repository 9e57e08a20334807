"""The loss as one weight turns: a valley, with a ball where the weight stands."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from rltui.common.language import tr
from rltui.labs.neuron.fit import Fit, Place
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block
from rltui.ui.drawing.picture import Picture
from rltui.ui.drawing.sprites import sprite
from rltui.ui.drawing.tweens import lerp
from rltui.ui.views.neuron.frame import Frame, Range
from rltui.ui.views.neuron.moment import Moment

Turn = Callable[[str, float], object]
HOPS = 12
SLOPE = "series2"


def reach(middle: float, values: list[float], notch: float) -> Range:
    """Round the middle, and wide enough for the values. It changes in jumps, so mostly not."""
    half = min(20 * notch, 2)
    middle = round(middle / (half / 2)) * (half / 2)
    while any(abs(value - middle) > half for value in values):
        half *= 1.5
    return middle - 1.1 * half, middle + 1.1 * half


def hops(fit: Fit) -> list[Place]:
    return list(fit.trail)[-HOPS:]


def draw_valley(
    now: Moment, notch: float, sloped: bool, turn: Turn, width: int, rows: int
) -> Block:
    fit, name, picture = now.fit, now.chosen, Picture(width, rows)
    trail, (bottom,) = hops(fit), fit.land.bottom(fit.here.values, (name,))
    across = reach(bottom, [place.values[name] for place in trail], notch)
    highest = float(fit.land.valley(fit.here.values, name, np.array(across)).max())
    frame = Frame.with_axes(picture, across, (0, 1.1 * max(highest, fit.here.loss, 1e-6)), name)
    along = frame.columns()
    _ground(frame, along.tolist(), fit.land.valley(now.values, name, along).tolist())
    for value in along[1::3].tolist():
        click = partial(turn, name, round(value / notch) * notch)
        picture.clickable(int(frame.x(value)) - 1, 0, 3, picture.height, click)

    ball = now.values[name], fit.land.loss(now.values)
    if now.moved < 1 and fit.last:  # a step is a jump, not a roll
        ball = ball[0], lerp(fit.before.loss, fit.here.loss, now.moved)
    spots = [*((place.values[name], place.loss) for place in trail[:-1]), ball]
    for start, end in pairwise(spots):
        xs, ys = np.transpose([start, end])
        if (xs[0] - bottom) * (xs[1] - bottom) < 0:  # only a jump across leaves the ground
            frame.curve(xs, ys, mix("card", "gold", 0.7))
    if sloped and now.moved == 1 and not fit.diverged:
        _tangent(frame, ball, fit.slopes()[name])
    for spot in spots[:-1]:
        if frame.holds(*spot):
            x, y = frame.at(*spot)
            picture.text(int(x), y, "○", "gold")
    draw_ball(frame, *ball, lift=3)
    if fit.diverged:
        picture.text(width / 2, 0, f" {tr('diverged')} ", "on:bad on_bright bold", "^")
    return picture.block()


def draw_ball(frame: Frame, value: float, height: float, lift: int = 0) -> None:
    x, y = frame.at(value, height)
    if frame.box.height >= 24 and frame.box.width >= 30:
        frame.picture.centre(x, max(y - lift, 2), sprite("neuron.ball"))
    else:
        frame.picture.sprite(x - 1, max(y - 1 - lift / 2, 0), sprite("neuron.pebble"))


def _ground(frame: Frame, along: list[float], losses: list[float]) -> None:
    picture, floor = frame.picture, frame.box.height
    earth, turf = mix("card", "#7456c8", 0.35), mix("card", "#9a82ea", 0.6)
    tops = [round(frame.at(value, loss)[1]) for value, loss in zip(along, losses, strict=True)]
    for column, top in enumerate(tops):
        lowest = max(tops[max(column - 1, 0) : column + 2])
        picture.rect(frame.box.x + column, top, 1, floor - top, earth)
        picture.rect(frame.box.x + column, top, 1, min(max(lowest - top, 1), floor - top), turf)


def _tangent(frame: Frame, ball: tuple[float, float], slope: float) -> None:
    sideways = np.array([-1, 1]) * (frame.across[1] - frame.across[0]) / 6
    start, end = zip(ball[0] + sideways, ball[1] + slope * sideways, strict=True)
    for ends in frame.inside(start, end):
        frame.picture.thick_line([(x - 0.5, y - 0.5) for x, y in ends], SLOPE)
