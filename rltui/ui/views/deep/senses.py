"""What an agent sees and wants: as gauges, through its net, or as a box of its table."""

from itertools import pairwise
from math import degrees

import numpy as np

from rltui.common.language import tr
from rltui.labs.deep.brains import Brain, NetBrain, TableBrain, place_values
from rltui.labs.deep.worlds import World
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Block, Line, Span, number, pad, text_width, width_of
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.net import HIDDEN_SHOWN, Layer, draw_net
from rltui.worlds.flap import Seen

ACTION_INKS = ("series6", "series2")
ARROWS = {"cartpole": "←→", "flap": "↓↑"}
LEAST_NET = (36, 9)
ONE_ROW_LABELS = 56
"""From this width, a net has room for each name beside its number."""


def reading(world: World, sense: int, value: float) -> str:
    """A lean is in degrees, as its limit is. What runs to many units is a count of moves."""
    if world.name == "cartpole" and sense == 2:
        return f"{degrees(value):+z.1f}°"
    return f"{value:.0f}" if world.senses[sense].spread > 5 else f"{value:+z.2f}"


def action_name(world: World, action: int) -> str:
    return f"{ARROWS[world.name][action]} {tr(world.actions[action])}"


def senses_line(world: World, seen: Seen, width: int) -> Line:
    """All four in one row, each with a gauge if there is room."""
    picture, pitch = Picture(width, 1), width // len(seen)
    for sense, value in enumerate(seen.tolist()):
        x, name = sense * pitch + 1, tr(world.senses[sense].label)
        picture.text(x, 0, name, "dim")
        x += text_width(name) + 1
        picture.text(x + 6, 0, reading(world, sense, value), align=">")
        if (length := (sense + 1) * pitch - x - 9) >= 5:
            _gauge(picture, x + 7, 0, length, _scaled(world, seen)[sense])
    return picture.block()[0]


def draw_senses(world: World, seen: Seen, brain: Brain | None, width: int, rows: int) -> Block:
    picture = Picture(width, rows)
    if isinstance(brain, NetBrain) and width >= LEAST_NET[0] and rows >= LEAST_NET[1]:
        _through_the_net(picture, world, seen, brain)
    else:
        _as_gauges(picture, world, seen, brain)
    return picture.block()


def _scaled(world: World, seen: Seen) -> list[float]:
    shares: list[float] = ((seen - world.middle) / world.spread).clip(-1, 1).tolist()
    return shares


def _wants(brain: Brain, seen: Seen) -> tuple[list[float], list[str], int | None]:
    """For each action, its chance or its Q, and that in words; and the favourite, unless tied."""
    has_q = brain.epsilon is not None
    values = (brain.scores(seen) if has_q else brain.chances(seen)).tolist()
    words = [f"Q {number(value, 2, 5)}" if has_q else f"{value:.0%}" for value in values]
    return values, words, None if values[0] == values[1] else int(np.argmax(values))


def _gauge(picture: Picture, x: int, y: int, length: int, share: float, tall: int = 2) -> None:
    length -= 1 - length % 2
    middle, reach = x + length // 2, round(share * (length // 2))
    picture.rect(x, y + 1, length, 1, "lit")
    picture.rect(middle + min(reach, 0), y + 1, abs(reach), 1, mix("lit", "gold", 0.5))
    picture.rect(middle, y + 1, 1, 1, "faint")
    picture.rect(middle + reach, y + 2 - tall, 1, tall, "gold")


def _bins(picture: Picture, x: int, y: int, length: int, bins: int, held: int, tall: int) -> None:
    pitch = length // bins if length >= bins else length / bins
    for each in range(bins):
        colour = mix("card", "text", 0.12 + 0.12 * (each % 2))
        picture.rect(x + each * pitch, y + 1, pitch, 1, colour)
    picture.rect(x + held * pitch, y + 2 - tall, max(pitch, 1), tall, "gold")


def _as_gauges(picture: Picture, world: World, seen: Seen, brain: Brain | None) -> None:
    names = [tr(sense.label) for sense in world.senses]
    left = max(map(text_width, names)) + 8
    pitch, length = (
        2 * min(max((picture.height // 2 - 1) // (6 if brain else 3), 1), 3),
        picture.width - left,
    )
    table = brain if isinstance(brain, TableBrain) else None
    digits = table.digits(seen).tolist() if table else []
    for sense, value in enumerate(seen.tolist()):
        y = sense * pitch
        picture.text(0, y, names[sense], "dim")
        picture.text(left - 1, y, reading(world, sense, value), align=">")
        if table:
            _bins(picture, left, y, length, table.bins, digits[sense], min(pitch // 2, 2))
        elif length >= 3:
            _gauge(picture, left, y, length, _scaled(world, seen)[sense], min(pitch // 2, 2))
    y = len(names) * pitch
    if table and picture.height >= y + 2 * pitch + 2:
        box = int(np.dot(digits, place_values(table.bins))) + 1
        picture.text(0, y, tr("box {box:,} of {boxes:,}", box=box, boxes=len(table.q)), "gold bold")
    if brain:
        _as_bars(picture, world, brain, seen, min(y + 2 * (picture.height > y + 4), y + pitch))


def _as_bars(picture: Picture, world: World, brain: Brain, seen: Seen, top: int) -> None:
    values, words, favourite = _wants(brain, seen)
    names = [action_name(world, action) for action in range(len(values))]
    left = max(map(text_width, names)) + max(map(len, words)) + 4
    full = 1 if brain.epsilon is None else max(map(abs, values)) or 1
    pitch = 4 if picture.height - top >= 6 else 2
    for action, value in enumerate(values):
        y, ink = top + action * pitch, ACTION_INKS[action]
        picture.text(0, y, names[action], f"{ink} bold")
        picture.text(left - 3, y, words[action], align=">")
        picture.text(left - 2, y, "★" if action == favourite else "", "gold")
        share = abs(value / full) if np.isfinite(value / full) else 0
        picture.rect(left, y, picture.width - left, 2, "track")
        picture.rect(left, y, (picture.width - left) * share, 2, "bad" if value < 0 else ink)


def _through_the_net(picture: Picture, world: World, seen: Seen, brain: NetBrain) -> None:
    values, words, favourite = _wants(brain, seen)
    inputs = [
        (
            Span(tr(sense.label) + ":", "dim"),
            Span(f"{reading(world, index, float(seen[index])):>6}"),
        )
        for index, sense in enumerate(world.senses)
    ]
    outputs = [
        (
            Span(action_name(world, action), f"{ACTION_INKS[action]} bold"),
            Span(f"{word:>4} ★", "gold bold") if action == favourite else Span(f"{word:>4}  "),
        )
        for action, word in enumerate(words)
    ]
    one_row = picture.width >= ONE_ROW_LABELS

    def room_for(pairs: list[tuple[Span, Span]]) -> dict[int, Line]:
        sizes = [[width_of([part]) for part in pair] for pair in pairs]
        size = max(sum(pair) + 1 if one_row else max(pair) for pair in sizes)
        return {unit: [" " * size] for unit in range(len(pairs))}

    first, *hidden, _ = brain.layers(seen)
    # The units that count for most, not the brightest: those would change at every move.
    picks = [np.sort(np.argsort(abs(w).sum(axis=1))[-HIDDEN_SHOWN:]) for w in brain.weights[1:]]
    units = [np.arange(len(first)), *picks, np.arange(len(values))]
    weights = [w[np.ix_(*ends)] for w, ends in zip(brain.weights, pairwise(units), strict=True)]
    lit = np.array(values) if brain.epsilon is None else np.eye(2)[favourite or 0]
    layers = [
        Layer(tr("sees"), len(first), first, room_for(inputs), full=1),
        *(
            Layer("", len(each), each[pick], full=None if brain.relu else 1, known=len(pick))
            for each, pick in zip(hidden, picks, strict=True)
        ),
        Layer(tr("wants"), len(lit), lit, room_for(outputs), full=1, chosen=favourite),
    ]
    # Its units grow with its height, and would leave a narrow net no room for wires.
    rows = min(picture.height // 2, max(picture.width // 4, LEAST_NET[1]))
    net = Picture(picture.width, rows - 1 + rows % 2)  # in an even number, they touch the heading
    columns = draw_net(net, layers, weights)
    if not one_row:
        sample = {"shown": len(picks[0]), "size": len(hidden[0]), "name": tr("hidden units")}
        net.text(0, 0, pad(tr("{shown} of {size} {name}", **sample), net.width, "^"), "dim")
    top = (picture.height - net.height) // 4 * 2
    picture.paste(0, top, net)
    for column, pairs, align in ((columns[0], inputs, ">"), (columns[-1], outputs, "<")):
        x = column.x - 1 if align == ">" else column.x + column.side + 1
        for unit in column.tops:
            (name, figure), y = pairs[unit], top + column.text_y(unit)
            y -= 2 * (not one_row and y + 2 >= picture.height)
            picture.text(x, y, [name, " ", figure] if one_row else [name], align=align)
            picture.text(x, y + 2, [] if one_row else [figure], align=align)
