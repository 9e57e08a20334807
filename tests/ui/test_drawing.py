from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rltui.labs.charts import Axis, Chart, Guide, Series
from rltui.ui.drawing.axes import round_ticks
from rltui.ui.drawing.braille import dots_in
from rltui.ui.drawing.chart import draw_chart
from rltui.ui.drawing.lines import CLIPPED, Span, fit, spans, width_of, wrap


def plain(block):
    return ["".join(span.text for span in spans(line)) for line in block]


ANY = st.one_of(st.floats(), st.floats(-10, 10))


@settings(max_examples=300)
@given(
    st.lists(st.tuples(ANY, ANY)),
    st.none() | ANY,
    st.none() | ANY,
    st.integers(0, 90),
    st.integers(0, 20),
)
def test_no_data_can_crash_a_chart_or_spill_from_it(points, low, high, width, height):
    xs, ys = np.array(points).reshape(-1, 2).T
    guides = [Guide("best", 5 if high is None else high), Guide("then", low or 3, upright=True)]
    data = Chart(Axis("x", low, high), Axis("y", high, low), [Series("", "線", xs, ys)], guides)
    drawn = draw_chart(data, width, height)
    assert len(drawn) in (0, height)
    assert all(width_of(line) <= width for line in drawn)


def test_a_chart_has_round_evenly_spaced_ticks_and_rises_upward():
    xs = np.arange(501)
    data = Chart(Axis("pull", 0, 500), Axis("y", 0, 10), [Series("", "", xs, xs / 53)])
    drawn = plain(draw_chart(data, 76, 14))
    ticks = {row: float(line.partition("┤")[0]) for row, line in enumerate(drawn) if "┤" in line}
    assert list(ticks.values()) == [10, 8, 6, 4, 2, 0]
    assert len(set(np.diff(list(ticks)))) == 1
    assert drawn[-1].split() == ["0", "100", "200", "300", "400", "500"]
    assert "●" in drawn[1] + drawn[2]


def test_given_ticks_keep_the_axis_upright():
    axis = Axis("y", -2, 0, ticks=((0, "top"), (-2, "low")))
    drawn = plain(draw_chart(Chart(Axis("x"), axis, []), 40, 8))
    assert (drawn[1][:3], drawn[-3][:3]) == ("top", "low")


def test_a_charts_scale_suits_what_is_drawn_and_not_a_point_averaged_away():
    ys = np.append(-900, np.zeros(999))
    drawn = plain(
        draw_chart(Chart(Axis("x"), Axis("y"), [Series("", "", range(1000), ys)]), 50, 12)
    )
    assert -50 <= min(float(line.partition("┤")[0]) for line in drawn if "┤" in line) <= -45


def test_round_ticks():
    assert round_ticks(3, 947, 4) == [0, 250, 500, 750, 1000]
    assert round_ticks(0, 2, 8, whole=True) == [0, 1, 2]


@pytest.mark.parametrize("width", range(8, 40))
def test_chinese_wraps_without_punctuation_at_a_lines_start(width):
    line = ["我們把 Q(a) 叫做", Span("「估計值」", "bold"), "，它不是真值。真的嗎？是的（大概）。"]
    lines = plain(wrap(line, width))
    assert all(width_of([text]) <= width for text in lines)
    assert not any(text[0] in "，。？」）" or text[-1] in "「（" for text in lines)
    assert "".join(lines).replace(" ", "") == plain([line])[0].replace(" ", "")


@given(st.text(), st.integers(8, 40))
def test_any_text_can_be_fitted_exactly(text, width):
    assert width_of(fit([text], width)) == width


def test_what_does_not_fit_is_marked():
    assert fit(["too long"], 5)[-1].ink == CLIPPED


def painted(block):
    """Each character of a chart, with its row, its ink or colour, and the colour behind it."""
    return [
        (character, y, *paint)
        for y, line in enumerate(block)
        for span in spans(line)
        for text, paint in span.runs
        for character in text
    ]


def test_lines_that_run_together_both_show_their_colour_and_their_last_mark():
    xs = np.arange(100)
    twins = [Series("", "", xs, xs / 10, colour=colour) for colour in (0, 1)]
    cells = painted(draw_chart(Chart(Axis("x"), Axis("y"), twins), 40, 12))
    colours = Counter(front for character, _, front, _ in cells if dots_in(character))
    assert len(colours) == 2
    assert min(colours.values()) >= 10
    top = min(y for character, y, *_ in cells if character == "●")
    assert any(character == "■" and y <= top + 1 for character, y, *_ in cells)


def test_short_lines_that_end_alike_have_their_marks_at_that_height():
    twins = [Series("", "", range(6), [0, 0, 0, 2, 3, 4], colour=colour) for colour in (0, 1)]
    cells = painted(draw_chart(Chart(Axis("x", 0, 300), Axis("y", 0, 10), twins), 60, 12))
    one, other = ([y for character, y, *_ in cells if character == mark] for mark in "●■")
    assert one == other != []


def test_a_band_spans_one_standard_error_each_way():
    line = Series("", "", range(50), np.full(50, 5), np.full(50, 2))
    block = draw_chart(Chart(Axis("x"), Axis("y", 0, 10), [line]), 50, 14)
    drawn, cells = plain(block), painted(block)
    rows = {int(row.partition("┤")[0]): y for y, row in enumerate(drawn) if "┤" in row}
    shaded = {y for _, y, _, back in cells if back != cells[0][3]}
    assert rows[0] - rows[10] == 10
    assert shaded - {rows[10] + 3, rows[0] - 3} == set(range(rows[6], rows[4] + 1))
    assert "± standard error" in drawn[0]
