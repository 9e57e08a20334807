"""Every kind of square, at every size of cell."""

import re

import numpy as np
import pytest

from rltui.common.language import set_language
from rltui.ui.drawing.lines import spans, text_width
from rltui.ui.views.grid.board import BARE_SIZES, NARROW_SIZES, Q_SIZES, draw_board
from rltui.ui.views.grid.cells import COMPACT, MINIATURE, Picture, draw_cell, draw_compact
from rltui.ui.views.grid.legend import legend
from rltui.worlds.maps.layout import parse_map
from tests.ui.small_worlds import text_of

MARKS = {"A+10": "A", "A'": "A′a", "^^": "^2", "<<<<<": "<5", "!-100": "!", "!": "!", "~-1v": "v"}
MARKS |= {"B": "B", "+1B'": "B′b", "S>": "S"}
LAYOUT = parse_map(" ".join(MARKS))
STATES = len(MARKS)


def drawn(picture, size, column, ties=0):
    if size is COMPACT:
        cell = [draw_compact(picture, 0, range(column, column + 1), [ties])]
    else:
        cell = draw_cell(picture, size, 0, column, ties)
    return ["".join(span.text for span in spans(line)) for line in cell]


def pictures(size):
    for value in (0.43, -12.0, -105.5):
        values = np.full(STATES, value)
        if size in Q_SIZES:
            yield Picture(LAYOUT, print, values, q=np.full((STATES, 4), value))
        elif size is not MINIATURE:
            yield Picture(LAYOUT, print, values)
    yield Picture(LAYOUT, print)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(
    "size", [*BARE_SIZES, *NARROW_SIZES, *Q_SIZES, MINIATURE, COMPACT], ids=str
)
def test_each_kind_shows_its_mark_in_text(size, language):
    set_language(language)
    for picture in pictures(size):
        for column, (cell, marks) in enumerate(MARKS.items()):
            for ties in (0, 1, 9, 15):
                for picture.cursor in (None, (column + 1, 1)):
                    lines = drawn(picture, size, column, ties)
                    text = (
                        "".join(lines)
                        .replace("to start", "")
                        .replace("start", "S")
                        .replace("起點", "S")
                    )
                    assert [text_width(line) for line in lines] == [size.width] * size.height
                    assert any(mark in text for mark in marks) and "…" not in text, (cell, lines)


@pytest.mark.parametrize("size", [*BARE_SIZES, *NARROW_SIZES, *Q_SIZES, COMPACT], ids=str)
def test_a_back_to_start_square_shows_no_value_and_no_move(size):
    for picture in pictures(size):
        picture.valueless = np.ones(STATES, dtype=bool)
        words = "".join(drawn(picture, size, list(MARKS).index("!-100"), ties=15)).split()
        assert re.fullmatch("(tostart|toS)?(!-100|!!)", "".join(words))


@pytest.mark.parametrize("size", NARROW_SIZES, ids=str)
def test_fewer_decimals_leave_room_for_the_start(size):
    picture = Picture(parse_map("S 0"), print, np.array([-15.0, 0]))
    text = "".join(drawn(picture, size, 0, ties=8))
    assert "S" in text and "→" in text and "-15" in text


@pytest.mark.parametrize("size", [*BARE_SIZES, *NARROW_SIZES, *Q_SIZES, COMPACT], ids=str)
def test_long_cells_keep_to_their_squares(size):
    layout = parse_map("S ~-0.5 ~-123456 -1e6A' A+0.12345B'C' B-1e6 C !-999999 ~-100>>>>")
    values = np.full(layout.width, -1234567.0)
    q = np.full((layout.width, 4), -1234.0) if size in Q_SIZES else None
    for column in range(layout.width):
        picture = Picture(layout, print, values, q=q, walker=column, valueless=values < 0)
        assert {text_width(line) for line in drawn(picture, size, column, ties=7)} == {size.width}


def test_small_squares_tell_winds_apart_and_explain_their_marks():
    layout = parse_map("S ^ ^^ ^^ ! A A' 0")
    picture = Picture(layout, print, arrows=np.zeros((8, 4), dtype=bool))
    picture.arrows[3, 3] = True
    assert text_of(draw_board(picture, COMPACT, 40, 2))[0] == "1 ·S^ ^2→2!!A A′◎"
    assert text_of(legend(layout, 40, COMPACT.width)) == [
        "◎ exit  A teleport to A′ (a)  ^ wind",
        "2 wind of 2  ! back to start",
    ]
    assert drawn(picture, MINIATURE, 7) == [" ◎0 "]


@pytest.mark.parametrize("size", Q_SIZES, ids=str)
def test_q_values_leave_room_for_a_landing_and_write_an_endless_loss(size):
    q = np.array([[12.98, -np.inf, 12.98, 12.98]] * STATES)
    text = "".join(drawn(Picture(LAYOUT, print, q[:, 0], q=q), size, list(MARKS).index("A'")))
    assert "A′" in text and "-∞" in text


@pytest.mark.parametrize("size", [COMPACT, Q_SIZES[-1]], ids=str)
@pytest.mark.parametrize(
    ("cursor", "marks"), [((1, 1), "▴▸"), ((30, 30), "▾◂"), ((15, 15), "▴▾◂▸")]
)
def test_a_map_that_scrolls_marks_each_side_where_it_goes_on(size, cursor, marks):
    layout = parse_map("\n".join([" ".join("." * 30)] * 30))
    lines = text_of(draw_board(Picture(layout, print, cursor=cursor), size, 35, 10))
    assert "".join(re.findall("[▴▾◂▸]", "".join(lines))) == marks
    assert max(map(text_width, lines)) <= 35
    numbers = [int(number) for number in re.findall(r"\d+", lines[-1])]
    assert numbers == sorted(numbers)


def test_a_map_that_fits_has_no_such_marks():
    lines = text_of(draw_board(Picture(LAYOUT, print), COMPACT, 80, 10))
    assert not re.search("[▴▾◂▸]", "".join(lines))
