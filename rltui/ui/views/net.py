"""Any layered net: units lit by their activations, and the paths that the signal mostly takes.

Every wire at once would be a blur, so a wide hidden layer shows a few of its units, and only wires
between lit units are bright. They are coloured by their weights' signs.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import Colour, by_theme, mix
from rltui.ui.drawing.lines import Line, Span, text_width, widest, window
from rltui.ui.drawing.picture import Picture, Point
from rltui.ui.drawing.tweens import lerp

HIDDEN_SHOWN = 4
WIDEST_PITCH = 12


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
    chosen: int | None = None
    """The output that was acted on. The bright wires all lead to it."""


class Column(NamedTuple):
    """Where a layer is drawn."""

    x: int
    tops: dict[int, int]
    """By unit on show."""
    side: int
    """Of a unit, in pixels. At 1 it is a character."""

    def port(self, unit: int, outgoing: bool) -> Point:
        return self.x + self.side if outgoing else self.x - 0.5, self.tops[unit] + self.tall // 2

    @property
    def tall(self) -> int:
        return max(self.side, 2)

    def text_y(self, unit: int) -> int:
        return self.tops[unit] + self.tall // 2 - 1


def draw_net(
    picture: Picture, layers: Sequence[Layer], weights: Sequence[Floats] | None, flow: float = 1
) -> list[Column]:
    """Fills the picture, with the layers' names in its top row.

    `weights` has a matrix for each gap, by source and target; without any, no wire is bright.
    `flow` is how far the signal has come, from 0 at the first layer to 1 at the last.
    """
    columns = _columns(layers, picture.width, picture.height)
    reached = flow * (len(layers) - 1)
    for gap, (left, right) in enumerate(pairwise(columns)):
        for source, target in _lattice(left, right):
            quiet = mix("card", "text", 0.2)
            picture.line([left.port(source, True), right.port(target, False)], quiet)
        if weights and reached > gap:
            for source, target in _paths(layers, columns, gap, weights[gap]):
                ends = left.port(source, True), right.port(target, False)
                _wire(picture, *ends, weights[gap][source, target], min(reached - gap, 1))
    for depth, (layer, column) in enumerate(zip(layers, columns, strict=True)):
        _units(picture, layer if reached >= depth else layer._replace(activations=None), column)
        for unit in column.tops.keys() & (labels := layer.labels or {}):
            x, align = (column.x + column.side + 1, "<") if depth else (column.x - 1, ">")
            picture.text(x, column.text_y(unit), labels[unit], align=align)
    _names(picture, layers, columns)
    return columns


def wires_legend() -> Line:
    return [Span(tr("a few weights:") + " ", "dim"), Span("⠤⠤ +", "good"), " ", Span("⠤⠤ −", "bad")]


def _columns(layers: Sequence[Layer], width: int, height: int) -> list[Column]:
    room, placed = max(height - 2, 2), []
    for depth, layer in enumerate(layers):
        is_hidden = 0 < depth < len(layers) - 1
        units = _sample(layer) if is_hidden else window(layer.size, room // 2, layer.focus)
        pitch = min((room + 2 * (room >= 4 * len(units) + 6)) // len(units), WIDEST_PITCH)
        pitch -= pitch % 2 if _in_rows(layer) else 0
        side = 1 if pitch < 3 else 2 if pitch < 5 else 4 if pitch < 9 else 6
        top = 2 + (room - pitch * (len(units) - 1) - max(side, 2)) // 2
        top -= (top + max(side, 2) // 2 - 1) % 2 if pitch % 2 == 0 else 0  # level with its label
        placed.append(Column(0, {unit: top + pitch * n for n, unit in enumerate(units)}, side))
    first, last = (
        widest((layers[end].labels or {}).get(unit, ()) for unit in placed[end].tops)
        for end in (0, -1)
    )
    left, right = first + bool(first), width - last - bool(last)
    return [
        column._replace(x=round(lerp(left, right - column.side, depth / (len(layers) - 1))))
        for depth, column in enumerate(placed)
    ]


def _sample(layer: Layer) -> Sequence[int]:
    """The most active units and the least, in their own order."""
    count = layer.known or layer.size
    if layer.activations is None or count <= HIDDEN_SHOWN:
        return range(min(count, HIDDEN_SHOWN))
    quietest, *others = np.argsort(abs(_scaled(layer.activations))).tolist()
    return sorted([quietest, *others[1 - HIDDEN_SHOWN :]])


def _in_rows(layer: Layer) -> bool:
    """Whether its units must be evenly spaced in rows of text."""
    return bool(layer.labels)


def _lattice(left: Column, right: Column) -> Iterator[tuple[int, int]]:
    """One quiet wire for each unit, too regular to be taken for weights."""
    sources, targets = list(left.tops), list(right.tops)
    count = max(len(sources), len(targets))
    for wire in range(count):
        share = (wire + 0.5) / count
        yield sources[int(share * len(sources))], targets[int(share * len(targets))]


def _paths(
    layers: Sequence[Layer], columns: Sequence[Column], gap: int, weights: Floats
) -> list[tuple[int, int]]:
    """Each lit unit's strongest wire onward, and each lit hidden unit's strongest wire in."""
    signal, after = layers[gap].activations, layers[gap + 1]
    if signal is None or after.activations is None:
        return []
    sources = [unit for unit in columns[gap].tops if signal[unit]]
    lit = [unit for unit in columns[gap + 1].tops if after.activations[unit]]
    targets = lit if after.chosen is None else [after.chosen]
    if not (sources and targets):
        return []
    carried = abs(_scaled(signal[sources])[:, None] * _scaled(weights[np.ix_(sources, targets)]))
    wires = {*enumerate(carried.argmax(axis=1).tolist())}
    if gap + 2 < len(layers):
        wires |= {(i, j) for j, i in enumerate(carried.argmax(axis=0).tolist())}
    return [(sources[i], targets[j]) for i, j in sorted(wires)]


def _wire(picture: Picture, start: Point, end: Point, weight: float, share: float) -> None:
    """It lights up as far as the signal has come. A negative one bears a minus sign."""
    x, y = (lerp(a, b, share) for a, b in zip(start, end, strict=True))
    picture.line([start, (x, y)], "bad" if weight < 0 else "good")
    if share < 1:
        picture.text(x, y, "●", "gold")
    elif weight < 0:
        picture.text((start[0] + x + 1) / 2, (start[1] + y) / 2, "−", "bad bold", "^")


def unit_colour(share: float) -> Colour:
    """For an activation from −1 to 1."""
    hue = by_theme("gold", "#ffaf00") if share > 0 else "bad"
    return mix("lit", hue, lerp(0.3, 1, abs(share))) if share else "lit"


def _units(picture: Picture, layer: Layer, column: Column) -> None:
    units = list(column.tops)
    values = np.zeros(len(units)) if layer.activations is None else layer.activations[units]
    for unit, share in zip(units, _scaled(values, layer.full).tolist(), strict=True):
        colour = unit_colour(share)
        if column.side > 1:
            x, y, side, corner = column.x, column.tops[unit], column.side, column.side // 6
            picture.rect(x + corner, y, side - 2 * corner, side, colour)
            picture.rect(x, y + corner, side, side - 2 * corner, colour)
        else:
            picture.text(column.x, column.tops[unit], *(("●", colour) if share else ("○", "faint")))


def _scaled(values: Floats, full: float | None = None) -> Floats:
    """From −1 to 1, even for a net that has blown up."""
    finite = np.where(np.isfinite(values), values, 0)
    scaled: Floats = (finite / (full or abs(finite).max() or 1)).clip(-1, 1)
    return scaled


def _names(picture: Picture, layers: Sequence[Layer], columns: Sequence[Column]) -> None:
    """A layer with units left out says so, even if there is then no room for its name."""
    counts = [(len(column.tops), layer.size) for layer, column in zip(layers, columns, strict=True)]

    def titled(name: str, shown: int, size: int) -> str:
        sample = tr("{shown} of {size} {name}", shown=shown, size=size, name=name).strip()
        return sample if shown < size else name

    whole = [titled(layer.name, *count) for layer, count in zip(layers, counts, strict=True)]
    short = [titled("", *count) for count in counts]
    only_samples = [name if sample else "" for name, sample in zip(whole, short, strict=True)]
    terse = [f"{shown}/{size}" if shown < size else "" for shown, size in counts]
    for names in (whole, only_samples, short, terse):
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
