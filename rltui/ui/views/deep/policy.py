"""A map of what an agent would do, over two of its four numbers. The others stay as they are."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.deep.brains import Brain
from rltui.labs.deep.worlds import World
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Span, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.deep.pole import MOST_LEAN
from rltui.ui.views.deep.senses import ACTION_INKS, ARROWS, action_name, reading
from rltui.worlds.flap import FASTEST_FALL, Seen

AXES = {"cartpole": ((2, MOST_LEAN), (3, 1.5)), "flap": ((3, 0.4), (1, FASTEST_FALL))}
"""The senses that go across and up, and how far the map reaches on each side of 0."""
SHADES = 3
"""For each action. Every change of colour along a row costs time."""
SMALLEST = (14, 5)


def leanings(world: World, brain: Brain, seen: Seen, columns: int, rows: int) -> Floats:
    """By row from the top, and column: from −1, sure of its first action, to 1, of its second."""
    (across, wide), (up, high) = AXES[world.name]
    states = np.tile(seen, (rows, columns, 1))
    states[:, :, across] = wide * ((np.arange(columns) + 0.5) / columns * 2 - 1)
    states[:, :, up] = high * (1 - (np.arange(rows)[:, None] + 0.5) / rows * 2)
    with np.errstate(all="ignore"):
        # Not flattened: one large product wakes numpy's threads, which then spin between frames.
        scores = brain.scores(states)
        lead = np.nan_to_num(scores[:, :, 1] - scores[:, :, 0])
    leaning: Floats = np.tanh(lead / 2) if brain.epsilon is None else np.sign(lead)
    return leaning


def draw_map(world: World, brain: Brain | None, seen: Seen, width: int, rows: int) -> Block:
    if width < SMALLEST[0] or rows < SMALLEST[1]:
        return []
    picture, reach = Picture(width, rows), dict(AXES[world.name])
    across, up = reach
    left = 6 if width >= 28 else 2
    wide, high = width - left, picture.height - 4
    picture.rect(left, 2, wide, high, "track")
    if brain:
        _fill(picture, world, leanings(world, brain, seen, wide, high), left)
    shares = {sense: min(max(seen[sense] / far, -0.999), 0.999) for sense, far in reach.items()}
    x, y = left + int((1 + shares[across]) / 2 * wide), 2 + int((1 - shares[up]) / 2 * high)
    picture.text(x, y, "◉", "on:gold on_bright bold")

    def end(sense: int, side: int, short: bool) -> str:
        text = reading(world, sense, side * reach[sense]).replace(".0°", "°").removesuffix("0")
        return "−+"[side > 0] if short else text

    foot, name = picture.height - 2, tr(world.senses[across].label)
    short = wide < text_width(name) + 12
    picture.text(left, foot, end(across, -1, short), "dim")
    picture.text(width, foot, end(across, 1, short), "dim", ">")
    picture.text(left + wide / 2, foot, name, "bold", "^")
    picture.text(left - 1, 2, end(up, 1, left < 6), "dim", ">")
    picture.text(left - 1, foot - 2, end(up, -1, left < 6), "dim", ">")
    name = tr(world.senses[up].label)
    picture.text(0, 0, name, "bold")
    legend = [Span(f" {action_name(world, each)}", ACTION_INKS[each]) for each in (0, 1)]
    legend.append(Span(" ◉ " + tr("now"), "gold"))
    while legend and width_of(legend) + text_width(name) > width:
        legend = legend[:2] if len(legend) > 2 else []
    picture.text(width, 0, legend, align=">")
    return picture.block()


def _fill(picture: Picture, world: World, leaning: Floats, left: int) -> None:
    """Where it has no favourite yet, the map stays blank."""
    high, wide = leaning.shape
    levels = (np.sign(leaning) * np.ceil(abs(leaning) * SHADES)).astype(int).tolist()
    colours = {
        level: mix("track", ACTION_INKS[level > 0], 0.17 + 0.33 * abs(level) / SHADES)
        for level in range(-SHADES, SHADES + 1)
    } | {0: "track"}
    picture.tiles(left, 2, [[colours[level] for level in row] for row in levels], wide, high)
    for y in range(0, high, 4 if high > 12 else 2):
        for x in range(1 + y % 8 // 4 * 2, wide, 5):
            if level := levels[y][x]:
                picture.text(left + x, 2 + y, ARROWS[world.name][level > 0], ACTION_INKS[level > 0])
