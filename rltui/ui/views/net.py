"""Any layered net: units lit by their activations, and wires drawn by their weights.

Every wire at once would be a blur, so each unit has its strongest, and the wires that carry the
most signal are bright. A positive weight is a solid line, and a negative one is dotted.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import mix
from rltui.ui.drawing.lines import Line, Span, text_width, widest, window
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.tweens import lerp

MOST_BRIGHT_WIRES = 8
WIDEST_PITCH = 12
HEAVY = 0.5
"""A bright wire with this share of the largest weight is twice as thick."""
ROOMY_GAP = 18
"""In fewer columns, thick wires would run together."""
SHADES = 4
"""Of a wire. Each change of colour along a row costs time."""


class Layer(NamedTuple):
    name: str
    size: int
    activations: Floats | None = None
    """None until a signal reaches the layer."""
    labels: Mapping[int, Line] | None = None
    """By unit. They go left of the first layer, and right of the last."""
    focus: int = 0
    """The unit to keep in sight, if not all fit."""
    full: float | None = None
    """The activation that lights a unit fully. The largest on show, if not given."""
    known: int | None = None
    """If the activations and weights are of only the first so many units."""


class Column(NamedTuple):
    """Where a layer is drawn."""

    x: int
    tops: dict[int, int]
    """By unit on show."""
    side: int
    """Of a unit, in pixels. At 1 it is a character."""

    def port(self, unit: int, outgoing: bool) -> Point:
        return self.x + self.side if outgoing else self.x - 0.5, self.tops[unit] + self.tall / 2

    @property
    def tall(self) -> int:
        return max(self.side, 2)

    def text_y(self, unit: int) -> int:
        return self.tops[unit] + self.tall // 2 - 1


def draw_net(
    picture: Picture, layers: Sequence[Layer], weights: Sequence[Floats] | None, flow: float = 1
) -> list[Column]:
    """Fills the picture, with the layers' names in its top row.

    `weights` has a matrix for each gap, by source and target; without any, the wires are blank.
    `flow` is how far the signal has come, from 0 at the first layer to 1 at the last.
    """
    columns = _columns(layers, picture.width, picture.height)
    reached = flow * (len(layers) - 1)
    for gap, (left, right) in enumerate(pairwise(columns)):
        if weights is None:
            _blank_wires(picture, left, right)
            continue
        passing = reached > gap and layers[gap + 1].activations is not None
        signal = layers[gap].activations if passing else None
        _wires(picture, left, right, weights[gap], signal, reached - gap)
    for depth, (layer, column) in enumerate(zip(layers, columns, strict=True)):
        _units(picture, layer if reached >= depth else layer._replace(activations=None), column)
        for unit in column.tops.keys() & (labels := layer.labels or {}):
            x, align = (column.x + column.side + 1, "<") if depth else (column.x - 1, ">")
            picture.text(x, column.text_y(unit), labels[unit], align=align)
    _names(picture, layers, columns)
    return columns


def wires_legend() -> Line:
    return [
        Span(tr("strongest weights:") + " ", "dim"),
        Span("⠒⠒ +", "good"),
        "  ",
        Span("⠂⠂ −", "bad"),
    ]


def _columns(layers: Sequence[Layer], width: int, height: int) -> list[Column]:
    room, placed = max(height - 2, 2), []
    for layer in layers:
        count = layer.known or layer.size
        least = 3 if room >= 28 and not _in_rows(layer) else 2
        units = window(count, room // least, layer.focus)
        pitch = min((room + 2 * (room >= 4 * len(units) - 2)) // len(units), WIDEST_PITCH)
        pitch -= pitch % 2 if _in_rows(layer) else 0
        side = 1 if pitch < 3 else 2 if pitch < 6 else 4 if pitch < 10 else 6
        top = 2 + (room - pitch * (len(units) - 1) - max(side, 2)) // 2
        top -= (top + max(side, 2) // 2 - 1) % 2 if pitch % 2 == 0 else 0  # level with its label
        placed.append(Column(0, {unit: top + pitch * n for n, unit in enumerate(units)}, side))
    first, last = (widest((layer.labels or {}).values()) for layer in (layers[0], layers[-1]))
    left, right = first + bool(first), width - last - bool(last) - placed[-1].side
    return [
        column._replace(x=round(lerp(left, right, depth / (len(layers) - 1))))
        for depth, column in enumerate(placed)
    ]


def _in_rows(layer: Layer) -> bool:
    """Whether its units must be evenly spaced in rows of text."""
    return len(layer.labels or ()) > 1


def _blank_wires(picture: Picture, left: Column, right: Column) -> None:
    sources, targets = list(left.tops), list(right.tops)
    count = max(len(sources), len(targets))
    for wire in range(count):
        source = sources[wire * len(sources) // count]
        for shift in (-2, 2):
            target = targets[min(max(wire * len(targets) // count + shift, 0), len(targets) - 1)]
            picture.line([left.port(source, True), right.port(target, False)], "faint")


def _wires(
    picture: Picture,
    left: Column,
    right: Column,
    weights: Floats,
    signal: Floats | None,
    travelled: float,
) -> None:
    sources, targets = list(left.tops), list(right.tops)
    shown = _scaled(weights[np.ix_(sources, targets)])
    strongest = {*enumerate(abs(shown).argmax(axis=1).tolist())}
    strongest |= {(i, j) for j, i in enumerate(abs(shown).argmax(axis=0).tolist())}
    bright: list[tuple[int, int]] = []
    if signal is not None:
        carried = abs(_scaled(signal[sources])[:, None] * shown)
        order = np.argsort(carried, axis=None)[-MOST_BRIGHT_WIRES:].tolist()
        bright = [divmod(wire, len(targets)) for wire in order if carried.flat[wire]]
    resting = (0.3, 0.75) if signal is None else (0.17, 0.17)
    pulses, is_roomy = [], right.x - left.x >= ROOMY_GAP
    for i, j in [*sorted(strongest - {*bright}), *bright]:
        start, end = left.port(sources[i], True), right.port(targets[j], False)
        weight, is_bright = float(shown[i, j]), (i, j) in bright
        shade = lerp(*((0.6, 1) if is_bright else resting), round(SHADES * abs(weight)) / SHADES)
        colour = mix("card", "good" if weight > 0 else "bad", shade)
        for down in (-0.5, 0) if is_bright and is_roomy and abs(weight) > HEAVY else (0,):
            ends = [(x, y + down) for x, y in (start, end)]
            picture.line(ends, colour, every=1 if weight > 0 else 2)
        if is_bright and travelled < 1:
            pulses.append((lerp(start[0], end[0], travelled), lerp(start[1], end[1], travelled)))
    for x, y in pulses:
        picture.text(x - 0.5, y, "•", "gold")


def _units(picture: Picture, layer: Layer, column: Column) -> None:
    units = list(column.tops)
    values = np.zeros(len(units)) if layer.activations is None else layer.activations[units]
    for unit, share in zip(units, _scaled(values, layer.full).tolist(), strict=True):
        hue = "gold" if share > 0 else "bad"
        colour = mix("lit", hue, lerp(0.15, 1, abs(share))) if share else "lit"
        if column.side > 1:
            picture.oval(column.x, column.tops[unit], column.side, column.side, colour)
        else:
            picture.text(column.x, column.tops[unit], *(("●", colour) if share else ("○", "faint")))


def _scaled(values: Floats, full: float | None = None) -> Floats:
    """From −1 to 1, even for a net that has blown up."""
    finite = np.where(np.isfinite(values), values, 0)
    scaled: Floats = (finite / (full or abs(finite).max() or 1)).clip(-1, 1)
    return scaled


def _names(picture: Picture, layers: Sequence[Layer], columns: Sequence[Column]) -> None:
    """A layer with units left out says so, even if there is then no room for its name."""
    samples = [
        tr("{shown} of {size}", shown=len(column.tops), size=layer.size)
        if len(column.tops) < layer.size
        else ""
        for layer, column in zip(layers, columns, strict=True)
    ]
    pairs = list(zip(layers, samples, strict=True))
    for names in (
        [f"{layer.name} {sample}".strip() for layer, sample in pairs],
        [sample and f"{layer.name} {sample}" for layer, sample in pairs],
        [sample or layer.name for layer, sample in pairs],
        samples,
    ):
        sizes = [text_width(name) for name in names]
        lefts = [
            min(max(column.x + (column.side - size) // 2, 0), picture.width - size)
            for column, size in zip(columns, sizes, strict=True)
        ]
        taken = [(left, left + size) for left, size in zip(lefts, sizes, strict=True) if size]
        if all(end < start for (_, end), (start, _) in pairwise(taken)):
            break
    for left, name in zip(lefts, names, strict=True):
        picture.text(left, 0, name, "dim")
