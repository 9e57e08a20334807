import math

import pytest

from rltui.ui.drawing.arrows import (
    along,
    between,
    curve,
    draw_solid_arrow,
    inside,
    length,
    loop,
    pointer,
)
from rltui.ui.drawing.picture import Box, Picture


def test_a_curve_bulges_to_the_travellers_left():
    there, back = curve((0, 10), (40, 10), 4), curve((40, 10), (0, 10), 4)
    assert (along(there, 0), along(there, 1)) == ((0, 10), (40, 10))
    assert along(there, 0.5) == pytest.approx((20, 6))
    assert along(back, 0.5) == pytest.approx((20, 14))


def test_a_share_is_a_share_of_the_distance():
    assert along(((0, 0), (1, 0), (10, 0)), 0.5) == (5, 0)
    assert along(curve((3, 3), (3, 3)), 0.5) == pytest.approx((3, 3))


def test_a_loop_reaches_out_and_comes_back():
    points = loop((20, 20), (0, -1), 6)
    assert along(points, 0.5) == pytest.approx((20, 14))
    assert math.dist(points[0], points[-1]) < 4 < length(points)


def test_an_arrow_between_boxes_stops_just_short_of_both():
    source, target = Box(0, 0, 10, 8), Box(30, 12, 10, 8)
    points = between(source, target, 3)
    assert not any(inside(point, box) for point in points for box in (source, target))
    assert inside(points[0], source, 2)
    assert inside(points[-1], target, 2)


def test_the_head_is_at_the_end():
    picture = Picture(20, 3)
    draw_solid_arrow(picture, curve((0, 3.5), (19, 3.5)), "text")
    blank = Picture(1, 1).block()[0][0].runs[0][1][0]
    rows = [[paint for text, paint in span.runs for _ in text] for (span,) in picture.block()]
    dots = [sum(p != blank for cell in cells for p in cell) for cells in zip(*rows, strict=True)]
    assert sum(dots[-4:]) > 2 * sum(dots[:4])


def test_a_pointer_faces_the_way_that_its_arrow_ends():
    ends = (9, 1), (1, 9), (-9, 1), (1, -9)
    assert [pointer(curve((0, 0), end)) for end in ends] == [*"▶▼◀▲"]
