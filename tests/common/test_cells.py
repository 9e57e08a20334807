import pytest

from rltui.common.cells import read_rows


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " | ", "，", "   "])
def test_any_separator(separator):
    table = [["state", "action", "next", "chance"], ["high", "wait", "low", "0.5"]]
    text = "\n".join(separator.join(row) for row in table)
    assert [row.cells for row in read_rows(text)] == table


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("0,9;0,1", ["0,9", "0,1"]),
        ("0,9 0,1 ", ["0,9", "0,1"]),
        ("State 1, 9, 1", ["State 1", "9", "1"]),
        ("State 1\t9\t1", ["State 1", "9", "1"]),
        ('"rain, heavy",1,', ["rain, heavy", "1", ""]),
    ],
)
def test_marks_inside_a_cell_stay(text, cells):
    assert next(read_rows(text)).cells == cells


def test_rows_know_their_lines():
    rows = list(read_rows('\n"two\nlines",1\n,\nlast,2'))
    assert [row.place(1) for row in rows] == ["line 3, column 2", "line 5, column 2"]
