"""Worlds in which only some squares have a value, and worlds that are too slow to sweep."""

import random

import numpy as np
import pytest

from rltui.common.work import complete
from rltui.labs.planning import rounds, sweeping
from tests.labs.exact_grid import snake, text
from tests.labs.helpers import answer, open_lab
from tests.labs.test_grid import same
from tests.labs.test_grid_properties import model, random_world

N = None
SEALED = "S . +1\n# # #\n. # #"
OPEN = "+1" + " ." * 199 + "\n" + (". " * 200 + "\n") * 199


@pytest.mark.parametrize(
    ("method", "top"), [("value", [0.92, 0.96]), ("policy", [0.92, 0.96]), ("random", [0.52, 0.68])]
)
def test_a_sealed_square_leaves_the_others_their_values(method, top):
    report = complete(open_lab("grid", map=SEALED, gamma=1, method=method).report())
    result = report.json
    assert [result[key] for key in ("outcome", "sweeps", "values", "best", "policy")] == ["diverges", N, N, N, N]  # fmt: skip
    assert same(result["partial_values"], [[*top, 1], [N] * 3, [N] * 3])
    assert result["partial_policy"] == [["right", "right", N], [N] * 3, [N] * 3]
    assert (result["partial_best"][0][0], result["partial_best"][2][0]) == (["right"], [])
    assert result["no_value"] == [{"x": 1, "y": 1, "cause": "no_exit"}]
    assert "at (1,1): no exit can be reached" in report.readable[0]
    assert report.csv.rows[0] == (1, 3, pytest.approx(top[0]), "right", "converged")
    assert report.csv.rows[-1] == (1, 1, N, N, "diverges")


@pytest.mark.parametrize("method", ["value", "policy", "random"])
def test_end_arrives_at_the_values_that_exist(method):
    lab = open_lab("grid", map=SEALED, gamma=1, method=method)
    lab.do("finish")
    lab.do("walks")
    assert lab.diverges() and not lab.settled()
    assert lab.value(1, 3) == pytest.approx(lab.start_value(), abs=1e-6)
    assert lab.walks_average() == pytest.approx(lab.start_value(), abs=0.05)
    assert lab.route_end() == "(3,3)"


@pytest.mark.parametrize(
    ("settings", "values", "causes"),
    [
        ({"map": "S +1 ~0.5 ."}, [[0.96, 1, N, N]], {"never_leaves"}),
        ({"map": "~1 +1 S", "objective": "min"}, [[2, 1, N]], {"never_leaves"}),
        ({"map": "S -1 # ~0 . # ~1"}, [[-1.04, -1, N, 0, -0.04, N, N]], {"no_exit"}),
        ({"map": "~1 ~-1 # ~1 ~-2", "method": "random"}, [[2, -2, N, N, N]], {"no_exit"}),
        (
            {"map": "# ~-1 # #\n~-1 ~1 ~-1 #\n# ~-1 -9 S"},
            [[N] * 4, [N] * 4, [N, N, -9, -9.04]],
            {"swings"},
        ),
    ],
)
def test_each_cause(settings, values, causes):
    result = answer("grid", gamma=1, **settings)
    assert same(result["partial_values"], values)
    assert {square["cause"] for square in result["no_value"]} == causes


@pytest.mark.parametrize("seed", range(60))
def test_a_square_has_a_value_if_plain_sweeps_come_to_rest_there(seed):
    rng = random.Random(seed)
    cells, settings = random_world(rng)
    for row in cells:
        row.insert(len(row) // 2, "#")
    method = rng.choice(["value", "policy", "random"])
    settings |= {"map": text(cells), "gamma": 1, "slip": rng.choice([0, 0.5])}
    squares, moves = model(cells, settings)
    matrices, rewards = map(np.array, zip(*moves.values(), strict=True))
    pick = np.mean if method == "random" else {"max": np.max, "min": np.min}[settings["objective"]]
    swept = np.zeros(len(squares))
    for count in range(2000):
        swept = pick(rewards + matrices @ swept, axis=0)
        if count == 1900:
            before = swept
    result = answer("grid", method=method, **settings)
    table = result["values"] or result["partial_values"]
    assert same([table[y][x] for y, x in squares], np.where(abs(swept - before) < 1e-6, swept, N))


def test_a_slow_world_is_solved_directly_after_few_sweeps():
    report = complete(open_lab("grid", map=OPEN, gamma=1, method="random").report())
    assert report.json["solved_directly"] and report.json["sweeps"] <= 200
    assert "solved directly" in report.notices[0]
    # Kac: from beside a corner exit, the walk takes twice as many moves as there are squares.
    assert report.json["values"][0][1] == pytest.approx(1 - 0.04 * 2 * 39_999)


def test_policy_iteration_gets_fewer_rounds_on_a_big_map(monkeypatch):
    settings = {"map": "+1" + " ." * 19 + "\n" + (". " * 20 + "\n") * 19, "slip": 0.2}
    patient = answer("grid", method="policy", **settings)
    monkeypatch.setattr(rounds, "MOST_EVALUATED", 3 * 401)
    assert answer("grid", method="policy", **settings)["sweeps"] == min(patient["sweeps"], 10)
    monkeypatch.setattr(rounds, "FEWEST_ROUNDS", 1)
    lab = open_lab("grid", method="policy", **settings)
    lab.do("finish")
    assert patient["sweeps"] > 3 and not patient["solved_directly"]
    assert "After round 3 the policy was still short" in lab.outcome(3)
    assert lab.value(20, 1) == pytest.approx(patient["values"][19][19])


def test_news_is_given_time_to_travel_a_long_corridor(monkeypatch):
    monkeypatch.setattr(sweeping, "MOST_UPDATES", 10_000)
    result = answer("grid", map=text(snake(21)), gamma=1)
    assert (result["sweeps"], result["solved_directly"]) == (242, False)
