"""The net in close-up. Each hidden unit's row reads as its arithmetic, from left to right."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import NamedTuple

import numpy as np

from rltui.common.language import tr
from rltui.labs.ads.orders import Nudge, Wiring
from rltui.labs.ads.settings import ad_name
from rltui.rl.ads import VIEWERS
from rltui.ui.drawing.colours import Colour, mix
from rltui.ui.drawing.lines import Line, number, text_width, widest, window
from rltui.ui.drawing.picture import Picture, Point, kept
from rltui.ui.drawing.tweens import lerp, phase
from rltui.ui.views.net import unit_colour

CELL = 7
"""Columns for a figure and the gap after it."""
WEIGHT_IN, BIAS, UNIT, WEIGHT_OUT = range(4)


class Signal(NamedTuple):
    """One visitor's way through the net."""

    nudge: Nudge
    ad: int
    """The output that is followed."""
    forward: float
    """How far the numbers have flowed, from 0 to 1."""
    back: float
    """And how far the nudge has flowed back."""


class Plan(NamedTuple):
    """Where everything goes. Each dict gives the y of a row of text, by unit on show."""

    inputs: dict[int, int]
    units: dict[int, int]
    outputs: dict[int, int]
    input_x: int
    block_x: int
    output_x: int
    hidden: int
    """How many hidden units there are in all."""
    is_tall: bool
    foot: int
    """The y of the output's bias. The units left out are summed just above it."""

    def cell(self, place: int) -> int:
        return self.block_x + CELL * place

    def wire_in(self, source: int, unit: int) -> tuple[Point, Point]:
        return (self.input_x + 2, self.inputs[source] + 1), (
            self.block_x - 0.5,
            self.units[unit] + 1,
        )

    def wire_out(self, y: int, ad: int) -> tuple[Point, Point]:
        return (self.cell(4) - 1, y + 1), (self.output_x - 0.5, self.outputs[ad] + 1)


def draw_circuit(
    picture: Picture,
    inputs: Mapping[int, Line],
    outputs: Mapping[int, Line],
    hidden: int,
    is_one_hot: bool,
    signal: Signal | None,
) -> dict[int, int]:
    """`inputs` and `outputs` label the units on show. Returns the y of each output."""
    wiring = signal.nudge.before if signal else None
    plan = _plan(picture, inputs, outputs, hidden, wiring)
    picture.paste(0, 0, _lattice(picture.width, picture.height // 2, _all_wires(plan)))
    _headings(picture, plan, is_one_hot, signal)
    if signal:
        _wires(picture, plan, signal)
    for source, y in plan.inputs.items():
        picture.text(plan.input_x - 1, y, inputs[source], align=">")
        _node(picture, plan.input_x, y, float(wiring.inputs[source]) if wiring else 0, plan.inputs)
    for ad, y in plan.outputs.items():
        arrived = float(wiring.outputs[ad]) if wiring and signal and signal.forward == 1 else 0
        _node(picture, plan.output_x, y, arrived / VIEWERS, plan.outputs)
        picture.text(plan.output_x + 3, y, outputs[ad])
    for unit in plan.units:
        _unit_row(picture, plan, unit, signal)
    if signal and signal.forward > 0.5:
        _foot(picture, plan, signal)
    return plan.outputs


def units_on_show(count: int, rows: int, focus: int) -> range:
    """Of the inputs or the outputs, in a picture of so many rows."""
    return window(count, max(rows - 1, 1), focus)


def _plan(
    picture: Picture,
    inputs: Mapping[int, Line],
    outputs: Mapping[int, Line],
    hidden: int,
    wiring: Wiring | None,
) -> Plan:
    rows = picture.height // 2 - 1
    count = min(hidden, 4 if rows < 20 else 6)
    feet = 1 + (count < hidden)
    units = _spread(_sample(wiring, count), rows - feet, least=2)
    left, right = widest(inputs.values()) + 1, picture.width - widest(outputs.values()) - 3
    return Plan(
        _spread(list(inputs), rows),
        units,
        _spread(list(outputs), rows),
        left,
        (left + 2 + right - 4 * CELL + 1) // 2,
        right,
        hidden,
        is_tall=rows - feet >= 3 * count,
        foot=2 * rows,
    )


def _spread(units: Sequence[int], rows: int, least: int = 1) -> dict[int, int]:
    """Evenly, in the middle of the rows under the headings."""
    pitch = max(min(rows // len(units), 6), least)
    first = 1 + max(rows - pitch * (len(units) - 1) - 1, 0) // 2
    return {unit: 2 * (first + pitch * place) for place, unit in enumerate(units)}


def _sample(wiring: Wiring | None, count: int) -> list[int]:
    """The most active units, and the least."""
    if wiring is None or len(wiring.sums) <= count:
        return list(range(count))
    quietest, *others = np.argsort(wiring.sums).tolist()
    return sorted([quietest, *others[1 - count :]])


def _all_wires(plan: Plan) -> tuple[tuple[Point, Point], ...]:
    return (
        *(plan.wire_in(source, unit) for source in plan.inputs for unit in plan.units),
        *(plan.wire_out(y, ad) for y in plan.units.values() for ad in plan.outputs),
    )


@kept
def _lattice(columns: int, rows: int, wires: tuple[tuple[Point, Point], ...]) -> Picture:
    """Every wire, quietly; or none, if they would be a blur."""
    picture = Picture(columns, rows)
    (start, _), (end, _) = wires[0]
    if len(wires) <= max(6 * (end - start), 30):
        for wire in wires:
            picture.line(wire, mix("card", "text", 0.2))
    return picture


def _headings(picture: Picture, plan: Plan, is_one_hot: bool, signal: Signal | None) -> None:
    names = (tr("weights") if is_one_hot else tr("total"), tr("bias"), "ReLU")
    for place, name in enumerate(names):
        picture.text(plan.cell(place) + CELL - 1 - (place == UNIT), 0, name, "dim", ">")
    if signal and signal.forward > 0.5:  # the column has the weights to one ad at a time
        picture.text(
            plan.cell(WEIGHT_OUT), 0, "× " + tr("to {ad}", ad=ad_name(signal.ad)), "accent"
        )
    picture.text(plan.input_x + 2, 0, tr("inputs"), "dim", ">")
    picture.text(
        min(plan.output_x, picture.width - text_width(tr("outputs"))), 0, tr("outputs"), "dim"
    )


def _node(picture: Picture, x: int, y: int, share: float, layer: Mapping[int, int]) -> None:
    colour = unit_colour(min(max(share, -1), 1) if isfinite(share) else 0)
    is_input = x < picture.width // 2
    if y + 2 in layer.values() or y - 2 in layer.values():
        picture.text(x + is_input, y, *(("●", colour) if share else ("○", "faint")))
    else:
        picture.rect(x, y, 2, 2, colour)


def _wires(picture: Picture, plan: Plan, signal: Signal) -> None:
    wiring = signal.nudge.before
    for unit, y in plan.units.items():
        is_on = wiring.sums[unit] > 0
        back = signal.back if is_on else 0
        carried = {
            each: wiring.inputs[each] * wiring.into_hidden[each, unit] for each in plan.inputs
        }
        # With several inputs lit, only the two that count most for this unit are picked out.
        for source in sorted(carried, key=lambda each: abs(carried[each]))[-2:]:
            if wiring.inputs[source]:
                shares = phase(signal.forward, 0, 0.4), phase(back, 0.6, 1)
                _wire(
                    picture, plan.wire_in(source, unit), wiring.into_hidden[source, unit], *shares
                )
        if is_on:
            shares = phase(signal.forward, 0.6, 1), phase(back, 0, 0.4)
            _wire(picture, plan.wire_out(y, signal.ad), wiring.into_ads[unit, signal.ad], *shares)


def _wire(
    picture: Picture, ends: tuple[Point, Point], weight: float, forward: float, back: float
) -> None:
    """It lights up from the left as the signal comes, and turns gold from the right."""
    (x, y), (to_x, to_y) = ends
    if forward:
        tip = lerp(x, to_x, forward), lerp(y, to_y, forward)
        picture.line([ends[0], tip], _sign_colour(weight))
        if forward < 1:
            picture.text(*tip, "●", "gold")
    if back:
        tip = lerp(to_x, x, back), lerp(to_y, y, back)
        picture.line([ends[1], tip], "gold")
        if back < 1:
            picture.text(*tip, "◀", "gold")


def _sign_colour(value: float) -> Colour:
    return "bad" if value < 0 else "good"


def _unit_row(picture: Picture, plan: Plan, unit: int, signal: Signal | None) -> None:
    y, x, lip = plan.units[unit], plan.cell(UNIT), int(plan.is_tall)
    picture.rect(plan.block_x, y, 4 * CELL - 1, 2, "track")
    colour: Colour = "lit"
    if signal and signal.forward >= 0.5:
        before = signal.nudge.before
        value, most = float(before.hidden[unit]), float(before.hidden.max())
        colour = unit_colour(value / most if 0 < most < np.inf else 0)
        words = number(value, 2, CELL - 1) if value else "0"
        picture.text(x + (CELL - 1) / 2, y, words, "on_bright bold" if value else "bold", "^")
    picture.rect(x, y, CELL - 1, 2, colour)
    picture.rect(x + 1, y - lip, CELL - 3, 2 + 2 * lip, colour)
    if signal is None:
        return
    old, new = (
        (each.inputs @ each.into_hidden[:, unit], each.biases[unit], each.into_ads[unit, signal.ad])
        for each in signal.nudge
    )
    for place, sign, was, now in zip(
        (WEIGHT_IN, BIAS, WEIGHT_OUT), ("", "+", "×"), old, new, strict=True
    ):
        if place != WEIGHT_OUT or signal.forward > 0.5:
            _figure(picture, plan.cell(place), y, sign, float(was))
        if signal.back >= (0.4 if place == WEIGHT_OUT else 0.6):
            picture.text(plan.cell(place) + CELL - 1, y + 2, *_change(float(now - was)), ">")


def _figure(picture: Picture, x: int, y: int, sign: str, value: float) -> None:
    figure = number(value, 2, CELL - 2).replace("-", "−")
    words = figure if sign == "+" and figure.startswith("−") else sign + figure
    picture.text(x + CELL - 1, y, words, _sign_colour(value), ">")


def _change(by: float) -> tuple[str, str]:
    if not by:
        return "=", "faint"
    return ("↑" if by > 0 else "↓") + number(abs(by), 2 if abs(by) > 0.05 else 3, CELL - 2), "gold"


def _foot(picture: Picture, plan: Plan, signal: Signal) -> None:
    """What else goes into the output: its bias, and the units that aren't drawn."""
    (before, after), ad, shown = signal.nudge, signal.ad, list(plan.units)
    bias, name = float(before.ad_biases[ad]), tr("its own bias")
    rows = [(plan.foot, name, bias)]
    if left_out := plan.hidden - len(shown):
        rest = float(before.outputs[ad] - before.hidden[shown] @ before.into_ads[shown, ad]) - bias
        rows.append((plan.foot - 2, tr("{count} more units", count=left_out), rest))
    for y, label, value in rows:
        picture.text(plan.cell(WEIGHT_OUT) - 1, y, label, "dim", ">")
        _figure(picture, plan.cell(WEIGHT_OUT), y, "+", value)
        shares = phase(signal.forward, 0.6, 1), phase(signal.back, 0, 0.4)
        _wire(picture, plan.wire_out(y, ad), value, *shares)
    if signal.back >= 0.4:
        x = plan.cell(WEIGHT_OUT) - text_width(name) - 2
        picture.text(x, plan.foot, *_change(float(after.ad_biases[ad]) - bias), ">")
