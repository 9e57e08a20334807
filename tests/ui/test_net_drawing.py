"""The drawing of any layered net."""

import numpy as np
import pytest

from rltui.ui.drawing.braille import dots_in
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.net import Layer, draw_net

OPAQUE = 0xFF000000


def drawn(layers, weights, flow=1, size=(60, 12)):
    """The columns, the rows of text, and by row and column the colour in front."""
    picture = Picture(*size)
    columns = draw_net(picture, layers, weights and list(map(np.array, weights)), flow)
    rows = [line[0] for line in picture.block()]
    fronts = [[front for text, (front, _) in row.runs for _ in text] for row in rows]
    return columns, [row.text for row in rows], fronts


def packed(colour):
    return int.from_bytes(palette()[colour], "little") | OPAQUE


def neuron(inputs, output):
    return [Layer("in", len(inputs), np.array(inputs)), Layer("out", 1, np.array([output]))]


def colour_of(unit, column, fronts):
    return fronts[(column.tops[unit] + 2) // 2][column.x + column.side // 2]


def test_units_are_lit_by_their_activations_once_the_signal_reaches_them():
    for flow, output in ((0.5, "lit"), (1, "bad")):
        (ins, out), _, fronts = drawn(neuron([2.0, 0], -3.0), [[[-1.5], [1]]], flow)
        assert [colour_of(unit, ins, fronts) for unit in (0, 1)] == [packed("gold"), packed("lit")]
        assert colour_of(0, out, fronts) == packed(output)


def test_a_wire_joins_its_units_and_shows_its_sign_by_colour_and_by_dots():
    dots = {}
    for weight, colour in ((1.0, "good"), (-1.0, "bad")):
        (ins, out), rows, fronts = drawn(neuron([1.0], weight), [[[weight]]])
        y = int(ins.port(0, outgoing=True)[1]) // 2
        between = slice(ins.x + ins.side, out.x)
        assert set(fronts[y][between]) == {packed(colour) & ~OPAQUE}
        dots[weight] = sum(dots_in(cell).bit_count() for row in rows for cell in row)
    assert dots[1] == 2 * dots[-1]


def test_the_signal_travels_along_the_wire():
    def pulse(flow):
        _, rows, _ = drawn(neuron([1.0], 1.0), [[[1.0]]], flow)
        return max(row.find("•") for row in rows)

    assert pulse(1) == -1
    assert 0 < pulse(0.2) < pulse(0.8)


def test_a_wide_layer_says_how_many_are_shown_and_keeps_its_focus_in_sight():
    layers = [Layer("senses", 4), Layer("units", 500, known=20), Layer("moves", 90, focus=70)]
    (_, hidden, moves), rows, _ = drawn(layers, None)
    assert rows[0].split("  ")[0] == "senses"
    assert f"{len(hidden.tops)} of 500 units" in rows[0]
    assert f"{len(moves.tops)} of 90 moves" in rows[0]
    assert 70 in moves.tops


@pytest.mark.parametrize("value", [0.0, np.nan, np.inf, 1e300])
@pytest.mark.parametrize("size", [(0, 0), (3, 1), (20, 4), (200, 58)])
def test_any_numbers_fit_any_size(value, size):
    _, rows, _ = drawn(neuron([value, 1], value), [[[value], [-value]]], 0.5, size)
    assert [len(row) for row in rows] == [size[0]] * size[1]
