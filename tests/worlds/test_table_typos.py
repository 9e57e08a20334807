"""A mistyped name gets a notice, and a sound table gets none."""

from itertools import pairwise, product

import pytest

from tests.worlds.table_helpers import refusal, settings

RACE = [
    ["cool", "slow", "cool", 1, 1],
    ["cool", "fast", "cool", 0.5, 2],
    ["cool", "fast", "warm", 0.5, 2],
    ["warm", "slow", "cool", 0.5, 1],
    ["warm", "slow", "warm", 0.5, 1],
    ["warm", "fast", "overheated", 1, -10],
]


def race_with(name, *cells):
    rows = [list(row) for row in RACE]
    for row, column in cells:
        rows[row - 1][column] = name
    return rows


def walk(*names):
    return [[here, "go", there, 1, 0] for here, there in pairwise(names)]


def notices(rows):
    return settings(transitions=rows).notices()


@pytest.mark.parametrize("typo", ["wram", "worm", "wam", "warmm", "arm", "Warm.", "ｗａｒｍ"])
@pytest.mark.parametrize(("row", "column"), [(3, 2), (5, 2), (6, 0)])
def test_a_mistyped_state_is_told_with_its_row(typo, row, column):
    (told,) = notices(race_with(typo, (row, column)))
    assert told.startswith(f"row {row}: ")
    assert f"“{typo}”" in told
    assert told.endswith("Did you mean “warm”?")


@pytest.mark.parametrize("typo", ["COOL", "cool.", "ｃｏｏｌ", "colo"])
def test_a_mistyped_first_state(typo):
    assert notices(race_with(typo, (1, 0))) == [
        f"row 1: no other state leads to “{typo}”. Did you mean “cool”?"
    ]


def test_two_typos_of_one_name():
    rows = race_with("wram", (3, 2))
    rows[5][0] = "worm"
    assert [told[:6] for told in notices(rows)] == ["row 3:", "row 6:"]


def test_one_spelling_in_each_column():
    (told,) = notices(race_with("wram", (3, 2), (5, 2)))
    assert "row 3: “wram” has no rows" in told


def test_a_second_spelling_that_is_both_entered_and_left():
    (told,) = notices(race_with("Cool", (1, 0), (4, 2)))
    assert "“cool” and “Cool” count as two states" in told


def test_a_typo_among_many_numbered_states():
    rows = walk(*(f"stock {n}" for n in range(3000)))
    (told,) = notices([*rows, ["stock 5", "back", "stokc 4", 1, 0]])
    assert told.endswith("Did you mean “stock 4”?")


@pytest.mark.parametrize("typo", ["fsat", "fas", "fast.", "ｆａｓｔ"])
def test_a_mistyped_action(typo):
    (told,) = notices(race_with(typo, (6, 1)))
    assert f"row 6: “{typo}” and “fast” count as two actions" in told


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (race_with("wram", (5, 0)), "“wram” and “warm” count as two names."),
        (race_with("fsat", (3, 1)), "“fsat” and “fast” count as two names."),
        ([*RACE, RACE[0]], "The same row is at row 1 and row 7."),
        ([["a", "go", "b", 0.3, 0]] * 2, "Make them add up to 1."),
    ],
)
def test_why_chances_do_not_add_up(rows, reason):
    assert refusal(settings, transitions=rows).endswith(reason)


def tree(letters, depth):
    paths = ["".join(path) for n in range(depth) for path in product(letters, repeat=n)]
    return [[path or "root", step, path + step, 1, 0] for path in paths for step in letters]


@pytest.mark.parametrize(
    "rows",
    [
        walk(*(f"s{n}" for n in range(2000)), "t1"),
        walk("play", "win", "won"),
        walk("cool", "cold"),
        walk("slot", "lost"),
        walk("room a", "room b"),
        walk("RoomA", "RoomB", "RoomC"),
        walk("1 11", "-1", "1", "11 1"),
        walk("電量很高", "電量很低"),
        walk("start", "cold", "gold", "cold"),
        [["mid", "left", "left end", 1, 0], ["mid", "right", "right end", 1, 1]],
        [["play", "bet", "lose", 0.5, 0], ["play", "bet", "lost", 0.5, 0]],
        [*walk("play", "lose", "lost"), ["play", "quit", "lost", 1, 0]],
        [["door", "lock", "out", 1, 0], ["door", "look", "door", 1, 0]],
        *(tree("HT", depth) for depth in range(1, 7)),
    ],
)
def test_names_that_differ_on_purpose(rows):
    assert notices(rows) == []
