import numpy as np
import pytest

from rltui.common.errors import InputError
from tests.labs.helpers import answer, open_lab

N = None
OPEN = ". . . . . +1\n" + ". . . . . .\n" * 5
PUBLISHED = [
    ("classic", {}, [[0.6206, 0.734, 0.86, 1], [0.51854, N, 0.734, -1], [0.426686, 0.51854, 0.6206, 0.51854]]),
    ("classic", {"objective": "min"}, [[-0.79366, -0.8374, -0.886, 1], [-0.754294, N, -0.94, -1], [-0.79366, -0.8374, -0.886, -0.94]]),
    ("classic", {"step_reward": -0.5}, [[-0.626, -0.14, 0.4, 1], [-1.0634, N, -0.14, -1], [-1.45706, -1.0634, -0.626, -1.0634]]),
    ("classic", {"gamma": 0}, [[-0.04, -0.04, -0.04, 1], [-0.04, N, -0.04, -1], [-0.04] * 4]),
    ("textbook", {}, [[0.811558, 0.867808, 0.917808, 1], [0.761558, N, 0.660274, -1], [0.705308, 0.655308, 0.611416, 0.387925]]),
    ("textbook4", {}, [[0.851558, 0.907808, 0.957808, 0], [0.801558, N, 0.700274, 0], [0.745308, 0.695308, 0.651416, 0.427925]]),
    ("berkeley", {}, [[0.644969, 0.74438, 0.847766, 1], [0.566314, N, 0.571859, -1], [0.490684, 0.430844, 0.475471, 0.277296]]),
    ("classic", {"map": ". . . .\nS ~-0.5 ~-0.5 +1", "slip": 0.1}, [[0.430063, 0.538581, 0.686223, 0.838618], [0.321315, -0.033227, 0.356942, 1]]),
    ("classic", {"map": "S . 0", "gamma": 1, "step_reward": -1}, [[-2, -1, 0]]),
    ("classic", {"map": "S . 0", "step_reward": 0}, [[0, 0, 0]]),
]  # fmt: skip
BY_HAND = [
    # Idling is worth 0, which beats the only exit.
    ({"map": "S . -1", "gamma": 1, "step_reward": 0}, [[0, 0, -1]]),
    # No exit and no start: −0.04 / (1 − γ), though each sweep moves it by next to nothing.
    ({"map": ". .", "gamma": 0.999999}, [[-40_000, -40_000]]),
    ({"map": "S . -1", "gamma": 1, "step_reward": -1e-8}, [[-1 - 2e-8, -1 - 1e-8, -1]]),
    ({"map": "+1"}, [[1]]),
]


def same(table, expected):
    wanted = pytest.approx(np.array(expected, dtype=float), rel=1e-9, abs=1e-6, nan_ok=True)
    return np.array(table, dtype=float) == wanted


@pytest.mark.parametrize("method", ["value", "policy"])
@pytest.mark.parametrize(
    ("scene", "settings", "values"), PUBLISHED + [("classic", *c) for c in BY_HAND]
)
def test_known_values(scene, settings, values, method):
    result = answer("grid", scene, method=method, **settings)
    assert result["outcome"] == "converged"
    assert same(result["values"], values)


def test_the_random_walker_of_sutton_and_barto():
    top = [[0, -14, -20, -22], [-14, -18, -20, -20]]
    assert same(answer("grid", "corners")["values"], top + [row[::-1] for row in top[::-1]])


def test_classic_in_full():
    result = answer("grid")
    assert result["sweeps"] == 7
    assert result["best"][2] == [["up", "right"], ["right"], ["up"], ["left"]]
    assert result["best"][1][1] == result["best"][1][3] == []
    assert result["policy"][0] == ["right", "right", "right", None]


@pytest.mark.parametrize("method", ["value", "policy"])
@pytest.mark.parametrize(
    "settings",
    [
        {"slip": 0.2, "step_reward": 0.01},
        {"step_reward": 1e-7},
        {"objective": "min"},
        {"map": "S . ."},
        {"map": "S +1 # ."},
        {"map": "# ~-1 #\n~-1 ~1 ~-1\n# ~-1 -9"},
    ],
    ids=["paid to stay", "paid a pittance", "min", "no exit", "walled in", "swings"],
)
def test_values_that_never_settle(settings, method):
    result = answer("grid", gamma=1, method=method, **settings)
    assert (result["outcome"], result["values"]) == ("diverges", None)


def test_policy_iteration_ends_despite_ties():
    result = answer("grid", map=OPEN, slip=0.2, method="policy")
    assert result["values"][5][0] == pytest.approx(-0.003592104, abs=1e-8)
    assert result["sweeps"] < 8


def test_the_walker_arrives_though_every_move_ties():
    lab = open_lab("grid", map=". . .\n. . .\nS . +1", gamma=1, step_reward=0)
    lab.do("finish")
    assert lab.best(1, 3) == ["up", "down", "left", "right"]
    assert lab.route_moves() == 2


@pytest.mark.parametrize("turn", [-1.650, -1.564, -0.731, -0.453, -0.085, -0.045, -0.027, -0.022])
def test_the_textbook_policy_changes_where_the_course_says(turn):
    below, above = (
        answer("grid", "textbook", step_reward=turn + d)["policy"] for d in (-6e-4, 6e-4)
    )
    assert below != above


def test_the_policy_settles_before_the_values():
    lab, final = open_lab("grid", "textbook"), answer("grid", "textbook")["policy"]
    lab.do("finish")
    settled_at = lab.policy_settled_at()
    assert settled_at < lab.sweeps()
    floor = [(x + 1, 3 - y) for y in range(3) for x in range(4) if final[y][x]]
    while all(lab.best(x, y) == [final[3 - y][x - 1]] for x, y in floor):
        lab.do("back")
    assert lab.sweeps() == settled_at - 1


@pytest.mark.parametrize("scene", ["textbook", "textbook4", "berkeley", "corners", "lake"])
def test_a_thousand_walks_average_the_value(scene):
    lab = open_lab("grid", scene)
    lab.do("walks")
    assert lab.walks_average() == pytest.approx(
        lab.start_value(), abs=3.5 * lab.crowd.returns.error
    )


def test_squares_add_up_to_a_sweep():
    by_square, by_sweep = open_lab("grid", "textbook"), open_lab("grid", "textbook")
    by_square.do("square", times=33)
    by_sweep.do("step", times=3)
    assert by_square.planner.values.tolist() == by_sweep.planner.values.tolist()


def test_going_back_far_retraces_every_sweep_with_few_kept():
    lab, seen = open_lab("grid", map=". . ~1", gamma=0.999), []
    for _ in range(1500):
        seen.append(lab.value(1, 1))
        lab.do("step")
    timeline = lab.planner.timeline
    assert len(timeline._landmarks) + len(timeline._recent) < 50
    for value in reversed(seen):
        lab.do("back")
        assert lab.value(1, 1) == value


def test_a_big_discounted_map():
    map_ = (". " * 30 + "\n") * 29 + ". " * 29 + "+1"
    result = answer("grid", map=map_, step_reward=0)
    assert same(result["values"], [[0.9 ** (58 - x - y) for x in range(30)] for y in range(30)])
    assert result["best"][0][0] == ["down", "right"]


def test_a_map_too_big_for_dense_algebra():
    values = answer("grid", map=(". " * 30 + "\n") * 29 + ". " * 29 + "0", gamma=1, step_reward=-1)[
        "values"
    ]
    assert same(values, [[-(58 - x - y) for x in range(30)] for y in range(30)])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"map": ". . +1\nS ."}, "row 2, column 3"),
        ({"map": "S X +1"}, "row 1, column 2: “X”"),
        ({"map": "S .\n. S"}, "row 2, column 2: A second start"),
        ({"map": "S nan"}, "“nan” is not a cell"),
        ({"map": "S..+10"}, "spaces"),
        ({"map": "# #"}, "all walls"),
        ({"map": " \n"}, "empty"),
        ({"map": ". " * 201}, "200×200"),
        ({"gamma": 1.5}, "gamma must be a number from 0 to 1"),
        ({"gamma": float("nan")}, "gamma must be"),
        ({"gamma": True}, "gamma must be"),
        ({"gama": 0.5}, "Did you mean “gamma”"),
    ],
)
def test_refusals(settings, words):
    with pytest.raises(InputError, match=words):
        open_lab("grid", **settings)
