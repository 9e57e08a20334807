"""The drawing of any layered net."""

import numpy as np
import pytest

from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.picture import Picture
from rltui.ui.views.net import HIDDEN_SHOWN, Layer, draw_net

OPAQUE = 0xFF000000


def drawn(layers, weights, flow=1, size=(60, 12)):
    """The columns, the rows of text, and by row and column each cell's front colour."""
    picture = Picture(*size)
    columns = draw_net(picture, layers, weights and list(map(np.array, weights)), flow)
    rows = [line[0] for line in picture.block()]
    fronts = [[paint[0] for text, paint in row.runs for _ in text] for row in rows]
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


def wire_cells(weight, flow=1):
    """Along a lone wire's row: the text, and its colours."""
    (ins, out), rows, fronts = drawn(neuron([1.0], weight), [[[weight]]], flow)
    y, between = int(ins.port(0, outgoing=True)[1]) // 2, slice(ins.x + ins.side, out.x)
    return rows[y][between], fronts[y][between]


@pytest.mark.parametrize(("weight", "colour"), [(1.0, "good"), (-1.0, "bad")])
def test_a_wire_is_unbroken_and_shows_its_sign_by_colour_and_by_a_mark(weight, colour):
    text, fronts = wire_cells(weight)
    assert text.count("−") == (weight < 0)
    assert {front | OPAQUE for cell, front in zip(text, fronts, strict=True) if cell != "−"} == {
        packed(colour)
    }
    assert all("⠀" < cell <= "⣿" for cell in text.replace("−", ""))


def test_the_signal_travels_along_the_wire():
    early, late, done = (wire_cells(1.0, flow) for flow in (0.2, 0.8, 1))
    assert 0 < early[0].index("●") < late[0].index("●")
    assert packed("good") not in early[1][early[0].index("●") :]
    assert "●" not in done[0]


@pytest.mark.parametrize("rows", [11, 14, 30])
def test_the_same_few_hidden_units_are_shown_at_any_height(rows):
    hidden = np.array([1, 0, 2, 9, 3, 8, 4, 7.0])
    ins, out = neuron([1.0], 1.0)
    (_, column, _), _, _ = drawn([ins, Layer("units", 8, hidden), out], None, size=(60, rows))
    assert list(column.tops) == [1, 3, 5, 7] and len(column.tops) == HIDDEN_SHOWN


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
