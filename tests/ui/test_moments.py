from functools import partial

import pytest

from rltui.ui.drawing.lines import width_of
from rltui.ui.lesson.moments import course_done, lesson_done, stars_won

MOMENTS = [
    *(partial(lesson_done, done=d, count=c) for d, c in ((1, 1), (1, 23), (12, 23), (99, 100))),
    *(partial(stars_won, won=w, helped=h) for w in range(4) for h in range(4 - w) if w + h),
    partial(course_done, labs=["box", "slots", "ads", "chain", "grid", "qlearn"]),
]
SIZES = [(36, 5), (76, 8), (140, 24)]


def look(block):
    return tuple(span.runs for line in block for span in line)


def columns_of(block, colour):
    """Of the pixels in that colour, given as in `Paint`."""
    rows = ([paint for span in line for text, paint in span.runs for _ in text] for line in block)
    return [x for row in rows for x, paint in enumerate(row) if colour in paint]


@pytest.mark.parametrize("size", [*SIZES, (1, 1), (12, 2), (200, 3), (20, 40)])
def test_every_frame_fills_its_room(size):
    for moment in MOMENTS:
        for tenth in range(11):
            assert list(map(width_of, moment(*size, tenth / 10))) == [size[0]] * size[1]


@pytest.mark.parametrize("size", SIZES)
def test_each_moves_and_ends_on_a_picture_of_its_own(size):
    assert len({look(moment(*size, 1)) for moment in MOMENTS}) == len(MOMENTS)
    for moment in MOMENTS:
        assert len({look(moment(*size, share)) for share in (0, 0.2, 1)}) == 3


def test_the_count_goes_up_and_the_robot_is_that_far_along():
    def words(share):
        return "".join(span.text for span in lesson_done(36, 5, share, 5, 23)[0])

    assert "4/23" in words(0) and "5/23" in words(1)
    eyes = [columns_of(lesson_done(140, 12, 1, done, 20), 0xFFFFE65E)[0] for done in (5, 10, 20)]
    assert eyes[2] - eyes[1] == pytest.approx(2 * (eyes[1] - eyes[0]), abs=2)
    assert eyes[0] < eyes[1]


def test_only_stars_won_alone_are_gold():
    def gold(won, helped):
        return len(columns_of(stars_won(140, 12, 1, won, helped), 0xFF5CD6FF))

    assert 0 == gold(0, 3) < gold(1, 2) == gold(1, 0) < gold(2, 0) < gold(3, 0)
