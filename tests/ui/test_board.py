"""Every kind of square, at every size of tile."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from rltui.common.language import set_language
from rltui.ui.drawing.colours import palette
from rltui.ui.drawing.inks import Inks
from rltui.ui.drawing.lines import spans, text_width
from rltui.ui.views.grid.board import draw_board
from rltui.ui.views.grid.legend import legend
from rltui.ui.views.grid.markings import Markings
from rltui.ui.views.grid.sizes import COMPACT, ZOOMED_Q, Size, fitting
from rltui.worlds.maps.layout import parse_map
from tests.ui.small_worlds import text_of

MARKS = {"A+10": "A", "A'": "A′a", "^^": "^2", "<<<<<": "<5", "!": "!", "~-1v": "v"}
MARKS |= {"!-100": ("!", "-100"), "B": "B", "+1B'": "B′b", "S>": "S"}
LAYOUT = parse_map(" ".join(MARKS))
STATES = len(MARKS)
ROOMS = [(columns, rows) for columns in (*range(6, 16), 19, 24, 33) for rows in (*range(1, 9), 12)]
TILES = sorted({fitting(parse_map("S"), columns + 2, rows + 1) for columns, rows in ROOMS})
SIZES = [*TILES, COMPACT]
Q_SIZES = [size for size in TILES if size.holds_q]


def drawn(markings, size):
    """The words on each square of a map that is one row tall."""
    lines = text_of(draw_board(markings, size, 999, 99))[:-1]
    # A wide character is followed by a filler, so that a place in the text is a column.
    lines = ["".join(c + "\0" * (text_width(c) - 1) for c in line)[2:] for line in lines]
    return [
        re.sub("[▀⠀-⣿]", " ", " ".join(line[left : left + size.columns] for line in lines)).replace(
            "\0", ""
        )
        for left in range(0, markings.layout.width * size.columns, size.columns)
    ]


def tied(bits, states=STATES):
    return np.array([[bool(bits >> move & 1) for move in range(4)]] * states)


def pixels_of(markings, size):
    rows = []
    for line in draw_board(markings, size, 999, 99):
        runs = [run for span in spans(line) for run in span.runs]
        rows += [[paint[half] for text, paint in runs for _ in text] for half in (0, 1)]
    return rows


def points_right(markings, size):
    """Whether what the arrow adds to the first tile narrows to a tip on the right."""
    bare = pixels_of(replace(markings, arrows=tied(0, 2)), size)
    heights = Counter(
        x
        for rows in zip(pixels_of(markings, size), bare, strict=True)
        for x, (marked, plain) in enumerate(zip(*rows, strict=True))
        if marked != plain and isinstance(marked, int) and isinstance(plain, int)  # not text
    )
    columns = [heights[x] for x in sorted(heights)]
    return columns[-3:] in ([5, 3, 1], [3, 3, 1]) and columns[:3] not in ([1, 3, 5], [1, 3, 3])


def every_markings(size):
    for value in (0.43, -12.0, -105.5):
        values = np.full(STATES, value)
        yield Markings(LAYOUT, values=values)
        if size.holds_q:
            yield Markings(LAYOUT, values=values, q=np.full((STATES, 4), value))
    yield Markings(LAYOUT)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_each_kind_shows_its_mark_in_text(language):
    set_language(language)
    for size in SIZES:
        for markings in every_markings(size):
            for ties in (0, 1, 9, 15):
                markings.arrows, markings.cursor = tied(ties), (ties % STATES + 1, 1)
                for (cell, marks), text in zip(MARKS.items(), drawn(markings, size), strict=True):
                    text = re.sub("start|起點", "S", text.replace("to start", ""))
                    assert any(mark in text for mark in marks), (size, cell, text)
                    assert "…" not in text, (size, cell, text)


def test_a_back_to_start_square_shows_no_value_and_no_move():
    for size in SIZES:
        for markings in every_markings(size):
            markings.valueless, markings.arrows = np.ones(STATES, dtype=bool), tied(15)
            words = drawn(markings, size)[list(MARKS).index("!-100")].split()
            assert re.fullmatch("(!-100|-100!?|!!)(tostart|toS)?", "".join(words)), size


def test_every_size_has_room_for_the_start_its_value_and_the_exits_reward():
    for size in (size for size in TILES if size.holds_value):
        markings = Markings(parse_map("S -1"), values=np.array([-15.0, -1]), arrows=tied(8, 2))
        start, end = drawn(markings, size)
        assert re.search("S|start", start) and "-15" in start and "-1" in end, size
        assert "→" in start or points_right(markings, size), size


def test_every_size_tells_every_set_of_tied_moves_apart():
    layout = parse_map("S . 0")
    for size in (size for size in TILES if size.width > 6 and size.rows > 1):
        for values in (None, np.ones(3)):
            boards = (Markings(layout, values=values, arrows=tied(ties, 3)) for ties in range(16))
            assert len({repr(draw_board(each, size, 999, 99)) for each in boards}) == 16, size


def test_a_square_with_no_value_is_marked_at_every_size():
    for size in SIZES:
        for markings in every_markings(size):
            markings.valueless = np.arange(STATES) == list(MARKS).index("~-1v")
            assert "".join(drawn(markings, size)).count("✗") == 1, size


def test_long_cells_keep_to_their_squares():
    cells = ["S", "~-0.5", "~-123456", "-1e6A'", "A+0.12345B'C'", "B-1e6", "C", "!-999999"]
    layout = parse_map(" # ".join([*cells, "~-100>>>>"]))
    values = np.full(len(layout.places), -1234567.0)
    for size in TILES:
        for q in [None, np.full((len(values), 4), -1234.0)][: 1 + size.holds_q]:
            for walker in (None, 1, 3, 4):
                markings = Markings(layout, None, values, valueless=values < 0, q=q, walker=walker)
                markings.arrows = tied(7, len(values))
                assert not "".join(drawn(markings, size)[1::2]).strip(), size


def test_small_squares_tell_winds_apart_and_explain_their_marks():
    layout = parse_map("S ^ ^^ ^^ ! A A' 0")
    markings = Markings(layout, arrows=tied(0, 8))
    markings.arrows[3, 3] = True
    assert text_of(draw_board(markings, COMPACT, 40, 2))[0] == "1 ·S^ ^2→2!!A A′◎"
    assert text_of(legend(layout, 40, COMPACT.width)) == [
        "◎ exit  A teleport to A′ (a)  ^ wind",
        "2 wind of 2  ! back to start",
    ]
    assert drawn(markings, Size(5, 1))[7].strip() == "0"


def test_q_values_leave_room_for_a_landing_and_write_an_endless_loss():
    q = np.array([[12.98, -np.inf, 12.98, 12.98]] * STATES)
    for size in Q_SIZES:
        text = drawn(Markings(LAYOUT, values=q[:, 0], q=q), size)[list(MARKS).index("A'")]
        assert "A′" in text and "-∞" in text, size


def test_negative_q_values_stand_apart_with_two_decimals_even_beside_the_robot():
    q = np.array([[-0.11, -0.22, -0.33, -0.44]] * 2)
    for size in Q_SIZES:
        for walker in (None, 0):
            markings = Markings(parse_map("S 0"), values=q[:, 0], q=q, walker=walker)
            found = re.findall(r"-0?\.(\d\d)", drawn(markings, size)[0])
            assert sorted(found) == ["11", "22", "33", "44"], size


@pytest.mark.parametrize("size", [COMPACT, ZOOMED_Q], ids=str)
@pytest.mark.parametrize(
    ("cursor", "marks"), [((1, 1), "▴▸"), ((30, 30), "▾◂"), ((15, 15), "▴▾◂▸")]
)
def test_a_map_that_scrolls_marks_each_side_where_it_goes_on(size, cursor, marks):
    layout = parse_map("\n".join([" ".join("." * 30)] * 30))
    lines = text_of(draw_board(Markings(layout, cursor=cursor), size, 35, 10))
    assert "".join(re.findall("[▴▾◂▸]", "".join(lines))) == marks
    assert max(map(text_width, lines)) <= 35
    numbers = [int(number) for number in re.findall(r"\d+", lines[-1])]
    assert numbers == sorted(numbers)


def test_a_map_that_fits_has_no_such_marks():
    lines = text_of(draw_board(Markings(LAYOUT), COMPACT, 80, 10))
    assert not re.search("[▴▾◂▸]", "".join(lines))


def test_no_q_value_lies_on_a_row_that_is_half_gap():
    q = np.full((2, 4), 0.5)
    for size in (size for size in Q_SIZES if size.rows > 3):
        board = draw_board(Markings(parse_map("S ."), values=q[:, 0], q=q), size, 999, 99)
        assert not re.search(r"\d", text_of(board)[size.rows - 1]), size


def test_a_chest_and_a_fire_differ_at_every_size_even_without_their_numbers():
    layout = parse_map("S +1 -1")
    for size in (size for size in TILES if size.width > 2):
        rows = pixels_of(Markings(layout, values=np.array([0, 1, -1.0])), size)
        flame = int.from_bytes(bytes.fromhex("e8443a"), "little")
        assert any(
            flame == pixel & 0xFFFFFF for row in rows for pixel in row if isinstance(pixel, int)
        ), size
    assert text_of(draw_board(Markings(layout), COMPACT, 40, 2))[0] == "1 ·S◎+▲-"


def test_an_exit_says_its_number_once_and_mud_is_not_about_anything():
    markings = Markings(parse_map("S ~-1 -20"), values=np.array([0, 0.5, -20.0]))
    for size in (size for size in TILES if size.holds_value):
        _, mud, trap = drawn(markings, size)
        assert "~-" not in mud and trap.count("20") <= 1, size
        assert "-20" in trap or size.rows == 1, size


def test_close_values_have_different_bars():
    def bar(value):
        markings = Markings(parse_map("S 1"), values=np.array([value, 1]))
        return pixels_of(markings, Size(9, 5))[4][4:10]

    assert bar(0.621).count(bar(1)[0]) < bar(0.734).count(bar(1)[0])


def test_every_value_is_written_in_white_in_a_dark_theme():
    inks, layout = Inks(palette()), parse_map("S . .")
    for value in np.linspace(-1, 1, 25):
        values = np.full(3, value)
        for q, size in ((None, Size(7, 2)), (np.full((3, 4), value), ZOOMED_Q)):
            lines = draw_board(Markings(layout, values=values, q=q), size, 999, 99)
            runs = [run for line in lines for span in spans(line) for run in span.runs]
            written = [inks[paint] for text, paint in runs if re.search(r"\d", text)]
            assert written and all(min(ink.color.triplet) > 128 for ink in written), value
