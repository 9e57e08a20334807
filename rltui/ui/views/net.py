"""Any layered net: units lit by their activations, and wires drawn by their weights.

Every wire at once would be a blur, so each unit has its strongest, and the wires that carry the
most signal are bright. A positive weight is a solid line, and a negative one is dotted.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.rl.arrays import Floats
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Line, Span, text_width, widest, window
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.tweens import lerp

MOST_BRIGHT_WIRES = 8
WIDEST_PITCH = 12
HEAVY = 0.5
"""A bright wire with this share of the largest weight is twice as thick."""
ROOMY_GAP = 18
"""In fewer columns, thick wires would run together."""
SHADES = 4
"""Of a wire. Each change of colour along a row costs time."""
BRIGHT, RESTING, PASSED_OVER = (0.6, 1), (0.3, 0.75), (0.2, 0.2)
"""The shades of the smallest and the largest weight."""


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


class _Wire(NamedTuple):
    start: Point
    end: Point
    colour: Colour
    is_dotted: bool = False
    is_thick: bool = False
    is_bright: bool = False


def draw_net(
    picture: Picture, layers: Sequence[Layer], weights: Sequence[Floats] | None, flow: float = 1
) -> list[Column]:
    """Fills the picture, with the layers' names in its top row.

    `weights` has a matrix for each gap, by source and target; without any, the wires are blank.
    `flow` is how far the signal has come, from 0 at the first layer to 1 at the last.
    """
    columns = _columns(layers, picture.width, picture.height)
    reached = flow * (len(layers) - 1)
    gaps: list[tuple[_Wire, ...]] = []
    for gap, (left, right) in enumerate(pairwise(columns)):
        passing = reached > gap and layers[gap + 1].activations is not None
        signal = layers[gap].activations if passing else None
        wires = _wires(left, right, weights[gap], signal) if weights else _blanks(left, right)
        gaps.append(tuple(wires))
    picture.paste(0, 0, _strung(picture.width, picture.height // 2, tuple(gaps)))
    for wire in gaps[int(reached)] if flow < 1 else ():
        if wire.is_bright:
            x, y = (lerp(a, b, reached % 1) for a, b in zip(wire.start, wire.end, strict=True))
            picture.text(min(x, wire.end[0] - 0.5), y, "•", "gold")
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
    first, last = (
        widest((layers[end].labels or {}).get(unit, ()) for unit in placed[end].tops)
        for end in (0, -1)
    )
    left, right = first + bool(first), width - last - bool(last) - placed[-1].side
    return [
        column._replace(x=round(lerp(left, right, depth / (len(layers) - 1))))
        for depth, column in enumerate(placed)
    ]


def _in_rows(layer: Layer) -> bool:
    """Whether its units must be evenly spaced in rows of text."""
    return len(layer.labels or ()) > 1


def _blanks(left: Column, right: Column) -> Iterator[_Wire]:
    """A regular lattice, which can't be taken for weights."""
    sources, targets = list(left.tops), list(right.tops)
    count = max(len(sources), len(targets))
    for wire, shift in product(range(count), (-2, 2)):
        source = sources[wire * len(sources) // count]
        target = targets[min(max(wire * len(targets) // count + shift, 0), len(targets) - 1)]
        yield _Wire(left.port(source, outgoing=True), right.port(target, outgoing=False), "faint")


def _wires(left: Column, right: Column, weights: Floats, signal: Floats | None) -> Iterator[_Wire]:
    """Faintest first, since a cell takes the colour of the last wire through it."""
    sources, targets = list(left.tops), list(right.tops)
    shown = _scaled(weights[np.ix_(sources, targets)])
    strongest = {*enumerate(abs(shown).argmax(axis=1).tolist())}
    strongest |= {(i, j) for j, i in enumerate(abs(shown).argmax(axis=0).tolist())}
    bright: list[tuple[int, int]] = []
    if signal is not None:
        carried = abs(_scaled(signal[sources])[:, None] * shown)
        order = np.argsort(carried, axis=None)[-MOST_BRIGHT_WIRES:].tolist()
        bright = [divmod(wire, len(targets)) for wire in order if carried.flat[wire]]
    for i, j in [*sorted(strongest - {*bright}), *bright]:
        weight, is_bright = float(shown[i, j]), (i, j) in bright
        least, most = BRIGHT if is_bright else RESTING if signal is None else PASSED_OVER
        yield _Wire(
            left.port(sources[i], outgoing=True),
            right.port(targets[j], outgoing=False),
            _wire_colour(weight > 0, lerp(least, most, round(SHADES * abs(weight)) / SHADES)),
            is_dotted=weight < 0,
            is_thick=is_bright and abs(weight) > HEAVY and right.x - left.x >= ROOMY_GAP,
            is_bright=is_bright,
        )


@kept
def _wire_colour(is_positive: bool, shade: float) -> Colour:
    return mix("card", "good" if is_positive else "bad", shade)


@kept
def _strung(columns: int, rows: int, gaps: tuple[tuple[_Wire, ...], ...]) -> Picture:
    picture = Picture(columns, rows)
    for wire in chain(*gaps):
        for down in (-0.5, 0) if wire.is_thick else (0,):
            ends = [(x, y + down) for x, y in (wire.start, wire.end)]
            picture.line(ends, wire.colour, every=2 if wire.is_dotted else 1)
    return picture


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
    counts = [(len(column.tops), layer.size) for layer, column in zip(layers, columns, strict=True)]

    def titled(name: str, shown: int, size: int) -> str:
        sample = tr("{shown} of {size} {name}", shown=shown, size=size, name=name).strip()
        return sample if shown < size else name

    whole = [titled(layer.name, *count) for layer, count in zip(layers, counts, strict=True)]
    short = [titled("", *count) for count in counts]
    only_samples = [name if sample else "" for name, sample in zip(whole, short, strict=True)]
    for names in (whole, only_samples, short):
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
