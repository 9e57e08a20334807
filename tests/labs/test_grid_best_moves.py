"""Best moves, however little they lead by, against a solver that works in exact fractions."""

import random

import pytest

from rltui.numerics.truth import passes, solve
from tests.labs import exact_grid
from tests.labs.exact_grid import MOVES, snake, text
from tests.labs.helpers import answer, open_lab

ENDS = ["+1", "+1", "-1", "+10", "-20", "-0.4", "0", ".", "~0.5"]


def long_world(rng):
    first, last, length = rng.choice(ENDS), rng.choice(ENDS), rng.randint(10, 45)
    cells = rng.choice(
        [
            snake(rng.choice([7, 9]), first, last, rng.choice([".", ".", "~-1"])),
            [[first, *["."] * length, last]],
            [["-1"] * (length + 2), [first, *["."] * length, last], ["-1"] * (length + 2)],
            [[first, *["."] * 6], ["."] * 7, [*["."] * 6, last]],
        ]
    )
    for _ in range(rng.choice([0, 0, 1, 2])):
        row, x = rng.choice(cells), rng.randrange(len(cells[0]) - 2)
        row[x : x + 3] = [cell if cell == "#" else "~-1" for cell in row[x : x + 3]]
    return cells, {
        "gamma": rng.choice(["0", "1e-9", "0.01", "0.3", "0.5", "0.9", "0.99", "0.999999", "1"]),
        "slip": rng.choice(["0", "0", "0", "0.01", "0.2", "2/3", "1", "0.123456789"]),
        "step_reward": rng.choice(["-0.04", "-0.04", "0", "-1", "0.1", "-1e-9"]),
        "reward_on": rng.choice(["state", "entry"]),
        "objective": rng.choice(["max", "max", "min"]),
        "method": rng.choice(["value", "policy", "random"]),
    }


@pytest.mark.parametrize("seed", range(120))
def test_long_worlds(seed, monkeypatch):
    if seed % 2:  # as a big map is solved
        monkeypatch.setattr(passes, "DENSE_BELOW", 0)
        monkeypatch.setattr(solve, "DENSE_BELOW", 0)
    cells, settings = long_world(random.Random(seed))
    if settings["gamma"] == "1":  # the exact solver needs every walk to be worth ending
        cells[0][:2] = ["+1", "."]
        cells = [[cell.replace("~0.5", ".") for cell in row] for row in cells]
        settings |= {"step_reward": "-0.04", "objective": "max"}
    result = answer("grid", map=text(cells), **settings)
    values, best = exact_grid.solve(cells, result["policy"], **settings)
    assert {(y, x): result["best"][y][x] for y, x in best} == best
    for (y, x), moves in best.items():
        assert result["policy"][y][x] in moves
        assert result["values"][y][x] == pytest.approx(float(values[y, x]), rel=1e-8, abs=1e-9)


def way_back(cells):
    """For each square of a corridor, the move toward its top left end."""
    way, reached = {(0, 0): None}, [(0, 0)]
    for y, x in reached:
        for move, (dy, dx) in MOVES.items():
            row, column = square = (y - dy, x - dx)
            inside = 0 <= row < len(cells) and 0 <= column < len(cells)
            if inside and cells[row][column][0] in ".S" and square not in way:
                way[square] = move
                reached.append(square)
    return {square: move for square, move in way.items() if move}


@pytest.mark.parametrize(
    ("cells", "settings"),
    [
        (snake(21), {}),
        (snake(21), {"method": "policy"}),
        (snake(21), {"method": "random"}),
        (snake(41, last="-1"), {"gamma": 0.05, "step_reward": 0, "method": "policy"}),
        (snake(61, "+1000", "+1"), {"gamma": 1}),
        (snake(199, last="-1"), {}),
    ],
)
def test_a_winding_corridor_leads_to_its_treasure(cells, settings):
    result, way = answer("grid", map=text(cells), **settings), way_back(cells)
    assert {(y, x): result["best"][y][x] for y, x in way} == {s: [m] for s, m in way.items()}
    assert {(y, x): result["policy"][y][x] for y, x in way} == way


@pytest.mark.parametrize("method", ["value", "policy", "random"])
def test_facts_and_arrows_agree_with_the_report(method):
    lab = open_lab("grid", map=text(snake(21)), method=method)
    lab.do("finish")
    assert lab.best(21, 1) == ["left"]
    assert lab.planner.arrows[lab.layout.start].tolist() == [False, False, True, False]
    assert lab.route_moves() == 240
    assert lab.policy_settled_at() is None  # the sweeps stop before the news gets that far


def test_the_middle_of_a_long_corridor_is_a_true_tie():
    best = answer("grid", map=" ".join(["+1", *["."] * 197, "+1"]), gamma=0.3, slip=0.2)["best"][0]
    assert best[1:-1] == [["left"]] * 98 + [["left", "right"]] + [["right"]] * 98


def test_an_exit_worth_the_same_as_endless_steps_ties_with_them():
    best = answer("grid", map="-0.4" + " ." * 150)["best"][0]
    assert best[1:] == [list(MOVES)] * 150


def test_an_open_slippery_map_ties_on_its_diagonal_alone():
    map_ = "+1" + " ." * 59 + "\n" + (". " * 60 + "\n") * 59
    best = answer("grid", map=map_, slip=0.2, gamma=1)["best"]
    tied = [(y, x) for y in range(60) for x in range(60) if len(best[y][x]) > 1]
    assert tied == [(i, i) for i in range(1, 60)]
