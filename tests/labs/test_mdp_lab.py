import json
import random

import numpy as np
import pytest

from rltui.common.errors import InputError
from rltui.common.work import complete
from tests.labs.helpers import answer, open_lab
from tests.labs.test_grid_properties import model, random_world

FLAT = [
    ["high", "search", "high", 0.7, 3],
    ["high", "search", "low", 0.3, 3],
    ["low", "recharge", "high", 1, 0],
    ["low", "search", "flat", 1, -3],
]
HIGH = 3 / (1 - 0.9 * 0.7 - 0.9 * 0.3 * 0.9)
WAYS = [{"method": "value"}, {"method": "policy"}, {"in_place": True}]
DEALER = ["A", *map(str, range(2, 11))]


@pytest.mark.parametrize("way", WAYS)
def test_a_table_in_full(way):
    result = answer("mdp", transitions=FLAT, **way)
    assert result["outcome"] == "converged"
    assert result["values"] == pytest.approx({"high": HIGH, "low": 0.9 * HIGH, "flat": 0})
    assert result["best"] == {"high": ["search"], "low": ["recharge"], "flat": []}
    assert result["policy"] == {"high": "search", "low": "recharge", "flat": None}
    assert result["start_value"] == pytest.approx(HIGH)


def test_the_start_is_worth_the_mean_of_its_states():
    result = answer("mdp", transitions=FLAT, start={"high": 0.5, "low": 0.25, "flat": 0.25})
    assert result["start_value"] == pytest.approx(0.5 * HIGH + 0.25 * 0.9 * HIGH)


def test_seeking_the_least_keeps_the_scenes_signs():
    lab = open_lab("mdp", transitions=FLAT, objective="min")
    lab.do("finish")
    high = (3 - 0.9 * 0.3 * 3) / (1 - 0.9 * 0.7)
    assert lab.read("best[low]") == ["search"]
    facts = [lab.read(fact) for fact in ("value[low]", "q[low,recharge]", "start_value")]
    assert facts == pytest.approx([-3, 0.9 * high, high], abs=1e-5)
    assert complete(lab.report()).q_table().json["q"]["low"] == pytest.approx(
        {"search": -3, "recharge": 0.9 * high}
    )


@pytest.mark.parametrize("way", WAYS)
def test_the_books_worlds(way):
    student, gambler = (answer("mdp", scene, **way)["values"] for scene in ("student", "gambler"))
    assert list(student.values()) == pytest.approx([6, 6, 8, 10, 0])
    assert [gambler[money] for money in ("25", "50", "75")] == pytest.approx([0.16, 0.4, 0.64])
    assert answer("mdp", **way)["policy"] == {"high": "search", "low": "recharge"}
    assert answer("mdp", "taxi", **way)["start_value"] == pytest.approx(-1.263323, abs=1e-6)
    top = answer("grid", "jumps", **way)["values"][0]
    assert top == pytest.approx([22.0, 24.4, 22.0, 19.4, 17.5], abs=0.05)
    assert answer("grid", "book-cliff", **way)["start_value"] == pytest.approx(-13)
    assert answer("grid", "windy", **way)["start_value"] == pytest.approx(-15)


@pytest.mark.parametrize("in_place", [False, True])
def test_the_books_random_walkers(in_place):
    student = answer("mdp", "student", method="random", in_place=in_place)["values"]
    assert list(student.values()) == pytest.approx([-2.31, -1.31, 2.69, 7.38, 0], abs=0.005)
    top = answer("grid", "jumps", method="random", in_place=in_place)["values"][0]
    assert top == pytest.approx([3.3, 8.8, 4.4, 5.3, 1.5], abs=0.05)


def test_blackjack():
    result = answer("mdp", "blackjack")

    def sticks_from(hand):
        return [
            next(n for n in range(12, 22) if result["policy"][f"{hand}{n} vs {card}"] == "stick")
            for card in DEALER
        ]

    assert result["start_value"] == pytest.approx(-0.0466, abs=5e-5)
    assert sticks_from("") == [17, 13, 13, 12, 12, 12, 17, 17, 17, 17]
    assert sticks_from("soft ") == [19, *[18] * 7, 19, 19]


@pytest.mark.parametrize(
    ("gym", "worth"), [("FrozenLake-v1", 0.542026), ("FrozenLake8x8-v1", 0.41464)]
)
def test_gymnasiums_lakes(gym, worth):
    assert answer("mdp", gym=gym, gamma=0.99)["start_value"] == pytest.approx(worth, abs=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_a_map_and_the_same_world_as_a_table_agree(seed):
    cells, settings = random_world(random.Random(seed))
    settings["slip"] = min(settings["slip"], 0.5)
    squares, moves = model(cells, settings)
    rows = []
    for state, square in enumerate(squares):
        for move, (matrix, reward) in moves.items():
            leads_to = {str(squares[to]): matrix[state, to] for to in matrix[state].nonzero()[0]}
            for to, chance in (leads_to or {"out": 1}).items():
                rows.append([str(square), move, to, float(chance), round(float(reward[state]), 12)])
    method = ["value", "policy", "random"][seed % 3]
    shared = {key: settings[key] for key in ("gamma", "objective")}
    drawn = answer("grid", method=method, **settings)
    listed = answer("mdp", transitions=rows, method=method, **shared)
    assert drawn["outcome"] == listed["outcome"]
    key = "values" if drawn["outcome"] == "converged" else "partial_values"
    assert [listed[key][str(square)] for square in squares] == pytest.approx(
        [drawn[key][y][x] for y, x in squares]
    )
    if method != "policy":
        assert drawn["sweeps"] == listed["sweeps"]


def test_states_with_no_value_are_named_and_the_others_keep_theirs():
    rows = [["a", "stop", "end", 1, 2], ["a", "go", "pit", 1, 9], ["pit", "stay", "pit", 1, -1]]
    report = complete(open_lab("mdp", transitions=rows, gamma=1).report()).with_q_table()
    result = json.loads(json.dumps(report.json, allow_nan=False))
    assert [result[key] for key in ("sweeps", "values", "best", "policy")] == [None] * 4
    assert (result["outcome"], result["start_value"]) == ("diverges", 2)
    assert result["partial_values"] == {"a": 2, "end": 0, "pit": None}
    assert result["partial_policy"] == {"a": "stop", "end": None, "pit": None}
    assert result["no_value"] == [{"state": "pit", "cause": "no_exit"}]
    assert result["q"] == {"a": {"stop": 2, "go": None}, "end": {}, "pit": {"stay": None}}
    assert "never settle at “pit”" in report.notices[0]
    assert (
        answer("mdp", transitions=rows, gamma=1, start={"a": 0.5, "pit": 0.5})["start_value"]
        is None
    )


def test_the_curve_holds_each_sweeps_largest_change():
    report = complete(open_lab("mdp", transitions=[["a", "wait", "a", 1, 1]], gamma=0.5).report())
    (line,) = report.with_curves().json["curves"]["change"]
    assert line["x"] == list(range(1, report.json["sweeps"] + 1))
    assert line["y"] == pytest.approx(0.5 ** np.arange(len(line["x"])))


def test_a_long_table_is_printed_in_part_and_given_whole():
    rows = [[f"s{n}", "on", f"s{n + 1}", 1, 1] for n in range(600)]
    report = complete(open_lab("mdp", transitions=rows, gamma=0.5).report())
    *_, table, rest = report.readable
    assert (len(table.rows), len(report.csv.rows), len(report.json["values"])) == (30, 601, 601)
    assert "571 more rows" in rest
    assert report.csv.header == ["state", "value", "policy"]


def test_a_back_to_start_square_is_reported_as_a_wall_is():
    report = complete(open_lab("grid", map="S !-9 +1\n. . .").report())
    assert [report.json[key][0][1] for key in ("values", "policy", "best")] == [None, None, []]
    assert [row[:2] for row in report.csv.rows] == [(1, 2), (3, 2), (1, 1), (2, 1), (3, 1)]


def test_a_map_opens_with_its_squares_as_names():
    lab = open_lab("mdp", map="S . +1")
    lab.do("finish")
    assert (lab.read("value[(2,1)]"), lab.read("q[(2,1),right]")) == pytest.approx((0.86, 0.86))
    assert list(complete(lab.report()).json["values"]) == ["(1,1)", "(2,1)", "(3,1)"]


def test_one_state_at_a_time_passes_over_terminal_ones():
    lab = open_lab("mdp", transitions=[["a", "go", "end", 1, 1], ["b", "go", "a", 1, 2]])
    lab.do("update")
    assert (lab.looking_at(), lab.value("a"), lab.value("b"), lab.updates()) == ("b", 1, 0, 1)
    lab.do("update")
    assert (lab.looking_at(), lab.value("b"), lab.sweeps(), lab.updates()) == ("a", 2, 1, 2)


def test_a_turned_knob_shows_the_answer_and_a_new_method_starts_over():
    lab = open_lab("mdp")
    lab.do("set", gamma=0.5)
    assert lab.settled()
    lab.do("set", in_place=True)
    assert lab.sweeps() == 0


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("value[hihg]", "no state “hihg”. Did you mean “high”"),
        ("q[high,dance]", "no action “dance”. Choose from: search, recharge"),
        ("q[high,recharge]", "“high” doesn't allow “recharge”. Choose from: search"),
        ("q[flat,search]", "“flat” is terminal"),
    ],
)
def test_names_that_are_wrong(fact, words):
    with pytest.raises(InputError, match=words):
        open_lab("mdp", transitions=FLAT).read(fact)


def test_an_error_lists_only_a_few_of_many_states():
    with pytest.raises(InputError, match=r"Choose from: .{0,200}, …\.$"):
        open_lab("mdp", "gambler").do("look", state="rich")


def test_a_lesson_may_give_a_name_as_a_number():
    rows = [[1, 5, 3, 1, 0], [3, 0.5, 4, 1, 0]]
    lab, learning = (open_lab(name, transitions=rows) for name in ("mdp", "qlearn"))
    lab.do("look", state=3.0)
    lab.do("move", action=5)
    learning.do("take", name=5)
    assert lab.read("looking_at") == lab.read("walker") == learning.read("walker") == "3"
    lab.do("move", action=0.5)
    assert lab.read("walker") == "4"
